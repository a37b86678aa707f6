//! The autopilot, which is also every rival. A few times a second it lets its automaton change
//! state and makes a plan; on every tick it presses the one key that best serves that plan.

mod automaton;
mod character;
mod navigation;
mod pilot;
mod senses;
mod skill;
mod tactics;

use std::ops::Range;

use rand::RngExt;
use tuicade_engine::{Autopilot, Button, Input, Mode, Occupant, Seat, Setup, Stream, Ticks};

pub use self::automaton::State;
pub use self::character::Character;
pub use self::pilot::Pilot;
use self::pilot::Plan;
use self::senses::Senses;
use self::skill::Skill;
use super::events::EventKind;
use super::map::{Feature, Line, NAVIGABLE, PIT_RADIUS};
use super::rules::{Boat, Race, RaceStage, Task, Throttle, cup_rival, turn_between};

/// How many steps the wanted heading may be off. Over a half, so that the rudder does not flap.
const STEERING_SLACK: f32 = 0.6;
/// How much of its slide a pilot steers against, and the most in radians.
const COUNTERSTEER: (f32, f32) = (0.5, 0.3);
const SKID_COUNTERSTEER: (f32, f32) = (0.8, 0.55);
/// How far over or under its planned pace a boat gets before the throttle is moved.
const PACE_SLACK: f32 = 0.03;
/// A turn of over this many radians is taken at half throttle, by a boat above `HAIRPIN_PACE`.
const HAIRPIN: f32 = 1.5;
const HAIRPIN_PACE: f32 = 0.5;
const FLOAT_EVERY: Ticks = Ticks::secs(3);
/// Ticks from the gun to the throttle, for a start in time for the boost and for one that is not.
const SHARP_START: Range<u32> = 4..14;
const SLOW_START: Range<u32> = 32..40;
/// The range from which each pilot draws its `pit_window`, in tanks of fuel.
const PIT_WINDOWS: Range<f32> = 0.65..0.92;
/// How near a place on its path a pilot comes before it makes for the next.
const PATH_REACH: f32 = 4.0;
const REPLAN_PATH_EVERY: Ticks = Ticks::secs(2);

impl Autopilot<Race> for Pilot {
    fn take_over(race: &Race, setup: &Setup, seat: Seat) -> Self {
        let skill = match setup.seat(seat).occupant {
            _ if setup.mode == Mode::Trial => Skill::FLAWLESS,
            Occupant::Person => Skill::BEST,
            Occupant::Computer if setup.daily.is_some() => Skill::DAILY,
            Occupant::Computer => Skill::of(setup.difficulty),
        };
        let character = cup_rival(setup, seat).and_then(Character::of);
        let skill = character.map_or(skill, |character| character.shape(skill));
        let mut random = Stream::Autopilot(seat).seeded(race.terms.seed);
        let delays = if random.random_bool(skill.sharp_start) { SHARP_START } else { SLOW_START };
        let goal = race.boat(seat).place + race.boat(seat).ahead;
        Self {
            seat,
            skill,
            character,
            noise_seed: random.random(),
            start_delay: Ticks(random.random_range(delays)),
            pit_window: random.random_range(PIT_WINDOWS),
            state: State::Start,
            since: race.log.now,
            stalled_for: Ticks::ZERO,
            goal,
            plan: Plan { target: goal, pace: 1.0, drops_float: false },
            path: Vec::new(),
        }
    }

    fn input(&mut self, race: &Race) -> Input {
        let boat = race.boat(self.seat);
        match race.stage {
            _ if race.driven_by(self.seat).is_none() => Input::Idle,
            RaceStage::FlyOver => Input::Press(Button::Action),
            RaceStage::Racing if race.clock >= self.start_delay && boat.is_racing() => {
                let is_trying =
                    self.plan.pace > 0.0 && boat.is_stalled() && boat.pit_stop.is_none();
                self.stalled_for =
                    if is_trying { self.stalled_for + Ticks::ONE } else { Ticks::ZERO };
                // Pilots think on different ticks, to spread the work.
                let count = race.clock.0 + u32::from(self.seat.0);
                if count.is_multiple_of(self.skill.thinks_every.0) {
                    self.think(race);
                }
                self.button(race, boat).map_or(Input::Idle, Input::Press)
            }
            _ => {
                // A flip or a wreck ends whatever it was doing.
                if !boat.is_upright() {
                    (self.state, self.since) = (State::Recover, race.log.now);
                    self.path.clear();
                }
                Input::Idle
            }
        }
    }
}

impl Pilot {
    fn think(&mut self, race: &Race) {
        let senses = Senses::new(self, race);
        if let Some(state) = self.state.next(|cue| senses.notice(cue)) {
            (self.state, self.since) = (state, race.log.now);
            self.path.clear();
        }
        if matches!(self.state, State::Collided | State::Recover) {
            self.update_path(race);
        }
        self.goal = Senses::new(self, race).goal();
        self.plan = Senses::new(self, race).plan();
    }

    /// Finds a way back to the line if it has none, and cuts off what is already in plain sight.
    fn update_path(&mut self, race: &Race) {
        let (course, boat) = (&race.course, race.boat(self.seat));
        if self.path.is_empty() || race.log.now - self.since > REPLAN_PATH_EVERY {
            let line = navigation::pursuit_point(course, boat, Line::Driving);
            (self.path, self.since) = (course.water.path(boat.place, line), race.log.now);
        }
        let depth = NAVIGABLE.min(course.water.depth(boat.place));
        while let [.., after, next] = self.path[..]
            && (course.water.is_clear(boat.place, after, depth)
                || boat.place.distance(next) < PATH_REACH)
        {
            self.path.pop();
        }
    }

    fn button(&self, race: &Race, boat: &Boat) -> Option<Button> {
        let heading = self.heading_to_steer(race, boat);
        let throttle = self.throttle(race, boat, heading);
        // Under point steering an arrow opens the throttle, which would end a pit stop.
        let may_steer = throttle != Throttle::Stop || boat.helm.has_rudder();
        let wheel = boat.helm.button_to_face(heading, STEERING_SLACK).filter(|_| may_steer);
        let has_just_dropped = race.log.has(EventKind::FloatDropped, self.seat, FLOAT_EVERY);
        let is_asked_to =
            race.tutor.as_ref().is_some_and(|it| it.lesson.task() == Some(Task::Float));
        let float =
            ((self.plan.drops_float || is_asked_to) && !has_just_dropped).then_some(Button::Action);
        boat.helm.button_for(throttle).or(wheel).or(float)
    }

    /// Any pace between half and full is kept by working the throttle between the two.
    fn throttle(&self, race: &Race, boat: &Boat, heading: f32) -> Throttle {
        let pace = self.plan.pace;
        let slack = if boat.helm.throttle == Throttle::Full { PACE_SLACK } else { -PACE_SLACK };
        let is_flat_out = pace >= 1.0 || race.log.now < boat.boosted_until;
        let is_hairpin =
            turn_between(boat.heading, heading).abs() > HAIRPIN && boat.pace() > HAIRPIN_PACE;
        if pace < 0.0 {
            Throttle::Astern
        } else if pace == 0.0 {
            Throttle::Stop
        } else if race.course.is_near(Feature::Pit, boat.place, PIT_RADIUS + 1.0) {
            // At half throttle the pit's crew would catch it.
            Throttle::Full
        } else if boat.is_tipping() || is_hairpin || !(is_flat_out || boat.pace() < pace + slack) {
            Throttle::Half
        } else {
            Throttle::Full
        }
    }

    /// The heading that takes a sliding, drifting boat to its target.
    fn heading_to_steer(&self, race: &Race, boat: &Boat) -> f32 {
        let (share, most) =
            if self.state == State::Skidding { SKID_COUNTERSTEER } else { COUNTERSTEER };
        let bearing = (self.plan.target - boat.place).normalize_or(boat.ahead);
        let track = (boat.velocity + race.course.current(boat.place)).normalize_or_zero();
        let slide = track.perp_dot(bearing) * boat.pace().min(1.0);
        bearing.to_angle() + (slide * share).clamp(-most, most)
    }
}
