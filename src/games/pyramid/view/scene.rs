//! Puts things into the picture of the blocks, hidden wherever a block stands in front of them.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::draw::{Burst, Canvas, Role, Sprite};
use tuicade_engine::{Direction, Ticks};

use super::art::{OUTLINE, looking};
use super::lens::Lens;
use super::masonry::{Relief, cover};
use crate::games::pyramid::camera::{ACROSS, DOWN, RISE};

/// Figures count as this many steps nearer than they are, so that their own floor never cuts them.
const FORWARD: f32 = 0.5;
/// No figure reaches this far from its feet, in world pixels, even with its outline.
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
    pub const fn sanitized(legend: &'static [(char, Role)]) -> Self {
        Self { legend, is_outlined: false, silhouette: None, gaze: Direction::Down }
    }

    pub const fn outlined(legend: &'static [(char, Role)]) -> Self {
        Self { is_outlined: true, ..Self::sanitized(legend) }
    }
}

/// The pixels of a figure, as a bit each, with its feet in the middle.
#[derive(Default)]
struct Shape([u32; 2 * FIGURE_REACH as usize]);

impl Shape {
    fn add(&mut self, offset: IVec2) {
        self.0[(offset.y + FIGURE_REACH) as usize] |= 1 << (offset.x + FIGURE_REACH);
    }

    /// Visits each pixel that is next to the shape, but not in it.
    fn outline(&self, mut visit: impl FnMut(IVec2)) {
        for (y, rows) in (1 - FIGURE_REACH..).zip(self.0.windows(3)) {
            let mut ring = (rows[0] | rows[1] << 1 | rows[1] >> 1 | rows[2]) & !rows[1];
            while ring != 0 {
                visit(IVec2::new(ring.trailing_zeros() as i32 - FIGURE_REACH, y));
                ring &= ring - 1;
            }
        }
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
        let mut plot = |offset: IVec2, role, hidden| {
            let height = feet.z + FORWARD - offset.y as f32 / RISE;
            self.plot(anchor + offset, height, role, hidden);
        };
        let mut shape = Shape::default();
        for &(offset, sprite) in parts {
            let top_left = offset - IVec2::new(sprite.size().x / 2, sprite.size().y - 1);
            sprite.pixels(paint.legend).for_each(|(pixel, role)| {
                shape.add(top_left + pixel);
                plot(top_left + pixel, looking(role, paint.gaze), paint.silhouette);
            });
        }
        if paint.is_outlined {
            shape.outline(|offset| plot(offset, OUTLINE, None));
        }
    }

    /// Paints one world pixel as `role` where it is above the surface, and as `hidden` elsewhere.
    #[inline]
    fn plot(&mut self, pixel: IVec2, height: f32, role: Role, hidden: Option<Role>) {
        let zoom = self.canvas.scale();
        let corner = (pixel - self.canvas.origin()) * zoom;
        cover(self.canvas, corner, IVec2::splat(zoom), |pixel, shown| {
            if self.relief.hides(pixel, height) { hidden.unwrap_or(shown) } else { role }
        });
    }

    /// Paints a disc of `radius` blocks on the level surface around `centre`.
    pub fn disc(&mut self, centre: Vec3, radius: f32, role: Role) {
        self.decal(centre, radius, |_, _| role);
    }

    /// Darkens such a disc.
    pub fn shadow(&mut self, centre: Vec3, radius: f32) {
        self.decal(centre, radius, Relief::shadow);
    }

    fn decal(&mut self, centre: Vec3, radius: f32, colour: impl Fn(&Relief, IVec2) -> Role) {
        let middle = self.canvas.to_screen(self.lens.pixel(centre).as_vec2() + 0.5) - 0.5;
        let reach = Vec2::new(ACROSS, DOWN) * radius * self.canvas.scale() as f32;
        let (first, last) =
            ((middle - reach).ceil().as_ivec2(), (middle + reach).floor().as_ivec2());
        cover(self.canvas, first, last - first + 1, |pixel, shown| {
            let is_on = ((pixel.as_vec2() - middle) / reach).length_squared() <= 1.0
                && self.relief.floor(pixel) == Some(centre.z as i32);
            if is_on { colour(&self.relief, pixel) } else { shown }
        });
    }

    /// Whether a point is in the picture, with nothing in front of it.
    pub fn shows(&self, point: Vec3) -> bool {
        let pixel = self.lens.pixel(point);
        let on_screen = (pixel - self.canvas.origin()) * self.canvas.scale();
        self.canvas.shows(pixel, 0) && !self.relief.hides(on_screen, point.z + FORWARD)
    }

    pub fn burst(&mut self, burst: &Burst, point: Vec3, age: Ticks) {
        if age < burst.life && self.shows(point) {
            let seed = point.dot(Vec3::new(1.0, 64.0, 7.0)) as i32;
            self.canvas.burst(burst, self.lens.project(point), age, seed);
        }
    }
}
