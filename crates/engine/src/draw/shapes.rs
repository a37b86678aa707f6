//! Shapes placed in the world's units and drawn at the screen's full resolution.
//!
//! World pixel (x, y) covers the square from (x, y) to (x + 1, y + 1).

use glam::{IVec2, Vec2};

use super::{Canvas, Role};

impl Canvas {
    /// Asks `shader` about every screen pixel within `reach` of `centre` on both axes. It is given
    /// the pixel's offset from `centre` and what shows there, and answers what should.
    pub fn shade(&mut self, centre: Vec2, reach: Vec2, mut shader: impl FnMut(Vec2, Role) -> Role) {
        let scale = self.scale() as f32;
        let centre = self.to_screen(centre);
        let from = (centre - reach * scale).as_ivec2().max(IVec2::ZERO);
        let to = (centre + reach * scale + 1.0).as_ivec2().min(self.extent());
        for y in from.y..to.y {
            for (x, pixel) in (from.x..).zip(self.screen_span(y, from.x..to.x)) {
                *pixel = shader((IVec2::new(x, y).as_vec2() + 0.5 - centre) / scale, *pixel);
            }
        }
    }

    /// Paints a filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, role: Role) {
        self.ring(centre, 0.0, radius, role);
    }

    /// Paints what lies between two radii.
    pub fn ring(&mut self, centre: Vec2, inner: f32, outer: f32, role: Role) {
        let band = inner * inner..=outer * outer;
        self.shade(centre, Vec2::splat(outer), |offset, beneath| {
            if band.contains(&offset.length_squared()) { role } else { beneath }
        });
    }

    /// A line of world pixels.
    pub fn line(&mut self, from: Vec2, to: Vec2, role: Role) {
        let steps = (to - from).abs().max_element().ceil().max(1.0);
        for step in 0..=steps as i32 {
            self.dot(from.lerp(to, step as f32 / steps).floor().as_ivec2(), role);
        }
    }

    /// Fills a convex polygon. Two that share an edge leave no gap and do not overlap.
    pub fn polygon(&mut self, corners: &[Vec2], role: Role) {
        let heights = corners.iter().map(|&corner| self.to_screen(corner).y);
        let (top, bottom) = heights.fold((f32::MAX, f32::MIN), |(a, b), y| (a.min(y), b.max(y)));
        let first_centre_from = |edge: f32| (edge - 0.5).ceil() as i32;
        for y in first_centre_from(top).max(0)..first_centre_from(bottom).min(self.extent().y) {
            let middle = y as f32 + 0.5;
            let (mut left, mut right) = (f32::MAX, f32::MIN);
            for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (a, b) = (self.to_screen(a), self.to_screen(b));
                let (a, b) = if a.y < b.y { (a, b) } else { (b, a) };
                if (a.y..b.y).contains(&middle) {
                    let x = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            self.screen_span(y, first_centre_from(left)..first_centre_from(right)).fill(role);
        }
    }
}
