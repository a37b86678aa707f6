//! Short codes that people read out to each other or copy by eye.

use std::fmt;

/// No two of these look alike, and without vowels they spell nothing.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTWXZ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub const TABLE_LETTERS: u32 = 4;
    /// Longer, since it gives away a whole profile.
    pub const LINK_LETTERS: u32 = 8;

    /// `length` letters, of up to 15, from `random` bits.
    pub fn new(random: u64, length: u32) -> Self {
        let base = LETTERS.len() as u64;
        let letter = |place| char::from(LETTERS[(random / base.pow(place) % base) as usize]);
        Self((0..length).map(letter).collect())
    }

    /// What someone typed, in any case and with any spaces.
    pub fn typed(text: &str) -> Self {
        Self(text.split_whitespace().collect::<String>().to_uppercase())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
