//! What shares the water with the race: fishing boats, marshals, a whale, birds and the weather.

use glam::Vec2;
use rand::RngExt;
use tuicade_engine::{Random, Ticks};

use super::fishing::FishingBoat;
use super::geometry::angle_in_cycle;
use super::{Boat, Flock, Hull, IncidentLog, Marshal, Whale};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Feature};

const GUST_CYCLE: Ticks = Ticks::secs(23);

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
        let launch = |home| FishingBoat::new(home, random);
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
        let gust = libm::sinf(angle_in_cycle(time, GUST_CYCLE));
        self.wind = course.wind * (0.65 + 0.35 * gust);

        self.whales.clear();
        self.whales.extend(course.all(Feature::Whale).map(|home| Whale::at(home, time)));
        for whale in self.whales.iter().filter(|whale| whale.up_for == Some(Ticks::ZERO)) {
            log.announce(EventKind::Whale).place = Some(whale.hull.centre);
        }
        self.fishing_boats.iter_mut().for_each(|boat| boat.wander(course, racers, random, log));
        self.marshals.iter_mut().for_each(|marshal| marshal.patrol(time, racers, log));
        self.flocks.iter_mut().for_each(|flock| flock.watch(racers, log));
    }
}
