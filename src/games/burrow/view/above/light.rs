//! How brightly each pixel is lit: by the lamp all round, and by its beams down straight tunnels.

use std::array::from_fn;
use std::sync::LazyLock;

use glam::IVec2;
use tuicade_engine::Direction;

use super::grid::{PLOT_PIXELS, middle_of, to_pixels};
use super::materials::LIGHTS;
use crate::games::burrow::rules::senses::{BEAM, SIGHT};
use crate::games::burrow::view::scene::Scene;

/// Where each light but the last ends, in pixels from the lamp.
const RADII: [i32; LIGHTS - 1] = [17, to_pixels(SIGHT) + 4, 42];
/// A beam goes this many times as far as the light does through earth.
const BEAM_STRETCH: u8 = 2;
/// How far a beam lights each side of its tunnel's middle, in pixels.
const BEAM_WIDTH: i32 = 5;
/// Even in a beam, a pixel this far off along either axis is in the last light.
const REACH: usize = (RADII[LIGHTS - 2] as usize + 1) * BEAM_STRETCH as usize;

/// The length of each offset, rounded up.
static DISTANCES: LazyLock<[[u8; REACH + 1]; REACH + 1]> =
    LazyLock::new(|| from_fn(|y| from_fn(|x| ((x * x + y * y) as f32).sqrt().ceil() as u8)));

pub struct Light {
    lamp: IVec2,
    /// The corners of the beam across the screen, and of the one down it.
    beams: [(IVec2, IVec2); 2],
}

impl Light {
    pub fn new(scene: &Scene, lamp: IVec2) -> Self {
        let beams = [Direction::Left, Direction::Up].map(|toward| {
            let Some(spot) = scene.lamp_bearer.map(|body| body.open_spot(scene.chart)) else {
                return (lamp, lamp);
            };
            let end = |toward| {
                let plots = scene.chart.straight_on(spot, toward).take(BEAM).count() as i32;
                middle_of(spot) + toward.offset() * plots * PLOT_PIXELS
            };
            (end(toward) - BEAM_WIDTH, end(toward.opposite()) + BEAM_WIDTH)
        });
        Self { lamp, beams }
    }

    /// Fills in how far from the lamp each pixel of a row seems, from `left` on.
    pub fn distances(&self, left: IVec2, row: &mut [u8]) {
        let down = &DISTANCES[(left.y.abs_diff(self.lamp.y) as usize).min(REACH)];
        let distance = |x: i32| down[(x.abs_diff(self.lamp.x) as usize).min(REACH)];
        (left.x..).zip(&mut *row).for_each(|(x, pixel)| *pixel = distance(x));
        for (from, to) in self.beams.iter().filter(|(from, to)| (from.y..=to.y).contains(&left.y)) {
            for x in from.x.max(left.x)..=to.x.min(left.x + row.len() as i32 - 1) {
                row[(x - left.x) as usize] = distance(x).div_ceil(BEAM_STRETCH);
            }
        }
    }
}

/// The light at a distance, from 0 at the lamp.
#[inline]
pub fn at(distance: u8) -> usize {
    RADII.iter().filter(|&&radius| i32::from(distance) > radius).count()
}
