//! What menus, help and the command line know about a game without starting it.

use crate::draw::{Role, theme};
use crate::editing::Editing;
use crate::time::stopwatch;
use crate::{Button, Cup, Goal, MapFile, Mode, Seat, Setup, Sounds};

/// A game's description.
#[derive(Debug)]
pub struct GameInfo {
    /// On the command line, and the game's folder in `maps/` and `sounds/`.
    pub name: &'static str,
    /// As menus show it.
    pub title: &'static str,
    /// One line of up to [`Self::TAGLINE_COLUMNS`], under the menu's demo.
    pub tagline: &'static str,
    /// The colour of its menus.
    pub accent: Role,
    /// A few short points for the help screen, about 400 characters in all.
    pub rules: &'static [&'static str],
    /// What the countdown and the help tell a seat.
    pub briefing: fn(&Setup, Seat) -> Briefing,
    /// What the Lower and Raise buttons do, in a few words each, if the game uses them.
    pub lower_and_raise: Option<[&'static str; 2]>,
    /// The name of each seat.
    pub seats: &'static [&'static str],
    /// Which seats a local player may take.
    pub seating: Seating,
    /// The built-in maps, if it has any.
    pub maps: &'static [MapFile],
    /// What the map editor needs, if the game's maps can be made in it.
    pub editing: Option<&'static Editing>,
    /// How maps and levels follow one another.
    pub levels: Levels,
    /// Each way of playing apart from classic, with a line of up to [`Self::LINE_COLUMNS`] on it.
    pub modes: &'static [(Mode, &'static str)],
    /// What has medals, in the order in which to try them.
    pub goals: &'static [Goal],
    /// The cups, if it has [`Mode::Cup`].
    pub cups: &'static [Cup],
    /// Makes a day's challenge of a setup that has its date and seed, and says what is special
    /// about it in up to [`Self::LINE_COLUMNS`]. The rules may read [`Setup::daily`] for a twist.
    pub challenge: fn(&mut Setup) -> String,
    /// What each seat chooses for itself.
    pub choices: &'static [Choice],
    /// Each camera's name and a line on it, with the default first. Empty if there is only one.
    pub cameras: &'static [(&'static str, &'static str)],
    /// What its scores mean.
    pub scoring: Scoring,
    /// The name of every event that the rules report.
    pub events: &'static [&'static str],
    /// The name of every looping sound.
    pub loops: &'static [&'static str],
    /// A file for each event and loop that should be heard.
    pub sounds: Sounds,
}

impl GameInfo {
    /// A game for one with no maps, levels, choices or sounds. End a game's own description with
    /// `..GameInfo::DEFAULT`, so that it still compiles when a field is added.
    pub const DEFAULT: Self = Self {
        name: "",
        title: "",
        tagline: "",
        accent: theme::ACCENT,
        rules: &[],
        briefing: |_, _| Briefing { goal: "", controls: &[] },
        lower_and_raise: None,
        seats: &["Player"],
        seating: Seating::First,
        maps: &[],
        editing: None,
        levels: Levels::Single,
        modes: &[],
        goals: &[],
        cups: &[],
        challenge: |_| "The same match for everyone".into(),
        choices: &[],
        cameras: &[],
        scoring: Scoring::Points,
        events: &[],
        loops: &[],
        sounds: Sounds::NONE,
    };

    /// The widest that a tagline may be.
    pub const TAGLINE_COLUMNS: usize = 44;
    /// The widest line of text that the smallest window shows whole.
    pub const LINE_COLUMNS: usize = 58;

    /// The built-in map of this name.
    pub fn map(&self, name: &str) -> Option<&'static MapFile> {
        self.maps.iter().find(|map| map.name() == name)
    }

    /// Whether [`Self::modes`] lists a lesson.
    pub fn has_lesson(&self) -> bool {
        self.modes.iter().any(|&(mode, _)| mode == Mode::Lesson)
    }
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

/// Whether a game has levels.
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
    /// The keys that matter, most important first.
    pub controls: &'static [Control],
}

/// Buttons, and a word or two on what they do.
#[derive(Clone, Copy, Debug)]
pub struct Control(pub &'static [Button], pub &'static str);

impl Control {
    /// All four directions, in the order of the keyboard.
    pub const ARROWS: &[Button] = &[Button::Left, Button::Up, Button::Down, Button::Right];
}

/// Something that each seat picks, such as its boat.
#[derive(Debug)]
pub struct Choice {
    /// In lower case, as on the command line.
    pub name: &'static str,
    /// Each option's lower-case name and a line of up to [`GameInfo::LINE_COLUMNS`] on it.
    /// A person who does not choose gets the first.
    pub options: &'static [(&'static str, &'static str)],
    /// The options that a menu offers only on a terminal that reports key releases.
    pub needs_releases: &'static [&'static str],
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// More is better.
    Points,
    /// Hundredths of a second, and fewer is better.
    Time,
}

impl Scoring {
    /// A score as a table shows it.
    pub fn format(self, score: u32) -> String {
        match self {
            Self::Points => score.to_string(),
            Self::Time => stopwatch(score),
        }
    }
}
