//! Shapes placed in the world's units and drawn at the screen's full resolution.
//!
//! World pixel (x, y) covers the square from (x, y) to (x + 1, y + 1).

use glam::{IVec2, Vec2};

use super::{Canvas, Role};

/// The pixel that a point is in. It equals `point.floor().as_ivec2()`, which is two calls of a
/// library on most processors.
#[inline]
pub fn pixel_at(point: Vec2) -> IVec2 {
    IVec2::new(floor(point.x), floor(point.y))
}

#[inline]
fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(whole as f32 > value))
}

/// The first row or column whose middle is at `edge` or beyond it.
#[inline]
fn first_centre_from(edge: f32) -> i32 {
    floor(0.5 - edge).saturating_neg()
}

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
            self.dot(pixel_at(from.lerp(to, step as f32 / steps)), role);
        }
    }

    /// Fills the box between two opposite corners, as a [`polygon`](Self::polygon) would.
    pub fn block(&mut self, corner: Vec2, opposite: Vec2, role: Role) {
        let [from, to] = [corner.min(opposite), corner.max(opposite)].map(|corner| {
            let Vec2 { x, y } = self.to_screen(corner);
            IVec2::new(first_centre_from(x), first_centre_from(y)).clamp(IVec2::ZERO, self.extent())
        });
        self.screen_rect(from, to - from, role);
    }

    /// Fills a convex polygon. Two that share an edge leave no gap and do not overlap.
    pub fn polygon(&mut self, corners: &[Vec2], role: Role) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.to_screen(corner)).collect();
        let heights = corners.iter().map(|corner| corner.y);
        let (top, bottom) = heights.fold((f32::MAX, f32::MIN), |(a, b), y| (a.min(y), b.max(y)));
        let rows = first_centre_from(top).max(0)..first_centre_from(bottom).min(self.extent().y);
        // The left and right end of each row, widened by each edge that crosses it.
        let mut spans = vec![(i32::MAX, i32::MIN); rows.len()];
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (a, b) = if a.y < b.y { (a, b) } else { (b, a) };
            for y in first_centre_from(a.y).max(rows.start)..first_centre_from(b.y).min(rows.end) {
                let x = first_centre_from(a.x + (y as f32 + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y));
                let (left, right) = &mut spans[(y - rows.start) as usize];
                (*left, *right) = (x.min(*left), x.max(*right));
            }
        }
        for (y, (left, right)) in rows.zip(spans) {
            self.screen_span(y, left..right).fill(role);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::draw::{Palette, Zoom, theme};

    fn places() -> impl Iterator<Item = IVec2> {
        (0..80).map(|n| IVec2::new(n % 10, n / 10))
    }

    #[test]
    fn a_point_is_in_the_pixel_that_rounding_down_gives() {
        for x in [-1e30, -2.0, -1.5, -1e-9, -0.0, 0.0, 0.999, 1.0, 7.5, 16_777_218.0, 1e30] {
            assert_eq!(pixel_at(Vec2::new(x, -x)), Vec2::new(x, -x).floor().as_ivec2());
        }
    }

    #[test]
    fn a_block_is_the_polygon_of_its_corners() {
        let blank = || Canvas::new(Size::new(10, 4), Palette::default(), Zoom::Far);
        for (a, b) in
            [((1.5, 0.4), (6.5, 5.6)), ((30.0, 2.5), (3.2, -9.0)), ((2.0, 2.0), (2.4, 6.0))]
        {
            let (a, b, mut block, mut polygon) = (Vec2::from(a), Vec2::from(b), blank(), blank());
            block.block(a, b, theme::TEXT);
            polygon.polygon(&[a, a.with_x(b.x), b, b.with_x(a.x)], theme::TEXT);
            assert!(places().all(|place| block.get(place) == polygon.get(place)), "{a} {b}");
        }
    }

    #[test]
    fn polygons_that_share_an_edge_leave_no_gap_and_do_not_overlap() {
        let [a, b, c, d] = [(-3.0, -2.5), (14.5, -1.0), (11.0, 9.5), (-1.2, 8.0)].map(Vec2::from);
        let [upper, lower] = [[a, b, c], [d, c, a]].map(|corners| {
            let mut canvas = Canvas::new(Size::new(10, 4), Palette::default(), Zoom::Far);
            canvas.polygon(&corners, theme::TEXT);
            canvas
        });
        for place in places() {
            assert_ne!(upper.get(place), lower.get(place), "{place}");
        }
    }
}
