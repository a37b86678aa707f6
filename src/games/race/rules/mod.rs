//! The state of a race, and one tick of it.

mod boat;
mod card;
mod contact;
mod helm;
mod hull;
mod life;
mod log;
mod model;
mod stage;
mod standings;
mod stores;
mod trail;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use boat::{Boat, Condition};
pub use card::Card;
use glam::Vec2;
pub use helm::{Helm, STEP, Steering, Throttle, turn_between};
pub use hull::Hull;
pub use life::{BIRDS_AWAY, Flock, Life, Whale};
pub use log::{Incident, Log};
pub use model::Model;
pub use stage::{FLY_OVER, Stage};
pub use stores::{FLOATS, Float, Stores};
use strum::VariantArray;
pub use trail::{RIPPLES, Trail};
use tuicade_engine::checksum::hash_floats;
use tuicade_engine::text::symbols;
use tuicade_engine::{Button, Input, Random, Seat, Seats, Setup, Stream, Ticks};

use self::boat::Seaway;
use super::events::EventKind;
use super::map::{Course, Feature, Line, SURF_RADIUS};
use super::{BOAT, INFO, steering};

/// Scales the speed of a boat in another's wake, which keeps the pack together.
const SLIPSTREAM: f32 = 1.07;
/// How far astern a wake helps, and how far to each side.
const SLIPSTREAM_REACH: Vec2 = Vec2::new(34.0, 4.0);
/// The share of its speed that a boat keeps through each wave.
const WAVE_KEPT: f32 = 0.8;
/// Waves are nothing to a boat below this share of its top speed.
const WAVE_PACE: f32 = 0.5;
const WAVE_EVERY: Ticks = Ticks::millis(450);
/// How long a finisher runs on, to clear the line.
const RUN_OUT: Ticks = Ticks::millis(700);
/// How far down the course a restarted boat is pointed, in pixels.
const RESTART_AIM: f32 = 20.0;
/// The most letters of a name that are shown.
const NAME_LETTERS: usize = 10;

#[derive(Clone, Debug)]
pub struct Race {
    pub course: Arc<Course>,
    pub stage: Stage,
    pub log: Log,
    /// The time since the gun, which stops when the race closes.
    pub clock: Ticks,
    pub boats: [Boat; Seat::MOST],
    pub floats: Vec<Float>,
    pub life: Life,
    names: Arc<[String; Seat::MOST]>,
    /// The seats that were set up for people.
    pub people: Seats,
    /// The people who have not yet asked to skip what is being shown.
    watching: Seats,
    leader: Option<Seat>,
    random: Random,
}

impl Race {
    pub fn new(course: Arc<Course>, setup: &Setup) -> Self {
        let mut random = Stream::Rules.seeded(setup.seed);
        let models = models(setup);
        let boats = std::array::from_fn(|index| {
            let seat = Seat(index as u8);
            let helm = Helm::new(steering(setup, seat), course.route.direction(0.0));
            let lane = (index + 1 + (setup.seed % Seat::MOST as u64) as usize) % Seat::MOST;
            Boat::new(seat, models[index], helm, course.berth(lane), Stores::full(&course))
        });
        let name = |index: usize| {
            let name = setup.seats[index].name.as_deref().unwrap_or(INFO.seats[index]);
            symbols(name).take(NAME_LETTERS).collect()
        };
        let people = setup.people().collect();
        Self {
            life: Life::new(&course, &mut random),
            course,
            stage: Stage::FlyOver,
            log: Log::default(),
            clock: Ticks::ZERO,
            boats,
            floats: Vec::new(),
            names: Arc::new(std::array::from_fn(name)),
            people,
            watching: people,
            leader: None,
            random,
        }
    }

    pub fn boat(&self, seat: Seat) -> &Boat {
        &self.boats[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn others(&self, seat: Seat) -> impl Iterator<Item = &Boat> {
        self.boats.iter().filter(move |boat| boat.seat != seat)
    }

    pub fn advance(&mut self, inputs: &[Input]) {
        self.log.tick();
        self.life.step(&self.course, &self.boats, &mut self.random, &mut self.log);
        if matches!(self.stage, Stage::Countdown { .. } | Stage::Racing) {
            Seat::all(Seat::MOST).zip(inputs).for_each(|(seat, &input)| self.obey(seat, input));
        }
        if self.stage == Stage::Racing {
            self.race();
        }
        self.advance_stage(inputs);
    }

    fn obey(&mut self, seat: Seat, input: Input) {
        let boat = &mut self.boats[seat.index()];
        if !boat.is_racing() {
            return;
        }
        let was_shut = boat.helm.throttle == Throttle::Stop;
        if self.stage != Stage::Racing {
            boat.helm.handle_moored(input);
        } else if input == Input::Press(Button::Action) {
            self.floats.extend(boat.drop_float(&mut self.log));
        } else {
            // The arrow that stopped a boat in its pit may still be held, so it waits for the tank.
            let is_filling = boat.stores.is_refuelling && boat.stores.fuel < 1.0;
            boat.helm.handle(input, boat.heading, boat.is_stalled() && !is_filling);
        }
        if was_shut && boat.helm.throttle == Throttle::Full {
            self.reward_flying_start(seat);
        }
    }

    fn race(&mut self) {
        self.clock += Ticks::ONE;
        let before = self.boats.each_ref().map(|boat| boat.place);
        let seaways = self.boats.each_ref().map(|boat| self.seaway(boat));
        for (boat, seaway) in self.boats.iter_mut().zip(seaways) {
            if boat.is_due_back(self.log.now) {
                let onward = self.course.route.point(boat.card.along + RESTART_AIM, Line::Driving);
                boat.restart(onward - boat.place, &mut self.log);
            }
            if boat.card.finished.is_some_and(|at| self.clock - at > RUN_OUT) {
                boat.helm.throttle = Throttle::Stop;
            }
            boat.sail(seaway, &mut self.log);
        }
        self.collide();
        for (boat, from) in self.boats.iter_mut().zip(before) {
            let (course, log) = (&*self.course, &mut self.log);
            if boat.is_racing() {
                boat.burn_fuel(course, log);
                boat.use_pit(course, log);
                boat.collect_pickups(course, &mut self.random, log);
                ride_waves(boat, course, log);
            }
            if boat.card.finished.is_none() {
                boat.mark_card(from, course, self.clock, log);
            }
            boat.leave_trail(log.now);
        }
        self.note_leader();
    }

    fn seaway(&self, boat: &Boat) -> Seaway {
        let ease = if self.is_in_slipstream(boat) { SLIPSTREAM } else { 1.0 };
        Seaway { drift: self.life.wind, ease }
    }

    pub fn is_in_slipstream(&self, boat: &Boat) -> bool {
        self.others(boat.seat).any(|other| {
            let apart = other.place - boat.place;
            (0.0..SLIPSTREAM_REACH.x).contains(&apart.dot(other.ahead))
                && other.ahead.perp_dot(apart).abs() < SLIPSTREAM_REACH.y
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
                self.life.obstacles().for_each(|hull| boat.meet_obstacle(hull, log));
            }
            self.course.pylons.iter().for_each(|pylon| boat.meet_pylon(pylon.place, log));
            boat.meet_shore(&self.course.water, log);
            rest = others;
        }
    }
}

fn ride_waves(boat: &mut Boat, course: &Course, log: &mut Log) {
    if course.is_near(Feature::Surf, boat.place, SURF_RADIUS)
        && boat.pace() > WAVE_PACE
        && !log.has(EventKind::Wave, boat.seat, WAVE_EVERY)
    {
        boat.velocity *= WAVE_KEPT;
        log.note(EventKind::Wave, boat);
    }
}

/// Each seat's choice. A person who made none has the first, and the computer takes what is left.
fn models(setup: &Setup) -> [Model; Seat::MOST] {
    let mut picks: [_; Seat::MOST] = std::array::from_fn(|index| setup.seats[index].picked(&BOAT));
    for seat in setup.people() {
        picks[seat.index()].get_or_insert(0);
    }
    let mut spare = (0..Model::VARIANTS.len()).filter(|&model| !picks.contains(&Some(model)));
    picks.map(|pick| Model::VARIANTS[pick.or_else(|| spare.next()).unwrap_or(0)])
}

impl Hash for Race {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.stage, self.log.now, self.clock, &self.boats, self.watching).hash(hasher);
        let floats = self.floats.iter().map(|float| float.place);
        let places = floats.chain(self.life.obstacles().map(|hull| hull.centre));
        hash_floats(places.flat_map(<[f32; 2]>::from), hasher);
    }
}
