//! What the results screen says.

use tuicade_engine::Report;
use tuicade_engine::time::clock;

use super::rules::{Fate, Pyramid, Stage};

pub fn report(game: &Pyramid) -> Report {
    let (level, blocks) = (&game.level, game.level.terrain().blocks.len());
    let verdict = match game.stage {
        Stage::Snuffed(Fate::OutOfTime, _) => "Your last candle burned down.",
        Stage::Snuffed(..) => "A snuffer put out your last candle.",
        _ => "Every block is alight.",
    };
    let figures = vec![
        level.plan.number.to_string(),
        (level.plan.number - game.first_level + u32::from(level.blocks.unlit() == 0)).to_string(),
        format!("{} of {blocks}", blocks - level.blocks.unlit()),
        clock(game.now.secs_left()),
    ];
    let heading = ["Level", "Levels cleared", "Blocks lit", "Time"].map(String::from).to_vec();
    Report { verdict: verdict.into(), table: vec![heading, figures], own_row: None }
}
