//! What the first level is teaching. Each step ends when the player has done it.

use super::track::Track;
use crate::games::tube::map::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lesson {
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

impl Lesson {
    /// The step to teach once the robot has moved from `before` to `now`.
    pub fn after_move(self, maze: &Maze, before: Track, now: Track) -> Self {
        let is_turn = before.heading.is_horizontal() != now.heading.is_horizontal();
        let has_steered = is_turn && maze[now.from].is_junction();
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
