//! The maze of a rush: two halves of any shape, on either side of a spine that never changes.

use glam::IVec2;
use rand::seq::IteratorRandom;
use tuicade_engine::{Direction, Random, Stream};

use super::endless::{self, Picture, SMALLEST};
use super::{BlockId, Maze};

/// The spine's column of nodes, and of blocks.
const MIDDLE: i32 = SMALLEST.x / 2;
pub const SPINE: i32 = 2 * MIDDLE;
/// The most blocks in a trail.
const TRAIL_LENGTH: usize = 24;
/// A trail is the longest of this many random walks.
const TRAIL_TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    /// The half that a column and row is in. The spine is in neither.
    pub fn of(place: IVec2) -> Option<Self> {
        (place.x != SPINE).then_some(if place.x < SPINE { Self::Left } else { Self::Right })
    }

    /// From the spine into it.
    pub fn way(self) -> Direction {
        match self {
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
        }
    }
}

/// `shapes` numbers the left half and the right. A half depends on nothing but its own number.
pub fn maze(seed: u64, shapes: [u32; 2]) -> Maze {
    let [mut picture, right] = shapes.map(|shape| with_spine(seed, shape));
    picture.take_right_half(&right);
    endless::read(format!("title: Rush\nmonsters: red green blue\n---\n{}", picture.text()))
}

/// The spine is whole and joins both halves at its ends, so any two make a maze with no dead end.
fn with_spine(seed: u64, shape: u32) -> Picture {
    let mut picture = Picture::tangle(SMALLEST, &mut Stream::Layout(shape).seeded(seed));
    let bottom = SMALLEST.y - 1;
    for y in 0..bottom {
        picture.lay(IVec2::new(MIDDLE, y), Direction::Down, '|');
    }
    for y in [0, bottom] {
        picture.lay(IVec2::new(MIDDLE - 1, y), Direction::Right, '-');
    }
    for (y, mark) in [(0, 'M'), (bottom / 2, 'B'), (bottom / 2 + 1, 'R')] {
        picture.mark(IVec2::new(MIDDLE, y), mark);
    }
    picture
}

/// A way from the spine into a half that can be followed to its end without turning back.
pub fn trail(maze: &Maze, half: Half, random: &mut Random) -> Vec<BlockId> {
    let walks = (0..TRAIL_TRIES).map(|_| walk(maze, half, random));
    walks.max_by_key(Vec::len).unwrap_or_default()
}

fn walk(maze: &Maze, half: Half, random: &mut Random) -> Vec<BlockId> {
    let spine = maze.blocks.iter().filter(|block| block.place.x == SPINE);
    let mut next = spine.filter_map(|block| block.link(half.way())).choose(random);
    let mut walk = Vec::new();
    while let Some(block) = next.filter(|_| walk.len() < TRAIL_LENGTH) {
        walk.push(block);
        let is_new = |id: &BlockId| Half::of(maze[*id].place) == Some(half) && !walk.contains(id);
        next = maze[block].ways().map(|(_, id)| id).filter(is_new).choose(random);
    }
    walk
}
