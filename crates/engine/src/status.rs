//! Where a seat stands in a match, as plain values.

use glam::Vec2;

/// How a match ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The seat won, or cleared all that it was set.
    Won,
    /// It did not.
    Lost,
}

/// How far a match has got. All seats are in the same phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before play first begins, while the goal and the keys are shown.
    Countdown,
    /// In play, or in the animations between lives and levels and at the end.
    Playing,
    /// Nothing more will happen.
    Over(Outcome),
}

impl Phase {
    /// Whether nothing more will happen.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }

    /// Whether the match is over, and the seat won it.
    pub const fn is_won(self) -> bool {
        matches!(self, Self::Over(Outcome::Won))
    }
}

/// Where one seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// How far the match has got.
    pub phase: Phase,
    /// Points so far, or a time in hundredths of a second once there is one.
    pub score: Option<u32>,
    /// The level in play, from 1.
    pub level: u32,
}

/// Where a seat is and how it faces. Ghosts are stored as these, and not as inputs, so that they
/// outlive a change to the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In the game's own world units.
    pub place: Vec2,
    /// In radians.
    pub heading: f32,
}
