//! The grid of heights, which alone decides which hops are legal.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::{Direction, DistanceField, MapError, MapSource};

pub const LARGEST: IVec2 = IVec2::splat(64);
const FEWEST_BLOCKS: usize = 4;

/// The height of every block, where 0 is the ground.
#[derive(Debug)]
pub struct Terrain {
    pub size: IVec2,
    pub peak: i32,
    /// Every place that has a block, row by row.
    pub blocks: Vec<IVec2>,
    /// The tops that can be outermost in a picture: all but those midway between two others.
    pub corners: Vec<Vec3>,
    heights: Vec<u8>,
}

impl Terrain {
    pub fn read(source: &MapSource) -> Result<Self, MapError> {
        let size = source.picture_size(LARGEST)?;
        let heights = vec![0; size.element_product() as usize];
        let mut terrain = Self { size, peak: 0, blocks: Vec::new(), corners: Vec::new(), heights };
        for (place, mark) in source.marks().filter(|&(_, mark)| !matches!(mark, '.' | '0')) {
            let stray = || format!("'{mark}' is no height: use 1 to 9, or '.' for the ground");
            let height = mark.to_digit(10).ok_or_else(|| source.error_at(place, stray()));
            let Some(height) = source.or_report(height) else { continue };
            let index = terrain.index(place);
            terrain.heights[index] = height as u8;
            terrain.peak = terrain.peak.max(height as i32);
            terrain.blocks.push(place);
        }
        if terrain.blocks.len() < FEWEST_BLOCKS {
            let cause = format!("a map needs at least {FEWEST_BLOCKS} blocks");
            return Err(source.error_at(IVec2::ZERO, cause));
        }
        let corners = terrain.blocks.iter().filter(|&&block| !terrain.is_midway(block));
        Ok(Self { corners: corners.map(|&block| terrain.top(block)).collect(), ..terrain })
    }

    fn is_midway(&self, block: IVec2) -> bool {
        IVec2::AXES.into_iter().any(|axis| {
            let (before, after) = (self.height(block - axis), self.height(block + axis));
            before > 0 && after > 0 && before + after == 2 * self.height(block)
        })
    }

    /// The length of a table with an entry for every place on the map.
    pub fn area(&self) -> usize {
        self.heights.len()
    }

    /// Where a place on the map comes in such a table.
    pub fn index(&self, place: IVec2) -> usize {
        (place.y * self.size.x + place.x) as usize
    }

    /// Beyond the map, all is ground.
    #[inline]
    pub fn height(&self, place: IVec2) -> i32 {
        let on_map = (0..self.size.x).contains(&place.x) && (0..self.size.y).contains(&place.y);
        if on_map { self.heights[self.index(place)].into() } else { 0 }
    }

    /// The middle of the map, seen from above.
    pub fn middle(&self) -> Vec2 {
        (self.size - 1).as_vec2() / 2.0
    }

    /// The middle of the surface at a place.
    pub fn top(&self, place: IVec2) -> Vec3 {
        place.extend(self.height(place)).as_vec3()
    }

    /// Where a hop lands, if it is legal: on a block, at most one step up or down.
    pub fn hop(&self, from: IVec2, way: Direction) -> Option<IVec2> {
        let to = from + way.offset();
        let height = self.height(to);
        (height > 0 && (height - self.height(from)).abs() <= 1).then_some(to)
    }

    /// Every legal hop from a block.
    pub fn hops(&self, from: IVec2) -> impl Iterator<Item = (Direction, IVec2)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.hop(from, way)?)))
    }

    /// The way to hop from one block to another, if one hop does it.
    pub fn way_between(&self, from: IVec2, to: IVec2) -> Option<Direction> {
        self.hops(from).find(|&(_, landing)| landing == to).map(|(way, _)| way)
    }

    /// The blocks that can be hopped along without turning, as far as can be seen: once the row
    /// has climbed, whatever lies beyond its crest is hidden.
    pub fn visible_path(&self, from: IVec2, way: Direction) -> impl Iterator<Item = IVec2> {
        let mut has_climbed = false;
        let onward = move |&block: &IVec2| {
            let next = self.hop(block, way)?;
            let rise = self.height(next) - self.height(block);
            has_climbed |= rise > 0;
            (rise >= 0 || !has_climbed).then_some(next)
        };
        std::iter::successors(Some(from), onward).skip(1)
    }

    /// Every block's hops from the nearest of `sources`.
    pub fn distances(&self, sources: impl IntoIterator<Item = IVec2>) -> DistanceField {
        let mut field = DistanceField::new(self.area());
        self.measure(&mut field, sources);
        field
    }

    /// The same as [`distances`](Self::distances), in a field that is used again.
    pub fn measure(&self, field: &mut DistanceField, sources: impl IntoIterator<Item = IVec2>) {
        let place =
            |index: usize| IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x);
        let neighbours = |index| self.hops(place(index)).map(|(_, block)| self.index(block));
        field.fill(
            sources.into_iter().map(|block| self.index(block)),
            DistanceField::UNBOUNDED,
            neighbours,
        );
    }
}
