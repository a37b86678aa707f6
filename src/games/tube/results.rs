//! What the results screen says.

use tuicade_engine::{Game, Results, Seat, Stat};

use super::rules::{Halt, Stage, Tube};
use super::view;

pub fn results(game: &Tube) -> Results {
    let (level, left) = (game.campaign.level(), game.round.stock.left());
    let verdict = match game.campaign.stage() {
        Stage::Over(Halt::LifeLost(fate)) => {
            format!("{} on level {level}, {left} to go.", view::epitaph(fate))
        }
        _ => format!("Level {level} is picked clean."),
    };
    let tally = game.tally;
    let details = [
        ("Levels cleared", game.campaign.levels_cleared()),
        ("Nuts and bolts", tally.parts),
        ("Zaps", tally.zaps),
        ("Oil cans", tally.bonuses),
    ];
    let details = details.map(|(heading, count)| (heading, Stat::Count(count)));
    Results::solo(game.status(Seat::FIRST).phase, verdict, details.into())
}
