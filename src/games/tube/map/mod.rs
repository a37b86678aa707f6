//! The maze: a graph of linked blocks, two of which share a place wherever pipes cross.

pub mod endless;
pub mod halves;
pub mod reader;

use std::ops::Index;

use glam::IVec2;
use strum::{EnumString, VariantNames};
use tuicade_engine::{Direction, DistanceField};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockId(u16);

impl BlockId {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a block's pipe lies. All but an open block are straight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    Open,
    /// Part of a straight run that passes over another pipe.
    Bridge,
    /// Beneath a bridge.
    Under,
    Covered,
}

/// Something to grab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// Needed to clear the level.
    Nut,
    /// Needed too, and worth half as much.
    Bolt,
    /// Scares the monsters. It can be grabbed only while one is out.
    PowerCell,
}

impl Item {
    /// Power cells may be left.
    pub(super) fn is_needed(self) -> bool {
        self != Self::PowerCell
    }
}

/// A kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Breed {
    /// Takes the shortest way to the robot.
    Red,
    /// Chases too, but takes another way if a chaser is already on the shortest.
    Green,
    /// Turns at random.
    Blue,
}

#[derive(Clone, Debug)]
pub struct Block {
    /// Its column and row.
    pub place: IVec2,
    /// Its neighbours, in the order of [`Direction::ALL`].
    pub links: [Option<BlockId>; 4],
    pub lie: Lie,
    /// What lies there when the level starts. An obscured block never holds anything.
    pub item: Option<Item>,
}

impl Block {
    pub fn link(&self, way: Direction) -> Option<BlockId> {
        self.links[way.index()]
    }

    /// Each way out, with the block that it leads to.
    pub fn ways(&self) -> impl Iterator<Item = (Direction, BlockId)> + Clone {
        Direction::ALL.into_iter().filter_map(|way| Some((way, self.link(way)?)))
    }

    /// The ways on for someone who came in with `heading`: any but back, unless it is the only one.
    pub fn ways_on(
        &self,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, BlockId)> + Clone {
        let is_dead_end = self.ways().count() == 1;
        self.ways().filter(move |&(way, _)| is_dead_end || way != heading.opposite())
    }

    pub fn is_junction(&self) -> bool {
        self.ways().count() > 2
    }

    pub fn is_straight(&self) -> bool {
        matches!(self.links, [Some(_), None, Some(_), None] | [None, Some(_), None, Some(_)])
    }

    /// For a straight block, whether it runs from side to side.
    pub fn is_horizontal(&self) -> bool {
        self.link(Direction::Left).is_some()
    }

    /// For a straight block, the way along it that leads right or down.
    pub fn axis(&self) -> Direction {
        if self.is_horizontal() { Direction::Right } else { Direction::Down }
    }

    /// Whether a bridge or a cover hides what is in it.
    pub fn is_obscured(&self) -> bool {
        matches!(self.lie, Lie::Under | Lie::Covered)
    }
}

#[derive(Debug)]
pub struct Maze {
    pub title: String,
    /// In columns and rows of blocks.
    pub size: IVec2,
    /// Row by row, and at a crossing the upper before the lower.
    pub blocks: Vec<Block>,
    pub start: BlockId,
    /// The monsters' way in and out.
    pub drain: BlockId,
    /// Where the oil can appears.
    pub oil_can: BlockId,
    /// In the order that they come out.
    pub monsters: Vec<Breed>,
    /// Every block's distance to the drain.
    pub to_drain: DistanceField,
}

impl Maze {
    pub fn ids(&self) -> impl Iterator<Item = BlockId> + use<> {
        (0..self.blocks.len()).map(BlockId::new)
    }

    /// The blocks whose places lie from `first` to `last` on both axes.
    pub fn within(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = BlockId> {
        let before = |x, y| count_before(&self.blocks, IVec2::new(x, y));
        let rows = first.y.max(0)..=last.y.min(self.size.y - 1);
        rows.flat_map(move |y| before(first.x, y)..before(last.x + 1, y)).map(BlockId::new)
    }

    /// Whether another block shares this one's place.
    pub fn is_crossing(&self, block: BlockId) -> bool {
        self.within(self[block].place, self[block].place).count() > 1
    }

    /// The block that lies where another maze's does: at the same place, and on the same level.
    pub fn counterpart(&self, other: &Block) -> Option<BlockId> {
        let is_level = |&id: &BlockId| (self[id].lie == Lie::Under) == (other.lie == Lie::Under);
        self.within(other.place, other.place).find(is_level)
    }

    /// The most steps that any block is from the drain.
    pub fn depth(&self) -> u32 {
        let farthest = self.to_drain.nearest_first().next_back();
        farthest.and_then(|block| self.to_drain.get(block)).unwrap_or(0)
    }
}

impl Index<BlockId> for Maze {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}

/// How many of `blocks` come before a place, row by row.
fn count_before(blocks: &[Block], place: IVec2) -> usize {
    blocks.partition_point(|block| (block.place.y, block.place.x) < (place.y, place.x))
}

/// Numbers `blocks` with their steps to the nearest of `sources`, as far as `radius`.
pub fn measure(
    field: &mut DistanceField,
    blocks: &[Block],
    sources: impl IntoIterator<Item = BlockId>,
    radius: u32,
) {
    let neighbours = |block: usize| blocks[block].links.into_iter().flatten().map(BlockId::index);
    field.fill(sources.into_iter().map(BlockId::index), radius, neighbours);
}
