//! The moth, which is harmless to the hero but puts out the lit blocks that it sits on.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;

use super::Context;
use super::timer::{Hop, Timer};
use crate::games::pyramid::events::EventKind;

/// How long it stays away, at the start of a life and after it has been caught.
pub const ABSENCE: Ticks = Ticks::secs(7);
const FLIGHT: Ticks = Ticks::millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moth {
    Away(Timer),
    /// Coming down from the sky.
    Arriving(IVec2, Timer),
    Flying(Hop),
    /// The block goes out when the timer is up.
    Sitting(IVec2, Timer),
}

impl Moth {
    /// The block that it is on, or is flying to.
    pub fn block(self) -> Option<IVec2> {
        match self {
            Self::Away(_) => None,
            Self::Arriving(block, _)
            | Self::Sitting(block, _)
            | Self::Flying(Hop { to: block, .. }) => Some(block),
        }
    }

    /// Where it can be caught, seen from above.
    pub fn spot(self, now: Ticks) -> Option<Vec2> {
        match self {
            Self::Away(_) | Self::Arriving(..) => None,
            Self::Flying(hop) => Some(hop.spot(now)),
            Self::Sitting(block, _) => Some(block.as_vec2()),
        }
    }

    /// Whether it is ready for another block.
    pub fn is_restless(self, now: Ticks) -> bool {
        matches!(self, Self::Away(timer) | Self::Sitting(_, timer) if timer.is_up(now))
    }

    /// Sets off for a lit block, or leaves if there is none.
    pub fn fly_to(&mut self, block: Option<IVec2>, cx: &mut Context) {
        *self = match (self.block(), block) {
            (_, None) => Self::Away(cx.timer(ABSENCE)),
            (None, Some(to)) => Self::Arriving(to, cx.timer(FLIGHT)),
            (Some(from), Some(to)) => Self::Flying(cx.hop(from, to, FLIGHT)),
        };
    }

    /// Settles for `stay` at the end of a flight.
    pub fn step(&mut self, stay: Ticks, cx: &mut Context) {
        if let Self::Arriving(to, timer) | Self::Flying(Hop { to, timer, .. }) = *self
            && timer.is_up(cx.now)
        {
            *self = Self::Sitting(to, cx.timer(stay));
            cx.emit(EventKind::Flutter, to);
        }
    }
}
