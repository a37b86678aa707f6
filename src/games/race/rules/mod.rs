//! The state of a race, and one tick of it.

mod birds;
mod boat;
mod card;
mod choices;
mod condition;
mod contact;
mod damage;
mod entrants;
mod fishing;
mod floats;
mod gates;
mod geometry;
mod guidance;
mod helm;
mod hull;
mod log;
mod marshal;
mod model;
mod pickups;
mod pit;
mod schedule;
mod stage;
mod standings;
mod supplies;
mod surroundings;
mod terms;
mod trail;
mod tutor;
mod waves;
mod whale;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use glam::Vec2;
use tuicade_engine::checksum::{hash_floats, hash_random};
use tuicade_engine::{Button, Input, Mode, Random, Seat, Seats, Setup, Stream, Ticks};

pub use self::birds::Flock;
pub use self::boat::Boat;
use self::boat::WaterState;
pub use self::card::{Card, penalty};
pub use self::choices::{BOAT, STEERING, steering};
pub use self::condition::{Condition, PitStop};
pub use self::entrants::cup_rival;
use self::entrants::{launch, name};
pub use self::floats::Float;
pub use self::geometry::{relative_to, turn_between};
pub use self::helm::{Helm, STEP, Steering, Throttle};
pub use self::hull::Hull;
pub use self::log::{Incident, IncidentLog};
use self::marshal::Marshal;
pub use self::model::Model;
pub use self::pickups::PICKUP_REACH;
pub use self::pit::{PitRule, TOW_REACH};
pub use self::stage::{FLY_OVER, RaceStage};
use self::supplies::Supplies;
use self::surroundings::Surroundings;
use self::terms::Terms;
pub use self::terms::Twist;
use self::trail::Trail;
pub use self::trail::{RIPPLES, Ripple};
pub use self::tutor::Task;
use self::tutor::Tutor;
pub use self::waves::{BIG_WAVE, RAMP};
pub use self::whale::Whale;
use super::map::Course;

/// What a seat is called if nobody has named it: the colour of its boat.
pub const SEAT_NAMES: [&str; Seat::MOST] = ["Gold", "Flame", "Orchid", "Aqua"];
/// Scales the speed of a boat in another's wake, which keeps the pack together.
const SLIPSTREAM: f32 = 1.07;
/// The same for a boat on ice.
const ICE_SPEED: f32 = 1.08;
/// How far astern a wake helps, and how far to each side, in pixels.
const SLIPSTREAM_REACH: Vec2 = Vec2::new(34.0, 4.0);
/// How long a finisher runs on, to clear the line.
const RUN_OUT: Ticks = Ticks::millis(700);

#[derive(Clone, Debug)]
pub struct Race {
    pub course: Arc<Course>,
    pub terms: Terms,
    pub stage: RaceStage,
    pub log: IncidentLog,
    /// The time since the gun, which stops when the race closes.
    pub clock: Ticks,
    /// One for each seat in a contest. Otherwise the computer's seats have none.
    pub boats: Vec<Boat>,
    pub floats: Vec<Float>,
    pub surroundings: Surroundings,
    /// In the lesson.
    pub tutor: Option<Tutor>,
    /// The names that people gave, and those of a cup's rivals.
    names: Arc<[Option<String>; Seat::MOST]>,
    /// The seats that were set up for people.
    pub people: Seats,
    /// The people who have not yet asked to skip what is being shown.
    watching: Seats,
    leader: Option<Seat>,
    random: Random,
}

impl Race {
    pub fn new(course: Arc<Course>, setup: &Setup) -> Self {
        let terms = Terms::of(setup, &course);
        let mut random = Stream::Rules.seeded(terms.seed);
        let people = setup.people().collect();
        Self {
            surroundings: Surroundings::new(&course, &mut random),
            boats: launch(&course, &terms, setup),
            course,
            terms,
            stage: RaceStage::first(setup.mode),
            log: IncidentLog::default(),
            clock: Ticks::ZERO,
            floats: Vec::new(),
            tutor: (setup.mode == Mode::Lesson).then_some(Tutor::START),
            names: Arc::new(std::array::from_fn(|index| name(setup, Seat(index as u8)))),
            people,
            watching: people,
            leader: None,
            random,
        }
    }

    /// A seat's boat, or the first boat for a seat that has none.
    pub fn boat(&self, seat: Seat) -> &Boat {
        self.boats.iter().find(|boat| boat.seat == seat).unwrap_or(&self.boats[0])
    }

    /// The index of the boat that a seat's keys drive, if there is one.
    pub fn driven_by(&self, seat: Seat) -> Option<usize> {
        let index = self.boats.iter().position(|boat| boat.seat == seat);
        index.filter(|&index| index == 0 || self.tutor.is_none())
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.given_name(seat).unwrap_or(SEAT_NAMES[seat.index()])
    }

    pub fn given_name(&self, seat: Seat) -> Option<&str> {
        self.names[seat.index()].as_deref()
    }

    pub fn others(&self, seat: Seat) -> impl Iterator<Item = &Boat> {
        self.boats.iter().filter(move |boat| boat.seat != seat)
    }

    pub fn advance(&mut self, inputs: &[Input]) {
        self.log.tick();
        self.surroundings.step(&self.course, &self.boats, &mut self.random, &mut self.log);
        if matches!(self.stage, RaceStage::Countdown { .. } | RaceStage::Racing) {
            Seat::all(Seat::MOST).zip(inputs).for_each(|(seat, &input)| self.obey(seat, input));
        }
        if self.stage == RaceStage::Racing {
            self.move_boats();
            self.teach();
        }
        self.advance_stage(inputs);
    }

    fn obey(&mut self, seat: Seat, input: Input) {
        let Some(index) = self.driven_by(seat) else { return };
        let boat = &mut self.boats[index];
        if !boat.is_racing() {
            return boat.helm.handle_locked(input);
        }
        let was_shut = matches!(boat.helm.throttle, Throttle::Stop | Throttle::Coast);
        if self.stage != RaceStage::Racing {
            boat.helm.handle_moored(input);
        } else if input == Input::Press(Button::Action) {
            self.floats.extend(boat.drop_float(&mut self.log));
        } else if boat.pit_stop.is_some() {
            boat.handle_in_pit(input, &self.course);
        } else {
            boat.helm.handle(input, boat.heading, boat.is_stalled());
        }
        if was_shut && boat.helm.throttle == Throttle::Full {
            self.reward_flying_start(index);
        }
    }

    fn move_boats(&mut self) {
        self.clock += Ticks::ONE;
        let before = self.map_boats(|boat| boat.place);
        let water_states = self.map_boats(|boat| self.water_state(boat));
        for (boat, water_state) in self.boats.iter_mut().zip(water_states.into_iter().flatten()) {
            if boat.is_due_back(self.log.now) {
                boat.restart(boat.way_round(&self.course) - boat.place, &mut self.log);
            }
            if boat.card.finished.is_some_and(|at| self.clock - at > RUN_OUT) {
                boat.helm.throttle = Throttle::Stop;
            }
            boat.sail(water_state, &mut self.log);
        }
        self.collide();
        let burns_fuel = self.tutor.as_ref().is_none_or(|tutor| tutor.task == Task::Pit);
        for (boat, from) in self.boats.iter_mut().zip(before.into_iter().flatten()) {
            let (course, log) = (&*self.course, &mut self.log);
            if boat.is_racing() {
                if burns_fuel {
                    boat.burn_fuel(from, course, log);
                    boat.update_pit_call(course, log);
                }
                boat.use_pit(self.terms.pit_rule, course, log);
                boat.collect_pickups(course, &self.terms, &mut self.random, log);
                boat.ride_waves(course, log);
            }
            if boat.card.finished.is_none() {
                boat.mark_card(from, course, self.clock, log);
            }
            boat.leave_trail(log.now);
        }
        self.note_leader();
    }

    /// A value for each boat, padded with `None`. Every tick needs several, so it is not a `Vec`.
    fn map_boats<'a, T>(&'a self, value: impl Fn(&'a Boat) -> T) -> [Option<T>; Seat::MOST] {
        std::array::from_fn(|index| self.boats.get(index).map(&value))
    }

    fn water_state(&self, boat: &Boat) -> WaterState {
        let is_icy = self.course.is_icy(boat.place);
        let slipstream = if self.is_in_slipstream(boat) { SLIPSTREAM } else { 1.0 };
        let speed_factor = slipstream * if is_icy { ICE_SPEED } else { 1.0 };
        WaterState {
            wind: self.surroundings.wind,
            current: self.course.current(boat.place),
            is_icy,
            speed_factor,
        }
    }

    pub fn is_in_slipstream(&self, boat: &Boat) -> bool {
        self.others(boat.seat).any(|other| {
            let apart = relative_to(other.ahead, other.place - boat.place);
            (0.0..SLIPSTREAM_REACH.x).contains(&apart.x)
                && apart.y.abs() < SLIPSTREAM_REACH.y
                && other.velocity.dot(boat.ahead) > Model::FASTEST / 2.0
        })
    }

    /// The shore comes last, so that no other push can leave a boat on land.
    fn collide(&mut self) {
        let log = &mut self.log;
        let mut rest = &mut self.boats[..];
        while let Some((boat, others)) = rest.split_first_mut() {
            for other in others.iter_mut() {
                if boat.is_solid(log.now) && other.is_solid(log.now) {
                    boat.meet_boat(other, log);
                }
            }
            if boat.is_solid(log.now) {
                self.floats.retain(|float| !boat.meet_float(float, log));
                self.surroundings.obstacles().for_each(|(hull, _)| boat.meet_obstacle(&hull, log));
                self.surroundings.flocks.iter().for_each(|flock| boat.meet_flock(flock, log));
            }
            if !boat.is_airborne() {
                self.course.pylons.iter().for_each(|pylon| boat.meet_pylon(pylon.place, log));
            }
            boat.meet_shore(&self.course.water, log);
            rest = others;
        }
    }
}

impl Hash for Race {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.stage, self.log.now, self.clock, &self.boats, self.watching).hash(hasher);
        self.tutor.iter().for_each(|tutor| tutor.hash(hasher));
        hash_random(&self.random, hasher);
        let floats = self.floats.iter().map(|float| float.place);
        let places = floats.chain(self.surroundings.obstacles().map(|(hull, _)| hull.centre));
        hash_floats(places.flat_map(<[f32; 2]>::from), hasher);
    }
}
