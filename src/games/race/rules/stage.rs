//! The stages of a race: fly-over, countdown, race and podium.

use tuicade_engine::Ticks;

pub const FLY_OVER: Ticks = Ticks::secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RaceStage {
    FlyOver,
    Countdown { gun: Ticks },
    Racing,
    Podium { since: Ticks },
    Over,
}
