//! A fingerprint of a match's state, for telling whether two runs agree.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::ParseIntError;
use std::str::FromStr;

use fnv::FnvHasher;
use rand::Rng;

use crate::Random;

/// Shown as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub(crate) u64);

impl Checksum {
    /// The checksum of anything that can be hashed.
    pub fn of(state: &impl Hash) -> Self {
        let mut hasher = Portable(FnvHasher::default());
        state.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Checksum {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

/// Hashes lengths and enum tags alike on 32-bit and 64-bit machines. A slice of `usize` is hashed
/// as its bytes, so a game's state must not hold one.
struct Portable(FnvHasher);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, value: usize) {
        self.write(&(value as u64).to_le_bytes());
    }
}

/// Feeds floats, which have no `Hash` of their own, to a hasher.
pub fn hash_floats(floats: impl IntoIterator<Item = f32>, hasher: &mut impl Hasher) {
    floats.into_iter().for_each(|float| hasher.write_u32(float.to_bits()));
}

/// Feeds a generator's state to a hasher, without disturbing it.
pub fn hash_random(random: &Random, hasher: &mut impl Hasher) {
    hasher.write_u64(random.clone().next_u64());
}
