//! The rules of Paddles. Lengths are in world pixels from the table's top left corner.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use rand::RngExt;

use super::happening::Happening;
use crate::games::{Difficulty, Outcome, Phase, Setup};
use crate::sim::checksum::hash_floats;
use crate::sim::{Button, Event, Input, Random, Seat, Stream, Ticks};

pub const TABLE: Vec2 = Vec2::new(76.0, 38.0);
pub const WINNING_POINTS: u32 = 7;
pub const BALL_RADIUS: f32 = 1.0;
/// From a table's end to the face of its paddle.
const PADDLE_INSET: f32 = 4.0;
/// Pixels a second.
pub const PADDLE_SPEED: f32 = 34.0;
const SERVE_SPEED: [f32; 3] = [30.0, 36.0, 42.0];
const SPEED_GAINED_PER_RETURN: f32 = 2.5;
/// Radians from straight across, off the very end of a paddle.
const STEEPEST_RETURN: f32 = 0.95;
const STEEPEST_SERVE: f32 = 0.4;
/// Half a fresh paddle's length, and what each return past the first few takes off it. Together
/// with the rising speed, that ends any rally.
const PADDLE_REACH: f32 = 4.5;
const RETURNS_BEFORE_WEAR: u32 = 12;
const WEAR_PER_RETURN: f32 = 0.125;

pub const COUNTDOWN: Ticks = Ticks::secs(3);
const PAUSE_AFTER_POINT: Ticks = Ticks::millis(1400);
const CELEBRATION: Ticks = Ticks::secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Countdown,
    Rally,
    /// The ball lies where it left the table.
    Point {
        winner: Seat,
        at: Ticks,
    },
    Over {
        winner: Seat,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Motion {
    Up,
    #[default]
    Still,
    Down,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Paddle {
    /// Of its middle.
    pub y: f32,
    pub motion: Motion,
    pub points: u32,
    pub returns: u32,
    pub last_hit: Option<Ticks>,
}

impl Paddle {
    fn steer(&mut self, input: Input) {
        let wanted = match input.button() {
            Some(Button::Up) => Motion::Up,
            Some(Button::Down) => Motion::Down,
            _ => Motion::Still,
        };
        self.motion = match (self.motion, input) {
            (Motion::Up, Input::Release(Button::Up) | Input::Press(Button::Down))
            | (Motion::Down, Input::Release(Button::Down) | Input::Press(Button::Up)) => {
                Motion::Still
            }
            (motion, _) if wanted == Motion::Still => motion,
            _ => wanted,
        };
    }

    fn slide(&mut self, reach: f32) {
        let step = PADDLE_SPEED * Ticks::STEP_SECONDS;
        let wanted = match self.motion {
            Motion::Up => self.y - step,
            Motion::Still => self.y,
            Motion::Down => self.y + step,
        };
        self.y = wanted.clamp(reach, TABLE.y - reach);
        // Stopped by the table's side, so that the next press moves it away at once.
        if !(reach..=TABLE.y - reach).contains(&wanted) {
            self.motion = Motion::Still;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub place: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
}

impl Ball {
    /// The seat that the ball is heading for.
    pub fn receiver(self) -> Seat {
        Seat((self.velocity.x > 0.0).into())
    }

    /// Where the ball is after `seconds`, having bounced off the sides as often as it takes.
    pub fn after(self, seconds: f32) -> Self {
        let span = TABLE.y - 2.0 * BALL_RADIUS;
        let straight = self.place + self.velocity * seconds;
        let folded = (straight.y - BALL_RADIUS).rem_euclid(2.0 * span);
        let (y, flip) = if folded > span { (2.0 * span - folded, -1.0) } else { (folded, 1.0) };
        Self {
            place: straight.with_y(y + BALL_RADIUS),
            velocity: self.velocity * Vec2::new(1.0, flip),
        }
    }

    /// Seconds until the ball is level with the receiver's paddle, negative once it is past.
    pub fn seconds_to_paddle(self) -> f32 {
        let touching = face_of(self.receiver()) - BALL_RADIUS.copysign(self.velocity.x);
        (touching - self.place.x) / self.velocity.x
    }
}

/// The x of the side of a seat's paddle that meets the ball.
pub fn face_of(seat: Seat) -> f32 {
    if seat == Seat::FIRST { PADDLE_INSET } else { TABLE.x - PADDLE_INSET }
}

pub fn opponent(seat: Seat) -> Seat {
    Seat(1 - seat.0)
}

#[derive(Clone, Debug)]
pub struct Paddles {
    pub(super) now: Ticks,
    pub(super) stage: Stage,
    pub(super) sides: [Paddle; 2],
    pub(super) ball: Ball,
    /// Returns since the serve.
    pub(super) rally: u32,
    pub(super) longest_rally: u32,
    pub(super) names: [String; 2],
    difficulty: Difficulty,
    random: Random,
}

impl Paddles {
    pub(super) fn new(setup: &Setup) -> Self {
        let name = |seat: usize| {
            setup.seats[seat].name.as_deref().unwrap_or(super::ABOUT.seats[seat]).into()
        };
        Self {
            now: Ticks::ZERO,
            stage: Stage::Countdown,
            sides: [Paddle { y: TABLE.y / 2.0, ..Paddle::default() }; 2],
            ball: Ball { place: TABLE / 2.0, velocity: Vec2::ZERO },
            rally: 0,
            longest_rally: 0,
            names: [name(0), name(1)],
            difficulty: setup.difficulty,
            random: Stream::Rules.seeded(setup.seed),
        }
    }

    pub(super) fn paddle(&self, seat: Seat) -> &Paddle {
        &self.sides[seat.index()]
    }

    /// Half the length of each paddle.
    pub(super) fn reach(&self) -> f32 {
        PADDLE_REACH - self.rally.saturating_sub(RETURNS_BEFORE_WEAR) as f32 * WEAR_PER_RETURN
    }

    pub(super) fn has_won(&self, seat: Seat) -> bool {
        self.paddle(seat).points >= WINNING_POINTS
    }

    pub(super) fn phase_for(&self, seat: Seat) -> Phase {
        match self.stage {
            Stage::Countdown => Phase::Countdown,
            Stage::Rally | Stage::Point { .. } => Phase::Playing,
            Stage::Over { winner } if winner == seat => Phase::Over(Outcome::Won),
            Stage::Over { .. } => Phase::Over(Outcome::Lost),
        }
    }

    /// A hundred a point, two hundred more for each that a winner leads by, and the best rally.
    pub(super) fn score(&self, seat: Seat) -> u32 {
        let (own, other) = (self.paddle(seat).points, self.paddle(opponent(seat)).points);
        let margin = if self.has_won(seat) { own - other } else { 0 };
        100 * own + 200 * margin + self.longest_rally
    }

    pub(super) fn advance(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let reach = self.reach();
        for (paddle, &input) in self.sides.iter_mut().zip(inputs) {
            paddle.steer(input);
            paddle.slide(reach);
        }
        match self.stage {
            Stage::Countdown if self.now >= COUNTDOWN => {
                let receiver = Seat(self.random.random_range(0..2));
                self.serve(receiver, events);
            }
            Stage::Countdown if self.now.0.is_multiple_of(Ticks::PER_SECOND) => {
                events.push(Event::new(Happening::Count));
            }
            Stage::Rally => self.fly(events),
            Stage::Point { winner, at } if self.has_won(winner) => {
                if self.now - at >= CELEBRATION {
                    self.stage = Stage::Over { winner };
                }
            }
            Stage::Point { winner, at } if self.now - at >= PAUSE_AFTER_POINT => {
                self.serve(opponent(winner), events);
            }
            Stage::Countdown | Stage::Point { .. } | Stage::Over { .. } => {}
        }
        self.now += Ticks::ONE;
    }

    fn serve(&mut self, receiver: Seat, events: &mut Vec<Event>) {
        (self.stage, self.rally, self.ball.place) = (Stage::Rally, 0, TABLE / 2.0);
        let angle = self.random.random_range(-STEEPEST_SERVE..STEEPEST_SERVE);
        self.strike(receiver, angle);
        events.push(Event::new(Happening::Serve));
    }

    /// Sends the ball towards `receiver`, `angle` below straight across.
    fn strike(&mut self, receiver: Seat, angle: f32) {
        let speed = self.difficulty.pick(SERVE_SPEED) + self.rally as f32 * SPEED_GAINED_PER_RETURN;
        let across = if receiver == Seat::FIRST { -1.0 } else { 1.0 };
        self.ball.velocity = Vec2::from_angle(angle) * Vec2::new(across, 1.0) * speed;
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let (before, receiver) = (self.ball, self.ball.receiver());
        self.ball = before.after(Ticks::STEP_SECONDS);
        if self.ball.velocity.y * before.velocity.y < 0.0 {
            events.push(Event::new(Happening::Bounce).at(self.ball.place));
        }
        // Judged where the ball crosses the paddle's face, so that no speed can skip it.
        if before.seconds_to_paddle() >= 0.0 && self.ball.seconds_to_paddle() < 0.0 {
            self.try_return(receiver, before.after(before.seconds_to_paddle()).place, events);
        } else if !(0.0..TABLE.x).contains(&self.ball.place.x) {
            let winner = opponent(receiver);
            self.sides[winner.index()].points += 1;
            self.stage = Stage::Point { winner, at: self.now };
            events.push(Event::new(Happening::Point).at(self.ball.place).key_moment());
        }
    }

    fn try_return(&mut self, seat: Seat, place: Vec2, events: &mut Vec<Event>) {
        let (offset, limit) = (place.y - self.paddle(seat).y, self.reach() + BALL_RADIUS);
        if offset.abs() < limit {
            let paddle = &mut self.sides[seat.index()];
            (paddle.returns, paddle.last_hit) = (paddle.returns + 1, Some(self.now));
            self.rally += 1;
            self.longest_rally = self.longest_rally.max(self.rally);
            self.ball.place = place;
            self.strike(opponent(seat), STEEPEST_RETURN * offset / limit);
            events.push(Event::new(Happening::Hit).at(place));
        }
    }
}

impl Hash for Paddles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.now, self.stage, self.rally).hash(hasher);
        self.sides.map(|paddle| (paddle.motion, paddle.points, paddle.returns)).hash(hasher);
        hash_floats(self.sides.map(|paddle| paddle.y), hasher);
        hash_floats(
            [self.ball.place, self.ball.velocity].into_iter().flat_map(<[f32; 2]>::from),
            hasher,
        );
    }
}
