//! How play stops, and what the player has gathered.

use tuicade_engine::campaign;

use crate::games::tube::map::Breed;

/// How a robot was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    CaughtBy(Breed),
    /// It grabbed nothing for too long. This ends a game that nobody is playing.
    RanFlat,
}

pub type Halt = campaign::Halt<Fate>;
pub type Stage = campaign::Stage<Fate>;

/// The totals of a whole game.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Tally {
    pub score: u32,
    /// Nuts and bolts.
    pub parts: u32,
    pub zaps: u32,
    pub longest_chain: u32,
    pub oil_cans: u32,
}
