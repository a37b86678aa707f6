//! Ways round the land.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;

use super::{DRAUGHT, NAVIGABLE, Water};

impl Water {
    /// A short way round the land by A*, as a stack: `to` is first, and the next place last.
    pub fn path(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        const STRAIGHT: i32 = 10;
        const SLANTED: i32 = 14;
        const SHALLOW_TOLL: i32 = 40;
        let goal = Self::node_at(to);
        let length = |offset: IVec2| {
            let offset = offset.abs();
            STRAIGHT * offset.max_element() + (SLANTED - STRAIGHT) * offset.min_element()
        };
        let neighbours = |&node: &IVec2| {
            let offsets = (0..9).map(|index| IVec2::new(index % 3, index / 3) - 1);
            offsets.filter_map(move |offset| {
                let depth = self.node_depth(node + offset);
                let toll = if depth < 2.0 * NAVIGABLE { SHALLOW_TOLL } else { 0 };
                (depth > DRAUGHT).then(|| (node + offset, length(offset) + toll))
            })
        };
        let is_there = |&node: &IVec2| length(goal - node) <= SLANTED;
        let found = astar(&Self::node_at(from), neighbours, |&node| length(goal - node), is_there);
        let nodes = found.map(|(nodes, _)| nodes).unwrap_or_default();
        std::iter::once(to).chain(nodes.into_iter().skip(1).rev().map(Self::place_of)).collect()
    }
}
