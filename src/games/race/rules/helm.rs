//! The controls. Everything latches, since most terminals never say that a key was let go.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use strum::VariantArray;
use tuicade_engine::{Button, Direction, Input};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throttle {
    Astern,
    /// Shut, with the brake on.
    Stop,
    Half,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Helm {
    pub steering: Steering,
    pub throttle: Throttle,
    /// The wanted heading, in steps clockwise from the right of the screen.
    point: i32,
}

/// The shortest turn from one angle to another, where clockwise is positive.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Steering {
    /// The buttons that open the throttle and that brake, without turning.
    pub const fn levers(self) -> (Button, Button) {
        match self {
            Self::Rudder => (Button::Up, Button::Down),
            Self::Point => (Button::Raise, Button::Lower),
        }
    }
}

impl Helm {
    pub fn new(steering: Steering, heading: Vec2) -> Self {
        let steps = if steering == Steering::Point { POINT_STEPS } else { 1 };
        let point = (heading.to_angle() / STEP / steps as f32).round() as i32 * steps;
        Self { steering, throttle: Throttle::Stop, point: point.rem_euclid(POINTS) }
    }

    /// The heading that the boat turns to, in radians.
    pub fn wanted(self) -> f32 {
        self.point as f32 * STEP
    }

    /// The angle that one press turns the wanted heading through.
    pub fn step(self) -> f32 {
        match self.steering {
            Steering::Rudder => STEP,
            Steering::Point => POINT_STEPS as f32 * STEP,
        }
    }

    /// Takes one tick's input, on a boat whose hull points at `heading`.
    pub fn handle(&mut self, input: Input, heading: f32, can_turn_back: bool) {
        let Some(button) = input.button() else { return };
        let is_repeat = matches!(input, Input::Repeat(_));
        match (self.steering, button) {
            (_, Button::Raise) | (Steering::Rudder, Button::Up) => self.throttle = Throttle::Full,
            (Steering::Rudder, Button::Down) | (Steering::Point, Button::Lower) => self.brake(),
            (Steering::Rudder, Button::Lower) => self.throttle = Throttle::Astern,
            (Steering::Rudder, Button::Left) => self.turn(-1, heading, is_repeat),
            (Steering::Rudder, Button::Right) => self.turn(1, heading, is_repeat),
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

    /// Only the throttle answers at the dock, so trying the keys can't aim a boat at its neighbour.
    pub fn handle_moored(&mut self, input: Input) {
        let point = self.point;
        self.handle(input, self.wanted(), true);
        self.point = point;
    }

    fn brake(&mut self) {
        self.throttle =
            if self.throttle == Throttle::Full { Throttle::Half } else { Throttle::Stop };
    }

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
            Steering::Rudder if turn < 0.0 => Button::Left,
            Steering::Rudder => Button::Right,
            Steering::Point => {
                let quarter = POINTS / 4;
                let passed = if turn < 0.0 { self.point - 1 } else { self.point + quarter };
                Direction::Right.turned(passed.div_euclid(quarter)).into()
            }
        })
    }

    /// The button that a person would open the throttle with, to set off towards `onward`.
    pub fn button_to_go(self, onward: Vec2) -> Button {
        if self.steering == Steering::Rudder {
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
            Throttle::Astern if self.steering == Steering::Rudder => Some(Button::Lower),
            Throttle::Astern | Throttle::Stop => (self.throttle != Throttle::Stop).then_some(brake),
            _ if wanted > self.throttle => Some(open),
            _ => Some(brake),
        }
    }
}
