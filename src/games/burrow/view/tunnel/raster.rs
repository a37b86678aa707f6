//! Pixels with depths, so that near things hide far ones in whatever order they are drawn.

use std::ops::Range;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Role, theme};

/// Nothing that is sampled is narrower than this many pixels, where the light reaches.
const SAMPLE_EVERY: usize = 4;

/// What a ray met.
#[derive(Clone, Copy)]
pub struct Sample {
    pub role: Role,
    pub depth: f32,
    /// The same for all of one flat surface.
    pub surface: usize,
}

pub struct Raster {
    pub size: IVec2,
    pixels: Vec<(Role, f32)>,
}

/// The pixels whose middles are between two edges, within `0..limit`.
fn between(from: f32, to: f32, limit: i32) -> Range<i32> {
    let first_from = |edge: f32| ((edge + 0.5) as i32).clamp(0, limit);
    first_from(from)..first_from(to)
}

/// Fills a row from one sampled column up to another.
fn fill_between(
    row: &mut [(Role, f32)],
    left @ (from, a): (usize, Sample),
    right @ (to, b): (usize, Sample),
    sample: &impl Fn(usize) -> (usize, Sample),
) {
    if to - from == 1 || (a.role, a.surface) == (b.role, b.surface) {
        let step = (b.depth - a.depth) / (to - from) as f32;
        let mut depth = a.depth;
        for pixel in &mut row[from..to] {
            *pixel = (a.role, depth);
            depth += step;
        }
    } else {
        let middle = sample(from.midpoint(to));
        fill_between(row, left, middle, sample);
        fill_between(row, middle, right, sample);
    }
}

impl Raster {
    pub fn new(size: IVec2) -> Self {
        Self { size, pixels: vec![(theme::SHADOW, f32::MAX); size.element_product() as usize] }
    }

    /// Sets every pixel, in bands of `grain` rows. It asks `sample` about every few pixels of a
    /// band, and about those between only where the answers differ.
    pub fn fill(&mut self, grain: usize, sample: impl Fn(Vec2) -> Sample) {
        let width = self.size.x.max(1) as usize;
        for (nth, band) in self.pixels.chunks_mut(width * grain).enumerate() {
            let y = (nth as f32 + 0.5) * grain as f32;
            let sample = |x: usize| (x, sample(Vec2::new(x as f32 + 0.5, y)));
            let mut left = sample(0);
            while left.0 < width {
                let right = sample(width.min(left.0 + SAMPLE_EVERY * grain));
                fill_between(band, left, right, &sample);
                left = right;
            }
            (1..band.len() / width).for_each(|row| band.copy_within(..width, row * width));
        }
    }

    /// Whether any of a square round `centre` is in the picture.
    pub fn touches(&self, centre: Vec2, reach: f32) -> bool {
        (centre + reach).min_element() > 0.0 && (centre - reach).cmplt(self.size.as_vec2()).all()
    }

    fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [(Role, f32)] {
        let start = (y * self.size.x + columns.start) as usize;
        &mut self.pixels[start..][..columns.len()]
    }

    /// Fills a convex polygon, where nothing nearer than `depth` is.
    pub fn polygon(&mut self, corners: &[Vec2], depth: f32, role: Role) {
        let heights = corners.iter().map(|corner| corner.y);
        let (top, bottom) = heights.fold((f32::MAX, f32::MIN), |(a, b), y| (a.min(y), b.max(y)));
        for y in between(top, bottom, self.size.y) {
            let (middle, mut left, mut right) = (y as f32 + 0.5, f32::MAX, f32::MIN);
            let mut a = corners[corners.len() - 1];
            for &b in corners {
                if (a.y < middle) != (b.y < middle) {
                    let x = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y);
                    (left, right) = (left.min(x), right.max(x));
                }
                a = b;
            }
            if left < right {
                let span = self.row(y, between(left, right, self.size.x)).iter_mut();
                span.filter(|pixel| depth <= pixel.1).for_each(|pixel| *pixel = (role, depth));
            }
        }
    }

    /// Asks `shader` about each pixel between two corners where nothing nearer than `depth` is.
    pub fn shade(
        &mut self,
        [from, to]: [Vec2; 2],
        depth: f32,
        shader: impl Fn(Vec2) -> Option<Role>,
    ) {
        let columns = between(from.x, to.x, self.size.x);
        for y in between(from.y, to.y, self.size.y) {
            for (x, pixel) in columns.clone().zip(self.row(y, columns.clone())) {
                if depth <= pixel.1
                    && let Some(role) = shader(IVec2::new(x, y).as_vec2() + 0.5)
                {
                    *pixel = (role, depth);
                }
            }
        }
    }

    /// Copies it to the canvas, from a `corner` in screen pixels.
    pub fn show(&self, corner: IVec2, canvas: &mut Canvas) {
        for (y, row) in (corner.y..).zip(self.pixels.chunks(self.size.x.max(1) as usize)) {
            let span = canvas.screen_span(y, corner.x..corner.x + self.size.x);
            span.iter_mut().zip(row).for_each(|(pixel, &(role, _))| *pixel = role);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_every_few_pixels_finds_each_edge_and_each_depth() {
        // Two walls of one colour that meet at an angle, and then another colour.
        let sample = |pixel: Vec2| match pixel.x - pixel.y {
            x @ ..6.0 => Sample { role: theme::TEXT, depth: x, surface: 0 },
            x @ ..13.0 => Sample { role: theme::TEXT, depth: 40.0 - x, surface: 1 },
            x => Sample { role: theme::GOOD, depth: 40.0 - x, surface: 1 },
        };
        let mut raster = Raster::new(IVec2::new(23, 4));
        raster.fill(1, sample);
        for (index, &pixel) in (0..).zip(&raster.pixels) {
            let Sample { role, depth, .. } = sample(IVec2::new(index % 23, index / 23).as_vec2());
            assert_eq!(pixel, (role, depth), "pixel {index}");
        }
    }
}
