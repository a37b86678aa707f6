//! The rules of Paddles. Lengths are in world pixels from the table's top left corner.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use rand::RngExt;
use tuicade_engine::checksum::hash_floats;
use tuicade_engine::{
    Button, COUNTDOWN, Difficulty, Event, Input, Outcome, Phase, Random, Seat, Setup, Stream, Ticks,
};

use super::events::EventKind;

pub const TABLE: Vec2 = Vec2::new(76.0, 38.0);
pub const WINNING_POINTS: u32 = 7;
const BALL_RADIUS: f32 = 1.0;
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

const PAUSE_AFTER_POINT: Ticks = Ticks::secs(1);
const PAUSE_BEFORE_SERVE: Ticks = Ticks::millis(600);
const CELEBRATION: Ticks = Ticks::secs(2);

const SCORE_PER_POINT: u32 = 100;
const SCORE_PER_POINT_OF_MARGIN: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The ball rides on the server's paddle, so the receiver has the whole table to judge it in.
    Serve {
        server: Seat,
        due: Ticks,
    },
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
    fn seconds_to_paddle(self) -> f32 {
        (touching(self.receiver()) - self.place.x) / self.velocity.x
    }

    /// Where the receiver must meet it.
    pub fn arrival(self) -> Vec2 {
        self.after(self.seconds_to_paddle()).place
    }
}

/// The x of the side of a seat's paddle that meets the ball.
pub fn face_of(seat: Seat) -> f32 {
    if seat == Seat::FIRST { PADDLE_INSET } else { TABLE.x - PADDLE_INSET }
}

/// The x of a ball that is against that face.
fn touching(seat: Seat) -> f32 {
    face_of(seat) + if seat == Seat::FIRST { BALL_RADIUS } else { -BALL_RADIUS }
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
    /// When the ball was last served or returned.
    pub(super) struck: Ticks,
    /// Returns since the serve.
    pub(super) rally: u32,
    pub(super) longest_rally: u32,
    pub(super) shares_keyboard: bool,
    names: [String; 2],
    pub(super) difficulty: Difficulty,
    random: Random,
}

impl Paddles {
    pub(super) fn new(setup: &Setup) -> Self {
        let name = |seat: usize| {
            setup.seats[seat].name.as_deref().unwrap_or(super::INFO.seats[seat]).into()
        };
        Self {
            now: Ticks::ZERO,
            stage: Stage::Serve { server: Seat::FIRST, due: COUNTDOWN },
            sides: [Paddle { y: TABLE.y / 2.0, ..Paddle::default() }; 2],
            ball: Ball { place: (TABLE / 2.0).with_x(touching(Seat::FIRST)), velocity: Vec2::ZERO },
            struck: Ticks::ZERO,
            rally: 0,
            longest_rally: 0,
            shares_keyboard: super::shares_keyboard(setup),
            names: [name(0), name(1)],
            difficulty: setup.difficulty,
            random: Stream::Rules.seeded(setup.seed),
        }
    }

    pub(super) fn paddle(&self, seat: Seat) -> &Paddle {
        &self.sides[seat.index()]
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub(super) fn is_counting_down(&self) -> bool {
        matches!(self.stage, Stage::Serve { due: COUNTDOWN, .. })
    }

    pub(super) fn is_wearing(&self) -> bool {
        self.rally > RETURNS_BEFORE_WEAR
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
            _ if self.is_counting_down() => Phase::Countdown,
            Stage::Serve { .. } | Stage::Rally | Stage::Point { .. } => Phase::Playing,
            Stage::Over { winner } if winner == seat => Phase::Over(Outcome::Won),
            Stage::Over { .. } => Phase::Over(Outcome::Lost),
        }
    }

    pub(super) fn score(&self, seat: Seat) -> u32 {
        let (own, other) = (self.paddle(seat).points, self.paddle(opponent(seat)).points);
        let margin = if self.has_won(seat) { own - other } else { 0 };
        SCORE_PER_POINT * own + SCORE_PER_POINT_OF_MARGIN * margin + self.longest_rally
    }

    pub(super) fn advance(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let reach = self.reach();
        for (paddle, &input) in self.sides.iter_mut().zip(inputs) {
            paddle.steer(input);
            paddle.slide(reach);
        }
        if self.now < COUNTDOWN && self.now.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
        if let Stage::Point { winner, at } = self.stage {
            self.linger(winner, self.now - at);
        }
        match self.stage {
            Stage::Serve { server, due } => self.serve(server, due, events),
            Stage::Rally => self.fly(events),
            Stage::Point { .. } | Stage::Over { .. } => {}
        }
        self.now += Ticks::ONE;
    }

    fn linger(&mut self, winner: Seat, since_point: Ticks) {
        if !self.has_won(winner) && since_point >= PAUSE_AFTER_POINT {
            let due = self.now + PAUSE_BEFORE_SERVE;
            (self.stage, self.rally) = (Stage::Serve { server: winner, due }, 0);
        } else if since_point >= CELEBRATION {
            self.stage = Stage::Over { winner };
        }
    }

    fn serve(&mut self, server: Seat, due: Ticks, events: &mut Vec<Event>) {
        self.ball.place = Vec2::new(touching(server), self.paddle(server).y);
        if self.now >= due {
            self.stage = Stage::Rally;
            let angle = self.random.random_range(-STEEPEST_SERVE..STEEPEST_SERVE);
            self.strike(opponent(server), angle);
            events.push(Event::new(EventKind::Serve).at(self.ball.place));
        }
    }

    /// Sends the ball towards `receiver`, `angle` below straight across.
    fn strike(&mut self, receiver: Seat, angle: f32) {
        let speed = self.difficulty.pick(SERVE_SPEED) + self.rally as f32 * SPEED_GAINED_PER_RETURN;
        let across = if receiver == Seat::FIRST { -1.0 } else { 1.0 };
        self.ball.velocity = Vec2::from_angle(angle) * Vec2::new(across, 1.0) * speed;
        self.struck = self.now;
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let (before, receiver) = (self.ball, self.ball.receiver());
        self.ball = before.after(Ticks::STEP_SECONDS);
        if self.ball.velocity.y * before.velocity.y < 0.0 {
            events.push(Event::new(EventKind::Bounce).at(self.ball.place));
        }
        // Judged where the ball crosses the paddle's face, so that no speed can skip it.
        if before.seconds_to_paddle() >= 0.0 && self.ball.seconds_to_paddle() < 0.0 {
            self.try_return(receiver, before.arrival(), events);
        } else if !(0.0..TABLE.x).contains(&self.ball.place.x) {
            let winner = opponent(receiver);
            self.sides[winner.index()].points += 1;
            self.stage = Stage::Point { winner, at: self.now };
            events.push(Event::new(EventKind::Point).at(self.ball.place).key_moment());
        }
    }

    fn try_return(&mut self, seat: Seat, place: Vec2, events: &mut Vec<Event>) {
        let (offset, limit) = (place.y - self.paddle(seat).y, self.reach() + BALL_RADIUS);
        if offset.abs() < limit {
            self.sides[seat.index()].returns += 1;
            self.rally += 1;
            self.longest_rally = self.longest_rally.max(self.rally);
            self.ball.place = place;
            self.strike(opponent(seat), STEEPEST_RETURN * offset / limit);
            events.push(Event::new(EventKind::Hit).at(place));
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
