//! What menus, help and the command line know about a game without starting it.

use super::Setup;
use crate::draw::Role;
use crate::time::stopwatch;
use crate::{Button, MapFile, Seat, Sounds};

#[derive(Debug)]
pub struct GameInfo {
    /// On the command line, and the game's folder in `maps/` and `sounds/`.
    pub name: &'static str,
    pub title: &'static str,
    /// One line of up to [`Self::TAGLINE_COLUMNS`], under the menu's demo.
    pub tagline: &'static str,
    pub accent: Role,
    /// A few short points for the help screen, about 400 characters in all.
    pub rules: &'static [&'static str],
    pub briefing: fn(&Setup, Seat) -> Briefing,
    /// The name of each seat.
    pub seats: &'static [&'static str],
    pub seating: Seating,
    pub maps: &'static [MapFile],
    pub levels: Levels,
    /// What each seat chooses for itself.
    pub choices: &'static [Choice],
    /// The name of each way to look at the game and a line on it, default first, if it has several.
    pub cameras: &'static [(&'static str, &'static str)],
    pub scoring: Scoring,
    /// The name of every event that the rules report.
    pub events: &'static [&'static str],
    /// The name of every looping sound.
    pub loops: &'static [&'static str],
    /// A file for each event and loop that should be heard.
    pub sounds: Sounds,
}

impl GameInfo {
    /// The widest that a tagline may be.
    pub const TAGLINE_COLUMNS: usize = 44;
    /// The widest line of text that the smallest window shows whole.
    pub const LINE_COLUMNS: usize = 58;
}

/// What the options screen offers a local player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// The first seat.
    First,
    /// Any one seat.
    AnySide,
    /// Any one seat, or both of two on one keyboard.
    SharedKeyboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    /// A match is played on one map, by default the first.
    Single,
    /// Levels follow one another, each on the next map. A chosen map is used for them all.
    Campaign,
}

/// What the countdown tells one seat.
#[derive(Clone, Copy, Debug)]
pub struct Briefing {
    /// Who you are and what to do, in up to [`GameInfo::LINE_COLUMNS`].
    pub goal: &'static str,
    pub controls: &'static [Control],
}

/// Buttons, and a word or two on what they do.
#[derive(Clone, Copy, Debug)]
pub struct Control(pub &'static [Button], pub &'static str);

impl Control {
    pub const ARROWS: &[Button] = &[Button::Left, Button::Up, Button::Down, Button::Right];
}

/// Something that each seat picks, such as its boat.
#[derive(Debug)]
pub struct Choice {
    /// In lower case, as on the command line.
    pub name: &'static str,
    /// Each option's lower-case name and a line of up to [`GameInfo::LINE_COLUMNS`] on it. A person who does not
    /// choose gets the first.
    pub options: &'static [(&'static str, &'static str)],
    /// The options that a menu offers only on a terminal that reports key releases.
    pub needs_releases: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// More is better.
    Points,
    /// Hundredths of a second, and fewer is better.
    Time,
}

impl Scoring {
    pub fn format(self, score: u32) -> String {
        match self {
            Self::Points => score.to_string(),
            Self::Time => stopwatch(score),
        }
    }
}
