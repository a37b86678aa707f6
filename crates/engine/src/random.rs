//! Randomness that is the same on every machine.

use rand::SeedableRng;

use crate::Seat;

/// The generator that rules and autopilots draw from.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Each use of a match's seed draws from its own stream, so that none disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Chance in play.
    Rules,
    /// The layout of one level, whatever happened in the levels before it.
    Layout(u32),
    /// One seat's autopilot.
    Autopilot(Seat),
}

impl Stream {
    /// This stream of a match's seed.
    pub fn seeded(self, seed: u64) -> Random {
        let (kind, number) = match self {
            Self::Rules => (0, 0),
            Self::Layout(level) => (1, level),
            Self::Autopilot(seat) => (2, seat.0.into()),
        };
        Random::seed_from_u64(seed ^ (u64::from(noise(kind, number as i32, 0)) << 32))
    }
}

/// Randomness for show: well-mixed bits that depend on the three numbers alone.
///
/// It has no state, so drawing with it can never change play.
pub const fn noise(a: i32, b: i32, c: i32) -> u32 {
    let mut bits = (a as u32).wrapping_mul(0x9E37_79B1)
        ^ (b as u32).wrapping_mul(0x85EB_CA77).rotate_left(11)
        ^ (c as u32).wrapping_add(1).wrapping_mul(0xC2B2_AE3D).rotate_left(22);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    bits ^ (bits >> 16)
}

/// [`noise`] as a number from 0 up to 1.
pub fn unit_noise(a: i32, b: i32, c: i32) -> f32 {
    (noise(a, b, c) >> 8) as f32 / (1 << 24) as f32
}
