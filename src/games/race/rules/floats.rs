//! The floats that a boat drops astern, to snag those behind it.

use glam::Vec2;
use tuicade_engine::{Seat, Ticks};

use super::{Boat, Hull, IncidentLog, damage};
use crate::games::race::events::EventKind;

const RADIUS: f32 = 1.5;
/// A float can't catch the boat that dropped it so soon.
const ARMING_TIME: Ticks = Ticks::secs(2);
/// Longer than a keyboard's delay, so that a held key does not drop both floats.
const RELOAD_TIME: Ticks = Ticks::millis(800);
const SNAG_TIME: Ticks = Ticks::millis(1300);

#[derive(Clone, Copy, Debug)]
pub struct Float {
    pub place: Vec2,
    owner: Seat,
    dropped: Ticks,
}

impl Boat {
    pub fn drop_float(&mut self, log: &mut IncidentLog) -> Option<Float> {
        if log.has(EventKind::FloatDropped, self.seat, RELOAD_TIME) {
            return None;
        }
        self.supplies.floats = self.supplies.floats.checked_sub(1)?;
        let place = self.stern() - self.ahead * RADIUS;
        log.note(EventKind::FloatDropped, self).place = Some(place);
        Some(Float { place, owner: self.seat, dropped: log.now })
    }

    /// Says whether the boat ran over the float, which uses it up.
    pub fn meet_float(&mut self, float: &Float, log: &mut IncidentLog) -> bool {
        let is_armed = float.owner != self.seat || log.now - float.dropped > ARMING_TIME;
        let is_hit = is_armed && self.hull().escape(&float.hull()).is_some();
        if is_hit {
            self.velocity /= 2.0;
            (self.snagged_until, self.boosted_until) = (log.now + SNAG_TIME, Ticks::ZERO);
            log.note(EventKind::FloatHit, self).place = Some(float.place);
            self.take_damage(damage::FLOAT, log);
        }
        is_hit
    }
}

impl Float {
    pub fn hull(&self) -> Hull {
        Hull::post(self.place, RADIUS)
    }
}
