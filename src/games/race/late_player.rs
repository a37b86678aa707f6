//! A simulated person at the helm: late, with one finger, and following the marks on the water.

use std::collections::VecDeque;

use glam::Vec2;
use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Button, Input, Seat, Ticks};

use super::map::{Feature, Line, PIT_RADIUS, Pickup};
use super::rules::{Boat, Helm, Race, Stage, Throttle, turn_between};

const TAP_EVERY: Ticks = Ticks(8);
/// How far down the arrows on the water the player looks, in pixels.
const LOOK_AHEAD: f32 = 24.0;
/// How many steps the heading may be off before the player bothers.
const SLACK: f32 = 0.65;
/// How near a pit or a flag must be before the player turns off for it.
const IN_SIGHT: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Sensible,
    NeverPits,
    /// Takes the inside of every pylon that it can get to.
    IgnoresPylons,
    RamsEveryone,
}

/// How the player works the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Counts out taps, as someone does who knows the game.
    Taps,
    /// Holds a key until the boat looks right, as a newcomer does.
    Holds,
}

pub struct Driver {
    touch: Touch,
    habit: Habit,
    /// How late it sees things, which a person soon learns to allow for.
    lag: Ticks,
    now: Ticks,
    /// The taps whose effect it has not yet seen.
    unseen: VecDeque<(Ticks, Button)>,
    last_tap: Ticks,
}

impl Driver {
    pub fn new(touch: Touch, habit: Habit, lag: Ticks) -> Self {
        Self { touch, habit, lag, now: Ticks::ZERO, unseen: VecDeque::new(), last_tap: Ticks::ZERO }
    }

    /// The boat as the player supposes it is by now.
    fn reckon(&self, seen: &Boat) -> (Vec2, Helm) {
        let mut helm = seen.helm;
        for &(_, button) in &self.unseen {
            helm.handle(Input::Press(button), helm.wanted(), false);
        }
        let way = seen.velocity + Vec2::from_angle(seen.helm.wanted()) * seen.velocity.length();
        (seen.place + way / 2.0 * self.lag.as_secs(), helm)
    }

    fn pit(&self, race: &Race, boat: &Boat) -> Option<Vec2> {
        let pit = boat.pit_to_make_for(&race.course).filter(|_| self.habit != Habit::NeverPits)?;
        can_turn_off_for(race, boat, pit).then_some(pit)
    }

    fn target(&self, race: &Race, boat: &Boat, place: Vec2) -> Vec2 {
        let (course, gate) = (&race.course, race.course.gate(boat.card.next_gate));
        let along = boat.card.along + place.distance(boat.place);
        let in_sight = |&target: &Vec2| course.water.is_clear(boat.place, target, 2.0);
        let guides = [1.0, 0.6, 0.3]
            .map(|share| course.route.point(along + share * LOOK_AHEAD, Line::Driving));
        let guide = guides.into_iter().find(in_sight).unwrap_or(guides[2]);
        let is_gate_next = gate.along < along + LOOK_AHEAD && gate.beyond(place) < -6.0;
        let whim = match self.habit {
            Habit::IgnoresPylons => {
                Some(course.route.point(along + 3.0 * LOOK_AHEAD, Line::Driving))
            }
            Habit::RamsEveryone => (race.others(boat.seat))
                .find(|other| other.is_racing() && other.place.distance(place) < IN_SIGHT / 2.0)
                .map(|other| other.place + other.velocity * self.lag.as_secs()),
            Habit::Sensible | Habit::NeverPits => (boat.stores.on_offer(course))
                .filter(|&(pickup, at)| {
                    pickup == Pickup::Flag && (at - place).dot(boat.ahead) > 6.0
                })
                .map(|(_, at)| at)
                .find(|&flag| can_turn_off_for(race, boat, flag)),
        };
        let is_heeded = is_gate_next && self.habit != Habit::IgnoresPylons;
        let mouth = is_heeded.then(|| gate.mouth()).filter(in_sight);
        self.pit(race, boat).or(whim.filter(in_sight)).or(mouth).unwrap_or(guide)
    }

    fn button(&self, race: &Race) -> Option<Button> {
        let boat = race.boat(Seat::FIRST);
        let (place, helm) = self.reckon(boat);
        let pit = race
            .course
            .nearest(Feature::Pit, place)
            .filter(|pit| pit.distance(place) < PIT_RADIUS - 1.0);
        let is_filling = boat.is_in_pit(&race.course)
            && helm.throttle < Throttle::Full
            && boat.stores.fuel < 0.95;
        let is_arriving =
            pit.is_some() && self.habit != Habit::NeverPits && boat.is_low_on_fuel(&race.course);
        if is_arriving || (is_filling && self.habit != Habit::NeverPits && !boat.is_tipping()) {
            return helm.button_for(Throttle::Half).filter(|_| helm.throttle == Throttle::Full);
        }
        let bearing = (self.target(race, boat, place) - place).to_angle();
        let is_tipping = boat.is_tipping() && turn_between(boat.heading, bearing).abs() > 0.5;
        let lever = helm.button_for(if is_tipping { Throttle::Half } else { Throttle::Full });
        let wheel = helm.button_to_face(bearing, SLACK);
        if is_tipping { lever.or(wheel) } else { wheel.or(lever) }
    }
}

/// Whether a place is close, in plain sight, and this side of the next pylon.
fn can_turn_off_for(race: &Race, boat: &Boat, place: Vec2) -> bool {
    let (course, next) = (&race.course, boat.card.next_gate);
    place.distance(boat.place) < IN_SIGHT
        && course.locate(place, next) < course.gate(next).along - 2.0
        && course.water.is_clear(boat.place, place, 1.0)
}

impl LatePlayer<Race> for Driver {
    fn react(&mut self, seen: &Race) -> Finger {
        self.now += Ticks::ONE;
        self.unseen.retain(|&(at, _)| self.now - at <= self.lag);
        if seen.stage != Stage::Racing || !seen.boat(Seat::FIRST).is_racing() {
            return Finger::Lifted;
        }
        if self.touch == Touch::Holds {
            return self.button(seen).map_or(Finger::Lifted, Finger::Hold);
        }
        let button = self.button(seen).filter(|_| self.now - self.last_tap >= TAP_EVERY);
        let Some(button) = button else { return Finger::Lifted };
        self.last_tap = self.now;
        self.unseen.push_back((self.now, button));
        Finger::Tap(button)
    }
}
