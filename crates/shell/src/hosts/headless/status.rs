//! How a match stands, in the form that the library returns and JSON output shows.

use serde::Serialize;
use tuicade_engine::{Match, Outcome, Phase, Seat};

/// How a match has turned out for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// The seat won, or cleared all that it was set.
    Won,
    /// The match is over, and it did not.
    Lost,
    /// The match is still going.
    Unfinished,
}

/// How a match stands, for the seat that it is seen from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// The game's name, as on the command line.
    pub game: &'static str,
    /// The ticks played, which a pause does not add to.
    pub ticks: u32,
    /// Whether the seat has won or lost yet.
    pub outcome: Ending,
    /// Points so far, or a race's time in hundredths of a second once there is one.
    pub score: Option<u32>,
    /// The level in play, from 1.
    pub level: u32,
    /// Sixteen hexadecimal digits that differ if anything in the state of play does.
    pub checksum: String,
}

impl Status {
    pub(crate) fn of(game: &Match, seat: Seat) -> Self {
        let tuicade_engine::Status { phase, score, level } = game.status(seat);
        let outcome = match phase {
            Phase::Over(Outcome::Won) => Ending::Won,
            Phase::Over(Outcome::Lost) => Ending::Lost,
            Phase::Countdown | Phase::Playing => Ending::Unfinished,
        };
        let (ticks, checksum) = (game.now().0, game.checksum().to_string());
        Self { game: game.info().name, ticks, outcome, score, level, checksum }
    }
}
