//! The way back from a pixel of the screen to the place that it shows.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::draw::Canvas;

use super::lens::Lens;
use crate::games::pyramid::camera::{ACROSS, DOWN, RISE};

/// Keeps the middles of pixels off the edges of blocks, where rounding would decide their colour.
const NUDGE: Vec2 = Vec2::new(0.511, 0.503);
/// In tiles across for each row down.
const LEAST_SLANT: f32 = 1e-5;

/// Where each screen pixel looks, on the grid of tiles, whose corners are at whole numbers.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The point of the ground at the top left pixel.
    corner: Vec2,
    /// How far that point moves for one pixel to the right, and for one down.
    across: Vec2,
    pub down: Vec2,
    /// The rows that one step of height takes.
    pub rise: f32,
    pub zoom: i32,
}

impl Sight {
    pub fn new(lens: Lens, canvas: &Canvas) -> Self {
        let zoom = canvas.scale() as f32;
        let right = lens.to_grid(IVec2::X).as_vec2().rotate(lens.right);
        let (across, down) = (right / (ACROSS * zoom), right.perp() / (DOWN * zoom));
        // A walk that ran straight down a file would never cross into the next.
        let down = down.with_x(down.x.abs().max(LEAST_SLANT).copysign(down.x));
        let origin = canvas.to_screen(lens.project(Vec3::ZERO)) - NUDGE;
        let corner = 0.5 - across * origin.x - down * origin.y;
        Self { corner, across, down, rise: RISE * zoom, zoom: canvas.scale() }
    }

    pub fn ground_at(self, pixel: Vec2) -> Vec2 {
        self.corner + self.across * pixel.x + self.down * pixel.y
    }

    pub fn pixel_at(self, ground: Vec2) -> Vec2 {
        let offset = ground - self.corner;
        Vec2::new(offset.perp_dot(self.down), self.across.perp_dot(offset))
            / self.across.perp_dot(self.down)
    }

    /// The first and the last tile of a rectangle that holds all the ground within `reach` pixels
    /// of the top left.
    pub fn bounds(self, reach: Vec2) -> (IVec2, IVec2) {
        let (across, down) = (self.across * reach.x, self.down * reach.y);
        let first = self.corner + across.min(Vec2::ZERO) + down.min(Vec2::ZERO);
        let last = first + across.abs() + down.abs();
        (first.floor().as_ivec2() - 1, last.floor().as_ivec2() + 1)
    }
}
