//! A monster's state, and how fast it moves in each mood.

use tuicade_engine::{DistanceField, Ticks};

use super::track::Track;
use super::tuning::{HURRIED_PERCENT, Pace, SCARED_PERCENT, ZAPPED_PERCENT};
use crate::games::tube::map::{Breed, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// Down the drain, until this moment of the round.
    Waiting(Ticks),
    /// Chasing or roaming, according to its breed and the round's [`Drive`].
    Prowling,
    Scared,
    /// Harmless, and running for the drain.
    Zapped,
}

/// How hard the prowling monsters press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Lull,
    Chase,
    /// The robot has dawdled, and they are faster than it.
    Hurry,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Monster {
    pub breed: Breed,
    pub mood: Mood,
    pub track: Track,
}

impl Monster {
    pub fn is_out(&self) -> bool {
        !matches!(self.mood, Mood::Waiting(_))
    }

    /// Whether it can catch the robot or be zapped: it is out of the drain, and not yet zapped.
    pub fn is_loose(&self) -> bool {
        matches!(self.mood, Mood::Prowling | Mood::Scared)
    }

    pub fn is_chaser(&self) -> bool {
        self.breed != Breed::Blue
    }

    pub fn speed(&self, pace: &Pace, drive: Drive) -> u32 {
        let percent = match self.mood {
            Mood::Waiting(_) => 0,
            Mood::Prowling if drive == Drive::Hurry => HURRIED_PERCENT,
            Mood::Prowling => pace.monster_percent,
            Mood::Scared => SCARED_PERCENT,
            Mood::Zapped => ZAPPED_PERCENT,
        };
        pace.robot_speed * percent / 100
    }

    /// Turns a chaser round if it is closing on the robot, to show that its mood has changed.
    pub fn back_off(&mut self, maze: &Maze, to_robot: &DistanceField) {
        let [behind, ahead] = [self.track.from, self.track.to(maze)]
            .map(|block| to_robot.get(block.index()).unwrap_or(u32::MAX));
        if self.is_chaser() && ahead < behind {
            self.track.reverse(maze);
        }
    }

    /// Whether it is close behind `other` and going the same way.
    pub fn is_tailing(&self, other: &Self, maze: &Maze) -> bool {
        let (own, theirs) = (self.track, other.track);
        let is_behind = if own.from == theirs.from {
            own.heading == theirs.heading && own.progress < theirs.progress
        } else {
            own.to(maze) == theirs.from && theirs.to(maze) != own.from
        };
        is_behind && self.mood == other.mood && self.mood != Mood::Zapped
    }
}
