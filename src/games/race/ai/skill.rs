//! What difficulty changes: how well a rival drives, and never its boat.

use tuicade_engine::{Difficulty, Ticks};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub thinks_every: Ticks,
    /// The share of its top speed that it dares while it has a person to chase.
    pub nerve: f32,
    /// What that sinks to when it is out of every person's sight.
    pub complacency: f32,
    /// And when it is so far ahead that they would have nobody to race.
    pub mercy: f32,
    /// The chance that it times the start well.
    pub sharp_start: f64,
    /// The chance that it notices a flag or a boost, each time that it goes by.
    pub alertness: f32,
    /// The tanks of fuel that it takes on beyond what it needs.
    pub spare_fuel: f32,
    pub attacks: bool,
    pub defends: bool,
}

impl Skill {
    /// For standing in for a person.
    pub const BEST: Self = Self { attacks: false, ..Self::HARD };

    const EASY: Self = Self {
        thinks_every: Ticks(8),
        nerve: 0.86,
        complacency: 0.6,
        mercy: 0.55,
        sharp_start: 0.0,
        alertness: 0.15,
        spare_fuel: 1.0,
        attacks: false,
        defends: false,
    };
    const NORMAL: Self = Self {
        thinks_every: Ticks(6),
        nerve: 0.96,
        complacency: 0.84,
        mercy: 0.65,
        sharp_start: 0.4,
        alertness: 0.4,
        spare_fuel: 1.0,
        attacks: true,
        defends: true,
    };
    const HARD: Self = Self {
        thinks_every: Ticks(4),
        nerve: 1.0,
        complacency: 1.0,
        mercy: 1.0,
        sharp_start: 0.9,
        alertness: 0.95,
        spare_fuel: 0.08,
        attacks: true,
        defends: true,
    };

    pub const fn of(difficulty: Difficulty) -> Self {
        difficulty.pick([Self::EASY, Self::NORMAL, Self::HARD])
    }
}
