//! What is left to collect in a maze.

use crate::games::tube::map::{BlockId, Item, Maze};

#[derive(Clone, Debug, Hash)]
pub struct Stock {
    items: Vec<Option<Item>>,
    left: u32,
    total: u32,
}

impl Stock {
    pub fn new(maze: &Maze) -> Self {
        let items = maze.blocks.iter().map(|block| block.item).collect();
        let stock = Self { items, left: 0, total: 0 };
        let total = maze.ids().filter(|&block| stock.is_needed(block)).count() as u32;
        Self { left: total, total, ..stock }
    }

    pub fn at(&self, block: BlockId) -> Option<Item> {
        self.items[block.index()]
    }

    /// Whether the level can't be cleared without going there. Power cells may be left.
    pub fn is_needed(&self, block: BlockId) -> bool {
        matches!(self.at(block), Some(Item::Nut | Item::Bolt))
    }

    pub fn take(&mut self, block: BlockId) -> Option<Item> {
        self.left -= u32::from(self.is_needed(block));
        self.items[block.index()].take()
    }

    /// The nuts and bolts still to collect.
    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn total(&self) -> u32 {
        self.total
    }
}
