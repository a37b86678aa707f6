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
        Self::of(maze.blocks.iter().map(|block| block.item).collect())
    }

    /// With an entry for each block.
    pub fn of(items: Vec<Option<Item>>) -> Self {
        let total = items.iter().flatten().filter(|item| item.is_needed()).count() as u32;
        Self { items, left: total, total }
    }

    /// Puts back every power cell that the maze started with.
    pub fn replace_power_cells(&mut self, maze: &Maze) {
        for (item, block) in self.items.iter_mut().zip(&maze.blocks) {
            *item = item.or(block.item.filter(|&item| item == Item::PowerCell));
        }
    }

    pub fn at(&self, block: BlockId) -> Option<Item> {
        self.items[block.index()]
    }

    /// Whether the level can't be cleared without going there.
    pub fn is_needed(&self, block: BlockId) -> bool {
        self.at(block).is_some_and(Item::is_needed)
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
