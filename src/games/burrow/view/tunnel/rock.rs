//! One rock: a chipped outline with a lit facet, dimmer the further off it is.

use glam::{Vec2, Vec3};

use super::colours::{Ramp, band, tone};
use super::eye::Lens;
use super::raster::Raster;
use crate::games::burrow::rules::earth::Way;

/// Before it is chipped and turned.
const OUTLINE: [Vec2; 6] = [
    Vec2::new(1.25, 0.15),
    Vec2::new(0.6, 0.85),
    Vec2::new(-0.75, 0.8),
    Vec2::new(-1.2, -0.1),
    Vec2::new(-0.55, -0.9),
    Vec2::new(0.85, -0.7),
];
/// The light is the animal's, so rocks nearer to the camera than this are lit from behind.
pub const BACKLIT: f32 = 0.72;
/// The radii in pixels from which a rock has a second colour, and a third.
const LEAST_SHADED: f32 = 2.6;
const LEAST_GLEAMING: f32 = 11.0;

/// Two directions that span the side of a room that `way` leads to. On a wall, the second is down.
pub fn plane(way: Way) -> (Vec3, Vec3) {
    match way {
        Way::Flat(toward) if toward.is_horizontal() => (Vec3::Y, Vec3::Z),
        Way::Flat(_) => (Vec3::X, Vec3::Z),
        Way::Raise | Way::Lower => (Vec3::X, Vec3::Y),
    }
}

#[derive(Clone, Copy)]
pub struct Rock {
    pub place: Vec3,
    pub radius: f32,
    /// The way from it to the open air, which is its lit side.
    pub inward: Vec3,
    /// Decides its shape.
    pub seed: u32,
    /// How many tones darker it is than its distance makes it.
    pub dimness: usize,
    /// For its lit side and its underside.
    pub ramps: [&'static Ramp; 2],
}

impl Rock {
    /// Lit from above.
    pub fn new(place: Vec3, radius: f32, seed: u32, ramps: [&'static Ramp; 2]) -> Self {
        Self { place, radius, inward: Vec3::NEG_Z, seed, dimness: 0, ramps }
    }

    pub fn draw(&self, lens: &Lens, raster: &mut Raster) {
        let Some(seen) = lens.project(self.place) else { return };
        let radius = self.radius * seen.scale;
        if !raster.touches(seen.pixel, radius * 1.4) {
            return;
        }
        let distance_squared = self.place.distance_squared(lens.place);
        let light = if distance_squared < BACKLIT * BACKLIT { 2 } else { band(distance_squared) };
        let light = light + self.dimness;
        let turn = OUTLINE[(self.seed >> 4) as usize % OUTLINE.len()].normalize() * radius;
        let outline: [Vec2; 6] = std::array::from_fn(|corner| {
            let chip = (self.seed >> (12 + 2 * corner) & 3) as f32 * 0.08;
            seen.pixel + OUTLINE[corner].rotate(turn) * (1.1 - chip)
        });
        // Each facet is the same shape, shrunk toward the side that faces the open air.
        let crest = seen.pixel + lens.across(self.inward).normalize_or_zero() * radius * 0.85;
        let ([lit, shade], depth) = (self.ramps, seen.depth - self.radius * 1.4);
        let mut facet = |size, role| {
            raster.polygon(&outline.map(|corner| crest.lerp(corner, size)), depth, role);
        };
        if radius < LEAST_SHADED {
            return facet(1.0, tone(lit, light));
        }
        facet(1.0, tone(shade, light));
        facet(0.72, tone(lit, light));
        if radius > LEAST_GLEAMING {
            facet(0.36, tone(lit, light.saturating_sub(1)));
        }
    }
}
