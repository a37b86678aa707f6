//! The four boats to choose from. Each is the quickest round at least one course.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Model {
    Otter,
    Marlin,
    Wasp,
    Manta,
}

#[derive(Clone, Copy, Debug)]
pub struct Performance {
    /// In pixels a second.
    pub top_speed: f32,
    /// The share of the missing speed that the engine would make up in a second.
    pub pickup: f32,
    /// In radians a second.
    pub turn_rate: f32,
    /// The share of a slide that the keel would stop in a second.
    pub grip: f32,
}

impl Model {
    /// No boat is faster without a boost.
    pub const FASTEST: f32 = Self::Marlin.performance().top_speed;

    pub const fn performance(self) -> Performance {
        let (top_speed, pickup, turn_rate, grip) = match self {
            Self::Otter => (26.75, 1.15, 2.0, 3.4),
            Self::Marlin => (27.8, 0.7, 1.8, 3.0),
            Self::Wasp => (25.35, 3.2, 1.9, 2.6),
            Self::Manta => (26.3, 1.15, 2.8, 10.0),
        };
        Performance { top_speed, pickup, turn_rate, grip }
    }
}
