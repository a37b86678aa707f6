//! How a match stands, in the form that the library returns and JSON output shows.

use serde::Serialize;

use crate::games::{Match, Outcome, Phase};
use crate::sim::Seat;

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

/// Where one seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub outcome: Ending,
    pub score: Option<u32>,
    pub level: u32,
}

impl Standing {
    pub fn of(game: &Match, seat: Seat) -> Self {
        let status = game.status(seat);
        let outcome = match status.phase {
            Phase::Over(Outcome::Won) => Ending::Won,
            Phase::Over(Outcome::Lost) => Ending::Lost,
            Phase::Countdown | Phase::Playing => Ending::Unfinished,
        };
        Self { outcome, score: status.score, level: status.level }
    }
}
