//! The games that a program offers.

use std::slice;

use crate::{GameEntry, parse};

/// Every game of an arcade, in the menu's order.
#[derive(Clone, Copy, Debug)]
pub struct Games(&'static [GameEntry]);

impl Games {
    /// # Panics
    /// If there are none. In a `static`, that is a compile error.
    pub const fn new(entries: &'static [GameEntry]) -> Self {
        assert!(!entries.is_empty(), "an arcade needs a game");
        Self(entries)
    }

    /// These games and one more. The list is never freed, so make it once.
    pub fn with(self, entry: GameEntry) -> Self {
        Self([self.0, &[entry]].concat().leak())
    }

    /// The game that the menu opens on.
    pub fn first(self) -> &'static GameEntry {
        &self.0[0]
    }

    /// Each game in turn.
    pub fn iter(self) -> slice::Iter<'static, GameEntry> {
        self.0.iter()
    }

    /// The game with this command-line name, in any letter case.
    pub fn find(self, name: &str) -> Result<&'static GameEntry, String> {
        let names = self.iter().map(|entry| entry.info.name);
        parse::position("game", name, names).map(|index| &self.0[index])
    }
}
