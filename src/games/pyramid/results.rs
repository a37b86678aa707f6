//! What the results screen says.

use tuicade_engine::{Game, Results, Seat, Stat};

use super::rules::{Fate, Halt, Pyramid};

pub fn results(game: &Pyramid) -> Results {
    let (level, blocks) = (&game.level, game.level.terrain().blocks.len());
    let verdict = match game.campaign.halted_by() {
        Some(Halt::LifeLost(Fate::OutOfTime | Fate::Guttered)) => "Your last candle burned down.",
        Some(Halt::LifeLost(Fate::Struck(_))) => "The weather put out your last candle.",
        Some(Halt::LifeLost(_)) => "A snuffer put out your last candle.",
        _ if level.plan.is_lesson && level.blocks.unlit() > 0 => "The lesson was left unfinished.",
        _ => "Every block is alight.",
    };
    let details = vec![
        ("Level", Stat::Count(level.plan.number)),
        ("Levels cleared", Stat::Count(game.campaign.levels_cleared())),
        ("Blocks lit", Stat::OutOf((blocks - level.blocks.unlit()) as u32, blocks as u32)),
        ("Time", Stat::Clock(game.campaign.now())),
    ];
    Results::solo(game.status(Seat::FIRST).phase, verdict.into(), details)
}
