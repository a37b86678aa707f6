//! What happens when a boat touches land, another boat or anything else that is solid.
//!
//! Nothing moves a pixel in a tick, and nothing is thinner than two, so nothing tunnels.

use glam::Vec2;
use tuicade_engine::Ticks;

use super::boat::HALF_HULL;
use super::{Boat, Condition, Hull, IncidentLog, damage};
use crate::games::race::events::EventKind;
use crate::games::race::map::Water;

const PYLON_RADIUS: f32 = 1.0;
/// How far a pylon pushes a boat aside in a tick.
const SHOULDER: f32 = 0.35;
/// The speed at which a boat slides off a fishing boat, a marshal or the whale.
const GLANCE: f32 = 14.0;

// Closing speeds, in pixels a second.
/// Land and obstacles are touched without a knock below this.
const KNOCK: f32 = 3.0;
/// Boats rub along gently enough below this.
const BUMP: f32 = 4.5;
/// Both boats are wrecked above this.
const CRASH: f32 = 21.0;

/// The share of the closing speed that comes back.
const BOUNCE: f32 = 0.35;
/// The share of its speed that a boat keeps after a knock.
const KEPT: f32 = 0.83;
/// The same for each tick that it scrapes along the shore.
const KEPT_SCRAPING: f32 = 0.98;
/// A boat is slowed, and heard, only once in this long.
const KNOCK_TIME: Ticks = Ticks::millis(600);

// How long a wreck keeps each boat out.
const VICTIM_DELAY: Ticks = Ticks::millis(1500);
const RAMMER_DELAY: Ticks = Ticks::millis(3500);

impl Boat {
    /// Keeps the bow and the stern in the water.
    pub fn meet_shore(&mut self, water: &Water, log: &mut IncidentLog) {
        if water.depth(self.place) > 2.0 * HALF_HULL.x {
            return;
        }
        for end in [1.0, -1.0] {
            let point = self.place + self.ahead * end * (HALF_HULL.x - HALF_HULL.y);
            let aground = HALF_HULL.y - water.depth(point);
            if aground > 0.0 {
                self.rebound(water.seaward(point) * aground, EventKind::ShoreHit, log);
                self.velocity *= KEPT_SCRAPING;
            }
        }
    }

    /// Glances off something that does not give way, so that nobody is left nosing into it.
    pub fn meet_obstacle(&mut self, obstacle: &Hull, log: &mut IncidentLog) {
        if let Some(escape) = self.hull().escape(obstacle) {
            let aside = self.side_away_from(obstacle.centre);
            self.rebound(escape.clamp_length_max(1.0), EventKind::Bump, log);
            self.velocity += aside * (GLANCE - self.velocity.dot(aside)).max(0.0);
        }
    }

    /// A pylon is moored, and shoulders a boat aside instead of stopping it dead.
    pub fn meet_pylon(&mut self, pylon: Vec2, log: &mut IncidentLog) {
        if self.hull().escape(&Hull::post(pylon, PYLON_RADIUS)).is_some() {
            self.place += self.side_away_from(pylon) * SHOULDER;
            self.velocity *= KEPT_SCRAPING;
            self.knock(EventKind::PylonHit, KNOCK, log);
        }
    }

    fn side_away_from(&self, place: Vec2) -> Vec2 {
        self.ahead.perp() * self.ahead.perp_dot(self.place - place).signum()
    }

    fn rebound(&mut self, escape: Vec2, what: EventKind, log: &mut IncidentLog) {
        let normal = escape.normalize_or_zero();
        let closing = (-self.velocity.dot(normal)).max(0.0);
        self.place += escape;
        self.velocity += normal * closing * (1.0 + BOUNCE);
        if closing > KNOCK {
            self.knock(what, closing, log);
        }
    }

    fn knock(&mut self, what: EventKind, closing: f32, log: &mut IncidentLog) {
        if !log.has(what, self.seat, KNOCK_TIME) {
            self.velocity *= KEPT;
            log.note(what, self).place = Some(self.place + self.ahead * HALF_HULL.x);
            self.take_damage(damage::KNOCK * (closing - damage::HARMLESS_CLOSING).max(0.0), log);
        }
    }

    pub fn meet_boat(&mut self, other: &mut Self, log: &mut IncidentLog) {
        let Some(escape) = self.hull().escape(&other.hull()) else { return };
        let normal = escape.normalize_or_zero();
        let (own_share, others_share) = (-self.velocity.dot(normal), other.velocity.dot(normal));
        let closing = (own_share + others_share).max(0.0);
        for (boat, side) in [(&mut *self, 0.5), (&mut *other, -0.5)] {
            boat.place += escape.clamp_length_max(1.0) * side;
            boat.velocity += normal * side * closing * (1.0 + BOUNCE);
        }
        let (rammer, victim) = if own_share > others_share { (self, other) } else { (other, self) };
        if closing > CRASH {
            for (boat, delay) in [(victim, VICTIM_DELAY), (rammer, RAMMER_DELAY)] {
                boat.disable(Condition::Wrecked { until: log.now + delay });
                log.note(EventKind::Explosion, boat).worth = delay;
                boat.take_damage(damage::WRECK, log);
            }
        } else if closing > BUMP {
            rammer.knock(EventKind::Bump, closing, log);
            victim.knock(EventKind::Bump, closing, log);
        }
    }
}
