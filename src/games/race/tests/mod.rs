//! The race's tests, and what they share.

mod drivers;
mod handling;
mod hazards;
mod lesson;
mod maps;
mod modes;
mod people;
mod pictures;
mod pits;
mod rivals;
mod running;

use glam::Vec2;
use tuicade_engine::testing::{Play, seeds, setup_on};
use tuicade_engine::{Autopilot, Difficulty, Game, Input, MapChoice, MapFile, Seat, Setup, Ticks};

use super::ai::Pilot;
use super::events::EventKind;
use super::rules::{Boat, Helm, Race, RaceStage, Steering, Throttle};
use super::{INFO, MAPS};
use crate::games::example_map;

const ME: Seat = Seat::FIRST;
/// On the example course, with room all round for a full circle.
const OPEN_WATER: Vec2 = Vec2::new(66.0, 66.0);

/// A setup on each course for each seed.
pub fn sweep(difficulty: Difficulty, sample: u64) -> impl Iterator<Item = Setup> {
    MAPS.iter().flat_map(move |map| sweep_on(map, difficulty, sample))
}

fn sweep_on(
    map: &'static MapFile,
    difficulty: Difficulty,
    sample: u64,
) -> impl Iterator<Item = Setup> {
    let map = Some(MapChoice::BuiltIn(map));
    seeds(sample).map(move |seed| Setup { seed, difficulty, map: map.clone(), ..Setup::new(&INFO) })
}

/// A race on each course, at the gun.
fn each_course() -> impl Iterator<Item = Race> {
    MAPS.iter().map(|map| {
        Race::at_the_gun(&Setup { map: Some(MapChoice::BuiltIn(map)), ..Setup::new(&INFO) })
    })
}

/// On the small course in the manual.
fn example() -> Setup {
    setup_on(&INFO, &example_map(&INFO))
}

/// A race with an autopilot ready for every seat.
struct Heat {
    race: Race,
    pilots: Vec<Pilot>,
}

impl Heat {
    fn new(setup: &Setup) -> Self {
        let race = Race::start(setup).unwrap();
        let pilots = Seat::all(Seat::MOST).map(|seat| Pilot::take_over(&race, setup, seat));
        Self { pilots: pilots.collect(), race }
    }

    /// Plays a tick, with `own` in place of the first seat's autopilot if it is given.
    fn step(&mut self, own: Option<Input>) {
        let mut inputs: [_; Seat::MOST] =
            std::array::from_fn(|seat| self.pilots[seat].input(&self.race));
        inputs[ME.index()] = own.unwrap_or(inputs[ME.index()]);
        self.race.advance(&inputs);
    }

    /// Lets the autopilots play to the end, and shows `watch` every tick.
    fn run(mut self, mut watch: impl FnMut(&Self)) -> Race {
        while self.race.stage != RaceStage::Over {
            self.step(None);
            watch(&self);
        }
        self.race
    }
}

/// For putting one boat through its paces while the others lie at the dock.
impl Race {
    fn at_the_gun(setup: &Setup) -> Self {
        let mut race = Self::start(setup).unwrap();
        race.wait_until(|race| race.stage == RaceStage::Racing);
        race
    }

    /// On the example course, a second after the gun.
    fn under_way() -> Self {
        let mut race = Self::start(&example()).unwrap();
        race.wait_until(|race| race.clock == Ticks::secs(1));
        race
    }

    fn me(&mut self) -> &mut Boat {
        &mut self.boats[ME.index()]
    }

    /// Sets a boat going flat out under rudder steering.
    fn launch(&mut self, seat: Seat, place: Vec2, way: Vec2) {
        let boat = &mut self.boats[seat.index()];
        boat.helm = Helm::new(Steering::Rudder, way);
        boat.helm.throttle = Throttle::Full;
        (boat.place, boat.ahead, boat.heading) = (place, way, way.to_angle());
        boat.velocity = way * boat.model.performance().top_speed;
    }

    /// Whether this happened to the first seat on the last tick.
    fn saw(&self, what: EventKind) -> bool {
        self.log.has(what, ME, Ticks::ONE)
    }
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}
