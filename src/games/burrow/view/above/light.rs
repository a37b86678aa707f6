//! How brightly each pixel is lit: by the lamp all round, and by its beams down straight tunnels.

use glam::IVec2;
use tuicade_engine::Direction;

use super::grid::{PLOT_PIXELS, middle_of, to_pixels};
use super::materials::LIGHTS;
use crate::games::burrow::rules::senses::{BEAM, SIGHT};
use crate::games::burrow::view::scene::Scene;

/// Where each light but the last ends, in pixels from the lamp.
const RADII: [i32; LIGHTS - 1] = [17, to_pixels(SIGHT) + 4, 42];
/// A beam goes this many times as far as the light does through earth.
const BEAM_STRETCH: i32 = 2;
/// How far a beam lights each side of its tunnel's middle, in pixels.
const BEAM_WIDTH: i32 = 5;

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

    /// From 0 at the lamp. The pixel seems `dimness` pixels further off than it is.
    #[inline]
    pub fn at(&self, pixel: IVec2, dimness: i32) -> usize {
        let is_in = |&(from, to): &(IVec2, IVec2)| pixel.cmpge(from).all() && pixel.cmple(to).all();
        let stretch = if self.beams.iter().any(is_in) { BEAM_STRETCH } else { 1 };
        let distance = pixel.distance_squared(self.lamp);
        RADII.iter().filter(|&radius| distance > ((radius - dimness) * stretch).pow(2)).count()
    }
}
