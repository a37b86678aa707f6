//! Who visitors are, and which names they may go by.

use std::collections::BTreeMap;

use tuicade_engine::text::sanitized;

/// Begins every guest's name, and nobody else's.
pub const GUEST_MARK: char = '~';
/// Begins the name of a known player who has not chosen one.
const UNNAMED: &str = "player-";

/// A fingerprint of whatever a player proves themselves with, in a form that can name a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    Known(PlayerId),
    /// The number is never given to another guest.
    Guest(u64),
}

/// The names that known players have chosen. No two have the same one.
#[derive(Default)]
pub struct Names(BTreeMap<PlayerId, String>);

impl Names {
    pub fn give(&mut self, player: PlayerId, name: &str) {
        self.0.insert(player, sanitized(name));
    }

    /// What a visitor is called on arrival.
    pub fn of(&self, identity: &Identity) -> String {
        match identity {
            Identity::Known(player) => {
                (self.0.get(player).cloned()).unwrap_or_else(|| format!("{UNNAMED}{:.4}", player.0))
            }
            Identity::Guest(number) => format!("{GUEST_MARK}guest{number}"),
        }
    }

    /// Takes a name, and gives it back as others will see it.
    pub fn choose(&mut self, identity: &Identity, name: &str) -> Result<String, String> {
        let name = sanitized(name.trim_start_matches([GUEST_MARK, ' ']));
        if name.is_empty() {
            return Err(format!("A name needs more than {GUEST_MARK}, which marks guests."));
        }
        let Identity::Known(player) = identity else { return Ok(format!("{GUEST_MARK}{name}")) };
        let folded = name.to_lowercase();
        let is_anothers =
            self.0.iter().any(|(owner, theirs)| owner != player && theirs.to_lowercase() == folded);
        if is_anothers || folded.starts_with(UNNAMED) {
            return Err(format!("The name {name} is taken."));
        }
        self.give(player.clone(), &name);
        Ok(name)
    }
}
