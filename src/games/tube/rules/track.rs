//! Where an actor is in the maze, and how it moves from block to block.

use glam::Vec2;
use tuicade_engine::Direction;

use crate::games::tube::map::{BlockId, Maze};

/// The distance from the middle of one block to the middle of the next.
pub const BLOCK: u32 = 840;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Track {
    /// The block whose middle the actor is at, or last left.
    pub from: BlockId,
    /// In the middle of a block, this is the way it came in, and may lead nowhere.
    pub heading: Direction,
    /// Less than [`BLOCK`].
    pub progress: u32,
}

impl Track {
    /// In the middle of a block, facing a way out.
    pub fn at(maze: &Maze, block: BlockId) -> Self {
        let heading = maze[block].ways().last().map_or(Direction::Left, |(way, _)| way);
        Self { from: block, heading, progress: 0 }
    }

    /// The block whose middle comes next, which is `from` until the actor leaves it.
    pub fn to(self, maze: &Maze) -> BlockId {
        maze[self.from].link(self.heading).filter(|_| self.progress > 0).unwrap_or(self.from)
    }

    /// The distance to the middle of [`Self::to`].
    pub fn to_go(self) -> u32 {
        (BLOCK - self.progress) % BLOCK
    }

    pub fn nearest(self, maze: &Maze) -> BlockId {
        if self.progress > BLOCK / 2 { self.to(maze) } else { self.from }
    }

    /// In columns and rows of blocks.
    pub fn place(self, maze: &Maze) -> Vec2 {
        let along = self.heading.offset().as_vec2() * (self.progress as f32 / BLOCK as f32);
        maze[self.from].place.as_vec2() + along
    }

    /// Whether it has turned left or right at a junction since `before`, which is a tick earlier.
    pub fn has_turned_off(self, before: Self, maze: &Maze) -> bool {
        let is_turn = before.heading.is_horizontal() != self.heading.is_horizontal();
        is_turn && maze[self.from].is_junction()
    }

    pub fn reverse(&mut self, maze: &Maze) {
        *self =
            Self { from: self.to(maze), heading: self.heading.opposite(), progress: self.to_go() };
    }

    /// Moves on by `distance`. In the middle of each block, `steer` is given the block and the way
    /// the actor came in, and answers with a way out of it, or with none to stop there.
    pub fn advance(
        &mut self,
        maze: &Maze,
        mut distance: u32,
        mut steer: impl FnMut(BlockId, Direction) -> Option<Direction>,
    ) {
        while distance > 0 {
            if self.progress == 0 {
                let Some(way) = steer(self.from, self.heading) else { return };
                self.heading = way;
            }
            let stride = distance.min(BLOCK - self.progress);
            distance -= stride;
            self.progress += stride;
            if self.progress == BLOCK {
                (self.from, self.progress) = (self.to(maze), 0);
            }
        }
    }

    /// The distance along the pipe to an actor who is between the same blocks or shares one of
    /// them. Two who merely share a place, one over the other, have none.
    pub fn gap(self, other: Self, maze: &Maze) -> Option<u32> {
        let ends = |track: Self| [(track.from, track.progress), (track.to(maze), track.to_go())];
        let (own, others) = (ends(self), ends(other));
        let shared = own.map(|(block, near)| {
            others.iter().find(|&&(end, _)| end == block).map(|&(_, far)| (near, far))
        });
        match shared {
            [Some((near, far)), Some(_)] => Some(near.abs_diff(far)),
            [Some((near, far)), None] | [None, Some((near, far))] => Some(near + far),
            [None, None] => None,
        }
    }
}
