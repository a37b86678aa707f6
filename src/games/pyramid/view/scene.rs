//! Puts things into the picture of the blocks, hidden wherever a block stands in front of them.

use glam::{IVec2, Vec2, Vec3};

use super::art::{OUTLINE, looking};
use super::lens::Lens;
use super::masonry::Relief;
use crate::draw::{Burst, Canvas, Role, Sprite};
use crate::games::pyramid::camera::{ACROSS, DOWN, RISE};
use crate::sim::{Direction, Ticks};

/// Figures count as this many steps nearer than they are, so that their own floor never cuts them.
const FORWARD: f32 = 0.5;
/// No figure reaches further than this from its feet, in world pixels.
const FIGURE_REACH: i32 = 16;

/// A sprite, and the offset of the middle of its bottom row from a figure's feet.
pub type Part = (IVec2, Sprite);

/// How a figure is painted.
#[derive(Clone, Copy)]
pub struct Paint {
    pub legend: &'static [(char, Role)],
    pub is_outlined: bool,
    /// The colour in which it shows through blocks, if it does.
    pub silhouette: Option<Role>,
    /// The way on the screen that its eyes look.
    pub gaze: Direction,
}

impl Paint {
    pub const fn plain(legend: &'static [(char, Role)]) -> Self {
        Self { legend, is_outlined: false, silhouette: None, gaze: Direction::Down }
    }

    pub const fn outlined(legend: &'static [(char, Role)]) -> Self {
        Self { is_outlined: true, ..Self::plain(legend) }
    }
}

pub struct Scene<'a> {
    pub canvas: &'a mut Canvas,
    pub lens: Lens,
    pub relief: Relief,
}

impl Scene<'_> {
    /// Draws sprites that stand upright at a point.
    pub fn figure(&mut self, feet: Vec3, parts: &[Part], paint: Paint) {
        let anchor = self.lens.pixel(feet);
        if !self.canvas.shows(anchor, FIGURE_REACH) {
            return;
        }
        let pixels = parts.iter().flat_map(|&(offset, sprite)| {
            let top_left = offset - IVec2::new(sprite.size().x / 2, sprite.size().y - 1);
            sprite.pixels(paint.legend).map(move |(pixel, role)| (top_left + pixel, role))
        });
        let pixels: Vec<_> = pixels.collect();
        let mut plot = |offset: IVec2, role, hidden| {
            let height = feet.z + FORWARD - offset.y as f32 / RISE;
            self.plot(anchor + offset, height, role, hidden);
        };
        for &(offset, _) in pixels.iter().filter(|_| paint.is_outlined) {
            for way in Direction::ALL {
                plot(offset + way.offset(), OUTLINE, None);
            }
        }
        for (offset, role) in pixels {
            plot(offset, looking(role, paint.gaze), paint.silhouette);
        }
    }

    /// Paints one world pixel as `role` where it is above the surface, and as `hidden` elsewhere.
    fn plot(&mut self, pixel: IVec2, height: f32, role: Role, hidden: Option<Role>) {
        let zoom = self.canvas.zoom();
        let corner = (pixel - self.canvas.origin()) * zoom;
        for y in corner.y..corner.y + zoom {
            let span = self.canvas.screen_span(y, corner.x..corner.x + zoom);
            for (x, shown) in (corner.x.max(0)..).zip(span) {
                let is_clear = height >= self.relief.at(IVec2::new(x, y));
                *shown = if is_clear { role } else { hidden.unwrap_or(*shown) };
            }
        }
    }

    /// Paints on the level surface around `centre`. For each pixel of it within `radius` blocks,
    /// `shader` is given its offset on the map and what shows there, and answers what should.
    pub fn decal(&mut self, centre: Vec3, radius: f32, shader: impl Fn(Vec2, Role) -> Role) {
        let (lens, relief, zoom) = (self.lens, &self.relief, self.canvas.zoom() as f32);
        let middle = lens.pixel(centre).as_vec2() + 0.5;
        let on_screen = self.canvas.to_screen(middle);
        self.canvas.shade(middle, Vec2::new(ACROSS, DOWN) * radius, |pixels, beneath| {
            let offset = lens.unproject(pixels);
            let surface = relief.at((on_screen + pixels * zoom).as_ivec2());
            let is_on =
                (surface - centre.z).abs() < 0.01 && offset.length_squared() <= radius * radius;
            if is_on { shader(offset, beneath) } else { beneath }
        });
    }

    /// Whether a point is in the picture, with nothing in front of it.
    pub fn shows(&self, point: Vec3) -> bool {
        let pixel = self.lens.pixel(point);
        let on_screen = (pixel - self.canvas.origin()) * self.canvas.zoom();
        self.canvas.shows(pixel, 0) && point.z + FORWARD >= self.relief.at(on_screen)
    }

    pub fn burst(&mut self, burst: &Burst, point: Vec3, age: Ticks) {
        if age < burst.life && self.shows(point) {
            let seed = point.dot(Vec3::new(1.0, 64.0, 7.0)) as i32;
            self.canvas.burst(burst, self.lens.project(point), age, seed);
        }
    }
}
