//! A map is a picture of heights, and the heights alone decide which hops are legal.

use glam::{IVec2, Vec3};
use strum::{EnumString, VariantNames};
use tuicade_engine::{Direction, DistanceField, Field, Map, MapError, MapSource};

use super::camera;

pub const LARGEST: IVec2 = IVec2::splat(64);
const FEWEST_BLOCKS: usize = 4;
/// On anything larger, blocks that flip back are a chore rather than a puzzle.
pub const MOST_FLIPPING_BLOCKS: usize = 40;
pub const MOST_ENEMIES: usize = 8;

/// What landing on a block does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    /// One visit lights it.
    Once,
    /// It takes two visits.
    Twice,
    /// Each visit lights it or puts it out.
    Flip,
}

/// The colours of the stone and of the land around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Dusk,
    Lagoon,
    Desert,
    Glacier,
    Volcano,
    Jungle,
    Amethyst,
    Cosmos,
}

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
    fn read(source: &MapSource) -> Result<Self, MapError> {
        let size = source.picture_size(LARGEST)?;
        let heights = vec![0; size.element_product() as usize];
        let mut terrain = Self { size, peak: 0, blocks: Vec::new(), corners: Vec::new(), heights };
        for (place, mark) in source.marks().filter(|&(_, mark)| !matches!(mark, '.' | '0')) {
            let stray = || format!("'{mark}' is no height: use 1 to 9, or '.' for the ground");
            let height = mark.to_digit(10).ok_or_else(|| source.error_at(place, stray()))?;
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

    /// Numbers every block by its hops from the nearest of `sources`.
    pub fn measure(&self, field: &mut DistanceField, sources: impl Iterator<Item = IVec2>) {
        let place =
            |index: usize| IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x);
        let neighbours = |index| self.hops(place(index)).map(|(_, block)| self.index(block));
        field.fill(sources.map(|block| self.index(block)), DistanceField::UNBOUNDED, neighbours);
    }
}

/// All that a map file says.
#[derive(Debug)]
pub struct Site {
    pub title: String,
    pub terrain: Terrain,
    pub start: IVec2,
    pub look: Look,
    /// Overrides the level's own rule.
    pub rule: Option<Rule>,
    /// Overrides the level's own number of enemies.
    pub enemies: Option<usize>,
}

impl Map for Site {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.allow_only(&["look", "start", "rule", "enemies"])?;
        let terrain = Terrain::read(source)?;
        let start = match source.one("start")? {
            Some(field) => read_start(&field, &terrain)?,
            None => terrain.blocks[terrain.blocks.len() / 2],
        };
        check_blocks(source, &terrain, start)?;
        let look = source.one("look")?.map(|field| field.variant(field.value));
        let rule = source.one("rule")?.map(|field| read_rule(&field, &terrain));
        let enemies =
            source.one("enemies")?.map(|field| field.number(field.value, 0..=MOST_ENEMIES));
        Ok(Self {
            title: source.title(),
            start,
            look: look.transpose()?.unwrap_or_default(),
            rule: rule.transpose()?,
            enemies: enemies.transpose()?,
            terrain,
        })
    }
}

fn read_start(field: &Field, terrain: &Terrain) -> Result<IVec2, MapError> {
    let [column, row] = field.words()[..] else {
        return Err(field.error("start needs a column and a row, such as '4 6'"));
    };
    let (column, row) =
        (field.number(column, 1..=terrain.size.x)?, field.number(row, 1..=terrain.size.y)?);
    let start = IVec2::new(column, row) - 1;
    if terrain.height(start) == 0 {
        return Err(field.error(format!("there is no block at column {column}, row {row}")));
    }
    Ok(start)
}

fn read_rule(field: &Field, terrain: &Terrain) -> Result<Rule, MapError> {
    let (rule, blocks) = (field.variant(field.value)?, terrain.blocks.len());
    if rule == Rule::Flip && blocks > MOST_FLIPPING_BLOCKS {
        let cause =
            format!("flip is for maps of up to {MOST_FLIPPING_BLOCKS} blocks, not {blocks}");
        return Err(field.error(cause));
    }
    Ok(rule)
}

/// The hero must be able to reach every block, and to be seen there.
fn check_blocks(source: &MapSource, terrain: &Terrain, start: IVec2) -> Result<(), MapError> {
    let mut reach = DistanceField::new(terrain.area());
    terrain.measure(&mut reach, [start].into_iter());
    for &block in &terrain.blocks {
        if reach.get(terrain.index(block)).is_none() {
            let cause = "this block can't be reached: a hop climbs or drops one step at most";
            return Err(source.error_at(block, cause));
        }
        if !camera::can_show(terrain, block) {
            return Err(source.error_at(block, "higher blocks hide this one from all four sides"));
        }
    }
    Ok(())
}
