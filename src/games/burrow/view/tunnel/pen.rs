//! Draws a figure from ellipses and tapered strokes, at any size and depth.

use glam::Vec2;
use tuicade_engine::draw::{Ansi, Role};

use super::raster::Raster;

/// A colour in full light, in half light and in the dark.
pub type Paint = [Role; 3];
/// A point of a drawing and a radius there: x, y and radius.
pub type Knot = [f32; 3];

/// A circle of this radius always covers a pixel's middle.
const ONE_PIXEL: f32 = 0.72;

pub struct Pen<'a> {
    pub raster: &'a mut Raster,
    /// The pixel of the drawing's (0, 0).
    pub origin: Vec2,
    /// The pixels in a unit of the drawing. A negative x mirrors it.
    pub scale: Vec2,
    pub depth: f32,
    /// Which of a [`Paint`]'s colours to use.
    pub light: usize,
}

impl Pen<'_> {
    fn pixel(&self, x: f32, y: f32) -> Vec2 {
        self.origin + Vec2::new(x, y) * self.scale
    }

    /// Whether the drawing is large enough for claws, whiskers and the like.
    pub fn is_large(&self) -> bool {
        self.scale.y >= 9.0
    }

    /// Draws one half, and then its mirror image. `half` is told which, as 1 or -1.
    pub fn both_sides(&mut self, half: impl Fn(&mut Self, f32)) {
        for side in [1.0, -1.0] {
            half(self, side);
            self.scale.x = -self.scale.x;
        }
    }

    pub fn oval(&mut self, [x, y]: [f32; 2], radii: [f32; 2], paint: Paint) {
        let (centre, radii) = (self.pixel(x, y), Vec2::from(radii) * self.scale.abs());
        let (role, shrink) = (paint[self.light], radii.recip());
        self.raster.shade([centre - radii, centre + radii], self.depth, |pixel| {
            (((pixel - centre) * shrink).length_squared() <= 1.0).then_some(role)
        });
    }

    pub fn disc(&mut self, [x, y, radius]: Knot, paint: Paint) {
        self.oval([x, y], [radius; 2], paint);
    }

    /// A disc that shows however far off it is, as an eye must.
    pub fn glint(&mut self, knot @ [x, y, radius]: Knot, paint: Paint) {
        if radius * self.scale.y >= ONE_PIXEL {
            return self.disc(knot, paint);
        }
        // At least a pixel off the middle, so that a pair never merges.
        let offset = self.pixel(x, y) - self.origin;
        let apart = if x == 0.0 { 0.0 } else { offset.x.abs().max(1.0).copysign(offset.x) };
        let (corner, role) = ((self.origin + offset.with_x(apart)).floor(), paint[self.light]);
        self.raster.shade([corner, corner + 1.0], self.depth, |_| Some(role));
    }

    /// A line through `knots`, as thick as each says.
    pub fn stroke(&mut self, knots: &[Knot], paint: Paint) {
        let role = paint[self.light];
        for pair in knots.windows(2) {
            let [(a, from), (b, to)] =
                [pair[0], pair[1]].map(|[x, y, radius]| (self.pixel(x, y), radius * self.scale.y));
            let (along, bounds) = (b - a, [(a - from).min(b - to), (a + from).max(b + to)]);
            let inverse = 1.0 / along.length_squared().max(f32::EPSILON);
            self.raster.shade(bounds, self.depth, |pixel| {
                let share = ((pixel - a).dot(along) * inverse).clamp(0.0, 1.0);
                let radius = from + (to - from) * share;
                (pixel.distance_squared(a + along * share) <= radius * radius).then_some(role)
            });
        }
    }

    /// A convex polygon.
    pub fn polygon<const CORNERS: usize>(&mut self, corners: [[f32; 2]; CORNERS], paint: Paint) {
        let corners = corners.map(|[x, y]| self.pixel(x, y));
        self.raster.polygon(&corners, self.depth, paint[self.light]);
    }

    /// Asks `shader` about every point of the drawing within `reach` of its middle on both axes.
    pub fn shade(&mut self, reach: f32, shader: impl Fn(Vec2) -> Option<Role>) {
        let (origin, scale) = (self.origin, self.scale);
        let bounds = [origin - scale.abs() * reach, origin + scale.abs() * reach];
        self.raster.shade(bounds, self.depth, |pixel| shader((pixel - origin) / scale));
    }
}

/// A paint that dims with the light, and keeps its form for plain terminals until it is dark.
pub const fn paint(lit: Role, dim: u8, dark: u8) -> Paint {
    [lit, lit.shaded(dim), Role::ground(dark, Ansi::Black, ' ')]
}
