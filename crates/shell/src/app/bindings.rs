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

/// A ready-made set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum KeyLayout {
    #[default]
    #[strum(to_string = "WASD")]
    Wasd,
    #[strum(to_string = "vi")]
    Vi,
    /// The default keys' places, on a French keyboard.
    #[strum(to_string = "AZERTY")]
    Azerty,
}

/// Each command's keys in each [`KeyLayout`].
const LAYOUTS: [(Command, [&str; 3]); 13] = [
    (Command::Button(Button::Up), ["w", "k", "z"]),
    (Command::Button(Button::Down), ["s", "j", "s"]),
    (Command::Button(Button::Left), ["a", "h", "q"]),
    (Command::Button(Button::Right), ["d", "l", "d"]),
    (Command::Button(Button::Action), [" "; 3]),
    (Command::Button(Button::Lower), ["zq", "zu", "wa"]),
    (Command::Button(Button::Raise), ["xe", "xi", "xe"]),
    (Command::Pause, ["p"; 3]),
    (Command::Help, ["h?", "?", "h?"]),
    (Command::Mute, ["m"; 3]),
    (Command::Overlay, ["o"; 3]),
    (Command::Camera, ["v"; 3]),
    (Command::LookBack, ["b"; 3]),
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
        KeyLayout::default().into()
    }
}

impl From<KeyLayout> for Bindings {
    fn from(layout: KeyLayout) -> Self {
        let keys = |(command, keys): (Command, [&'static str; 3])| {
            keys[layout as usize].chars().map(move |letter| (Key::Char(letter), command))
        };
        Self(LAYOUTS.into_iter().flat_map(keys).collect())
    }
}

impl Bindings {
    pub fn commands() -> impl Iterator<Item = Command> {
        LAYOUTS.into_iter().map(|(command, _)| command)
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
                Some(same) if same == command => {}
                _ if Self::is_reserved(key) => return Err(Clash::Reserved(key)),
                Some(other) => return Err(Clash::Taken(key, other)),
                None => rebound.0.push((key, command)),
            }
        }
        rebound.0.sort_by_key(|&(_, bound)| Self::commands().position(|known| known == bound));
        *self = rebound;
        Ok(())
    }

    /// Gives a command a key that another may have. That one gets the command's old key instead.
    pub fn swap(&mut self, command: Command, key: Key) -> Result<(), Clash> {
        let (key, old) = (key.unshifted(), self.keys(command).next());
        let mut swapped = self.clone();
        swapped.unbind(command);
        let exchange = |(bound, owner)| Some((if bound == key { old? } else { bound }, owner));
        swapped.0 = swapped.0.into_iter().filter_map(exchange).collect();
        swapped.rebind(command, &[key])?;
        *self = swapped;
        Ok(())
    }

    /// Whether a key is one of those that always keep their jobs.
    pub fn is_reserved(key: Key) -> bool {
        matches!(key, Key::Esc | Key::Ctrl(_)) || FIXED.iter().any(|&(fixed, _)| fixed == key)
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
        assert_eq!(bindings.rebind(UP, &[Key::Down]), Err(Clash::Reserved(Key::Down)));
        assert_eq!(bindings.rebind(UP, &[Key::Esc]), Err(Clash::Reserved(Key::Esc)));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_swap_trades_one_key_and_leaves_the_others() {
        let mut bindings = Bindings::default();
        bindings.swap(UP, Key::Char('Z')).unwrap();
        let keys = |command| bindings.keys(command).map(|key| key.to_string()).collect::<String>();
        assert_eq!([keys(UP), keys(Command::Button(Button::Lower))], ["z", "wq"]);
    }

    #[test]
    fn every_layout_gives_every_command_keys_of_its_own() {
        for &layout in <KeyLayout as strum::VariantArray>::VARIANTS {
            let bindings = Bindings::from(layout);
            for command in Bindings::commands() {
                let owners: Vec<_> =
                    bindings.keys(command).map(|key| bindings.command(key)).collect();
                assert!(
                    !owners.is_empty() && owners.iter().all(|&owner| owner == Some(command)),
                    "{layout} {command}"
                );
            }
        }
    }
}
