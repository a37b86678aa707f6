//! What the results screen says.

use tuicade_engine::Report;

use super::rules::{Halt, Stage, Tube};
use super::view;

pub fn report(game: &Tube) -> Report {
    let (level, left) = (game.campaign.level(), game.round.stock.left());
    let verdict = match game.campaign.stage() {
        Stage::Over(Halt::LifeLost(doom)) => {
            format!("{} on level {level}, {left} to go.", view::epitaph(doom))
        }
        _ => format!("Level {level} is picked clean."),
    };
    let tally = game.tally;
    let table = [
        ["Levels cleared", "Nuts and bolts", "Zaps", "Oil cans"].map(String::from),
        [game.campaign.levels_cleared(), tally.parts, tally.zaps, tally.bonuses]
            .map(|count| count.to_string()),
    ];
    Report { verdict, table: table.map(Vec::from).into(), own_row: None }
}
