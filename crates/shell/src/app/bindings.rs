//! Which key does what.

use std::fmt;

use tuicade_engine::Button;

use super::Key;

/// Something that a player can give a key to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Button(Button),
    Pause,
    Help,
    Mute,
    Overlay,
    /// Switches between a game's cameras.
    Camera,
    LookBack,
}

/// The command's name in the settings file.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Button(button) => button.fmt(f),
            Self::Pause => f.write_str("pause"),
            Self::Help => f.write_str("help"),
            Self::Mute => f.write_str("mute"),
            Self::Overlay => f.write_str("overlay"),
            Self::Camera => f.write_str("camera"),
            Self::LookBack => f.write_str("behind"),
        }
    }
}

/// Keys that can't be rebound, so that no binding can lock a player out.
const FIXED: [(Key, Button); 5] = [
    (Key::Up, Button::Up),
    (Key::Down, Button::Down),
    (Key::Left, Button::Left),
    (Key::Right, Button::Right),
    (Key::Enter, Button::Action),
];

const DEFAULTS: [(Command, &str); 13] = [
    (Command::Button(Button::Up), "w"),
    (Command::Button(Button::Down), "s"),
    (Command::Button(Button::Left), "a"),
    (Command::Button(Button::Right), "d"),
    (Command::Button(Button::Action), " "),
    (Command::Button(Button::Lower), "zq"),
    (Command::Button(Button::Raise), "xe"),
    (Command::Pause, "p"),
    (Command::Help, "h?"),
    (Command::Mute, "m"),
    (Command::Overlay, "o"),
    (Command::Camera, "v"),
    (Command::LookBack, "b"),
];

/// Why a key can't be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("{} is already the key for {}", .0.key_label(), .1)]
    Taken(Key, Command),
    #[error("{} always keeps its own job", .0.key_label())]
    Reserved(Key),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Key, Command)>);

impl Default for Bindings {
    fn default() -> Self {
        let keys = |(command, keys): (Command, &'static str)| {
            keys.chars().map(move |letter| (Key::Char(letter), command))
        };
        Self(DEFAULTS.into_iter().flat_map(keys).collect())
    }
}

impl Bindings {
    pub fn commands() -> impl Iterator<Item = Command> {
        DEFAULTS.into_iter().map(|(command, _)| command)
    }

    /// What a key does, whatever Shift and Caps Lock did to it.
    pub fn command(&self, key: Key) -> Option<Command> {
        let fixed = FIXED.map(|(key, button)| (key, Command::Button(button)));
        let key = key.unshifted();
        fixed.iter().chain(&self.0).find(|(bound, _)| *bound == key).map(|&(_, command)| command)
    }

    /// The rebindable keys of a command.
    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// The key to name in a prompt: an arrow for a direction, and otherwise the first one bound.
    pub fn key_label(&self, command: Command) -> String {
        let fixed = FIXED.iter().find(|&&(_, button)| Command::Button(button) == command);
        let fixed = fixed.map(|&(key, _)| key);
        let arrow = fixed.filter(|&key| key != Key::Enter);
        let key = arrow.or(self.keys(command).next()).or(fixed);
        key.map_or_else(|| "no key".into(), Key::key_label)
    }

    /// Frees every key of a command.
    pub fn unbind(&mut self, command: Command) {
        self.0.retain(|(_, bound)| *bound != command);
    }

    /// Gives a command these keys in place of its old ones, or on a clash changes nothing.
    pub fn rebind(&mut self, command: Command, keys: &[Key]) -> Result<(), Clash> {
        let mut rebound = self.clone();
        rebound.unbind(command);
        for key in keys.iter().map(|key| key.unshifted()) {
            match rebound.command(key) {
                _ if matches!(key, Key::Esc | Key::Ctrl(_)) => return Err(Clash::Reserved(key)),
                Some(other) if other != command => return Err(Clash::Taken(key, other)),
                Some(_) => {}
                None => rebound.0.push((key, command)),
            }
        }
        rebound.0.sort_by_key(|&(_, bound)| Self::commands().position(|known| known == bound));
        *self = rebound;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UP: Command = Command::Button(Button::Up);

    #[test]
    fn a_cyrillic_letter_binds_in_either_case_and_the_arrow_still_works() {
        let mut bindings = Bindings::default();
        bindings.rebind(UP, &[Key::Char('Ц')]).unwrap();
        let commands = ['ц', 'Ц', 'w'].map(|letter| bindings.command(Key::Char(letter)));
        assert_eq!(commands, [Some(UP), Some(UP), None]);
        assert_eq!(bindings.command(Key::Up), Some(UP));
    }

    #[test]
    fn a_clash_is_refused_and_changes_nothing() {
        let mut bindings = Bindings::default();
        let taken = bindings.rebind(UP, &[Key::Char('i'), Key::Char('P')]).unwrap_err();
        assert_eq!(taken.to_string(), "P is already the key for pause");
        assert!(matches!(bindings.rebind(UP, &[Key::Down]), Err(Clash::Taken(..))));
        assert_eq!(bindings.rebind(UP, &[Key::Esc]), Err(Clash::Reserved(Key::Esc)));
        assert_eq!(bindings, Bindings::default());
    }
}
