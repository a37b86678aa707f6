//! Land, water and ice, painted at the screen's resolution, and the lamps that light them at night.

use std::ops::Range;

use glam::Vec2;
use tuicade_engine::draw::{Ansi, Canvas, Role, pixel_at};

use super::Scene;
use super::landscape::{BANDS, CONTOURS};
use crate::games::race::map::{Feature, PIT_RADIUS, Run, SPACING, Water};

/// Open water, the rim of a sheet of ice, and the sheet.
const ICE_CONTOURS: [f32; 4] = [f32::MIN, 0.0, 1.2, f32::MAX];
pub const ICE_BANDS: [Option<Role>; 3] =
    [None, Some(Role::ground(195, Ansi::Cyan, '_')), Some(Role::ground(110, Ansi::DarkGrey, '_'))];

/// How far each kind of lamp throws its light, in pixels.
const PYLON_LAMP: f32 = 13.0;
const LAMPS: [(Feature, f32); 3] =
    [(Feature::Pit, PIT_RADIUS + 9.0), (Feature::House, 17.0), (Feature::Crowd, 15.0)];
const DOCK_LAMP: f32 = 30.0;
const HEADLAMP: f32 = 34.0;
/// The tangent of half the angle of a headlamp's beam.
const BEAM_SPREAD: f32 = 0.34;

impl Scene<'_> {
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        paint(&self.course.water, &CONTOURS, &self.landscape.bands.map(Some), canvas);
        if let Some(ice) = &self.course.ice {
            paint(ice, &ICE_CONTOURS, &ICE_BANDS, canvas);
        }
        if let Some(lit) = &self.landscape.lit_bands {
            self.draw_lamps(lit, canvas);
        }
    }

    /// Only the followed boat's headlamp is lit, since a moving beam is many cells to send.
    fn draw_lamps(&self, lit: &[Role; BANDS], canvas: &mut Canvas) {
        let course = self.course;
        let pylons = course.pylons.iter().map(|pylon| (pylon.place, PYLON_LAMP));
        let sites =
            LAMPS.iter().flat_map(|&(it, radius)| course.all(it).map(move |at| (at, radius)));
        let ends =
            [course.route.waypoints[0].place, course.finish().place].map(|at| (at, DOCK_LAMP));
        for (place, radius) in pylons.chain(sites).chain(ends) {
            if canvas.shows(pixel_at(place), radius as i32) {
                self.light(place, radius, |_, chord| chord, lit, canvas);
            }
        }
        let lamp = self.placing_of(self.boat);
        self.light(lamp.centre, HEADLAMP, |down, chord| beam(lamp.ahead, down, chord), lit, canvas);
    }

    /// Lights a circle, row by row. `narrow` is given each row's offset from the centre and the
    /// circle's chord there, and says how much of that is lit.
    fn light(
        &self,
        centre: Vec2,
        radius: f32,
        narrow: impl Fn(f32, Range<f32>) -> Range<f32>,
        lit: &[Role; BANDS],
        canvas: &mut Canvas,
    ) {
        let (centre, radius) = (canvas.to_screen(centre) - 0.5, radius * canvas.scale() as f32);
        let last = ((centre.y + radius) as i32).min(canvas.extent().y);
        for y in ((centre.y - radius) as i32).max(0)..=last {
            let down = y as f32 - centre.y;
            let half = (radius * radius - down * down).max(0.0).sqrt();
            let span = narrow(down, -half..half);
            let ends = pixel_at(Vec2::new(span.start, span.end) + centre.x) + 1;
            for run in canvas.screen_span(y, ends.x..ends.y).chunk_by_mut(Role::eq) {
                if let Some(band) = self.landscape.bands.iter().position(|&dark| dark == run[0]) {
                    run.fill(lit[band]);
                }
            }
        }
    }
}

/// The part of a row, `down` from a lamp that faces `ahead`, that is between the edges of its beam.
fn beam(ahead: Vec2, down: f32, mut span: Range<f32>) -> Range<f32> {
    for inward in [ahead * BEAM_SPREAD + ahead.perp(), ahead * BEAM_SPREAD - ahead.perp()] {
        let edge = (-inward.y * down / inward.x).max(span.start).min(span.end);
        if inward.x > 0.0 { span.start = edge } else { span.end = edge }
    }
    span
}

/// Paints the bands between a field's contours. Most windows are at a scale of 1, so at that scale
/// each row is traced only once.
fn paint(field: &Water, contours: &[f32], bands: &[Option<Role>], canvas: &mut Canvas) {
    let (scale, origin, extent) = (canvas.scale(), canvas.origin(), canvas.extent());
    let (left, mut traced) = (origin.x * scale, Vec::new());
    for y in 0..extent.y {
        let runs = if scale == 1 {
            let rows = field.rows.get_or_init(|| trace_all(field, contours));
            &rows[(origin.y + y).clamp(0, rows.len() as i32 - 1) as usize][..]
        } else {
            let height = origin.y as f32 + (y as f32 + 0.5) / scale as f32;
            let span = origin.x..origin.x + canvas.size().x;
            trace(field, contours, height, span, scale, &mut traced);
            &traced
        };
        let (row, mut painted) = (canvas.screen_span(y, 0..extent.x), 0);
        for run in &runs[runs.partition_point(|run| run.end <= left)..] {
            let end = (run.end.saturating_sub(left) as usize).min(row.len());
            if let Some(role) = bands[usize::from(run.band)] {
                row[painted..end].fill(role);
            }
            painted = end;
            if painted == row.len() {
                break;
            }
        }
    }
}

fn trace_all(field: &Water, contours: &[f32]) -> Vec<Box<[Run]>> {
    let mut runs = Vec::new();
    let row = |y| {
        trace(field, contours, y as f32 + 0.5, 0..field.size().x, 1, &mut runs);
        runs[..].into()
    };
    (0..field.size().y).map(row).collect()
}

/// Finds the runs that cover `span` at the height `y`, in pixels of `scale`. Depth changes evenly
/// between two columns of nodes, so each contour is crossed there once at most.
fn trace(
    field: &Water,
    contours: &[f32],
    y: f32,
    span: Range<i32>,
    scale: i32,
    runs: &mut Vec<Run>,
) {
    let first = (span.start - SPACING / 2).div_euclid(SPACING).max(0);
    let (stretch, mut x) = (SPACING * scale, (first * SPACING + SPACING / 2) * scale);
    let mut section = field.cross_section(y, first);
    let mut left = section.next().unwrap_or_default();
    let mut band = contours.partition_point(|&contour| contour <= left) - 1;
    runs.clear();
    for right in section.take(span.len() / SPACING as usize + 2) {
        while let Some((contour, beyond)) = contour_towards(right, band, contours) {
            let into_stretch = stretch as f32 * (contour - left) / (right - left);
            runs.push(Run { end: x + (into_stretch + 0.5) as i32, band: band as u8 });
            band = beyond;
        }
        (x, left) = (x + stretch, right);
    }
    runs.push(Run { end: i32::MAX, band: band as u8 });
}

/// The contour by which one leaves `band` on the way to `depth`, and the band beyond it.
#[inline]
fn contour_towards(depth: f32, band: usize, contours: &[f32]) -> Option<(f32, usize)> {
    if depth < contours[band] {
        Some((contours[band], band - 1))
    } else if depth >= contours[band + 1] {
        Some((contours[band + 1], band + 1))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;
    use ratatui::layout::Size;
    use tuicade_engine::draw::{Palette, Zoom};

    use super::*;
    use crate::games::race::map::Scenery;
    use crate::games::race::view::landscape::Landscape;

    #[test]
    fn each_pixel_has_the_colour_of_the_depth_that_a_hull_would_find_there() {
        let water = Water::new(IVec2::new(40, 12), |cell| (cell.x / 9 + cell.y / 4) % 3 == 0);
        let bands = Landscape::of(Scenery::Palms).bands;
        for (left, scale) in [(-7, 1), (0, 1), (13, 1), (102, 1), (-7, 2), (13, 2), (142, 2)] {
            let mut canvas = Canvas::new(Size::new(80, 22), Palette::default(), Zoom::Auto);
            canvas.set_scale(scale);
            canvas.scroll_to(IVec2::new(left, 20));
            paint(&water, &CONTOURS, &bands.map(Some), &mut canvas);
            let IVec2 { x: width, y: height } = canvas.size();
            for pixel in
                (0..width * height).map(|at| canvas.origin() + IVec2::new(at % width, at / width))
            {
                let depth = water.depth(pixel.as_vec2() + 0.5 / scale as f32);
                let band = CONTOURS.iter().rposition(|&contour| contour <= depth).unwrap();
                assert_eq!(canvas.get(pixel), Some(bands[band]), "{pixel}");
            }
        }
    }
}
