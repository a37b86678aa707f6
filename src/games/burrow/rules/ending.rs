//! How a hunt ends, and why.

use tuicade_engine::Ticks;

use super::animal::Animal;
use super::kind::Kind;
use crate::games::burrow::events::EventKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Escaped,
    Caught(Plight),
    TimeUp,
    /// The last task of this side's lesson was skipped.
    LessonTimedOut(Kind),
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
            Self::LessonTimedOut(pupil) => pupil,
        }
    }

    pub const fn event(self) -> EventKind {
        match self {
            Self::Escaped => EventKind::Escape,
            Self::Caught(_) => EventKind::Caught,
            Self::TimeUp | Self::LessonTimedOut(_) => EventKind::TimeUp,
        }
    }

    pub const fn verdict(self) -> &'static str {
        match self {
            Self::Escaped => "The mouse got away through the portal.",
            Self::Caught(Plight::Stunned) => "The mouse was caught while stunned by a bomb.",
            Self::Caught(Plight::Eating) => "The mouse was caught at its meal.",
            Self::Caught(Plight::Digging) => "The mouse was caught digging. A bomb buys time.",
            Self::Caught(Plight::Running) => "The mouse was caught on the run.",
            Self::Caught(Plight::Still) => "The mouse was caught standing still.",
            Self::TimeUp => "Time ran out with the mouse still underground.",
            Self::LessonTimedOut(_) => "That is the end of the lesson.",
        }
    }
}

impl Plight {
    pub fn of(mouse: &Animal, now: Ticks) -> Self {
        match mouse.body.stride {
            _ if mouse.body.is_stunned(now) => Self::Stunned,
            Some(_) if mouse.body.is_digging() => Self::Digging,
            Some(_) => Self::Running,
            None if mouse.meal > Ticks::ZERO => Self::Eating,
            None => Self::Still,
        }
    }
}
