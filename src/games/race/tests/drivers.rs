//! Simulated people at the helm. They see the race late, and press keys with one finger.

use std::collections::VecDeque;

use glam::Vec2;
use tuicade_engine::random::unit_noise;
use tuicade_engine::testing::late_player::CLUMSY_LATE;
use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Button, Input, Ticks};

use super::ME;
use crate::games::race::advice::Advice;
use crate::games::race::map::{Line, Pickup};
use crate::games::race::rules::{Boat, Helm, Race, RaceStage, Task, Throttle, turn_between};

/// How far down the arrows on the water a driver looks, in pixels.
const LOOK_AHEAD: f32 = 24.0;
/// How many steps the heading may be off before a driver bothers.
const SLACK: f32 = 0.65;
/// How near a flag must be before a driver turns off for it.
const IN_SIGHT: f32 = 50.0;
/// How far a newcomer's aim strays each way, in pixels, and how often it changes.
const STRAY: f32 = 7.0;
const STRAY_EVERY: Ticks = Ticks::millis(1500);

/// The presses whose effect a driver has not yet seen.
#[derive(Default)]
struct Memory {
    now: Ticks,
    presses: VecDeque<(Ticks, Button)>,
}

impl Memory {
    fn tick(&mut self, lag: Ticks) {
        self.now += Ticks::ONE;
        self.presses.retain(|&(at, _)| self.now - at <= lag);
    }

    fn note(&mut self, button: Button) {
        self.presses.push_back((self.now, button));
    }

    /// The helm as the driver supposes it is by now.
    fn helm(&self, seen: &Boat) -> Helm {
        let mut helm = seen.helm;
        for &(_, button) in &self.presses {
            helm.handle(Input::Press(button), helm.wanted(), seen.is_stalled());
        }
        helm
    }
}

fn is_driving(seen: &Race) -> bool {
    seen.stage == RaceStage::Racing && seen.boat(ME).is_racing()
}

/// Steers roughly at the arrows on the water, and does what the tags say. It does not allow for
/// being late, and pays no heed to pylons, flags, hazards or other boats.
#[derive(Default)]
pub struct Newcomer {
    memory: Memory,
}

impl Newcomer {
    fn button(&self, race: &Race) -> Option<Button> {
        let (boat, course) = (race.boat(ME), &race.course);
        let helm = self.memory.helm(boat);
        let is_turning_off =
            boat.pit_ahead(course).is_some_and(|pit| boat.card.along + LOOK_AHEAD > pit.turn_off);
        let arrow = if is_turning_off {
            boat.way_to_pit(course)
        } else {
            course.route.point(boat.card.along + LOOK_AHEAD, Line::Driving)
        };
        let stray = |axis| unit_noise((race.clock.0 / STRAY_EVERY.0) as i32, axis, 0) - 0.5;
        let way = arrow + Vec2::new(stray(0), stray(1)) * 2.0 * STRAY - boat.place;
        let brake = (helm.throttle == Throttle::Full).then_some(helm.steering.levers().1);
        let go = (helm.throttle != Throttle::Full).then(|| helm.button_to_go(way));
        let steer = helm.button_to_face(way.to_angle(), SLACK);
        match Advice::for_boat(boat, race) {
            Some(Advice::InTow | Advice::Refuelling) => None,
            Some(Advice::Fuelled | Advice::OpenThrottle) => go,
            Some(Advice::BrakeForPit | Advice::Tipping) => brake,
            Some(Advice::Aground { way_off }) => self.memory.presses.is_empty().then_some(way_off),
            Some(Advice::GoRound) => {
                helm.button_to_face((boat.way_round(course) - boat.place).to_angle(), SLACK).or(go)
            }
            _ if race.tutor.as_ref().is_some_and(|it| it.lesson.task() == Some(Task::Float)) => {
                steer.or(go).or(Some(Button::Action))
            }
            _ => steer.or(go),
        }
    }
}

impl LatePlayer<Race> for Newcomer {
    fn react(&mut self, seen: &Race) -> Finger {
        self.memory.tick(CLUMSY_LATE);
        is_driving(seen).then(|| self.button(seen)).flatten().map_or(Finger::Lifted, Finger::Tap)
    }

    fn pressed(&mut self, meant: Button) {
        self.memory.note(meant);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Sensible,
    NeverPits,
    /// Takes the inside of every pylon that it can get to.
    IgnoresPylons,
    RamsEveryone,
}

/// Knows the game: allows for being late, aims for each gate and turns off for flags.
pub struct Regular {
    habit: Habit,
    lag: Ticks,
    memory: Memory,
}

impl Regular {
    pub fn new(habit: Habit, lag: Ticks) -> Self {
        Self { habit, lag, memory: Memory::default() }
    }

    /// The boat as the driver supposes it is by now.
    fn reckon(&self, seen: &Boat) -> Boat {
        let way = seen.velocity + Vec2::from_angle(seen.helm.wanted()) * seen.velocity.length();
        let gone = way / 2.0 * self.lag.as_secs();
        let mut boat =
            Boat { place: seen.place + gone, helm: self.memory.helm(seen), ..seen.clone() };
        boat.card.along += gone.length();
        boat
    }

    fn target(&self, race: &Race, boat: &Boat) -> Vec2 {
        let (course, next) = (&race.course, boat.card.next_gate);
        if self.habit != Habit::NeverPits
            && boat.pit_ahead(course).is_some_and(|pit| boat.card.along > pit.turn_off)
        {
            return boat.way_to_pit(course);
        }
        let is_on_the_way = |&flag: &Vec2| {
            (flag - boat.place).dot(boat.ahead) > 6.0
                && flag.distance(boat.place) < IN_SIGHT
                && boat.card.locate(flag, course) < course.gate(next).along - 2.0
        };
        let whim = match self.habit {
            Habit::IgnoresPylons => {
                let gate = course.gate(next);
                let is_near = gate.pylon().is_some()
                    && gate.beyond(boat.place) < -4.0
                    && gate.place.distance(boat.place) < IN_SIGHT;
                let far_on = course.route.point(boat.card.along + 3.0 * LOOK_AHEAD, Line::Driving);
                Some(if is_near { gate.place - gate.open_side() * 6.0 } else { far_on })
            }
            Habit::RamsEveryone => (race.others(ME))
                .find(|other| other.is_racing() && other.place.distance(boat.place) < LOOK_AHEAD)
                .map(|other| other.place + other.velocity * self.lag.as_secs()),
            Habit::Sensible | Habit::NeverPits => {
                boat.supplies.offers_of(Pickup::Flag, course).find(is_on_the_way)
            }
        };
        let in_sight = whim.filter(|&whim| course.water.is_clear(boat.place, whim, 2.0));
        in_sight.unwrap_or_else(|| boat.way_round(course))
    }

    fn button(&self, race: &Race) -> Option<Button> {
        let boat = self.reckon(race.boat(ME));
        let (helm, bearing) = (boat.helm, (self.target(race, &boat) - boat.place).to_angle());
        let wheel = helm.button_to_face(bearing, SLACK);
        let brake = helm.button_for(Throttle::Half).filter(|_| helm.throttle == Throttle::Full);
        let is_close = |pit: Vec2| pit.distance(boat.place) < LOOK_AHEAD;
        match Advice::for_boat(race.boat(ME), race) {
            Some(Advice::InTow | Advice::Refuelling) => None,
            Some(Advice::Fuelled) => helm.button_for(Throttle::Full),
            Some(Advice::BrakeForPit)
                if self.habit != Habit::NeverPits
                    && boat.pit_call.is_some_and(|pit| is_close(pit.place)) =>
            {
                brake
            }
            Some(Advice::Tipping) if turn_between(boat.heading, bearing).abs() > 0.5 => {
                brake.or(wheel)
            }
            _ => wheel.or(helm.button_for(Throttle::Full)),
        }
    }
}

impl LatePlayer<Race> for Regular {
    fn react(&mut self, seen: &Race) -> Finger {
        self.memory.tick(self.lag);
        is_driving(seen).then(|| self.button(seen)).flatten().map_or(Finger::Lifted, Finger::Tap)
    }

    fn pressed(&mut self, meant: Button) {
        self.memory.note(meant);
    }
}
