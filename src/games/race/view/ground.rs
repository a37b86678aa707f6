//! Land, water and ice, painted at the screen's resolution, and the lamps that light them at night.

use glam::Vec2;
use tuicade_engine::draw::{Ansi, Canvas, Role};

use super::landscape::{BANDS, CONTOURS};
use super::{Scene, pixel};
use crate::games::race::map::{Feature, PIT_RADIUS, SPACING, Water};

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
        let light = |role: Role| {
            self.landscape
                .bands
                .iter()
                .position(|&dark| dark == role)
                .map_or(role, |band| lit[band])
        };
        let pylons = course.pylons.iter().map(|pylon| (pylon.place, PYLON_LAMP));
        let sites =
            LAMPS.iter().flat_map(|&(it, radius)| course.all(it).map(move |at| (at, radius)));
        let ends =
            [course.route.waypoints[0].place, course.finish().place].map(|at| (at, DOCK_LAMP));
        for (place, radius) in pylons.chain(sites).chain(ends) {
            if canvas.shows(pixel(place), radius as i32) {
                canvas.shade(place, Vec2::splat(radius), |offset, role| {
                    if offset.length_squared() < radius * radius { light(role) } else { role }
                });
            }
        }
        let lamp = self.placing_of(self.boat);
        let middle = lamp.ahead * HEADLAMP / 2.0;
        canvas.shade(lamp.centre + middle, Vec2::splat(HEADLAMP * 0.7), |offset, role| {
            let from_lamp = offset + middle;
            let is_in_beam = lamp.ahead.perp_dot(from_lamp).abs()
                < BEAM_SPREAD * from_lamp.dot(lamp.ahead)
                && from_lamp.length_squared() < HEADLAMP * HEADLAMP;
            if is_in_beam { light(role) } else { role }
        });
    }
}

/// Paints the bands between a field's contours. Depth changes evenly between two columns of nodes,
/// so a row is filled in runs, from each contour that it crosses to the next.
fn paint(field: &Water, contours: &[f32], bands: &[Option<Role>], canvas: &mut Canvas) {
    let (scale, origin, extent) = (canvas.scale(), canvas.origin(), canvas.extent());
    let stretch = SPACING * scale;
    let first = (origin.x - SPACING / 2).div_euclid(SPACING);
    let start = (first * SPACING + SPACING / 2 - origin.x) * scale;
    let fill = |run: &mut [Role], band: usize| bands[band].into_iter().for_each(|it| run.fill(it));
    for y in 0..extent.y {
        let section = field.cross_section(origin.y as f32 + (y as f32 + 0.5) / scale as f32);
        let row = canvas.screen_span(y, 0..extent.x);
        let (mut x, mut column, mut painted) = (start, first, 0);
        let mut left = section(column);
        let mut band = contours.partition_point(|&contour| contour <= left) - 1;
        while x < extent.x {
            let right = section(column + 1);
            while let Some((contour, beyond)) = contour_towards(right, band, contours) {
                let into_stretch = stretch as f32 * (contour - left) / (right - left);
                let end = ((x + (into_stretch + 0.5) as i32).max(0) as usize).min(row.len());
                fill(&mut row[painted..end], band);
                (painted, band) = (end, beyond);
            }
            (x, column, left) = (x + stretch, column + 1, right);
        }
        fill(&mut row[painted..], band);
    }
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
        for left in [-7, 0, 13, 102] {
            let mut canvas = Canvas::new(Size::new(80, 22), Palette::default(), Zoom::Auto);
            canvas.scroll_to(IVec2::new(left, 20));
            paint(&water, &CONTOURS, &bands.map(Some), &mut canvas);
            for pixel in (0..80 * 44).map(|at| canvas.origin() + IVec2::new(at % 80, at / 80)) {
                let depth = water.depth(pixel.as_vec2() + 0.5);
                let band = CONTOURS.iter().rposition(|&contour| contour <= depth).unwrap();
                assert_eq!(canvas.get(pixel), Some(bands[band]), "{pixel}");
            }
        }
    }
}
