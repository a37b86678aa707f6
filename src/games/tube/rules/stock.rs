//! What is left to collect in a maze.

use glam::IVec2;

use crate::games::tube::map::{BlockId, Item, Maze};

#[derive(Clone, Debug, Hash)]
pub struct Stock {
    items: Vec<Option<Item>>,
    /// The nuts and bolts in each column and in each row, so that nobody need search for them.
    counts: [Vec<u32>; 2],
    left: u32,
    total: u32,
}

impl Stock {
    pub fn new(maze: &Maze) -> Self {
        let items = maze.blocks.iter().map(|block| block.item).collect();
        let counts = maze.size.to_array().map(|length| vec![0; length as usize]);
        let mut stock = Self { items, counts, left: 0, total: 0 };
        for block in maze.ids() {
            if stock.is_needed(block) {
                stock.count(maze[block].place, 1);
            }
        }
        Self { total: stock.left, ..stock }
    }

    fn count(&mut self, place: IVec2, change: i32) {
        let [columns, rows] = &mut self.counts;
        for count in [&mut columns[place.x as usize], &mut rows[place.y as usize], &mut self.left] {
            *count = count.strict_add_signed(change);
        }
    }

    pub fn at(&self, block: BlockId) -> Option<Item> {
        self.items[block.index()]
    }

    /// Whether the level can't be cleared without going there. Power cells may be left.
    pub fn is_needed(&self, block: BlockId) -> bool {
        matches!(self.at(block), Some(Item::Nut | Item::Bolt))
    }

    pub fn take(&mut self, maze: &Maze, block: BlockId) -> Option<Item> {
        if self.is_needed(block) {
            self.count(maze[block].place, -1);
        }
        self.items[block.index()].take()
    }

    /// The nuts and bolts still to collect.
    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn total(&self) -> u32 {
        self.total
    }

    /// The first and the last column and row that hold a nut or a bolt.
    pub fn bounds(&self) -> Option<(IVec2, IVec2)> {
        let span = |counts: &[u32]| {
            let first = counts.iter().position(|&count| count > 0)?;
            Some((first as i32, counts.iter().rposition(|&count| count > 0)? as i32))
        };
        let (x, y) = (span(&self.counts[0])?, span(&self.counts[1])?);
        Some((IVec2::new(x.0, y.0), IVec2::new(x.1, y.1)))
    }
}
