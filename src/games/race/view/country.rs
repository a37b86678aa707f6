//! The kinds of country that a course can run through, and the ground that each is painted with.

use tuicade_engine::draw::Ansi::{
    Black, Blue, BrightBlue, BrightGreen, Cyan, Green, Grey, Red, Yellow,
};
use tuicade_engine::draw::{Ansi, Canvas, Role, Sprite};

use crate::games::race::map::{SPACING, Scenery, Water};

const BANDS: usize = 8;
/// The depths between which each band of colour lies, from far inland out to deep water.
const CONTOURS: [f32; BANDS + 1] = [f32::MIN, -15.0, -3.5, -1.0, 0.0, 1.0, 4.5, 10.0, f32::MAX];

#[derive(Debug)]
pub struct Country {
    bands: [Role; BANDS],
    pub ripple: Role,
    /// The last of a wake, before it fades.
    pub wake: Role,
    /// Marks on the water, which must not be mistaken for things in it.
    pub guide: Role,
    pub hull_shadow: Role,
    pub tree: Sprite,
    pub foliage: [(char, Role); 4],
    /// The share of the places for a tree that have one.
    pub wooded: f32,
}

const fn bands(xterms: [u8; BANDS], land: Ansi, beach: Ansi) -> [Role; BANDS] {
    [
        Role::ground(xterms[0], land, ':'),
        Role::ground(xterms[1], land, ':'),
        Role::ground(xterms[2], beach, ':'),
        Role::ground(xterms[3], beach, ':'),
        Role::ground(xterms[4], Cyan, ' '),
        Role::ground(xterms[5], Blue, ' '),
        Role::ground(xterms[6], Blue, ' '),
        Role::ground(xterms[7], Blue, ' '),
    ]
}

const fn foliage([light, leaf, dark, shade]: [u8; 4], land: Ansi) -> [(char, Role); 4] {
    [
        ('l', Role::ground(light, BrightGreen, '^')),
        ('m', Role::ground(leaf, BrightGreen, '^')),
        ('d', Role::ground(dark, Black, '^')),
        ('s', Role::ground(shade, land, ':')),
    ]
}

static PALMS: Country = Country {
    bands: bands([70, 71, 229, 186, 159, 38, 32, 26], Green, Yellow),
    ripple: Role::ground(33, BrightBlue, '-'),
    wake: Role::ground(75, BrightBlue, '.'),
    guide: Role::figure(39, Cyan, '+'),
    hull_shadow: Role::ground(25, Blue, ' '),
    tree: Sprite::new(&[".ll.ll.", "lmmlmml", "m.mdm.m", "...d...", "...d...", "..ddss."]),
    foliage: foliage([34, 22, 94, 64], Green),
    wooded: 0.55,
};
static PINES: Country = Country {
    bands: bands([29, 65, 248, 243, 152, 31, 25, 24], Green, Grey),
    ripple: Role::ground(31, BrightBlue, '-'),
    wake: Role::ground(74, BrightBlue, '.'),
    guide: Role::figure(38, Cyan, '+'),
    hull_shadow: Role::ground(236, Blue, ' '),
    tree: Sprite::new(&["..l..", ".lmd.", ".mmd.", "lmmdd", "mmddd", "..ss."]),
    foliage: foliage([72, 22, 235, 23], Green),
    wooded: 0.85,
};
static MARSH: Country = Country {
    bands: bands([64, 106, 137, 94, 115, 36, 30, 23], Green, Yellow),
    ripple: Role::ground(30, BrightBlue, '-'),
    wake: Role::ground(73, BrightBlue, '.'),
    guide: Role::figure(37, Cyan, '+'),
    hull_shadow: Role::ground(235, Blue, ' '),
    tree: Sprite::new(&[".llm..", "llmmm.", "lmmmds", "mmmdds", ".dddss", "..sss."]),
    foliage: foliage([112, 28, 22, 58], Green),
    wooded: 0.7,
};
static DESERT: Country = Country {
    bands: bands([179, 173, 131, 88, 153, 68, 25, 24], Yellow, Red),
    ripple: Role::ground(25, BrightBlue, '-'),
    wake: Role::ground(69, BrightBlue, '.'),
    guide: Role::figure(33, Cyan, '+'),
    hull_shadow: Role::ground(233, Blue, ' '),
    tree: Sprite::new(&["..l...", "..m.l.", "l.mmm.", "mmm...", "..m...", "..msss"]),
    foliage: foliage([34, 28, 22, 137], Yellow),
    wooded: 0.3,
};

impl Country {
    pub fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Palms => &PALMS,
            Scenery::Pines => &PINES,
            Scenery::Marsh => &MARSH,
            Scenery::Desert => &DESERT,
        }
    }

    /// Paints land and water at the screen's resolution. Depth changes evenly between two columns
    /// of nodes, so a row is filled in runs, from each contour that it crosses to the next.
    pub fn paint_ground(&self, water: &Water, canvas: &mut Canvas) {
        let (zoom, origin, extent) = (canvas.scale(), canvas.origin(), canvas.extent());
        let stretch = SPACING * zoom;
        let first = (origin.x - SPACING / 2).div_euclid(SPACING);
        let start = (first * SPACING + SPACING / 2 - origin.x) * zoom;
        for y in 0..extent.y {
            let section = water.cross_section(origin.y as f32 + (y as f32 + 0.5) / zoom as f32);
            let row = canvas.screen_span(y, 0..extent.x);
            let (mut x, mut column, mut painted) = (start, first, 0);
            let mut left = section(column);
            let mut band = CONTOURS.partition_point(|&contour| contour <= left) - 1;
            while x < extent.x {
                let right = section(column + 1);
                while let Some((contour, beyond)) = contour_towards(right, band) {
                    let into_stretch = stretch as f32 * (contour - left) / (right - left);
                    let end = ((x + (into_stretch + 0.5) as i32).max(0) as usize).min(row.len());
                    row[painted..end].fill(self.bands[band]);
                    (painted, band) = (end, beyond);
                }
                (x, column, left) = (x + stretch, column + 1, right);
            }
            row[painted..].fill(self.bands[band]);
        }
    }
}

/// The contour by which one leaves `band` on the way to `depth`, and the band beyond it.
#[inline]
fn contour_towards(depth: f32, band: usize) -> Option<(f32, usize)> {
    if depth < CONTOURS[band] {
        Some((CONTOURS[band], band - 1))
    } else if depth >= CONTOURS[band + 1] {
        Some((CONTOURS[band + 1], band + 1))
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

    #[test]
    fn each_pixel_has_the_colour_of_the_depth_that_a_hull_would_find_there() {
        let water = Water::new(IVec2::new(40, 12), |cell| (cell.x / 9 + cell.y / 4) % 3 == 0);
        for left in [-7, 0, 13, 102] {
            let mut canvas = Canvas::new(Size::new(80, 22), Palette::default(), Zoom::Auto);
            canvas.scroll_to(IVec2::new(left, 20));
            PALMS.paint_ground(&water, &mut canvas);
            for pixel in (0..80 * 44).map(|at| canvas.origin() + IVec2::new(at % 80, at / 80)) {
                let depth = water.depth(pixel.as_vec2() + 0.5);
                let band = CONTOURS.iter().rposition(|&contour| contour <= depth).unwrap();
                assert_eq!(canvas.get(pixel), Some(PALMS.bands[band]), "{pixel}");
            }
        }
    }
}
