//! How a boat burns fuel, drops floats and collects pickups.

use glam::Vec2;
use rand::RngExt;
use tuicade_engine::{Random, Seat, Ticks};

use super::supplies::tanks_for;
use super::{Boat, Hull, IncidentLog, Terms, damage};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Pickup};

/// The share of a tank in all of a course's cans together.
const CANS: f32 = 0.12;

const FLOAT_RADIUS: f32 = 1.5;
/// A float can't catch the boat that dropped it so soon.
const FLOAT_ARMING: Ticks = Ticks::secs(2);
/// Longer than a keyboard's delay, so that a held key does not drop both floats.
const FLOAT_RELOAD: Ticks = Ticks::millis(800);
const SNAG_TIME: Ticks = Ticks::millis(1300);

pub const PICKUP_REACH: f32 = 5.5;
const BOOST_RETURNS: Ticks = Ticks::secs(8);

#[derive(Clone, Copy, Debug)]
pub struct Float {
    pub place: Vec2,
    owner: Seat,
    dropped: Ticks,
}

impl Boat {
    /// The tanks of fuel that the rest of the race takes along the driving line.
    pub fn fuel_to_finish(&self, course: &Course) -> f32 {
        tanks_for(course.route.length() - self.card.along, course)
    }

    /// Burns the fuel for a move from `from`. A tow is free.
    pub fn burn_fuel(&mut self, from: Vec2, course: &Course, log: &mut IncidentLog) {
        if self.pit_stop.is_some() || self.supplies.is_dry() {
            return;
        }
        self.supplies.fuel =
            (self.supplies.fuel - tanks_for(from.distance(self.place), course)).max(0.0);
        if self.supplies.is_dry() {
            log.note(EventKind::OutOfFuel, self);
        }
    }

    pub fn collect_pickups(
        &mut self,
        course: &Course,
        terms: &Terms,
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        for (index, &(pickup, place)) in course.pickups.iter().enumerate() {
            let taken = &mut self.supplies.taken[index];
            taken.take_if(|at| pickup == Pickup::Boost && log.now - *at > BOOST_RETURNS);
            if taken.is_none() && self.place.distance_squared(place) < PICKUP_REACH * PICKUP_REACH {
                *taken = Some(log.now);
                self.take(pickup, course, terms, random, log);
            }
        }
    }

    fn take(
        &mut self,
        pickup: Pickup,
        course: &Course,
        terms: &Terms,
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        match pickup {
            Pickup::Flag => {
                let (Ticks(least), Ticks(most)) = terms.flag_worth.clone().into_inner();
                // A needless draw would change what the fishing boats of a time trial do next.
                let worth =
                    Ticks(if least < most { random.random_range(least..=most) } else { most });
                self.card.credit += worth;
                log.note(EventKind::Flag, self).worth = worth;
            }
            Pickup::Boost => {
                self.boosted_until = log.now + terms.boost_time;
                log.note(EventKind::Boost, self);
            }
            Pickup::FuelCan => {
                let can = CANS / course.places_of(Pickup::FuelCan).count() as f32;
                self.supplies.fuel = (self.supplies.fuel + can).min(1.0);
                log.note(EventKind::FuelCan, self);
            }
        }
    }

    pub fn drop_float(&mut self, log: &mut IncidentLog) -> Option<Float> {
        if log.has(EventKind::FloatDropped, self.seat, FLOAT_RELOAD) {
            return None;
        }
        self.supplies.floats = self.supplies.floats.checked_sub(1)?;
        let place = self.stern() - self.ahead * FLOAT_RADIUS;
        log.note(EventKind::FloatDropped, self).place = Some(place);
        Some(Float { place, owner: self.seat, dropped: log.now })
    }

    /// Says whether the boat ran over the float, which uses it up.
    pub fn meet_float(&mut self, float: &Float, log: &mut IncidentLog) -> bool {
        let is_armed = float.owner != self.seat || log.now - float.dropped > FLOAT_ARMING;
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
        Hull::post(self.place, FLOAT_RADIUS)
    }
}
