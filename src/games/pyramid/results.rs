//! What the results screen says.

use tuicade_engine::{Game, Results, Seat, Stat};

use super::rules::{Fate, Halt, Pyramid};

pub fn results(game: &Pyramid) -> Results {
    let (level, blocks) = (&game.level, game.level.terrain().blocks.len());
    let verdict = match game.campaign.halted_by() {
        Some(Halt::LifeLost(Fate::OutOfTime | Fate::Guttered)) => "Your last candle burned down.",
        Some(Halt::LifeLost(Fate::Struck(_))) => "The weather put out your last candle.",
        Some(Halt::LifeLost(_)) => "A snuffer put out your last candle.",
        _ => "Every block is alight.",
    };
    let levels = [
        ("Level", Stat::Count(level.plan.number)),
        ("Levels cleared", Stat::Count(game.campaign.levels_cleared())),
    ];
    let rest = [
        ("Blocks lit", Stat::OutOf((blocks - level.blocks.unlit()) as u32, blocks as u32)),
        ("Time", Stat::Clock(game.campaign.now())),
    ];
    let details = levels.into_iter().filter(|_| game.lesson.is_none()).chain(rest).collect();
    let mut results = Results::solo(game.status(Seat::FIRST).phase, verdict.into(), details);
    if let Some(lesson) = &game.lesson {
        lesson.amend(&mut results);
    }
    results
}
