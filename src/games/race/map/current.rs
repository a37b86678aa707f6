//! Running water. It is strongest on the driving line and slack by the banks.

use glam::Vec2;

/// How far to each side of its line a current is felt, in pixels.
const REACH: f32 = 24.0;

/// A straight stretch of running water.
#[derive(Clone, Copy, Debug)]
pub struct Current {
    from: Vec2,
    way: Vec2,
    length: f32,
    /// In pixels a second. Below zero, it runs against the race.
    speed: f32,
}

impl Current {
    pub fn new(from: Vec2, to: Vec2, speed: f32) -> Self {
        let (way, length) = (to - from).normalize_and_length();
        Self { from, way, length, speed }
    }

    /// From 1 on its line to 0 at the edge of its reach.
    fn strength(&self, place: Vec2) -> f32 {
        let along = (place - self.from).dot(self.way).clamp(0.0, self.length);
        (1.0 - place.distance_squared(self.from + self.way * along) / (REACH * REACH)).max(0.0)
    }
}

/// Stretches that overlap are averaged, so the flow bends smoothly where they join.
pub fn flow(currents: &[Current], place: Vec2) -> Vec2 {
    let (sum, weight) = currents.iter().fold((Vec2::ZERO, 0.0), |(sum, weight), current| {
        let strength = current.strength(place);
        (sum + current.way * current.speed * strength, weight + strength)
    });
    sum / f32::max(weight, 1.0)
}
