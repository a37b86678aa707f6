//! Ducks and geese. A boat puts them up, and hits them if it comes straight on.

use glam::Vec2;
use tuicade_engine::Ticks;

use super::{Boat, Hull, IncidentLog, damage};
use crate::games::race::events::EventKind;
use crate::games::race::map::Feature;

/// How near a boat comes before a flock takes off, in pixels.
const STARTLE: f32 = 15.0;
const RADIUS: f32 = 2.5;
/// How long a flock flaps on the water before it is clear.
const TAKE_OFF: Ticks = Ticks::millis(700);
const AWAY: Ticks = Ticks::secs(10);
/// The share of its speed that a boat keeps after a strike.
const KEPT: f32 = 0.6;
/// Birds get out of the way of a boat below this share of its top speed.
const GENTLE_PACE: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Flock {
    pub kind: Feature,
    pub home: Vec2,
    /// When it was put up, and which way it flew.
    pub flight: Option<(Ticks, Vec2)>,
}

impl Flock {
    /// What a boat can hit, until the birds are clear of the water.
    pub fn hull(&self, now: Ticks) -> Option<Hull> {
        let is_low = self.flight.is_none_or(|(since, _)| now - since < TAKE_OFF);
        is_low.then(|| Hull::post(self.home, RADIUS))
    }

    /// How much of its flight out and back is done, from 0 to 1.
    pub fn flown(&self, now: Ticks) -> f32 {
        self.flight.map_or(0.0, |(since, _)| (now - since - TAKE_OFF).fraction_of(AWAY - TAKE_OFF))
    }

    pub(super) fn watch(&mut self, racers: &[Boat], log: &mut IncidentLog) {
        self.flight.take_if(|(since, _)| log.now - *since >= AWAY);
        let is_close = |boat: &&Boat| boat.place.distance_squared(self.home) < STARTLE * STARTLE;
        if self.flight.is_none()
            && let Some(racer) = racers.iter().find(is_close)
        {
            let away = (self.home - racer.place).normalize_or_zero() + racer.ahead;
            self.flight = Some((log.now, away.normalize_or(Vec2::X)));
            let call = if self.kind == Feature::Geese { EventKind::Honk } else { EventKind::Quack };
            log.note(call, racer).place = Some(self.home);
        }
    }
}

impl Boat {
    pub fn meet_flock(&mut self, flock: &Flock, log: &mut IncidentLog) {
        if flock.hull(log.now).is_some_and(|birds| self.hull().escape(&birds).is_some())
            && self.pace() > GENTLE_PACE
            && !log.has(EventKind::BirdStrike, self.seat, TAKE_OFF)
        {
            self.velocity *= KEPT;
            log.note(EventKind::BirdStrike, self).place = Some(flock.home);
            self.take_damage(damage::BIRD_STRIKE, log);
        }
    }
}
