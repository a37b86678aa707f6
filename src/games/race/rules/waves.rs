//! Surf, which slows a boat, and the ramps and big waves that throw it in the air.

use glam::Vec2;
use tuicade_engine::Ticks;

use super::condition::{Flight, LONGEST_FLIGHT};
use super::{Boat, Condition, IncidentLog, relative_to};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Feature, SURF_RADIUS, Site};

/// The share of its speed that a boat keeps through each wave of surf.
const SURF_KEPT: f32 = 0.8;
const SURF_EVERY: Ticks = Ticks::millis(450);
/// Below this share of its top speed, a boat rides over everything.
const GENTLE_PACE: f32 = 0.5;
/// The cosine of the widest angle at which a ramp or a wave still throws a boat.
const SQUARE_ENOUGH: f32 = 0.5;

/// Something that throws boats.
pub struct Launcher {
    feature: Feature,
    /// Half its size along the course, and across it.
    pub half: Vec2,
    air_time: Ticks,
    /// Scales the speed of a boat that it throws.
    kick: f32,
    is_two_sided: bool,
}

pub const RAMP: Launcher = Launcher {
    feature: Feature::Ramp,
    half: Vec2::new(5.0, 6.0),
    air_time: LONGEST_FLIGHT,
    kick: 1.3,
    is_two_sided: false,
};
pub const BIG_WAVE: Launcher = Launcher {
    feature: Feature::BigWave,
    half: Vec2::new(2.0, 13.0),
    air_time: Ticks::millis(600),
    kick: 0.92,
    is_two_sided: true,
};
/// No kick takes a boat past this share of its top speed.
const MOST_PACE: f32 = 1.45;

impl Launcher {
    fn throws(&self, site: Site, boat: &Boat) -> bool {
        let local = relative_to(site.ahead, boat.place - site.place);
        let squareness = boat.velocity.normalize_or_zero().dot(site.ahead);
        local.abs().cmplt(self.half).all()
            && (squareness > SQUARE_ENOUGH || (self.is_two_sided && squareness < -SQUARE_ENOUGH))
    }
}

impl Boat {
    pub fn ride_waves(&mut self, course: &Course, log: &mut IncidentLog) {
        if self.is_airborne() || self.pit_stop.is_some() || self.pace() <= GENTLE_PACE {
            return;
        }
        let is_met = |it: &&Launcher| course.sites(it.feature).any(|site| it.throws(site, self));
        if let Some(launcher) = [RAMP, BIG_WAVE].iter().find(is_met) {
            self.velocity *= launcher.kick.min(MOST_PACE / self.pace());
            self.condition =
                Condition::Airborne(Flight { since: log.now, lasts: launcher.air_time });
            self.heel = 0.0;
            log.note(EventKind::Jump, self);
        } else if course.is_near(Feature::Surf, self.place, SURF_RADIUS)
            && !log.has(EventKind::Wave, self.seat, SURF_EVERY)
        {
            self.velocity *= SURF_KEPT;
            log.note(EventKind::Wave, self);
        }
    }

    /// In the air a boat holds its heading and speed. What the helm is set to waits for the water.
    pub(super) fn fly(&mut self, flight: Flight, log: &mut IncidentLog) {
        if log.now - flight.since >= flight.lasts {
            self.condition = Condition::Afloat;
            log.note(EventKind::Landing, self);
        }
    }
}
