//! How the robot answers the keys.

use tuicade_engine::{Direction, Input, Ticks};

use super::track::Track;
use super::tuning::{EARLY_TURN, LATE_TURN};
use crate::games::tube::map::{Block, Maze};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Robot {
    pub track: Track,
    /// A turn that could not be made yet, and when it was last asked for.
    pending_turn: Option<(Direction, Ticks)>,
    /// When it was last asked to turn at a crossing that it was coming to.
    pub balked_at: Option<Ticks>,
}

impl Robot {
    pub fn new(maze: &Maze) -> Self {
        Self { track: Track::at(maze, maze.start), pending_turn: None, balked_at: None }
    }

    pub fn pending_turn(&self) -> Option<Direction> {
        self.pending_turn.map(|(way, _)| way)
    }

    /// Turns at once if it can, and otherwise remembers the turn.
    pub fn steer(&mut self, maze: &Maze, input: Input, now: Ticks) {
        let Some(way) = input.direction() else { return };
        let is_back = way == self.track.heading.opposite();
        // A key still held from before a U-bend must not turn the robot round.
        if is_back && matches!(input, Input::Repeat(_)) {
            return;
        }
        self.pending_turn = None;
        if is_back {
            self.track.reverse(maze);
        } else if way == self.track.heading {
            self.pending_turn = self.is_nearing_bend(maze).then_some((way, now));
        } else if self.can_turn_now(maze, way) {
            self.track.heading = way;
        } else {
            self.pending_turn = Some((way, now));
            if maze.is_crossing(self.track.to(maze)) {
                self.balked_at = Some(now);
            }
        }
    }

    /// Just before a bend, a press of the way that the robot is already going is meant for after it.
    fn is_nearing_bend(&self, maze: &Maze) -> bool {
        let next = &maze[self.track.to(maze)];
        next.ways().count() == 2 && next.link(self.track.heading).is_none()
    }

    /// Whether `way` leads out of the block that the robot is in, or has only just passed.
    pub fn can_turn_now(&self, maze: &Maze, way: Direction) -> bool {
        let (passed, next) = (&maze[self.track.from], &maze[self.track.to(maze)]);
        // Just after a bend, a way that the next block has too is meant for that one.
        let is_for_next = !passed.is_junction() && next.link(way).is_some();
        passed.link(way).is_some()
            && (self.track.progress == 0 || self.track.progress <= LATE_TURN && !is_for_next)
    }

    /// Whether it has come to a fork or a dead end, and waits to be steered.
    pub fn is_stuck(&self, maze: &Maze) -> bool {
        let Track { from, heading, progress } = self.track;
        progress == 0 && way_unsteered(&maze[from], heading).is_none()
    }

    /// Rolls on, round any bend. It stops only where the pipe ends or forks with no way ahead.
    pub fn roll(&mut self, maze: &Maze, speed: u32, now: Ticks) {
        self.pending_turn.take_if(|&mut (_, asked)| now - asked > EARLY_TURN);
        let pending_turn = &mut self.pending_turn;
        self.track.advance(maze, speed, |block, heading| {
            let is_open = |way| way != heading.opposite() && maze[block].link(way).is_some();
            let turn = pending_turn.take_if(|&mut (way, _)| is_open(way));
            turn.map(|(way, _)| way).or_else(|| way_unsteered(&maze[block], heading))
        });
    }
}

/// The way that a robot left to itself goes on: straight ahead, or round a bend.
fn way_unsteered(block: &Block, heading: Direction) -> Option<Direction> {
    let mut ways = block.ways().map(|(way, _)| way).filter(|&way| way != heading.opposite());
    let ahead = block.link(heading).map(|_| heading);
    ahead.or_else(|| ways.next().filter(|_| !block.is_junction()))
}
