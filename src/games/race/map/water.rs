//! The shape of the water, as the distance from every place to the shore.
//!
//! Hulls, the rivals' eyes and the picture all read this one field, so they always agree.

use std::sync::OnceLock;

use glam::{IVec2, Vec2};
use tuicade_engine::DistanceField;
use tuicade_engine::random::unit_noise;

/// The world pixels that one character of a map covers, which is about its shape in an editor.
pub const CHARACTER: IVec2 = IVec2::new(4, 8);
/// World pixels between the nodes of the field.
pub const SPACING: i32 = 4;
/// Depths stop at this many pixels, out to sea and inland.
const DEEPEST: f32 = 40.0;
/// The depth that a boat needs under its middle to pass without scraping.
pub const NAVIGABLE: f32 = 3.5;
/// The least depth under the middle of a hull that is afloat.
pub const DRAUGHT: f32 = 1.5;

const NODE: f32 = SPACING as f32;
/// How far the shore may wander from the picture, in pixels, so that it does not look ruled.
const RAGGEDNESS: f32 = 5.0;
const SMOOTHING_PASSES: usize = 2;

/// Pixels of a row that lie in one band of depth.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The column after its last, counted from the left of the world.
    pub end: i32,
    pub band: u8,
}

/// Depth means pixels from the shore, and is negative on land.
#[derive(Debug)]
pub struct Water {
    nodes: IVec2,
    depths: Vec<f32>,
    /// The view's cache of each row of world pixels, which every match on the course shares.
    pub rows: OnceLock<Vec<Box<[Run]>>>,
}

impl Water {
    /// Rounds off a picture of `characters`. Its rim is always land.
    pub fn new(characters: IVec2, is_land: impl Fn(IVec2) -> bool) -> Self {
        let nodes = (characters * CHARACTER / SPACING).max(IVec2::splat(2));
        let all = || (0..nodes.y).flat_map(|y| (0..nodes.x).map(move |x| IVec2::new(x, y)));
        let on_rim = |node: IVec2| node.min_element() == 0 || (nodes - node).min_element() == 1;
        let land: Vec<_> =
            all().map(|node| on_rim(node) || is_land(node * SPACING / CHARACTER)).collect();
        let width = nodes.x as usize;
        let (to_land, to_water) = (distances(&land, true, width), distances(&land, false, width));
        let mut depths: Vec<_> = (all().zip(to_land).zip(to_water))
            .map(|((node, out), inland)| {
                let depth = if out > 0.0 { out - 0.5 } else { 0.5 - inland } * NODE;
                depth + (unit_noise(node.x, node.y, 0) - 0.5) * RAGGEDNESS
            })
            .collect();
        for _ in 0..SMOOTHING_PASSES {
            depths = blurred(&blurred(&depths, 1), width);
        }
        for (node, depth) in all().zip(&mut depths) {
            *depth = depth.clamp(-DEEPEST, if on_rim(node) { -NODE / 2.0 } else { DEEPEST });
        }
        Self { nodes, depths, rows: OnceLock::new() }
    }

    /// The world's size in pixels.
    pub fn size(&self) -> IVec2 {
        self.nodes * SPACING
    }

    pub fn node_at(place: Vec2) -> IVec2 {
        (place / NODE).as_ivec2()
    }

    pub fn place_of(node: IVec2) -> Vec2 {
        (node.as_vec2() + 0.5) * NODE
    }

    fn index(&self, node: IVec2) -> usize {
        let node = node.min(self.nodes - 1).max(IVec2::ZERO);
        (node.y * self.nodes.x + node.x) as usize
    }

    pub fn node_depth(&self, node: IVec2) -> f32 {
        self.depths[self.index(node)]
    }

    /// The rows of nodes above and below the height `y`, and how far it is from one to the other.
    #[inline]
    fn rows_at(&self, y: f32) -> (&[f32], &[f32], f32) {
        let down = (y / NODE - 0.5).max(0.0);
        let row = |y| &self.depths[self.index(IVec2::new(0, y))..][..self.nodes.x as usize];
        (row(down as i32), row(down as i32 + 1), down - (down as i32) as f32)
    }

    /// The depth on each column of nodes from `first` on, at the height `y`.
    #[inline]
    pub fn cross_section(&self, y: f32, first: i32) -> impl Iterator<Item = f32> {
        let (above, below, share) = self.rows_at(y);
        let first = first.clamp(0, self.nodes.x - 1) as usize;
        let pairs = above[first..].iter().zip(&below[first..]);
        pairs.map(move |(above, below)| above + (below - above) * share)
    }

    pub fn depth(&self, place: Vec2) -> f32 {
        let across = (place.x / NODE - 0.5).max(0.0);
        let (above, below, share) = self.rows_at(place.y);
        let on_column = |column: usize| {
            let column = column.min(above.len() - 1);
            above[column] + (below[column] - above[column]) * share
        };
        let (left, right) =
            (on_column(across as i32 as usize), on_column(across as i32 as usize + 1));
        left + (right - left) * (across - (across as i32) as f32)
    }

    /// The way to deeper water.
    pub fn seaward(&self, place: Vec2) -> Vec2 {
        let slope = |step: Vec2| self.depth(place + step) - self.depth(place - step);
        let inward = (self.size().as_vec2() / 2.0 - place).normalize_or(Vec2::X);
        Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or(inward)
    }

    /// How far one can go along the unit vector `way`, up to `most`, keeping `depth` of water.
    pub fn room(&self, from: Vec2, way: Vec2, depth: f32, most: f32) -> f32 {
        let mut gone = 0.0;
        while gone < most {
            let spare = self.depth(from + way * gone) - depth;
            if spare < 0.0 {
                return gone;
            }
            gone += spare.max(1.0);
        }
        most
    }

    /// Whether a straight run keeps `depth` of water.
    pub fn is_clear(&self, from: Vec2, to: Vec2, depth: f32) -> bool {
        let (way, length) = (to - from).normalize_and_length();
        self.room(from, way, depth, length) >= length
    }

    /// Tells which places a boat can get to from `start`.
    pub fn reachable_from(&self, start: Vec2) -> impl Fn(Vec2) -> bool {
        let width = self.nodes.x as usize;
        let mut field = DistanceField::new(self.depths.len());
        let afloat = |node: &usize| self.depths[*node] >= NAVIGABLE;
        let source = Some(self.index(Self::node_at(start))).filter(afloat);
        field.fill(source, DistanceField::UNBOUNDED, |node| {
            [node - 1, node + 1, node - width, node + width].into_iter().filter(afloat)
        });
        move |place| field.get(self.index(Self::node_at(place))).is_some()
    }
}

/// The distance in nodes to the nearest node whose `land` is `wanted`, by a sweep each way.
fn distances(land: &[bool], wanted: bool, width: usize) -> Vec<f32> {
    let far = DEEPEST / NODE + 2.0;
    let mut field: Vec<_> = land.iter().map(|&is| if is == wanted { 0.0 } else { far }).collect();
    for _ in 0..2 {
        for node in width + 1..field.len() {
            let straight = field[node - 1].min(field[node - width]) + 1.0;
            let slanted = field[node - width - 1].min(field[node - width + 1]) + 1.4;
            field[node] = field[node].min(straight).min(slanted);
        }
        field.reverse();
    }
    field
}

/// Each value averaged with those `stride` before and after it.
fn blurred(values: &[f32], stride: usize) -> Vec<f32> {
    let mut blurred = values.to_vec();
    for (out, window) in blurred[stride..].iter_mut().zip(values.windows(2 * stride + 1)) {
        *out = (window[0] + 2.0 * window[stride] + window[2 * stride]) / 4.0;
    }
    blurred
}
