//! What difficulty changes: how well a rival drives, and never its boat.

use crate::games::Difficulty;
use crate::sim::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub thinks_every: Ticks,
    /// The share of its top speed that it dares while it leads every person.
    pub nerve_in_front: f32,
    /// The same while it has someone to chase.
    pub nerve_behind: f32,
    /// The chance that it times the start well.
    pub sharp_start: f64,
    /// The chance that it notices a flag or a boost, each time that it goes by.
    pub alertness: f32,
    /// The tanks of fuel that it takes on beyond what it needs.
    pub spare_fuel: f32,
    pub attacks: bool,
}

impl Skill {
    /// For standing in for a person.
    pub const BEST: Self = Self { attacks: false, ..Self::HARD };

    const EASY: Self = Self {
        thinks_every: Ticks(8),
        nerve_in_front: 0.74,
        nerve_behind: 0.88,
        sharp_start: 0.0,
        alertness: 0.15,
        spare_fuel: 1.0,
        attacks: false,
    };
    const NORMAL: Self = Self {
        thinks_every: Ticks(6),
        nerve_in_front: 0.87,
        nerve_behind: 0.98,
        sharp_start: 0.4,
        alertness: 0.4,
        spare_fuel: 1.0,
        attacks: true,
    };
    const HARD: Self = Self {
        thinks_every: Ticks(4),
        nerve_in_front: 1.0,
        nerve_behind: 1.0,
        sharp_start: 0.9,
        alertness: 0.95,
        spare_fuel: 0.08,
        attacks: true,
    };

    pub const fn of(difficulty: Difficulty) -> Self {
        difficulty.pick([Self::EASY, Self::NORMAL, Self::HARD])
    }
}
