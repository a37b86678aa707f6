//! Sprays of particles, worked out from their age so that nothing is stored or stepped.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Canvas, Role, pixel_at};
use crate::Ticks;
use crate::random::unit_noise;

/// One kind of spray.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// How many particles there are.
    pub count: i32,
    /// How far the fastest particle flies, in world pixels.
    pub reach: f32,
    /// How far gravity pulls the longest-lived particle down the screen.
    pub fall: f32,
    /// How long the last of them lasts.
    pub life: Ticks,
    /// The colours that each particle goes through.
    pub fade: &'static [Role],
}

impl Canvas {
    /// Draws a burst as it looks `age` after it went off. Each `seed` scatters differently.
    pub fn burst(&mut self, burst: &Burst, centre: Vec2, age: Ticks, seed: i32) {
        if age >= burst.life {
            return;
        }
        let time = age.fraction_of(burst.life);
        for particle in 0..burst.count {
            let chance = |what| unit_noise(seed, particle, what);
            let spent = time / (0.6 + 0.4 * chance(0));
            let Some(&role) = burst.fade.get((spent * burst.fade.len() as f32) as usize) else {
                continue;
            };
            let flown = burst.reach * (0.3 + 0.7 * chance(1)) * spent * (2.0 - spent);
            let dropped = Vec2::Y * burst.fall * time * time;
            let place = centre + Vec2::from_angle(chance(2) * TAU) * flown + dropped;
            self.dot(pixel_at(place), role);
        }
    }
}
