//! What the arcade knows of one player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Settings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
}

impl Profile {
    /// The widest that a name may be.
    pub const NAME_COLUMNS: usize = 12;

    pub fn shown_name(&self) -> &str {
        self.progress.name.as_deref().unwrap_or("Player")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub name: Option<String>,
    /// The highest level reached in each game.
    levels: BTreeMap<String, u32>,
}

impl Progress {
    pub fn reached(&self, game: &str) -> u32 {
        self.levels.get(game).copied().unwrap_or(1)
    }

    /// Notes a level, and says whether it is higher than any before.
    pub fn reach(&mut self, game: &str, level: u32) -> bool {
        let is_new = level > self.reached(game);
        if is_new {
            self.levels.insert(game.to_owned(), level);
        }
        is_new
    }
}
