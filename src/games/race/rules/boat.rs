//! One racing boat, and how it moves through open water.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use tuicade_engine::checksum::hash_floats;
use tuicade_engine::{Seat, Ticks};

use super::{
    Card, Condition, Helm, Hull, Incident, IncidentLog, Model, PitStop, Ripple, Supplies, Throttle,
    Trail, turn_between,
};
use crate::games::race::events::EventKind;
use crate::games::race::map::PitVisit;

const DT: f32 = Ticks::STEP_SECONDS;
/// Half the length and half the beam, a little inside the picture so that near misses are misses.
pub const HALF_HULL: Vec2 = Vec2::new(4.2, 2.1);

// Shares of a boat's top speed.
const HALF_SPEED: f32 = 0.55;
const ASTERN_SPEED: f32 = -0.35;
const CRAWL_SPEED: f32 = 0.35;
const SNAGGED_SPEED: f32 = 0.5;
const BOOST_SPEED: f32 = 1.4;
const STALLED: f32 = 0.15;

// The share of the unwanted speed that would be lost, or of the wanted gained, in a second.
const COASTING_DRAG: f32 = 0.9;
const DRAG: f32 = 2.0;
const BRAKE: f32 = 3.5;
const BOOST_PICKUP: f32 = 4.0;

/// The share of a slide's energy that the keel turns back into headway.
const KEEL: f32 = 0.4;
/// The share of its grip that a boat has on ice.
const ICE_GRIP: f32 = 0.4;
/// The sine of the angle between a hull and its track from which it is skidding.
const SKID: f32 = 0.55;
const SKID_EVERY: Ticks = Ticks::secs(2);

/// The share of its top speed from which a turn puts the full load on a boat.
const PLANING: f32 = 0.72;
/// The share of that load, at full lock, that a boat can bear for ever.
const SAFE_LOAD: f32 = 0.5;
/// Heel gained in a second for each unit of load over that, and lost for each unit under.
const HEEL_RATE: f32 = 1.3;
/// The heel at which the warning comes. The boat flips at 1.
const TIPPING: f32 = 0.55;

pub const BOOST_TIME: Ticks = Ticks::millis(1400);
const WARN_EVERY: Ticks = Ticks::secs(1);
const FLIP_TIME: Ticks = Ticks::millis(2200);
const FLIP_DAMAGE: f32 = 0.15;
const SAFE_TIME: Ticks = Ticks::secs(2);

/// What the water is doing to a boat.
#[derive(Clone, Copy, Debug)]
pub struct WaterState {
    /// In pixels a second, as is the current.
    pub wind: Vec2,
    pub current: Vec2,
    pub is_icy: bool,
    /// Scales the speed that the engine can reach.
    pub speed_factor: f32,
}

#[derive(Clone, Debug)]
pub struct Boat {
    pub seat: Seat,
    pub model: Model,
    pub helm: Helm,
    pub condition: Condition,
    pub place: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// In radians, clockwise from the right of the screen.
    pub heading: f32,
    /// `heading` as a unit vector.
    pub ahead: Vec2,
    /// How far it leans: 0 is level, and at 1 or -1 it flips.
    pub heel: f32,
    /// From 0, undamaged, to 1.
    pub damage: f32,
    pub boosted_until: Ticks,
    pub snagged_until: Ticks,
    /// Until then it passes through all but land and pylons.
    pub safe_until: Ticks,
    pub supplies: Supplies,
    /// The pit that the boat has been told to refuel at.
    pub pit_call: Option<PitVisit>,
    pub pit_stop: Option<PitStop>,
    pub card: Card,
    pub trail: Trail,
}

impl Boat {
    pub fn new(seat: Seat, model: Model, helm: Helm, place: Vec2, supplies: Supplies) -> Self {
        let ahead = Vec2::from_angle(helm.wanted());
        Self {
            seat,
            model,
            helm,
            condition: Condition::Afloat,
            place,
            velocity: Vec2::ZERO,
            heading: helm.wanted(),
            ahead,
            heel: 0.0,
            damage: 0.0,
            boosted_until: Ticks::ZERO,
            snagged_until: Ticks::ZERO,
            safe_until: Ticks::ZERO,
            supplies,
            pit_call: None,
            pit_stop: None,
            card: Card::default(),
            trail: Trail::new(ahead),
        }
    }

    pub fn hull(&self) -> Hull {
        Hull { centre: self.place, ahead: self.ahead, half: HALF_HULL }
    }

    pub fn stern(&self) -> Vec2 {
        self.place - self.ahead * HALF_HULL.x
    }

    /// Its speed as a share of its top speed.
    pub fn pace(&self) -> f32 {
        self.velocity.length() / self.model.performance().top_speed
    }

    pub fn is_stalled(&self) -> bool {
        self.pace() < STALLED
    }

    /// Upright, and not yet over the finish line.
    pub fn is_racing(&self) -> bool {
        self.is_upright() && self.card.finished.is_none()
    }

    pub fn is_upright(&self) -> bool {
        matches!(self.condition, Condition::Afloat | Condition::Airborne(_))
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.condition, Condition::Airborne(_))
    }

    pub fn is_skidding(&self) -> bool {
        self.pace() > HALF_SPEED
            && self.ahead.perp_dot(self.velocity).abs() > SKID * self.velocity.length()
    }

    /// Whether other boats can hit it.
    pub fn is_solid(&self, now: Ticks) -> bool {
        self.is_racing() && !self.is_airborne() && now >= self.safe_until
    }

    pub fn sail(&mut self, water_state: WaterState, log: &mut IncidentLog) {
        let mut drift = water_state.current;
        match self.condition {
            Condition::Afloat if self.pit_stop.is_some() => {
                self.turn();
                drift = Vec2::ZERO;
            }
            Condition::Afloat => {
                let lock = self.turn();
                self.drive(water_state, log.now);
                self.lean(lock, log);
                let is_sliding = water_state.is_icy && self.is_skidding();
                if is_sliding && !log.has(EventKind::Skid, self.seat, SKID_EVERY) {
                    log.note(EventKind::Skid, self);
                }
            }
            Condition::Airborne(flight) => self.fly(flight, log),
            Condition::Flipped { .. } | Condition::Wrecked { .. } => {
                self.velocity *= 1.0 - BRAKE * DT;
                self.card.out_of_action += Ticks::ONE;
            }
        }
        // Wind moves a boat on the plane, and leaves one at rest where it is.
        self.place += (self.velocity + drift + water_state.wind * self.pace().min(1.0)) * DT;
    }

    /// Swings towards the wanted heading, and says what share of full lock that took.
    fn turn(&mut self) -> f32 {
        let most = self.model.performance().turn_rate;
        let left_to_turn = turn_between(self.heading, self.helm.wanted());
        let rate = (left_to_turn / DT).clamp(-most, most);
        self.face(self.helm.wanted() - left_to_turn + rate * DT);
        rate / most
    }

    fn face(&mut self, heading: f32) {
        (self.heading, self.ahead) = (heading, Vec2::from_angle(heading));
    }

    fn drive(&mut self, water_state: WaterState, now: Ticks) {
        let performance = self.model.performance();
        let mut headway = self.velocity.dot(self.ahead);
        let mut slide = self.velocity.dot(self.ahead.perp());
        let gripped =
            slide * performance.grip * if water_state.is_icy { ICE_GRIP } else { 1.0 } * DT;
        headway += KEEL * gripped * slide / self.velocity.length().max(1.0);
        slide -= gripped;

        let wanted = self.power(now)
            * water_state.speed_factor
            * self.speed_after_damage()
            * performance.top_speed;
        let rate = match self.helm.throttle {
            Throttle::Stop | Throttle::Astern => BRAKE,
            Throttle::Coast => COASTING_DRAG,
            _ if wanted < headway => DRAG,
            _ if now < self.boosted_until => BOOST_PICKUP,
            _ => performance.pickup,
        };
        headway += (wanted - headway) * rate * DT;
        self.velocity = self.ahead * headway + self.ahead.perp() * slide;
    }

    /// The share of its top speed that the engine is pushing for.
    fn power(&self, now: Ticks) -> f32 {
        let asked = match self.helm.throttle {
            Throttle::Astern => ASTERN_SPEED,
            Throttle::Stop | Throttle::Coast => 0.0,
            Throttle::Half => HALF_SPEED,
            Throttle::Full if now < self.boosted_until => BOOST_SPEED,
            Throttle::Full => 1.0,
        };
        if self.supplies.is_dry() {
            asked.min(CRAWL_SPEED)
        } else if now < self.snagged_until {
            asked.min(SNAGGED_SPEED)
        } else {
            asked
        }
    }

    /// `lock` is the share of full lock, where clockwise is positive.
    fn lean(&mut self, lock: f32, log: &mut IncidentLog) {
        // Below full throttle a boat heels less, so braking at the warning always prevents a flip.
        let most = if self.helm.throttle == Throttle::Full { 1.0 } else { SAFE_LOAD / 2.0 };
        let heel = self.heel + lock * (self.pace() / PLANING).min(most) * HEEL_RATE * DT;
        self.heel = (heel.abs() - SAFE_LOAD * HEEL_RATE * DT).max(0.0).copysign(heel);
        if self.heel.abs() >= 1.0 {
            self.disable(Condition::Flipped { until: log.now + FLIP_TIME });
            log.note(EventKind::Flip, self);
            self.take_damage(FLIP_DAMAGE, log);
        } else if self.is_tipping() && !log.has(EventKind::Tipping, self.seat, WARN_EVERY) {
            log.note(EventKind::Tipping, self);
        }
    }

    pub fn is_tipping(&self) -> bool {
        self.heel.abs() >= TIPPING
    }

    pub fn disable(&mut self, condition: Condition) {
        (self.condition, self.heel, self.boosted_until) = (condition, 0.0, Ticks::ZERO);
    }

    pub fn is_due_back(&self, now: Ticks) -> bool {
        matches!(self.condition, Condition::Flipped { until } | Condition::Wrecked { until }
            if now >= until)
    }

    /// Puts the boat back on the water, under way and briefly safe.
    pub fn restart(&mut self, facing: Vec2, log: &mut IncidentLog) {
        self.helm.aim(facing);
        self.helm.set_off();
        self.face(self.helm.wanted());
        (self.condition, self.velocity) = (Condition::Afloat, Vec2::ZERO);
        self.safe_until = log.now + SAFE_TIME;
        log.note(EventKind::Restart, self);
    }

    pub fn leave_trail(&mut self, now: Ticks) {
        let pace = self.is_upright().then(|| self.pace());
        let stern = Ripple {
            place: self.stern(),
            ahead: self.ahead,
            pace: pace.filter(|_| !self.is_airborne()).unwrap_or(0.0),
            is_smoky: self.is_smoking(),
        };
        self.trail.follow(now, pace, stern);
    }
}

impl IncidentLog {
    /// Notes something that a boat has done, at the boat's place.
    pub fn note(&mut self, what: EventKind, boat: &Boat) -> &mut Incident {
        let incident = self.announce(what);
        (incident.who, incident.place) = (Some(boat.seat), Some(boat.place));
        incident
    }
}

impl Hash for Boat {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.model, self.helm, self.condition, &self.supplies, &self.card).hash(hasher);
        (self.boosted_until, self.snagged_until, self.safe_until, self.pit_stop).hash(hasher);
        hash_floats([self.damage, self.pit_call.map_or(0.0, |call| call.along)], hasher);
        let (place, velocity) = (self.place, self.velocity);
        hash_floats([place.x, place.y, velocity.x, velocity.y, self.heading, self.heel], hasher);
    }
}
