//! What one seat does in one tick, whether it comes from keys, a script or the autopilot.

use strum::{Display, EnumCount, EnumString, VariantArray};

use crate::{Direction, Ticks};

/// A control that every game may give its own meaning.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumCount,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Button {
    /// The up arrow or W.
    Up,
    /// The right arrow or D.
    Right,
    /// The down arrow or S.
    Down,
    /// The left arrow or A.
    Left,
    /// Space or Enter.
    Action,
    /// Z or Q: less of something, such as speed or height.
    Lower,
    /// X or E: more of it.
    Raise,
}

impl Button {
    /// The way that it points, if it is an arrow.
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Action | Self::Lower | Self::Raise => None,
        }
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }
}

/// One seat's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Input {
    /// Nothing arrived. That says nothing about which keys are down.
    #[default]
    Idle,
    /// A fresh press. On most terminals the first auto-repeat of a held key looks like one too.
    Press(Button),
    /// The key is being held. These come about 30 times a second and never queue up.
    Repeat(Button),
    /// The key was let go. Most terminals never say so, so no control may need it.
    Release(Button),
}

impl Input {
    /// The longest that a keyboard takes to first repeat a held key, which looks like a press.
    pub const FIRST_REPEAT: Ticks = Ticks::millis(700);

    /// The button that is freshly pressed or repeating.
    pub const fn button(self) -> Option<Button> {
        match self {
            Self::Press(button) | Self::Repeat(button) => Some(button),
            Self::Idle | Self::Release(_) => None,
        }
    }

    /// The arrow that is freshly pressed or repeating.
    pub fn direction(self) -> Option<Direction> {
        self.button()?.direction()
    }
}
