//! What happens when a boat touches land, another boat or anything else that is solid.
//!
//! Nothing moves a pixel in a tick, and nothing is thinner than two, so nothing tunnels.

use glam::Vec2;

use super::boat::HALF_HULL;
use super::{Boat, Condition, Hull, Log};
use crate::games::race::happening::Happening;
use crate::games::race::map::Water;
use crate::sim::Ticks;

pub const PYLON_RADIUS: f32 = 1.0;

// Closing speeds, in pixels a second.
const KNOCK: f32 = 3.0;
const CRASH: f32 = 21.0;

/// The share of the closing speed that comes back.
const BOUNCE: f32 = 0.5;
/// The share of its speed that a boat keeps after a knock.
const KEPT: f32 = 0.8;
/// The same for each tick that it scrapes along the shore.
const KEPT_SCRAPING: f32 = 0.98;
/// A boat is slowed, and heard, only once in this long.
const KNOCK_TIME: Ticks = Ticks::millis(400);

const VICTIM_DELAY: Ticks = Ticks::millis(1500);
const RAMMER_DELAY: Ticks = Ticks::millis(3500);

impl Boat {
    /// Keeps the bow and the stern in the water.
    pub fn meet_shore(&mut self, water: &Water, log: &mut Log) {
        if water.depth(self.place) > 2.0 * HALF_HULL.x {
            return;
        }
        for end in [1.0, -1.0] {
            let point = self.place + self.ahead * end * (HALF_HULL.x - HALF_HULL.y);
            let aground = HALF_HULL.y - water.depth(point);
            if aground > 0.0 {
                self.rebound(water.seaward(point) * aground, Happening::ShoreHit, log);
                self.velocity *= KEPT_SCRAPING;
            }
        }
    }

    /// Bounces off something that does not give way.
    pub fn meet_obstacle(&mut self, obstacle: &Hull, what: Happening, log: &mut Log) {
        if let Some(escape) = self.hull().escape(obstacle) {
            self.rebound(escape.clamp_length_max(1.0), what, log);
        }
    }

    /// A pylon is moored, and shoulders a boat aside instead of stopping it dead.
    pub fn meet_pylon(&mut self, pylon: Vec2, log: &mut Log) {
        const SHOULDER: f32 = 0.35;
        if self.hull().escape(&Hull::post(pylon, PYLON_RADIUS)).is_some() {
            let aside = self.ahead.perp() * self.ahead.perp_dot(self.place - pylon).signum();
            self.place += aside * SHOULDER;
            self.velocity *= KEPT_SCRAPING;
            self.knock(Happening::PylonHit, log);
        }
    }

    fn rebound(&mut self, escape: Vec2, what: Happening, log: &mut Log) {
        let normal = escape.normalize_or_zero();
        let closing = (-self.velocity.dot(normal)).max(0.0);
        self.place += escape;
        self.velocity += normal * closing * (1.0 + BOUNCE);
        if closing > KNOCK {
            self.knock(what, log);
        }
    }

    fn knock(&mut self, what: Happening, log: &mut Log) {
        if !log.has(what, self.seat, KNOCK_TIME) {
            self.velocity *= KEPT;
            log.note(what, self).place = Some(self.place + self.ahead * HALF_HULL.x);
        }
    }

    pub fn meet_boat(&mut self, other: &mut Self, log: &mut Log) {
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
                log.note(Happening::Explosion, boat).worth = delay;
            }
        } else if closing > KNOCK {
            rammer.knock(Happening::Bump, log);
            victim.knock(Happening::Bump, log);
        }
    }
}
