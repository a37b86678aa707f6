//! What shares the water with the race: fishing boats, marshals, a whale, birds and the weather.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::{Random, Ticks};

use super::{Boat, Flock, Hull, IncidentLog, Marshal};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Feature, PIT_RADIUS, Water};

const FISHING_HULL: Vec2 = Vec2::new(4.5, 2.2);
/// In pixels a second.
const FISHING_SPEED: f32 = 4.0;
/// In radians a second.
const FISHING_TURN_RATE: f32 = 0.9;
const FISHING_DECIDES_EVERY: Ticks = Ticks::secs(2);
/// Each turn that a skipper considers, in radians, and how much they like it in open water.
const FISHING_TURNS: [(f32, f32); 6] =
    [(0.0, 4.0), (-0.7, 2.0), (0.7, 2.0), (-1.6, 1.0), (1.6, 1.0), (3.0, 0.2)];
const FISHING_LOOKOUT: f32 = 24.0;
/// They keep this far from the shore, so that a racer can't be pinned against it.
const FISHING_DEPTH: f32 = 10.0;
/// They seldom come nearer than this to the driving line.
const FISHING_BERTH: f32 = 6.0;
const FISHING_GROUNDS: f32 = 30.0;
const FISHING_WANDERLUST: f32 = 0.05;
const HORN_RANGE: f32 = 20.0;

const WHALE_HULL: Vec2 = Vec2::new(7.0, 2.8);
const WHALE_CIRCUIT: f32 = 9.0;
const WHALE_CYCLE: Ticks = Ticks::secs(9);
/// Its shadow shows for the rest of the cycle, so that it is always seen coming.
const WHALE_UP: Ticks = Ticks::secs(4);

const GUST_CYCLE: Ticks = Ticks::secs(23);

#[derive(Clone, Debug)]
pub struct FishingBoat {
    pub hull: Hull,
    home: Vec2,
    wanted: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Whale {
    pub hull: Hull,
    /// How long it has been at the surface, if it is there.
    pub up_for: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub struct Surroundings {
    pub fishing_boats: Vec<FishingBoat>,
    pub marshals: Vec<Marshal>,
    pub whales: Vec<Whale>,
    pub flocks: Vec<Flock>,
    /// In pixels a second.
    pub wind: Vec2,
    /// Where in their cycles the marshals, the whales and the gusts begin.
    head_start: Ticks,
}

impl Surroundings {
    pub fn new(course: &Course, random: &mut Random) -> Self {
        let launch = |home| {
            let ahead = Vec2::from_angle(random.random_range(0.0..TAU));
            FishingBoat {
                hull: Hull { centre: home, ahead, half: FISHING_HULL },
                home,
                wanted: ahead,
            }
        };
        let fishing_boats = course.all(Feature::FishingBoat).map(launch).collect();
        let settle = |kind| course.all(kind).map(move |home| Flock { kind, home, flight: None });
        let flocks = settle(Feature::Ducks).chain(settle(Feature::Geese)).collect();
        let head_start = Ticks(random.random_range(0..GUST_CYCLE.0));
        let patrol = |site| Marshal::new(site, &course.water);
        let marshals = course.sites(Feature::Marshal).map(patrol).collect();
        Self { fishing_boats, marshals, whales: Vec::new(), flocks, wind: Vec2::ZERO, head_start }
    }

    /// The hulls that a racer can hit, each with its velocity if that is worth allowing for.
    pub fn obstacles(&self) -> impl Iterator<Item = (Hull, Vec2)> {
        let whales = self.whales.iter().filter(|whale| whale.up_for.is_some());
        let slow = self.fishing_boats.iter().map(|boat| boat.hull).chain(whales.map(|it| it.hull));
        let marshals = self.marshals.iter().map(|marshal| (marshal.hull, marshal.velocity));
        slow.map(|hull| (hull, Vec2::ZERO)).chain(marshals)
    }

    pub fn step(
        &mut self,
        course: &Course,
        racers: &[Boat],
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        let time = log.now + self.head_start;
        let gust = libm::sinf(TAU * Ticks(time.0 % GUST_CYCLE.0).fraction_of(GUST_CYCLE));
        self.wind = course.wind * (0.65 + 0.35 * gust);

        self.whales.clear();
        self.whales.extend(course.all(Feature::Whale).map(|home| Whale::at(home, time)));
        for whale in self.whales.iter().filter(|whale| whale.up_for == Some(Ticks::ZERO)) {
            log.announce(EventKind::Whale).place = Some(whale.hull.centre);
        }
        for boat in &mut self.fishing_boats {
            if log.now.0.is_multiple_of(FISHING_DECIDES_EVERY.0) {
                boat.choose_way(course, random);
                boat.warn_off(racers, log);
            }
            boat.chug(&course.water);
        }
        self.marshals.iter_mut().for_each(|marshal| marshal.patrol(time, racers, log));
        self.flocks.iter_mut().for_each(|flock| flock.watch(racers, log));
    }
}

impl FishingBoat {
    /// Any turn may be taken, but open water near home and out of the racers' way weighs most.
    fn choose_way(&mut self, course: &Course, random: &mut Random) {
        let Hull { centre, ahead, .. } = self.hull;
        let way = |turn: f32| Vec2::from_angle(turn).rotate(ahead);
        let weight = |&(turn, liking): &(f32, f32)| {
            let room = course.water.room(centre, way(turn), FISHING_DEPTH, FISHING_LOOKOUT);
            let bound_for = centre + way(turn) * room;
            let to_pit =
                course.nearest(Feature::Pit, bound_for).map_or(0.0, |pit| pit.distance(bound_for));
            let to_line = |place| course.route.nearest_link(place).1 - FISHING_BERTH;
            let to_line = to_line(bound_for).min(to_line(centre.lerp(bound_for, 0.4)));
            let quiet = to_line.min(to_pit - 2.0 * PIT_RADIUS).clamp(0.5, FISHING_LOOKOUT);
            let is_home = bound_for.distance(self.home) < FISHING_GROUNDS;
            liking * room * quiet * quiet * if is_home { 1.0 } else { FISHING_WANDERLUST }
        };
        let chosen = FISHING_TURNS.choose_weighted(random, weight);
        self.wanted = chosen.map_or_else(|_| course.water.seaward(centre), |&(turn, _)| way(turn));
    }

    fn warn_off(&self, racers: &[Boat], log: &mut IncidentLog) {
        let centre = self.hull.centre;
        if let Some(racer) = racers.iter().find(|boat| boat.place.distance(centre) < HORN_RANGE) {
            log.note(EventKind::Horn, racer).place = Some(centre);
        }
    }

    fn chug(&mut self, water: &Water) {
        let hull = &mut self.hull;
        let swing = hull.ahead.perp_dot(self.wanted).clamp(-0.2, 0.2) * 5.0;
        hull.ahead += hull.ahead.perp() * swing * FISHING_TURN_RATE * Ticks::STEP_SECONDS;
        hull.ahead = hull.ahead.normalize();
        let onward = hull.centre + hull.ahead * FISHING_SPEED * Ticks::STEP_SECONDS;
        if water.depth(onward) >= FISHING_DEPTH.min(water.depth(hull.centre)) {
            hull.centre = onward;
        }
    }
}

impl Whale {
    /// It circles its home, once in three dives.
    fn at(home: Vec2, time: Ticks) -> Self {
        let circuit = WHALE_CYCLE * 3;
        let out = Vec2::from_angle(TAU * Ticks(time.0 % circuit.0).fraction_of(circuit));
        let hull = Hull { centre: home + out * WHALE_CIRCUIT, ahead: out.perp(), half: WHALE_HULL };
        Self { hull, up_for: Some(Ticks(time.0 % WHALE_CYCLE.0)).filter(|&age| age < WHALE_UP) }
    }
}
