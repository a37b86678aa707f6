//! The ways of playing a game. The shell runs each one alike for every game that offers it.

use strum::{Display, EnumString, VariantArray, VariantNames};

/// A way of playing. A game lists those it has in [`GameInfo::modes`](crate::GameInfo::modes).
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    /// The game as designed, which every game has.
    #[default]
    Classic,
    /// About a minute that asks for one thing at a time. It can't be lost, and is not ranked.
    Lesson,
    /// One round of a [`Cup`].
    Cup,
    /// Alone against the clock and a ghost, with nothing left to chance.
    Trial,
    /// The highest score in a fixed time.
    Rush,
}

/// A run of maps against the same rivals, with points for each place.
#[derive(Debug, PartialEq, Eq)]
pub struct Cup {
    /// In lower case, on the command line and in stored progress.
    pub name: &'static str,
    /// As menus show it.
    pub title: &'static str,
    /// The built-in map of each round, by name.
    pub maps: &'static [&'static str],
    /// Who drives each seat that no person has: one for each of the game's seats.
    pub rivals: &'static [Rival],
}

/// A computer opponent with a character.
#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    /// As standings show it.
    pub name: &'static str,
    /// How they play, in up to [`Self::ABOUT_COLUMNS`].
    pub about: &'static str,
}

impl Rival {
    /// The widest that the line on a rival may be.
    pub const ABOUT_COLUMNS: usize = 40;
}
