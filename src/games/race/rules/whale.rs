//! The whale, which circles its mark and surfaces now and then.

use glam::Vec2;
use tuicade_engine::Ticks;

use super::Hull;
use super::geometry::angle_in_cycle;

const HALF_BODY: Vec2 = Vec2::new(7.0, 2.8);
/// The radius of its circuit, in pixels.
const RADIUS: f32 = 9.0;
const SURFACES_EVERY: Ticks = Ticks::secs(9);
/// Its shadow shows for the rest of the time, so that it is always seen coming.
const STAYS_UP: Ticks = Ticks::secs(4);
const DIVES_IN_A_CIRCUIT: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Whale {
    pub hull: Hull,
    /// How long it has been at the surface, if it is there.
    pub up_for: Option<Ticks>,
}

impl Whale {
    pub(super) fn at(home: Vec2, time: Ticks) -> Self {
        let out = Vec2::from_angle(angle_in_cycle(time, SURFACES_EVERY * DIVES_IN_A_CIRCUIT));
        let hull = Hull { centre: home + out * RADIUS, ahead: out.perp(), half: HALF_BODY };
        Self { hull, up_for: Some(Ticks(time.0 % SURFACES_EVERY.0)).filter(|&age| age < STAYS_UP) }
    }
}
