//! What difficulty changes: how well a rival drives, and never its boat.

use tuicade_engine::{Difficulty, Ticks};

/// Whose boats a rival attacks and blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foes {
    Nobody,
    Anybody,
    /// A duel slows both boats, so the best rivals save theirs for people.
    People,
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub thinks_every: Ticks,
    /// The share of its top speed that it dares while it has a person to chase.
    pub nerve: f32,
    /// The lower share that it keeps to when it leads every person by more than a screen.
    pub complacency: f32,
    /// The share that it keeps to when it is so far ahead that they would have nobody to race.
    pub mercy: f32,
    /// The most of a person's penalties that it counts as part of its lead.
    pub forgives: Ticks,
    /// The chance that it times the start well.
    pub sharp_start: f64,
    /// The chance that it notices a pickup, a float or a flock, each time that it goes by.
    pub alertness: f32,
    /// The tanks of fuel that it takes on beyond what it needs.
    pub spare_fuel: f32,
    pub foes: Foes,
}

impl Skill {
    /// For standing in for a person.
    pub const BEST: Self = Self { foes: Foes::Nobody, ..Self::HARD };

    /// The same in a time trial, where nothing is left to chance.
    pub const FLAWLESS: Self = Self { sharp_start: 1.0, alertness: 1.0, ..Self::BEST };

    /// For the rivals of a daily challenge. It has only one seed, which luck must not make hopeless.
    pub const DAILY: Self =
        Self { nerve: 0.89, complacency: 0.78, alertness: 0.25, ..Self::NORMAL };

    const EASY: Self = Self {
        thinks_every: Ticks(8),
        nerve: 0.86,
        complacency: 0.6,
        mercy: 0.55,
        forgives: Ticks::secs(8),
        sharp_start: 0.0,
        alertness: 0.15,
        spare_fuel: 1.0,
        foes: Foes::Nobody,
    };
    const NORMAL: Self = Self {
        thinks_every: Ticks(6),
        nerve: 0.96,
        complacency: 0.84,
        mercy: 0.65,
        forgives: Ticks::ZERO,
        sharp_start: 0.4,
        alertness: 0.4,
        spare_fuel: 1.0,
        foes: Foes::Anybody,
    };
    const HARD: Self = Self {
        thinks_every: Ticks(4),
        nerve: 1.0,
        complacency: 1.0,
        mercy: 1.0,
        forgives: Ticks::ZERO,
        sharp_start: 0.9,
        alertness: 0.95,
        spare_fuel: 0.08,
        foes: Foes::People,
    };

    pub const fn of(difficulty: Difficulty) -> Self {
        difficulty.pick([Self::EASY, Self::NORMAL, Self::HARD])
    }
}
