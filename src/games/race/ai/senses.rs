//! What a pilot notices. All of it is on a person's screen too.

use glam::Vec2;
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Seat, Ticks};

use super::automaton::{Cue, State};
use super::character::Character;
use super::navigation::{self, DETOUR_RANGE};
use super::pilot::Pilot;
use super::skill::Foes;
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, DRAUGHT, Feature, Line, Pickup};
use crate::games::race::rules::{Boat, Float, Hull, Model, Race, RaceStage, relative_to};

// Boxes round a boat, in pixels ahead of it and to each side.
const AHEAD: (Vec2, Vec2) = (Vec2::new(2.0, -9.0), Vec2::new(20.0, 9.0));
const ALONGSIDE: (Vec2, Vec2) = (Vec2::new(-8.0, -10.0), Vec2::new(11.0, 10.0));
const ASTERN: (Vec2, Vec2) = (Vec2::new(-22.0, -9.0), Vec2::new(-11.0, 9.0));

// The lengths of the two rays, in seconds at the boat's speed.
const RAY_TIME: f32 = 1.2;
const NEAR_MISS_TIME: f32 = 0.7;
/// Half the ray's width: half a beam, and some to spare.
pub const RAY_WIDTH: f32 = 3.5;
/// Another boat counts as an obstacle when closed on at this many pixels a second.
const DANGEROUS_CLOSING: f32 = 12.0;
/// The room that a boat needs to get by another.
const PASSING_ROOM: f32 = 7.0;

const STUCK_TIME: Ticks = Ticks::millis(600);
const BACKING_TIME: Ticks = Ticks::millis(600);
/// How long boats hold their lanes after the gun.
const GETAWAY: Ticks = Ticks::millis(1300);
/// The seats take turns at being allowed to attack, so that only one ever does.
const ATTACK_TURN: Ticks = Ticks::secs(5);
/// The end of each turn is a truce, longer than any pilot takes to notice it.
const ATTACK_TIME: Ticks = Ticks::secs(4);
/// How long after it takes a pylon a boat's stern is still in the gate.
const IN_THE_GATE: Ticks = Ticks::millis(300);
/// The tanks of fuel that it may take to reach the other pit.
const FUEL_BETWEEN_PITS: f32 = 0.26;
/// It stops for fuel unless it would finish with this share of a tank.
const FUEL_MARGIN: f32 = 0.02;
/// About what a stop for repairs alone costs, in seconds.
const COST_OF_A_STOP: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Senses<'a> {
    pub pilot: &'a Pilot,
    pub race: &'a Race,
    pub course: &'a Course,
    pub boat: &'a Boat,
}

impl<'a> Senses<'a> {
    pub fn new(pilot: &'a Pilot, race: &'a Race) -> Self {
        Self { pilot, race, course: &race.course, boat: race.boat(pilot.seat) }
    }

    pub fn notice(self, cue: Cue) -> bool {
        let is_person = |boat: &Boat| self.race.people.contains(boat.seat);
        match cue {
            Cue::UnderWay => self.race.stage == RaceStage::Racing && self.race.clock > GETAWAY,
            Cue::Stuck => self.pilot.stalled_for > STUCK_TIME,
            Cue::BackedOff => self.race.log.now - self.pilot.since > BACKING_TIME,
            Cue::LineInSight => {
                self.course.water.is_clear(self.boat.place, self.line(Line::Driving), DRAUGHT)
            }
            Cue::PitOnTheWay => self.pit().is_some(),
            Cue::HullOnRay => self.hull_on_ray().is_some(),
            Cue::FlagOnTheWay => self.pickup(Pickup::Flag).is_some(),
            Cue::PreyInReach => self.prey().is_some(),
            Cue::PersonAhead => self.boat_ahead().is_some_and(is_person),
            Cue::RivalAhead => self.boat_ahead().is_some_and(|boat| !is_person(boat)),
            Cue::BoxedIn => self.boat_ahead().is_some_and(|boat| self.gap(boat).1 < PASSING_ROOM),
            Cue::Chased => self.chaser().is_some(),
            Cue::Smoking => self.boat.is_smoking(),
            Cue::InTheAir => self.boat.is_airborne(),
            Cue::Sliding => self.boat.is_skidding(),
        }
    }

    pub fn line(self, line: Line) -> Vec2 {
        navigation::pursuit_point(self.course, self.boat, line)
    }

    /// Where a place is from the boat: ahead, and to its right.
    pub fn bearing_of(self, place: Vec2) -> Vec2 {
        relative_to(self.boat.ahead, place - self.boat.place)
    }

    fn rivals(self) -> impl Iterator<Item = &'a Boat> {
        self.race.others(self.boat.seat).filter(move |boat| boat.is_solid(self.race.log.now))
    }

    fn rival_in(self, (least, most): (Vec2, Vec2)) -> Option<&'a Boat> {
        self.rivals().find(|boat| {
            let bearing = self.bearing_of(boat.place);
            bearing.cmpge(least).all() && bearing.cmple(most).all()
        })
    }

    pub fn boat_ahead(self) -> Option<&'a Boat> {
        self.rival_in(AHEAD)
    }

    pub fn neighbour(self) -> Option<&'a Boat> {
        self.rival_in(ALONGSIDE)
    }

    /// A foe that is close astern.
    pub fn chaser(self) -> Option<&'a Boat> {
        self.rival_in(ASTERN).filter(|boat| self.is_foe(boat))
    }

    fn is_foe(self, boat: &Boat) -> bool {
        match self.pilot.skill.foes {
            Foes::Nobody => false,
            Foes::Anybody => true,
            Foes::People => self.race.people.contains(boat.seat),
        }
    }

    /// The boat to attack, while it is this pilot's turn.
    pub fn prey(self) -> Option<&'a Boat> {
        let clock = self.race.clock;
        if self.pilot.character == Some(Character::Bruiser) {
            // Every other turn is its own, and the rest give its prey time to get away.
            let is_my_turn = !clock.blinks(ATTACK_TURN);
            return self.neighbour().filter(|_| is_my_turn);
        }
        let is_my_turn = clock.cycle(ATTACK_TURN, Seat::MOST) == self.boat.seat.index()
            && clock.0 % ATTACK_TURN.0 < ATTACK_TIME.0
            && clock > ATTACK_TURN * 2;
        let for_a_float = || self.chaser().filter(|_| self.has_float_to_spare());
        is_my_turn
            .then(|| self.neighbour().filter(|boat| self.is_foe(boat)).or_else(for_a_float))?
    }

    /// Whether it is just through a gate that another boat has yet to take.
    pub fn has_gate_to_block(self) -> bool {
        let next = self.boat.card.next_gate;
        self.race.log.has(EventKind::PylonTaken, self.boat.seat, IN_THE_GATE)
            && self.race.others(self.boat.seat).any(|other| other.card.next_gate + 1 == next)
    }

    /// One float is kept for the second half of the race.
    pub fn has_float_to_spare(self) -> bool {
        let is_early = self.boat.card.along < self.course.route.length() / 2.0;
        self.boat.supplies.floats > usize::from(is_early)
    }

    /// The wider gap beside another boat, as a unit vector from it and a width.
    pub fn gap(self, other: &Boat) -> (Vec2, f32) {
        const WIDE_OPEN: f32 = 16.0;
        let width = |side: Vec2| {
            let third_boats = self.rivals().filter(|boat| boat.seat != other.seat);
            let posts = self.course.pylons.iter().map(|pylon| pylon.place);
            let blockers = third_boats.map(|boat| boat.place).chain(posts);
            let beside = blockers.map(|place| place - other.place).filter(|apart| {
                apart.dot(side) > 0.0 && apart.dot(self.boat.ahead).abs() < WIDE_OPEN
            });
            let water = self.course.water.room(other.place, side, DRAUGHT, WIDE_OPEN);
            beside.map(|apart| apart.dot(side) - RAY_WIDTH).fold(water, f32::min)
        };
        // The side that it is on already wins a tie.
        let near = -self.boat.ahead.perp() * self.bearing_of(other.place).y.signum();
        let (near_width, far_width) = (width(near), width(-near));
        if far_width > near_width + RAY_WIDTH { (-near, far_width) } else { (near, near_width) }
    }

    /// The nearest hull that the boat would run into, either as it is going or as it means to.
    pub fn hull_on_ray(self) -> Option<Hull> {
        let meant = (self.pilot.goal - self.boat.place).normalize_or(self.boat.ahead);
        self.hull_in_the_way().or_else(|| self.cast_ray(meant, RAY_TIME))
    }

    /// A hull that the boat is about to hit.
    pub fn hull_in_the_way(self) -> Option<Hull> {
        self.cast_ray(self.boat.velocity.normalize_or(self.boat.ahead), NEAR_MISS_TIME)
    }

    fn cast_ray(self, ray: Vec2, seconds: f32) -> Option<Hull> {
        let boat = self.boat;
        let closing = |other: &&Boat| (boat.velocity - other.velocity).dot(ray) > DANGEROUS_CLOSING;
        let racers = self.rivals().filter(closing).map(Boat::hull);
        let floats = self.race.floats.iter().filter(|float| self.is_alert_to(float.place));
        let flocks =
            self.race.surroundings.flocks.iter().filter(|flock| self.is_alert_to(flock.home));
        let birds = flocks.filter_map(|flock| flock.hull(self.race.log.now));
        let traffic = self.race.surroundings.obstacles().map(|(hull, velocity)| {
            let arrival = hull.centre.distance(boat.place) / boat.velocity.length().max(1.0);
            Hull { centre: hull.centre + velocity * arrival.min(seconds), ..hull }
        });
        let hulls = traffic.chain(birds).chain(racers);
        let length = (boat.velocity.length() * seconds).max(3.0 * RAY_WIDTH);
        let distance = |hull: &Hull| (hull.centre - boat.place).dot(ray);
        let is_met = |hull: &Hull| {
            (0.0..length).contains(&distance(hull))
                && ray.perp_dot(hull.centre - boat.place).abs() < hull.reach(ray.perp()) + RAY_WIDTH
        };
        let met = hulls.chain(floats.map(Float::hull)).filter(is_met);
        met.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether it notices a thing. That is chance, drawn once for each place on each lap.
    fn is_alert_to(self, place: Vec2) -> bool {
        let salt = self.pilot.noise_seed.wrapping_add(self.boat.lap(self.course) as i32);
        unit_noise(place.x as i32, place.y as i32, salt) < self.pilot.skill.alertness
    }

    /// A pickup of this kind that the pilot has noticed, and that is on its way.
    pub fn pickup(self, kind: Pickup) -> Option<Vec2> {
        self.boat.supplies.offers_of(kind, self.course).find(|&place| {
            let bearing = self.bearing_of(place);
            bearing.x > bearing.y.abs() / 2.0
                && navigation::is_on_the_way(self.course, self.boat, place)
                && self.is_alert_to(place)
        })
    }

    /// The pit to make for now, or to stay in.
    pub fn pit(self) -> Option<Vec2> {
        let (boat, course) = (self.boat, self.course);
        let (fuel, needed) = (boat.supplies.fuel, boat.fuel_to_finish(course));
        if boat.pit_stop.is_some() {
            let wants_fuel = fuel < (needed + self.pilot.skill.spare_fuel).min(1.0);
            return (wants_fuel || boat.is_smoking()).then_some(boat.place);
        }
        let is_due = needed < self.pilot.pit_window || fuel < FUEL_BETWEEN_PITS;
        if !((fuel < needed + FUEL_MARGIN && is_due) || self.is_worth_repairing()) {
            return None;
        }
        if self.pilot.state == State::Pit {
            let is_in_sight = |&pit: &Vec2| course.water.is_clear(boat.place, pit, 0.0);
            return course.nearest(Feature::Pit, boat.place).filter(is_in_sight);
        }
        let soon = boat.card.along..boat.card.along + DETOUR_RANGE;
        let visits = course.pit_visits.iter().filter(|visit| soon.contains(&visit.along));
        visits.map(|visit| visit.place).find(|&pit| navigation::is_on_the_way(course, boat, pit))
    }

    /// Whether its damage would cost more, over the rest of the race, than a stop.
    fn is_worth_repairing(self) -> bool {
        let boat = self.boat;
        let left = (self.course.route.length() - boat.card.along) / Model::FASTEST;
        boat.is_smoking() && left * (1.0 - boat.speed_after_damage()) > COST_OF_A_STOP
    }
}
