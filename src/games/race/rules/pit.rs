//! Pit stops: when a boat is called in, and what the crew does with it.

use glam::Vec2;
use tuicade_engine::{Difficulty, Input, Ticks};

use super::supplies::tanks_for;
use super::{Boat, IncidentLog, PitStop, Throttle};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Crossing, DRAUGHT, Feature, PIT_RADIUS, PitVisit};

/// How far before a pit a boat is called to it, in pixels: about eight seconds.
const NOTICE: f32 = 220.0;
/// A pit that is nearer than this is passed over for the next, if the fuel will last.
const SHORTEST_NOTICE: f32 = 110.0;
/// How far past its pit a boat gets before it is called to the next.
const OVERSHOOT: f32 = 24.0;
/// How many times the length of the line a boat may cover on its way to a pit.
const WANDERING: f32 = 1.5;

// In tanks of fuel.
/// With this much of the race left, one stop will do for a boat that keeps near the line.
const ONE_STOP: f32 = 0.9;
/// What a boat should have in hand at the finish.
const RESERVE: f32 = 0.05;
/// A crew has nothing to do for an undamaged boat with this much.
const NEARLY_FULL: f32 = 0.95;

/// How far out a crew can get a rope on a boat that it has called, in pixels.
pub const TOW_REACH: f32 = 30.0;
/// How near the middle of the ring a boat is towed.
const BERTH: f32 = PIT_RADIUS - 4.0;
/// In pixels a second. It is slower than driving in, so braking late still pays.
const TOW_SPEED: f32 = 18.0;
/// The share of the unwanted speed that the rope would take off in a second.
const TOW_RATE: f32 = 6.0;
/// A tow that takes longer has fouled the shore, and the boat is refuelled where it lies.
const LONGEST_TOW: Ticks = Ticks::secs(3);
/// The share of its top speed below which a boat has stopped.
const STOPPED: f32 = 0.2;
const FILLING_TIME: Ticks = Ticks::millis(2600);
/// How long a boat stays safe as it leaves.
const SAFE_TIME: Ticks = Ticks::millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PitRule {
    /// The crew catches a boat that it has called, and sends it off again.
    Automatic,
    /// The driver brakes to be caught, and opens the throttle to leave.
    Manual,
}

impl PitRule {
    pub const fn of(difficulty: Difficulty) -> Self {
        difficulty.pick([Self::Automatic, Self::Manual, Self::Manual])
    }
}

impl Boat {
    pub fn is_refuelling(&self) -> bool {
        self.pit_stop == Some(PitStop::Refuelling)
    }

    /// Whether it has the fuel to finish with some to spare, or else a full tank.
    pub fn has_enough_fuel(&self, course: &Course) -> bool {
        self.supplies.fuel >= (self.fuel_to_finish(course) + RESERVE).min(1.0)
    }

    /// The pit that it has been called to, once no pylon comes first.
    pub fn pit_ahead(&self, course: &Course) -> Option<PitVisit> {
        let gate = course.gate_with_line(self.card.next_gate);
        self.pit_call.filter(|call| call.along <= gate.along)
    }

    /// Calls the boat in, or on to the next pit if it has gone by the last.
    pub fn update_pit_call(&mut self, course: &Course, log: &mut IncidentLog) {
        let along = self.card.along;
        let mut coming = course.pit_visits.iter().copied().filter(|visit| visit.along > along);
        self.pit_call = match self.pit_call {
            _ if self.pit_stop.is_some() => return,
            _ if self.supplies.fuel >= self.fuel_to_finish(course) => None,
            Some(call) if along > call.along + OVERSHOOT => coming.next(),
            Some(call) => Some(call),
            None => self.pit_that_is_due(coming, course).inspect(|_| {
                log.note(EventKind::LowFuel, self);
            }),
        };
    }

    /// The first pit from which one tank will finish the race, or else the last within range.
    fn pit_that_is_due(
        &self,
        coming: impl Iterator<Item = PitVisit>,
        course: &Course,
    ) -> Option<PitVisit> {
        let distance = |visit: &PitVisit| visit.along - self.card.along;
        let is_in_range =
            |visit: &PitVisit| WANDERING * tanks_for(distance(visit), course) < self.supplies.fuel;
        let mut coming = coming.peekable();
        while let Some(visit) = coming.next_if(|visit| distance(visit) < NOTICE) {
            let is_in_window = tanks_for(course.route.length() - visit.along, course) < ONE_STOP;
            let is_last_chance = !coming.peek().is_some_and(is_in_range);
            if is_last_chance || (is_in_window && distance(&visit) > SHORTEST_NOTICE) {
                return Some(visit);
            }
        }
        coming.next().filter(|visit| !is_in_range(visit))
    }

    /// A boat that was called in is held until it has enough, so a stray key can't end the stop.
    pub fn handle_in_pit(&mut self, input: Input, course: &Course) {
        if self.pit_call.is_some() && !(self.is_refuelling() && self.has_enough_fuel(course)) {
            return self.helm.handle_locked(input);
        }
        self.helm.handle_moored(input);
        if matches!(self.helm.throttle, Throttle::Full | Throttle::Astern) {
            (self.pit_stop, self.pit_call) = (None, None);
        }
    }

    /// One tick of a crew's work. Nobody can hit a boat that is in its hands.
    pub fn use_pit(&mut self, rule: PitRule, course: &Course, log: &mut IncidentLog) {
        match self.pit_stop {
            None => {
                let Some(pit) = self.pit_that_catches_it(rule, course) else { return };
                self.pit_stop = Some(PitStop::Towing { pit, since: log.now });
                (self.helm.throttle, self.heel) = (Throttle::Stop, 0.0);
            }
            Some(PitStop::Towing { pit, since }) => self.tow(pit, log.now - since, course, log),
            Some(PitStop::Refuelling) => self.refuel(rule, log),
        }
        self.safe_until = log.now + SAFE_TIME;
    }

    fn pit_that_catches_it(&self, rule: PitRule, course: &Course) -> Option<Vec2> {
        let is_slowing = self.helm.throttle != Throttle::Full;
        let is_willing = is_slowing || rule == PitRule::Automatic;
        let gate = course.gate_with_line(self.card.next_gate);
        let called = self.pit_ahead(course).map(|call| call.place).filter(|&pit| {
            is_willing
                && pit.distance(self.place) < TOW_REACH
                && !matches!(gate.crossing(self.place, pit), Some(Crossing::Missed(_)))
                && course.water.is_clear(self.place, pit, DRAUGHT)
        });
        let has_work = self.supplies.fuel < NEARLY_FULL || self.damage > 0.0;
        let is_stopping = matches!(self.helm.throttle, Throttle::Stop | Throttle::Half);
        let is_in_ring = |pit: &Vec2| pit.distance(self.place) < PIT_RADIUS;
        let entered =
            || course.all(Feature::Pit).find(is_in_ring).filter(|_| has_work && is_stopping);
        called.or_else(entered).filter(|_| !self.is_airborne())
    }

    /// Brings the boat to rest in the ring, and there turns it to face the way out.
    fn tow(&mut self, pit: Vec2, taken: Ticks, course: &Course, log: &mut IncidentLog) {
        let (way, distance) = (pit - self.place).normalize_and_length();
        let has_arrived = distance < BERTH || taken > LONGEST_TOW;
        if !has_arrived && distance > PIT_RADIUS {
            self.helm.aim(way);
        }
        let is_pulled = !has_arrived && (distance > PIT_RADIUS || self.pace() > STOPPED);
        self.haul_to(if is_pulled { way * TOW_SPEED } else { Vec2::ZERO });
        if !is_pulled && self.pace() < STOPPED {
            self.helm.aim(self.way_round(course) - self.place);
            self.pit_stop = Some(PitStop::Refuelling);
            self.card.pit_stops += 1;
            log.note(EventKind::Refuel, self);
        }
    }

    fn haul_to(&mut self, velocity: Vec2) {
        self.velocity = self.velocity.lerp(velocity, TOW_RATE * Ticks::STEP_SECONDS);
    }

    fn refuel(&mut self, rule: PitRule, log: &mut IncidentLog) {
        self.haul_to(Vec2::ZERO);
        self.repair(log);
        let had_room = self.supplies.fuel < 1.0;
        self.supplies.fuel = (self.supplies.fuel + Ticks::ONE.fraction_of(FILLING_TIME)).min(1.0);
        let is_full = self.supplies.fuel >= 1.0;
        if had_room && is_full {
            log.note(EventKind::TankFull, self);
        }
        if rule == PitRule::Automatic && is_full && self.damage <= 0.0 {
            self.helm.set_off();
            (self.pit_stop, self.pit_call) = (None, None);
        }
    }
}
