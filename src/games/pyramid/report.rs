//! What the results screen says.

use tuicade_engine::Report;
use tuicade_engine::time::clock;

use super::rules::{Fate, Halt, Pyramid};

pub fn report(game: &Pyramid) -> Report {
    let (level, blocks) = (&game.level, game.level.terrain().blocks.len());
    let verdict = match game.campaign.halted_by() {
        Some(Halt::LifeLost(Fate::OutOfTime)) => "Your last candle burned down.",
        Some(Halt::LifeLost(_)) => "A snuffer put out your last candle.",
        _ => "Every block is alight.",
    };
    let figures = vec![
        level.plan.number.to_string(),
        game.campaign.levels_cleared().to_string(),
        format!("{} of {blocks}", blocks - level.blocks.unlit()),
        clock(game.campaign.now().secs_left()),
    ];
    let heading = ["Level", "Levels cleared", "Blocks lit", "Time"].map(String::from).to_vec();
    Report { verdict: verdict.into(), table: vec![heading, figures], own_row: None }
}
