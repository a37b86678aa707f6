//! How a hunt ends, and why.

use tuicade_engine::Ticks;

use super::animal::{Animal, PLOT};
use super::{Burrow, Kind};
use crate::games::burrow::events::EventKind;

/// The hunter catches the mouse from this many steps away.
const REACH: i32 = PLOT * 6 / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Escaped,
    Caught(Plight),
    TimeUp,
}

/// What the mouse was doing when it was caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plight {
    Stunned,
    Eating,
    Digging,
    Running,
    Still,
}

impl Ending {
    pub const fn winner(self) -> Kind {
        match self {
            Self::Escaped => Kind::Mouse,
            Self::Caught(_) | Self::TimeUp => Kind::Hunter,
        }
    }

    pub const fn kind(self) -> EventKind {
        match self {
            Self::Escaped => EventKind::Escape,
            Self::Caught(_) => EventKind::Caught,
            Self::TimeUp => EventKind::TimeUp,
        }
    }

    pub const fn verdict(self) -> &'static str {
        match self {
            Self::Escaped => "The mouse got away through the portal.",
            Self::Caught(Plight::Stunned) => "The mouse was caught while stunned by a bomb.",
            Self::Caught(Plight::Eating) => "The mouse was caught at its meal.",
            Self::Caught(Plight::Digging) => "The mouse was caught digging. Tunnels are quicker.",
            Self::Caught(Plight::Running) => "The mouse was caught on the run.",
            Self::Caught(Plight::Still) => "The mouse was caught standing still.",
            Self::TimeUp => "Time ran out with the mouse still underground.",
        }
    }
}

impl Plight {
    fn of(mouse: &Animal, now: Ticks) -> Self {
        match mouse.body.stride {
            _ if mouse.body.is_stunned(now) => Self::Stunned,
            Some(_) if mouse.body.is_digging() => Self::Digging,
            Some(_) => Self::Running,
            None if mouse.meal > Ticks::ZERO => Self::Eating,
            None => Self::Still,
        }
    }
}

impl Burrow {
    /// The ending that the hunt has now come to, if any.
    pub(super) fn judge(&self) -> Option<Ending> {
        let ([mouse, hunter], now) = (Kind::BOTH.map(|kind| self.body(kind)), self.common.now);
        if self.common.portal.is_some_and(|portal| portal.spot == mouse.at) {
            Some(Ending::Escaped)
        } else if !hunter.is_stunned(now) && hunter.is_within(REACH, mouse.place(), mouse.at.z) {
            Some(Ending::Caught(Plight::of(&self.player(Kind::Mouse).animal, now)))
        } else {
            (self.common.time_left() == Ticks::ZERO).then_some(Ending::TimeUp)
        }
    }
}
