//! Draws the blocks and the ground, a column of the screen at a time.
//!
//! A column of the screen is a straight line across the map. Walking it away from the camera, each
//! place shows its wall and then its top, as far as they rise above all that came before. So every
//! pixel is painted once, and what is hidden is never painted at all.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};

use super::lens::Lens;
use super::looks::{Scenery, Stone};
use crate::draw::{Canvas, Role};
use crate::games::pyramid::camera::{self, DOWN, RISE};
use crate::games::pyramid::map::Terrain;
use crate::sim::noise;

/// The share of a block's width and depth that makes a line one world pixel thick.
const LINE: Vec2 = Vec2::new(5.0 / 58.0, 10.0 / 58.0);
/// How much of a block, and of the ground, lies in the shadow of a higher block on its left.
const SHADOW_ON_BLOCK: f32 = 0.27;
const SHADOW_ON_GROUND: f32 = 0.7;
/// Keeps the middles of pixels off the edges of blocks, where rounding would decide their colour.
const NUDGE: Vec2 = Vec2::new(0.511, 0.503);

/// The height of the surface that each screen pixel shows. Along a line of sight higher is nearer,
/// so this is also the depth buffer.
pub struct Relief {
    rows: i32,
    /// Column by column.
    heights: Vec<f32>,
}

impl Relief {
    /// For a pixel that is on the screen.
    pub fn at(&self, pixel: IVec2) -> f32 {
        self.heights[(pixel.x * self.rows + pixel.y) as usize]
    }
}

pub struct Masonry<'a, F> {
    pub terrain: &'a Terrain,
    pub scenery: &'a Scenery,
    pub lens: Lens,
    pub stone_of: F,
}

/// Walks the places under one column, on a grid turned so that x is across the screen and y is
/// towards the camera.
struct Walk {
    /// The point of the grid at a nearness of zero, where whole numbers are the corners of places.
    base: Vec2,
    toward: Vec2,
    place: IVec2,
    /// The nearness at which the walk will cross into the next file, and into the next rank.
    crossings: Vec2,
    /// How far apart those crossings come.
    strides: Vec2,
    /// The nearness at which it entered this place.
    entry: f32,
    came_from_side: bool,
}

impl Walk {
    fn new(base: Vec2, toward: Vec2, entry: f32) -> Self {
        let place = (base + toward * entry).floor();
        let exit = place + Vec2::new(if toward.x < 0.0 { 1.0 } else { 0.0 }, 0.0);
        // A walk that runs straight down a file never leaves it.
        let crossings = Vec2::select(toward.cmpeq(Vec2::ZERO), Vec2::MIN, (exit - base) / toward);
        let (place, strides) = (place.as_ivec2(), toward.abs().recip());
        Self { base, toward, place, crossings, strides, entry, came_from_side: false }
    }

    fn exit(&self) -> f32 {
        self.crossings.max_element()
    }

    fn advance(&mut self) {
        (self.entry, self.came_from_side) = (self.exit(), self.crossings.x > self.crossings.y);
        if self.came_from_side {
            self.place.x += if self.toward.x < 0.0 { 1 } else { -1 };
            self.crossings.x -= self.strides.x;
        } else {
            self.place.y -= 1;
            self.crossings.y -= self.strides.y;
        }
    }

    /// How far across and down the screen a point within a place is from its middle.
    fn pixels_from_middle(&self, within: Vec2) -> Vec2 {
        camera::project(-self.toward.perp(), (within - 0.5).extend(0.0))
    }

    /// Where the walk is within its place, from 0 to 1 on both axes.
    fn within(&self, nearness: f32) -> Vec2 {
        self.base + self.toward * nearness - self.place.as_vec2()
    }
}

/// One column of the screen, as it is painted from the bottom up.
struct Column<'a> {
    roles: &'a mut [Role],
    heights: &'a mut [f32],
    /// The row at which the ground has a nearness of zero.
    horizon: f32,
    zoom: f32,
    /// The nearness that one row of a level surface covers.
    row_depth: f32,
    /// The rows above this one are still to paint.
    painted_from: usize,
}

impl Column<'_> {
    /// Takes the unpainted rows that lie below a point.
    fn take_up_to(&mut self, nearness: f32, height: f32) -> Range<usize> {
        let row = self.horizon + (DOWN * nearness - RISE * height) * self.zoom;
        let rows = (((row + 1.0) as i32).max(0) as usize).min(self.painted_from)..self.painted_from;
        self.painted_from = rows.start;
        rows
    }

    /// The nearness of the point that a row shows, if that point is at `height`.
    fn nearness_at(&self, row: usize, height: i32) -> f32 {
        (row as i32 as f32 - self.horizon) * self.row_depth + height as f32 * (RISE / DOWN)
    }
}

impl<'a, F: Fn(IVec2) -> &'a Stone> Masonry<'a, F> {
    pub fn draw(&self, canvas: &mut Canvas) -> Relief {
        let (extent, zoom) = (canvas.extent(), canvas.zoom() as f32);
        let origin = canvas.to_screen(self.lens.project(Vec3::ZERO)) - NUDGE;
        let unturn = self.lens.to_grid(IVec2::X).as_vec2();
        let toward = unturn.rotate(self.lens.right.perp());
        let (rows, row_depth) = (extent.y as usize, (DOWN * zoom).recip());
        let nearest =
            ((extent.y as f32 - origin.y) / zoom + RISE * self.terrain.peak as f32) / DOWN;
        let mut heights = vec![0.0; extent.element_product() as usize];
        let mut roles = vec![self.scenery.ground; rows];
        for (x, heights) in (0..).zip(heights.chunks_mut(rows.max(1))) {
            let across = Vec2::X * (x as f32 - origin.x) / zoom;
            let walk = Walk::new(unturn.rotate(self.lens.unproject(across)) + 0.5, toward, nearest);
            let column = Column {
                roles: &mut roles,
                heights,
                horizon: origin.y,
                zoom,
                row_depth,
                painted_from: rows,
            };
            self.paint_column(walk, column);
            canvas.screen_column(x).zip(&roles).for_each(|(pixel, &role)| *pixel = role);
        }
        Relief { rows: extent.y, heights }
    }

    fn height(&self, place: IVec2) -> i32 {
        self.terrain.height(self.lens.to_map(place))
    }

    fn paint_column(&self, mut walk: Walk, mut column: Column) {
        // Of the last top that showed. Where the land falls away behind it, it gets an outline.
        let mut last_height = 0;
        while column.painted_from > 0 {
            let height = self.height(walk.place);
            let wall_rows = column.take_up_to(walk.entry, height as f32);
            let top_rows = column.take_up_to(walk.exit(), height as f32);
            let shown = top_rows.start..wall_rows.end;
            if !shown.is_empty() {
                if height == 0 {
                    self.paint_ground(&walk, &mut column, shown.clone());
                } else {
                    let stone = (self.stone_of)(self.lens.to_map(walk.place));
                    let stone = if self.lens.is_blurred { &stone.blurred() } else { stone };
                    paint_wall(stone, height, &walk, &mut column, wall_rows);
                    self.paint_top(stone, height, &walk, &mut column, top_rows);
                }
                if height < last_height {
                    let outline = shown.end.saturating_sub(column.zoom as usize)..shown.end;
                    column.roles[outline].fill(self.scenery.dark.side);
                }
                last_height = height;
            }
            walk.advance();
        }
    }

    fn paint_top(
        &self,
        stone: &Stone,
        height: i32,
        walk: &Walk,
        column: &mut Column,
        rows: Range<usize>,
    ) {
        let rise = |offset: IVec2| self.height(walk.place + offset) - height;
        let (left, back, front) = (rise(IVec2::NEG_X), rise(IVec2::NEG_Y), rise(IVec2::Y));
        let (left_width, left_edge) = match left {
            0 => (LINE.x, stone.seam),
            1.. => (SHADOW_ON_BLOCK, stone.shade),
            _ => (LINE.x, Role { ascii: stone.seam.ascii, ..stone.rim }),
        };
        let back_edge = if back < 0 { stone.rim } else { stone.shade };
        for row in rows {
            let within = walk.within(column.nearness_at(row, height));
            column.heights[row] = height as f32;
            column.roles[row] = if within.x < left_width {
                left_edge
            } else if within.y < LINE.y {
                back_edge
            } else if within.y > 1.0 - LINE.y && front < 0 {
                stone.rim
            } else {
                stone.top
            };
        }
    }

    fn paint_ground(&self, walk: &Walk, column: &mut Column, rows: Range<usize>) {
        let (scenery, place) = (self.scenery, self.lens.to_map(walk.place));
        let is_shaded = self.height(walk.place + IVec2::NEG_X) > 0;
        let has_fleck = !self.lens.is_blurred && noise(place.x, place.y, 0).is_multiple_of(4);
        for row in rows {
            let within = walk.within(column.nearness_at(row, 0));
            column.roles[row] = if is_shaded && within.x < SHADOW_ON_GROUND {
                scenery.ground_shade
            } else if has_fleck && scenery.fleck.covers(walk.pixels_from_middle(within)) {
                scenery.fleck.role
            } else {
                scenery.ground
            };
        }
    }
}

fn paint_wall(stone: &Stone, height: i32, walk: &Walk, column: &mut Column, rows: Range<usize>) {
    let role = match walk.came_from_side {
        true if walk.toward.x > 0.0 => stone.side,
        false if walk.within(walk.entry).x < LINE.x => stone.joint,
        _ => stone.front,
    };
    for row in rows {
        let level = (walk.entry - column.nearness_at(row, 0)) * (DOWN / RISE);
        // A wall too high to hop is laid in courses, which can be counted.
        let depth = (RISE * (height as f32 - level)) as i32;
        let is_course = depth > 0 && depth % RISE as i32 == 0;
        column.roles[row] = if is_course { stone.side } else { role };
        column.heights[row] = level;
    }
}
