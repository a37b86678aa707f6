//! What the first level points out in passing. Each hint lasts until the player follows it.

use super::track::Track;
use crate::games::tube::map::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hint {
    /// Choosing a way where the robot waits.
    Fork,
    /// Turning while it rolls.
    Junction,
    /// Going over or under another pipe.
    Crossing,
    /// The monsters are on their way, and no power cell has been grabbed yet.
    PowerCell,
    Done,
}

impl Hint {
    /// The hint to give once the robot has moved from `before` to `now`.
    pub fn after_move(self, maze: &Maze, before: Track, now: Track) -> Self {
        let has_steered = now.has_turned_off(before, maze);
        match self {
            Self::Fork if has_steered => Self::Junction,
            Self::Junction if has_steered => Self::Crossing,
            _ if self.holds_monsters_back() && maze.is_crossing(now.from) => Self::PowerCell,
            _ => self,
        }
    }

    pub fn holds_monsters_back(self) -> bool {
        self < Self::PowerCell
    }
}
