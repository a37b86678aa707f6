//! Cups: rounds on one map after another, against the same rivals, for points and a trophy.
//!
//! A [`CupState`] is one go at a cup, alone or at a table. It names its own maps and entrants and
//! holds the points that were given, so it outlives any change to a game's rules.

mod progress;
mod solo;
mod state;

pub use progress::CupProgress;
pub use solo::{SoloCup, is_whole_cup, whole_cup};
pub use state::{CupState, POINTS, Rank};
