//! How the robot answers the keys.

use super::track::Track;
use super::tuning::{EARLY_TURN, LATE_TURN};
use crate::games::tube::map::Maze;
use crate::sim::{Direction, Input, Ticks};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Robot {
    pub track: Track,
    /// A turn that could not be made yet, and when it was last asked for.
    wish: Option<(Direction, Ticks)>,
}

impl Robot {
    pub fn new(maze: &Maze) -> Self {
        Self { track: Track::at(maze, maze.start), wish: None }
    }

    pub fn wish(&self) -> Option<Direction> {
        self.wish.map(|(way, _)| way)
    }

    /// Turns at once if it can, and otherwise remembers the turn.
    pub fn steer(&mut self, maze: &Maze, input: Input, now: Ticks) {
        let Some(way) = input.direction() else { return };
        let is_back = way == self.track.heading.opposite();
        // A key still held from before a U-bend is not a wish to go back.
        if is_back && matches!(input, Input::Repeat(_)) {
            return;
        }
        self.wish = None;
        if is_back {
            self.track.reverse(maze);
        } else if self.can_turn_now(maze, way) {
            self.track.heading = way;
        } else if way != self.track.heading {
            self.wish = Some((way, now));
        }
    }

    /// Whether `way` leads out of the block that the robot is in, or has only just passed.
    pub fn can_turn_now(&self, maze: &Maze, way: Direction) -> bool {
        let (passed, next) = (&maze[self.track.from], &maze[self.track.to(maze)]);
        // Just after a bend, a way that the next block has too is meant for that one.
        let is_for_next = !passed.is_junction() && next.link(way).is_some();
        passed.link(way).is_some()
            && (self.track.progress == 0 || self.track.progress <= LATE_TURN && !is_for_next)
    }

    /// Rolls on, round any bend. It stops only where the pipe ends or forks with no way ahead.
    pub fn roll(&mut self, maze: &Maze, speed: u32, now: Ticks) {
        self.wish.take_if(|&mut (_, asked)| now - asked > EARLY_TURN);
        let wish = &mut self.wish;
        self.track.advance(maze, speed, |block, heading| {
            let mut ways =
                maze[block].ways().map(|(way, _)| way).filter(|&way| way != heading.opposite());
            let wished = wish.take_if(|(wish, _)| ways.clone().any(|way| way == *wish));
            let ahead = maze[block].link(heading).map(|_| heading);
            let bend = ways.next().filter(|_| !maze[block].is_junction());
            wished.map(|(way, _)| way).or(ahead).or(bend)
        });
    }
}
