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
use crate::games::pyramid::camera::{DOWN, RISE};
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
    /// The nearness at which it entered this place.
    entry: f32,
    came_from_side: bool,
}

impl Walk {
    fn new(base: Vec2, toward: Vec2, entry: f32) -> Self {
        let place = (base + toward * entry).floor();
        let exit = place + Vec2::new(if toward.x < 0.0 { 1.0 } else { 0.0 }, 0.0);
        let crossings = (exit - base) / toward;
        Self { base, toward, place: place.as_ivec2(), crossings, entry, came_from_side: false }
    }

    fn exit(&self) -> f32 {
        self.crossings.max_element()
    }

    fn advance(&mut self) {
        (self.entry, self.came_from_side) = (self.exit(), self.crossings.x > self.crossings.y);
        let axis = usize::from(!self.came_from_side);
        self.place[axis] -= if self.toward[axis] < 0.0 { -1 } else { 1 };
        self.crossings[axis] -= self.toward[axis].abs().recip();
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
    /// The rows above this one are still to paint.
    painted_from: usize,
}

impl Column<'_> {
    /// Takes the unpainted rows that lie below a point.
    fn take_up_to(&mut self, nearness: f32, height: f32) -> Range<usize> {
        let row = self.horizon + (DOWN * nearness - RISE * height) * self.zoom;
        let rows = ((row + 1.0) as usize).min(self.painted_from)..self.painted_from;
        self.painted_from = rows.start;
        rows
    }

    /// World pixels below the horizon.
    fn drop_at(&self, row: usize) -> f32 {
        (row as f32 - self.horizon) / self.zoom
    }
}

impl<'a, F: Fn(IVec2) -> &'a Stone> Masonry<'a, F> {
    pub fn draw(&self, canvas: &mut Canvas) -> Relief {
        let (extent, zoom) = (canvas.extent(), canvas.zoom() as f32);
        let origin = canvas.to_screen(self.lens.project(Vec3::ZERO)) - NUDGE;
        let unturn = self.lens.to_map(IVec2::X).as_vec2() * Vec2::new(1.0, -1.0);
        let toward = unturn.rotate(self.lens.right.perp());
        let rows = extent.y as usize;
        let nearest =
            ((extent.y as f32 - origin.y) / zoom + RISE * self.terrain.peak as f32) / DOWN;
        let mut heights = vec![0.0; extent.element_product() as usize];
        let mut roles = vec![self.scenery.ground; rows];
        for (x, heights) in (0..).zip(heights.chunks_mut(rows.max(1))) {
            let across = Vec2::X * (x as f32 - origin.x) / zoom;
            let walk = Walk::new(unturn.rotate(self.lens.unproject(across)) + 0.5, toward, nearest);
            let column =
                Column { roles: &mut roles, heights, horizon: origin.y, zoom, painted_from: rows };
            self.paint_column(walk, column);
            canvas.screen_column(x).zip(&roles).for_each(|(pixel, &role)| *pixel = role);
        }
        Relief { rows: extent.y, heights }
    }

    fn height(&self, place: IVec2) -> i32 {
        self.terrain.height(self.lens.to_map(place))
    }

    fn paint_column(&self, mut walk: Walk, mut column: Column) {
        // The last top that showed. Where the land falls away behind it, it gets an outline.
        let mut ledge = (0, self.scenery.ground);
        while column.painted_from > 0 {
            let height = self.height(walk.place);
            let wall = column.take_up_to(walk.entry, height as f32);
            let top = column.take_up_to(walk.exit(), height as f32);
            if height == 0 {
                self.paint_ground(&walk, &mut column, top.start..wall.end);
            } else if top.start < wall.end {
                let stone = (self.stone_of)(self.lens.to_map(walk.place));
                paint_wall(stone, &walk, &mut column, wall.clone());
                self.paint_top(stone, height, &walk, &mut column, top.clone());
            }
            if top.start < wall.end {
                if height < ledge.0 {
                    let outline = wall.end.saturating_sub(column.zoom as usize)..wall.end;
                    column.roles[outline].fill(ledge.1);
                }
                ledge = (height, self.scenery.dark.side);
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
        let edge = |rise: i32| if rise < 0 { stone.rim } else { stone.shade };
        let left_edge = if left > 0 { SHADOW_ON_BLOCK } else { LINE.x };
        for row in rows {
            let within = walk.within((column.drop_at(row) + RISE * height as f32) / DOWN);
            column.heights[row] = height as f32;
            column.roles[row] = if within.x < left_edge {
                edge(left)
            } else if within.y < LINE.y {
                edge(back)
            } else if within.y > 1.0 - LINE.y && front < 0 {
                stone.rim
            } else {
                stone.top
            };
        }
    }

    fn paint_ground(&self, walk: &Walk, column: &mut Column, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let (scenery, place) = (self.scenery, self.lens.to_map(walk.place));
        let is_shaded = self.height(walk.place + IVec2::NEG_X) > 0;
        let has_fleck = noise(place.x, place.y, 0).is_multiple_of(4);
        for row in rows {
            let within = walk.within(column.drop_at(row) / DOWN);
            column.roles[row] = if is_shaded && within.x < SHADOW_ON_GROUND {
                scenery.ground_shade
            } else if has_fleck && scenery.fleck.covers(self.fleck_offset(walk, within)) {
                scenery.fleck.role
            } else {
                scenery.ground
            };
        }
    }

    /// World pixels from the middle of a place. Flecks lie level with the screen, as ripples do.
    fn fleck_offset(&self, walk: &Walk, within: Vec2) -> Vec2 {
        let offset = within - 0.5;
        Vec2::new(offset.perp_dot(walk.toward) * 2.0, offset.dot(walk.toward)) * DOWN
    }
}

fn paint_wall(stone: &Stone, walk: &Walk, column: &mut Column, rows: Range<usize>) {
    let is_joint = walk.within(walk.entry).x < LINE.x;
    let is_dark = if walk.came_from_side { walk.toward.x > 0.0 } else { is_joint };
    for row in rows {
        column.roles[row] = if is_dark { stone.side } else { stone.front };
        column.heights[row] = (DOWN * walk.entry - column.drop_at(row)) / RISE;
    }
}
