//! Fuel, floats and pickups.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use rand::RngExt;
use tuicade_engine::checksum::hash_floats;
use tuicade_engine::{Random, Seat, Ticks};

use super::boat::BOOST_TIME;
use super::{Boat, Hull, Log, Model, Throttle};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Feature, PIT_RADIUS, Pickup};

// Fuel is burnt by distance, and measured against the course, so any map needs one stop.
/// The share of the course that a tank lasts for.
const TANK_RANGE: f32 = 0.66;
/// The share of a tank in all of a course's cans together.
const CANS: f32 = 0.12;
const LOW_FUEL: f32 = 0.3;
const FILLING_TIME: Ticks = Ticks::millis(2600);
/// How long a boat stays safe as it leaves a pit.
const PIT_SAFETY: Ticks = Ticks::millis(1500);
/// The share of its top speed below which a boat has stopped.
const STOPPED: f32 = 0.2;

pub const FLOATS: usize = 2;
const FLOAT_RADIUS: f32 = 1.5;
/// A float can't catch the boat that dropped it so soon.
const FLOAT_ARMING: Ticks = Ticks::secs(2);
/// Longer than a keyboard's delay, so that a held key does not drop both floats.
const FLOAT_RELOAD: Ticks = Ticks::millis(800);
const SNAG_TIME: Ticks = Ticks::millis(1300);

const PICKUP_REACH: f32 = 5.5;
const BOOST_RETURNS: Ticks = Ticks::secs(8);
/// The most that all of a course's flags are worth, as a share of the time at top speed.
const FLAGS_WORTH: f32 = 0.055;

#[derive(Clone, Debug)]
pub struct Stores {
    /// The share of a tank.
    pub fuel: f32,
    pub floats: usize,
    pub is_refuelling: bool,
    pub pit_stops: u32,
    /// When this boat took each of the course's pickups. Every boat has its own.
    taken: Vec<Option<Ticks>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Float {
    pub place: Vec2,
    pub owner: Seat,
    dropped: Ticks,
}

impl Stores {
    pub fn full(course: &Course) -> Self {
        let taken = vec![None; course.pickups.len()];
        Self { fuel: 1.0, floats: FLOATS, is_refuelling: false, pit_stops: 0, taken }
    }

    pub fn is_dry(&self) -> bool {
        self.fuel <= 0.0
    }

    /// The pickups that are there for this boat.
    pub fn on_offer(&self, course: &Course) -> impl Iterator<Item = (Pickup, Vec2)> {
        let pickups = course.pickups.iter().zip(&self.taken);
        pickups.filter(|(_, taken)| taken.is_none()).map(|(&pickup, _)| pickup)
    }
}

impl Hash for Stores {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.floats, self.is_refuelling, self.pit_stops, &self.taken).hash(hasher);
        hash_floats([self.fuel], hasher);
    }
}

/// The most time that one flag takes off.
pub fn flag_ceiling(course: &Course) -> Ticks {
    let seconds = FLAGS_WORTH * course.route.length() / Model::FASTEST;
    Ticks((seconds * Ticks::PER_SECOND as f32) as u32 / course.count(Pickup::Flag).max(1) as u32)
}

impl Boat {
    /// The tanks of fuel that the rest of the race takes along the driving line.
    pub fn fuel_to_finish(&self, course: &Course) -> f32 {
        (1.0 - self.card.along / course.route.length()) / TANK_RANGE
    }

    pub fn is_low_on_fuel(&self, course: &Course) -> bool {
        self.stores.fuel < LOW_FUEL.min(self.fuel_to_finish(course))
    }

    /// With fuel low, the next pit round the course, or one that it is not too late to turn in to.
    pub fn pit_to_make_for(&self, course: &Course) -> Option<Vec2> {
        let pits = self.is_low_on_fuel(course).then(|| course.all(Feature::Pit))?;
        let visits = pits.flat_map(|pit| course.route.passes(pit).map(move |along| (along, pit)));
        let coming = visits.filter(|&(along, _)| along > self.card.along - PIT_RADIUS);
        coming.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pit)| pit)
    }

    pub fn is_in_pit(&self, course: &Course) -> bool {
        course.is_near(Feature::Pit, self.place, PIT_RADIUS)
    }

    pub fn burn_fuel(&mut self, course: &Course, log: &mut Log) {
        if self.stores.is_refuelling {
            return;
        }
        let (was_low, was_dry) = (self.stores.fuel < LOW_FUEL, self.stores.is_dry());
        let gone = self.velocity.length() * Ticks::STEP_SECONDS;
        self.stores.fuel =
            (self.stores.fuel - gone / (TANK_RANGE * course.route.length())).max(0.0);
        if !was_low && self.is_low_on_fuel(course) {
            log.note(EventKind::LowFuel, self);
        } else if !was_dry && self.stores.is_dry() {
            log.note(EventKind::OutOfFuel, self);
        }
    }

    /// A pit's crew catches a boat that comes in off full throttle, and nobody can hit it there.
    pub fn use_pit(&mut self, course: &Course, log: &mut Log) {
        let is_caught = self.helm.throttle != Throttle::Full && self.is_in_pit(course);
        if is_caught && self.helm.throttle == Throttle::Half {
            self.helm.throttle = Throttle::Stop;
        }
        let was_refuelling = self.stores.is_refuelling;
        self.stores.is_refuelling = is_caught && self.pace() < STOPPED;
        if is_caught {
            self.safe_until = log.now + PIT_SAFETY;
        }
        if !self.stores.is_refuelling {
            return;
        }
        if !was_refuelling {
            self.stores.pit_stops += 1;
            log.note(EventKind::Refuel, self);
        }
        let had_room = self.stores.fuel < 1.0;
        self.stores.fuel = (self.stores.fuel + Ticks::ONE.fraction_of(FILLING_TIME)).min(1.0);
        if had_room && self.stores.fuel >= 1.0 {
            log.note(EventKind::TankFull, self);
        }
    }

    pub fn collect_pickups(&mut self, course: &Course, random: &mut Random, log: &mut Log) {
        for (index, &(pickup, place)) in course.pickups.iter().enumerate() {
            let taken = &mut self.stores.taken[index];
            taken.take_if(|at| pickup == Pickup::Boost && log.now - *at > BOOST_RETURNS);
            if taken.is_none() && self.place.distance_squared(place) < PICKUP_REACH * PICKUP_REACH {
                *taken = Some(log.now);
                self.take(pickup, course, random, log);
            }
        }
    }

    fn take(&mut self, pickup: Pickup, course: &Course, random: &mut Random, log: &mut Log) {
        match pickup {
            Pickup::Flag => {
                let most = flag_ceiling(course).0;
                let worth = Ticks(random.random_range(most / 2..=most));
                self.card.credit += worth;
                log.note(EventKind::Flag, self).worth = worth;
            }
            Pickup::Boost => {
                self.boosted_until = log.now + BOOST_TIME;
                log.note(EventKind::Boost, self);
            }
            Pickup::FuelCan => {
                let can = CANS / course.count(Pickup::FuelCan) as f32;
                self.stores.fuel = (self.stores.fuel + can).min(1.0);
                log.note(EventKind::FuelCan, self);
            }
        }
    }

    pub fn drop_float(&mut self, log: &mut Log) -> Option<Float> {
        if log.has(EventKind::FloatDropped, self.seat, FLOAT_RELOAD) {
            return None;
        }
        self.stores.floats = self.stores.floats.checked_sub(1)?;
        let place = self.stern() - self.ahead * FLOAT_RADIUS;
        log.note(EventKind::FloatDropped, self).place = Some(place);
        Some(Float { place, owner: self.seat, dropped: log.now })
    }

    /// Says whether the boat ran over the float, which uses it up.
    pub fn meet_float(&mut self, float: &Float, log: &mut Log) -> bool {
        let is_armed = float.owner != self.seat || log.now - float.dropped > FLOAT_ARMING;
        let is_hit = is_armed && self.hull().escape(&float.hull()).is_some();
        if is_hit {
            self.velocity /= 2.0;
            (self.snagged_until, self.boosted_until) = (log.now + SNAG_TIME, Ticks::ZERO);
            log.note(EventKind::FloatHit, self).place = Some(float.place);
        }
        is_hit
    }
}

impl Float {
    pub fn hull(&self) -> Hull {
        Hull::post(self.place, FLOAT_RADIUS)
    }
}
