//! The controls. Everything latches, since most terminals never say that a key was let go.

use std::f32::consts::TAU;

use glam::Vec2;
use strum::VariantArray;
use tuicade_engine::{Button, Direction, Input};

use super::turn_between;

/// The headings that can be asked for, evenly round the circle.
const POINTS: i32 = 16;
/// The angle of one press of the rudder.
pub const STEP: f32 = TAU / POINTS as f32;
/// The steps of one press under point steering: half a right angle, so that a tap reaches the
/// diagonals. The hull takes about a keyboard's delay to swing that far, so a held key is smooth.
const POINT_STEPS: i32 = 2;
/// The share of a step within which the hull has reached the wanted heading.
const CAUGHT_UP: f32 = 0.001;
const ABOUT_TURN: i32 = -POINTS / 2;
/// How many steps quick presses may put the wanted heading ahead of the hull.
const MOST_STEPS_AHEAD: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Steering {
    /// Each arrow turns the boat towards that side of the screen.
    Point,
    /// Left and right turn the boat to its own left and right.
    Rudder,
    /// The rudder, with a throttle that is open only while its key is down.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throttle {
    Astern,
    /// Shut, with the brake on.
    Stop,
    /// Shut, with the brake off.
    Coast,
    Half,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Helm {
    pub steering: Steering,
    pub throttle: Throttle,
    /// The wanted heading, in steps clockwise from the right of the screen.
    point: i32,
    /// Whether the throttle's key is down, as far as the terminal has said.
    is_throttle_held: bool,
}

impl Steering {
    /// The buttons that open the throttle and that brake, without turning.
    pub const fn levers(self) -> (Button, Button) {
        match self {
            Self::Rudder | Self::Classic => (Button::Up, Button::Down),
            Self::Point => (Button::Raise, Button::Lower),
        }
    }
}

impl Helm {
    pub fn new(steering: Steering, heading: Vec2) -> Self {
        let mut helm =
            Self { steering, throttle: Throttle::Stop, point: 0, is_throttle_held: false };
        helm.aim(heading);
        helm
    }

    /// Sets the wanted heading to the nearest that the keys can reach.
    pub fn aim(&mut self, heading: Vec2) {
        let steps = if self.has_rudder() { 1 } else { POINT_STEPS };
        self.point = ((heading.to_angle() / self.step()).round() as i32 * steps).rem_euclid(POINTS);
    }

    /// Opens the throttle, unless it needs a key that is not down.
    pub fn set_off(&mut self) {
        let needs_key = self.steering == Steering::Classic && !self.is_throttle_held;
        self.throttle = if needs_key { Throttle::Coast } else { Throttle::Full };
    }

    pub fn has_rudder(self) -> bool {
        self.steering != Steering::Point
    }

    /// The heading that the boat turns to, in radians.
    pub fn wanted(self) -> f32 {
        self.point as f32 * STEP
    }

    /// The angle that one press turns the wanted heading through.
    pub fn step(self) -> f32 {
        match self.steering {
            Steering::Rudder | Steering::Classic => STEP,
            Steering::Point => POINT_STEPS as f32 * STEP,
        }
    }

    /// Takes one tick's input, on a boat whose hull points at `heading`.
    pub fn handle(&mut self, input: Input, heading: f32, can_turn_back: bool) {
        self.handle_locked(input);
        if self.steering == Steering::Classic
            && let Input::Release(Button::Up | Button::Raise | Button::Down | Button::Lower) = input
        {
            self.set_off();
        }
        let Some(button) = input.button() else { return };
        let is_repeat = matches!(input, Input::Repeat(_));
        match (self.has_rudder(), button) {
            (_, Button::Raise) | (true, Button::Up) => self.throttle = Throttle::Full,
            (true, Button::Down) | (false, Button::Lower) => self.brake(),
            (true, Button::Lower) => self.throttle = Throttle::Astern,
            (true, Button::Left) => self.turn(-1, heading, is_repeat),
            (true, Button::Right) => self.turn(1, heading, is_repeat),
            (_, other) => match other.direction().map(|direction| self.steps_to(direction)) {
                // The arrow that points dead astern stops the boat before it turns it round.
                Some(ABOUT_TURN) if !can_turn_back => self.throttle = Throttle::Stop,
                Some(steps) => {
                    self.throttle = Throttle::Full;
                    self.turn(steps.clamp(-POINT_STEPS, POINT_STEPS), heading, is_repeat);
                }
                None => {}
            },
        }
    }

    /// Follows the classic throttle's key, which must be done even while no control answers.
    pub fn handle_locked(&mut self, input: Input) {
        if self.steering != Steering::Classic {
            return;
        }
        match input {
            Input::Press(Button::Up | Button::Raise)
            | Input::Repeat(Button::Up | Button::Raise) => {
                self.is_throttle_held = true;
            }
            Input::Release(Button::Up | Button::Raise) => self.is_throttle_held = false,
            _ => {}
        }
    }

    /// Only the throttle answers at the dock and in a pit, so that a boat leaves as it was aimed.
    pub fn handle_moored(&mut self, input: Input) {
        let point = self.point;
        self.handle(input, self.wanted(), true);
        self.point = point;
    }

    fn brake(&mut self) {
        self.throttle =
            if self.throttle == Throttle::Full { Throttle::Half } else { Throttle::Stop };
    }

    /// The shortest turn of the wanted heading to `direction`, where clockwise is positive.
    fn steps_to(self, direction: Direction) -> i32 {
        let goal = Direction::Right.quarters_to(direction) * POINTS / 4;
        (goal - self.point - ABOUT_TURN).rem_euclid(POINTS) + ABOUT_TURN
    }

    fn turn(&mut self, steps: i32, heading: f32, is_repeat: bool) {
        let lead = turn_between(heading, self.wanted()) / STEP * steps.signum() as f32;
        // A repeat waits for the hull to catch up, so that letting go ends the turn at once.
        let most = if is_repeat { CAUGHT_UP } else { MOST_STEPS_AHEAD - steps.abs() as f32 };
        if lead <= most {
            self.point = (self.point + steps).rem_euclid(POINTS);
        }
    }

    /// The button that turns the wanted heading towards `angle`, unless it is within `slack` steps.
    pub fn button_to_face(self, angle: f32, slack: f32) -> Option<Button> {
        let turn = turn_between(self.wanted(), angle);
        if turn.abs() <= self.step() * slack {
            return None;
        }
        Some(match self.steering {
            Steering::Rudder | Steering::Classic if turn < 0.0 => Button::Left,
            Steering::Rudder | Steering::Classic => Button::Right,
            Steering::Point => {
                let quarter = POINTS / 4;
                let passed = if turn < 0.0 { self.point - 1 } else { self.point + quarter };
                Direction::Right.turned(passed.div_euclid(quarter)).into()
            }
        })
    }

    /// The button that a person would open the throttle with, to set off towards `onward`.
    pub fn button_to_go(self, onward: Vec2) -> Button {
        if self.has_rudder() {
            return Button::Up;
        }
        // Of the arrows on either side of a slanting heading, the nearer to the way to go.
        let lean =
            if turn_between(self.wanted(), onward.to_angle()) < 0.0 { 0 } else { POINT_STEPS };
        Direction::Right.turned((self.point + lean) / (POINTS / 4)).into()
    }

    /// The button that moves the throttle towards `wanted`, if it is not there and can get there.
    pub fn button_for(self, wanted: Throttle) -> Option<Button> {
        let (open, brake) = self.steering.levers();
        match wanted {
            _ if wanted == self.throttle => None,
            Throttle::Astern if self.has_rudder() => Some(Button::Lower),
            Throttle::Astern | Throttle::Stop => (self.throttle != Throttle::Stop).then_some(brake),
            _ if wanted > self.throttle => Some(open),
            _ => Some(brake),
        }
    }
}
