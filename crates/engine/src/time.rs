//! Game time, counted in fixed steps.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A length of game time, or a moment as the time since the match began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u32);

impl Ticks {
    /// The rate at which rules run.
    pub const PER_SECOND: u32 = 60;
    /// The length of one tick in seconds, for turning speeds into steps.
    pub const STEP_SECONDS: f32 = 1.0 / Self::PER_SECOND as f32;
    /// No time, or the start of a match.
    pub const ZERO: Self = Self(0);
    /// A single step.
    pub const ONE: Self = Self(1);

    /// Whole seconds.
    pub const fn secs(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    /// The nearest whole number of ticks.
    pub const fn millis(millis: u32) -> Self {
        Self((millis * Self::PER_SECOND + 500) / 1000)
    }

    /// In seconds.
    pub fn as_secs(self) -> f32 {
        self.0 as f32 * Self::STEP_SECONDS
    }

    /// Whole seconds, rounded up as a countdown shows them.
    pub const fn secs_left(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }

    /// Whether a second ends on this tick.
    pub const fn is_whole_seconds(self) -> bool {
        self.0.is_multiple_of(Self::PER_SECOND)
    }

    /// In hundredths of a second, as scores keep times.
    pub const fn hundredths(self) -> u32 {
        (self.0 as u64 * 100 / Self::PER_SECOND as u64) as u32
    }

    /// How much of `whole` this is, from 0 to 1.
    pub fn fraction_of(self, whole: Self) -> f32 {
        (self.0 as f32 / whole.0.max(1) as f32).min(1.0)
    }

    /// Which of `count` looping pictures shows now, when each lasts `each`.
    pub const fn cycle(self, each: Self, count: usize) -> usize {
        (self.0 / each.0) as usize % count
    }

    /// True and false by turns, each for `each`.
    pub const fn blinks(self, each: Self) -> bool {
        self.cycle(each, 2) == 0
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero, so `now - then` is an age and `deadline - now` is the time left.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Ticks {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

/// Bends `progress`, from 0 to 1, so that a move starts and stops gently.
pub fn eased(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Hundredths of a second as a stopwatch shows them: `2:05.31`.
pub fn stopwatch(hundredths: u32) -> String {
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Seconds as a clock shows them: `2:05`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
