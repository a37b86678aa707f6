//! What the results screen says.

use tuicade_engine::Report;

use super::rules::{Ending, Stage, Tube};
use super::view;

pub fn report(game: &Tube) -> Report {
    let (level, left) = (game.level, game.round.stock.left());
    let verdict = match game.stage {
        Stage::Over(Ending::Lost(doom)) => {
            format!("{} on level {level}, {left} to go.", view::epitaph(doom))
        }
        _ => format!("Level {level} is picked clean."),
    };
    let tally = game.tally;
    let table = [
        ["Levels cleared", "Nuts and bolts", "Zaps", "Oil cans"].map(String::from),
        [tally.levels, tally.parts, tally.zaps, tally.bonuses].map(|count| count.to_string()),
    ];
    Report { verdict, table: table.map(Vec::from).into(), own_row: None }
}
