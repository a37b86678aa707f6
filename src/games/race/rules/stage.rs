//! The stages of a race: fly-over, countdown, race and podium.

use tuicade_engine::{Mode, Ticks};

pub const FLY_OVER: Ticks = Ticks::secs(4);
/// A time trial has no fly-over and one beep, so that a restart is as good as instant.
const SHORT_COUNTDOWN: Ticks = Ticks(Ticks::PER_SECOND + 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RaceStage {
    FlyOver,
    Countdown { gun: Ticks },
    Racing,
    Podium { since: Ticks },
    Over,
}

impl RaceStage {
    pub const fn first(mode: Mode) -> Self {
        match mode {
            Mode::Lesson => Self::Racing,
            Mode::Trial => Self::Countdown { gun: SHORT_COUNTDOWN },
            _ => Self::FlyOver,
        }
    }
}
