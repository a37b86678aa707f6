//! The places in view, each with its height and the colours of its facets.
//!
//! They lie on a grid that is turned so that x is across the screen and y is towards the camera.

use glam::IVec2;
use tuicade_engine::draw::Role;

use super::lens::Lens;
use super::looks::{Scenery, Stone};
use crate::games::pyramid::terrain::{LARGEST, Terrain};

/// What lies along the left of a tile's top.
#[derive(Clone, Copy, Debug)]
pub enum Verge {
    /// One world pixel thick.
    Line,
    /// Cast by a higher block, on a block and on the ground.
    ShortShadow,
    LongShadow,
}

impl Verge {
    /// The share of the top that each takes.
    pub const WIDTHS: [f32; 3] = [5.0 / 58.0, 0.27, 0.7];
}

/// A part of a tile that is all one colour.
#[derive(Clone, Copy, Debug)]
pub enum Facet {
    Front,
    Side,
    /// The gap between two fronts.
    Joint,
    FrontEdge,
    Top,
    BackEdge,
    Verge,
    /// Where the tile comes into sight behind a higher one.
    Outline,
}

const FACETS: usize = Facet::Outline as usize + 1;
const _: () = assert!((2 + (LARGEST.x * LARGEST.y) as usize) * FACETS <= u16::MAX as usize);

/// One facet of one tile, small enough to store for every pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch(u16);

impl Patch {
    /// The ground has no walls, so the front of the first tile can stand for nothing at all.
    pub const NONE: Self = Self(0);

    pub fn is_wall(self) -> bool {
        usize::from(self.0) % FACETS <= Facet::Joint as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub height: i32,
    pub verge: Verge,
    first_patch: u16,
}

impl Tile {
    #[inline]
    pub fn patch(self, facet: Facet) -> Patch {
        Patch(self.first_patch + facet as u16)
    }
}

pub struct Tiles {
    first: IVec2,
    width: i32,
    /// Row by row.
    grid: Vec<Tile>,
    /// The colours of each block, after two sets that all the ground shares.
    colours: Vec<[Role; FACETS]>,
    /// The place and the height that each set of colours belongs to.
    owners: Vec<(IVec2, i32)>,
}

impl Tiles {
    /// Lays out the grid from `first` to `last`. `stone_of` is asked about blocks of the map.
    pub fn lay(
        (first, last): (IVec2, IVec2),
        (terrain, scenery): (&Terrain, &Scenery),
        lens: Lens,
        stone_of: impl Fn(IVec2) -> &'static Stone,
    ) -> Self {
        let size = last - first + 1;
        let area = size.element_product() as usize;
        let mut tiles = Self {
            first,
            width: size.x,
            grid: Vec::with_capacity(area),
            colours: Vec::with_capacity(area),
            owners: Vec::with_capacity(area),
        };
        let outline = scenery.dark.side;
        let (ground, shade) = (scenery.ground, scenery.ground_shade);
        let [open, shaded] = [ground, shade].map(|left| {
            let colours = [shade, shade, shade, ground, ground, ground, left, outline];
            tiles.add((first, 0), Verge::LongShadow, colours)
        });
        let (rightward, nearer) = (lens.to_map(IVec2::X), lens.to_map(IVec2::Y));
        for y in first.y..=last.y {
            let mut block = lens.to_map(first.with_y(y)) - rightward;
            let mut height = terrain.height(block);
            for x in first.x..=last.x {
                block += rightward;
                let left = std::mem::replace(&mut height, terrain.height(block));
                let tile = if height > 0 {
                    let stone = stone_of(block);
                    let stone = if lens.is_blurred { &stone.blurred() } else { stone };
                    let (back, front) =
                        (terrain.height(block - nearer), terrain.height(block + nearer));
                    let rises = [left - height, back - height, front - height];
                    let (verge, colours) = dress(stone, rises, outline);
                    tiles.add((IVec2::new(x, y), height), verge, colours)
                } else if left > 0 {
                    shaded
                } else {
                    open
                };
                tiles.grid.push(tile);
            }
        }
        tiles
    }

    fn add(&mut self, owner: (IVec2, i32), verge: Verge, colours: [Role; FACETS]) -> Tile {
        let first_patch = (self.colours.len() * FACETS) as u16;
        self.colours.push(colours);
        self.owners.push(owner);
        Tile { height: owner.1, verge, first_patch }
    }

    #[inline]
    pub fn at(&self, place: IVec2) -> Tile {
        self.grid[((place.y - self.first.y) * self.width + place.x - self.first.x) as usize]
    }

    #[inline]
    pub fn colour(&self, patch: Patch) -> Role {
        self.colours.as_flattened()[usize::from(patch.0)]
    }

    /// The colour of a shadow that falls on a patch.
    pub fn shadow(&self, patch: Patch) -> Role {
        self.colours[usize::from(patch.0) / FACETS][Facet::Side as usize]
    }

    /// The place and the height of a patch's block. The ground has a height of 0, and any place.
    #[inline]
    pub fn owner(&self, patch: Patch) -> (IVec2, i32) {
        self.owners[usize::from(patch.0) / FACETS]
    }
}

/// A block's verge and colours, given how far its neighbours rise above it.
fn dress(stone: &Stone, [left, back, front]: [i32; 3], outline: Role) -> (Verge, [Role; FACETS]) {
    let (verge, left) = match left {
        0 => (Verge::Line, stone.seam),
        1.. => (Verge::ShortShadow, stone.shade),
        _ => (Verge::Line, Role { ascii: stone.seam.ascii, ..stone.rim }),
    };
    let back = if back < 0 { stone.rim } else { stone.shade };
    let front = if front < 0 { stone.rim } else { stone.top };
    (verge, [stone.front, stone.side, stone.joint, front, stone.top, back, left, outline])
}
