//! The states that a boat can be in: afloat, in the air, out of action or at a pit.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use tuicade_engine::Ticks;

pub const LONGEST_FLIGHT: Ticks = Ticks::millis(1300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Afloat,
    Airborne(Flight),
    Flipped { until: Ticks },
    Wrecked { until: Ticks },
}

/// A boat's time in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flight {
    pub(super) since: Ticks,
    pub(super) lasts: Ticks,
}

impl Flight {
    /// From 0 at take-off and landing, to 1 at the top of the longest jump.
    pub fn height(self, now: Ticks) -> f32 {
        let gone = (now - self.since).fraction_of(self.lasts);
        4.0 * gone * (1.0 - gone) * self.lasts.fraction_of(LONGEST_FLIGHT)
    }
}

/// A boat in the hands of a crew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PitStop {
    Towing { pit: Vec2, since: Ticks },
    Refuelling,
}

impl Hash for PitStop {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Towing { since, .. } => Some(since).hash(hasher),
            Self::Refuelling => None::<Ticks>.hash(hasher),
        }
    }
}
