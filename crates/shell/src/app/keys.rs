//! What a player's terminal reports, once its bytes have been understood.

use std::fmt;
use std::str::FromStr;

use ratatui::layout::{Position, Size};
use tuicade_engine::KeyAction;
use tuicade_engine::parse::{unknown_name, words};
use tuicade_engine::text::{capitalised, sanitized};

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// A character as typed, Space included.
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// Escape.
    Esc,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
}

const NAMED_KEYS: [(&str, Key); 9] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("space", Key::Char(' ')),
];

impl Key {
    /// Reads keys' names between spaces or commas. A comma that stands alone is the comma key.
    pub(crate) fn list(text: &str) -> Result<Vec<Self>, String> {
        if let Ok(one) = text.parse() {
            return Ok(vec![one]);
        }
        let names = text.split_whitespace().flat_map(|word| match words(word) {
            names if names.is_empty() => vec![word],
            names => names,
        });
        let keys = names.map(str::parse).collect::<Result<Vec<_>, _>>()?;
        if keys.is_empty() { text.parse().map(|key| vec![key]) } else { Ok(keys) }
    }

    /// The same key whatever Shift and Caps Lock did to it.
    pub(crate) fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// What the key is called on screen.
    pub(crate) fn key_label(self) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            _ => capitalised(&sanitized(&self.to_string())),
        }
    }
}

/// The key's name in scripts and settings: `left`, `space`, `ctrl-l` or one character.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED_KEYS.iter().find(|(_, key)| key == self)) {
            (Self::Ctrl(letter), _) => write!(f, "ctrl-{letter}"),
            (Self::Char(letter), None) => write!(f, "{letter}"),
            (_, named) => f.write_str(named.map_or("", |(name, _)| name)),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let lower = name.to_lowercase();
        let typed = name.parse().ok().filter(|letter: &char| !letter.is_control()).map(Self::Char);
        let with_ctrl = || lower.strip_prefix("ctrl-")?.parse().ok().map(Self::Ctrl);
        let named = || NAMED_KEYS.iter().find(|(known, _)| *known == lower).map(|&(_, key)| key);
        let choices = NAMED_KEYS.map(|(known, _)| known);
        typed.or_else(with_ctrl).or_else(named).ok_or_else(|| unknown_name("key", name, choices))
    }
}

/// One thing that a player or their terminal did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    Key(Key, KeyAction),
    PointerMoved(Position),
    Clicked(Position),
    /// The pointer has moved with its button held.
    Dragged(Position),
    /// The pointer's button has come up.
    Dropped,
    FocusLost,
    Resized(Size),
}

impl InputEvent {
    /// The key, if this may be a fresh press of one.
    pub(super) fn pressed(self) -> Option<Key> {
        match self {
            Self::Key(key, KeyAction::Typed | KeyAction::Pressed) => Some(key),
            _ => None,
        }
    }

    /// The key, if this is a press or a repeat of one.
    pub(super) fn typed(self) -> Option<Key> {
        match self {
            Self::Key(key, action) if action != KeyAction::Released => Some(key),
            _ => None,
        }
    }
}
