//! The games, and the narrow interface that the arcade knows them by.

pub mod burrow;
pub mod paddles;
pub mod pyramid;
pub mod race;
pub mod tube;

pub mod about;
pub mod game;
pub mod matches;
pub mod setup;
#[cfg(test)]
pub mod testing;
pub mod view;

pub use about::{About, Briefing, Choice, Control, Levels, Scoring, Seating};
pub use game::{Autopilot, COUNTDOWN, Game, Outcome, Phase, Pose, Report, Status};
pub use matches::{Cabinet, Feed, Match};
pub use setup::{Difficulty, Length, Occupant, Setup};
pub use view::{KeyNames, View, Viewer};

/// Every game, in the menu's order.
pub static CABINETS: &[Cabinet] = &[
    Cabinet::of::<race::Race>(&race::ABOUT),
    Cabinet::of::<tube::Tube>(&tube::ABOUT),
    Cabinet::of::<pyramid::Pyramid>(&pyramid::ABOUT),
    Cabinet::of::<burrow::Burrow>(&burrow::ABOUT),
    Cabinet::of::<paddles::Paddles>(&paddles::ABOUT),
];

/// The game with this command-line name, in any letter case.
pub fn find(name: &str) -> Result<&'static Cabinet, String> {
    let names = CABINETS.iter().map(|cabinet| cabinet.about.name);
    crate::sim::text::position("game", name, names).map(|index| &CABINETS[index])
}
