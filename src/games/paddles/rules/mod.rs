//! The rules of Paddles. Lengths are in table units, from the table's top left corner.

mod ball;
mod names;
mod paddle;
mod table;
pub mod terms;
mod tutor;

use std::hash::{Hash, Hasher};

use glam::Vec2;
use rand::RngExt;
use tuicade_engine::checksum::{hash_floats, hash_random};
use tuicade_engine::{
    COUNTDOWN, Event, Input, Mode, Outcome, Phase, Random, Seat, Setup, Stream, Ticks,
};

use self::ball::touching;
pub use self::ball::{BALL_RADIUS, Ball};
use self::names::name_of;
pub use self::names::shares_keyboard;
pub use self::paddle::{Paddle, STEP, TOP_SPEED, Way};
pub use self::table::{TABLE, face_of};
use self::terms::Terms;
pub use self::tutor::Task;
use self::tutor::Tutor;
use super::events::EventKind;

pub const WINNING_POINTS: u32 = 7;
/// What each return past the first few takes off half a paddle's length. Together with the rising
/// speed, that ends any rally.
const WEAR_PER_RETURN: f32 = 0.125;

/// How far fog reaches on each side of the net.
pub const FOG_REACH: f32 = 11.0;

const PAUSE_AFTER_POINT: Ticks = Ticks::secs(1);
const PAUSE_BEFORE_SERVE: Ticks = Ticks::millis(600);
/// From the winning point to the results.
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

pub fn opponent(seat: Seat) -> Seat {
    Seat(1 - seat.0)
}

#[derive(Clone, Debug)]
pub struct Paddles {
    pub now: Ticks,
    pub stage: Stage,
    pub sides: [Paddle; 2],
    pub ball: Ball,
    /// When the ball was last served or returned.
    pub struck: Ticks,
    /// Returns since the serve.
    pub rally: u32,
    pub longest_rally: u32,
    pub shares_keyboard: bool,
    names: [Option<String>; 2],
    pub terms: Terms,
    pub tutor: Option<Tutor>,
    random: Random,
}

impl Paddles {
    pub fn new(setup: &Setup) -> Self {
        let pupil = setup.first_person();
        let tutor = (setup.mode == Mode::Lesson).then(|| Tutor::new(pupil));
        let server = if tutor.is_some() { opponent(pupil) } else { Seat::FIRST };
        let (terms, mut sides) = (Terms::of(setup), [Paddle::default(); 2]);
        sides[1].points = terms.head_start;
        Self {
            now: Ticks::ZERO,
            stage: Stage::Serve { server, due: COUNTDOWN },
            sides,
            ball: Ball { place: (TABLE / 2.0).with_x(touching(server)), velocity: Vec2::ZERO },
            struck: Ticks::ZERO,
            rally: 0,
            longest_rally: 0,
            shares_keyboard: shares_keyboard(setup),
            names: [Seat(0), Seat(1)].map(|seat| name_of(setup, seat)),
            terms,
            tutor,
            random: Stream::Rules.seeded(setup.seed),
        }
    }

    pub fn paddle(&self, seat: Seat) -> &Paddle {
        &self.sides[seat.index()]
    }

    /// Only the first serve is due as the countdown ends.
    pub fn is_counting_down(&self) -> bool {
        matches!(self.stage, Stage::Serve { due: COUNTDOWN, .. })
    }

    pub fn is_wearing(&self) -> bool {
        self.rally > self.terms.returns_before_wear
    }

    /// Half the length of each paddle.
    pub fn reach(&self) -> f32 {
        let worn = self.rally.saturating_sub(self.terms.returns_before_wear);
        self.terms.reach - worn as f32 * WEAR_PER_RETURN
    }

    pub fn is_game_point(&self) -> bool {
        self.sides.iter().any(|paddle| paddle.points + 1 == WINNING_POINTS)
    }

    /// Who took the point that has just ended, and how long ago.
    pub fn last_point(&self) -> Option<(Seat, Ticks)> {
        match self.stage {
            Stage::Point { winner, at } => Some((winner, self.now - at)),
            Stage::Over { winner } => Some((winner, CELEBRATION)),
            Stage::Serve { .. } | Stage::Rally => None,
        }
    }

    /// Where an arrow shows `seat` to go: to meet the ball, or where the lesson says.
    pub fn mark(&self, seat: Seat) -> Option<Vec2> {
        let is_coming = self.stage == Stage::Rally && self.ball.receiver() == seat;
        let asked = self.asked_of(seat).map(|y| Vec2::new(touching(seat), y));
        asked.or_else(|| (is_coming && self.terms.has_mark).then(|| self.ball.arrival()))
    }

    /// The y that the lesson asks `seat` to move its paddle to.
    pub fn asked_of(&self, seat: Seat) -> Option<f32> {
        self.tutor.as_ref().filter(|tutor| tutor.pupil == seat)?.lesson.task()?.mark()
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.paddle(seat).points >= WINNING_POINTS
    }

    pub fn phase_for(&self, seat: Seat) -> Phase {
        match self.stage {
            _ if self.is_counting_down() => Phase::Countdown,
            Stage::Serve { .. } | Stage::Rally | Stage::Point { .. } => Phase::Playing,
            Stage::Over { winner } if winner == seat => Phase::Over(Outcome::Won),
            Stage::Over { .. } => Phase::Over(Outcome::Lost),
        }
    }

    pub fn score(&self, seat: Seat) -> u32 {
        let (own, other) = (self.paddle(seat).points, self.paddle(opponent(seat)).points);
        let margin = if self.has_won(seat) { own - other } else { 0 };
        SCORE_PER_POINT * own + SCORE_PER_POINT_OF_MARGIN * margin + self.longest_rally
    }

    pub fn advance(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let reach = self.reach();
        for (paddle, &input) in self.sides.iter_mut().zip(inputs) {
            paddle.step(input, reach);
        }
        if self.now < COUNTDOWN && self.now.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
        if let Stage::Point { winner, at } = self.stage {
            self.pause_after_point(winner, self.now - at);
        }
        if self.now >= COUNTDOWN && !matches!(self.stage, Stage::Over { .. }) {
            self.teach(events);
        }
        match self.stage {
            Stage::Serve { server, due } => self.serve(server, due, events),
            Stage::Rally => self.move_ball(events),
            Stage::Point { .. } | Stage::Over { .. } => {}
        }
        self.now += Ticks::ONE;
    }

    fn pause_after_point(&mut self, winner: Seat, since_point: Ticks) {
        if !self.has_won(winner) && since_point >= PAUSE_AFTER_POINT {
            let server = self.tutor.as_ref().map_or(winner, |tutor| opponent(tutor.pupil));
            self.get_ready(server, PAUSE_BEFORE_SERVE);
        } else if since_point >= CELEBRATION {
            self.stage = Stage::Over { winner };
        }
    }

    fn get_ready(&mut self, server: Seat, pause: Ticks) {
        (self.stage, self.rally) = (Stage::Serve { server, due: self.now + pause }, 0);
    }

    fn serve(&mut self, server: Seat, due: Ticks, events: &mut Vec<Event>) {
        self.ball.place = Vec2::new(touching(server), self.paddle(server).y);
        if self.now >= due {
            self.stage = Stage::Rally;
            let steepest = self.terms.steepest_serve;
            let angle = self.random.random_range(-steepest..steepest);
            self.strike(opponent(server), self.task().and_then(Task::serve_angle).unwrap_or(angle));
            events.push(Event::new(EventKind::Serve).at(self.ball.place));
        }
    }

    /// Sends the ball towards `receiver`, `angle` below straight across.
    fn strike(&mut self, receiver: Seat, angle: f32) {
        let speed = self.terms.serve_speed + self.rally as f32 * self.terms.speed_gained_per_return;
        let across = if receiver == Seat::FIRST { -1.0 } else { 1.0 };
        self.ball.velocity = Vec2::from_angle(angle) * Vec2::new(across, 1.0) * speed;
        self.struck = self.now;
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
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
            self.sides[winner.index()].points += u32::from(self.tutor.is_none());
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
            self.strike(opponent(seat), self.terms.steepest_return * offset / limit);
            events.push(Event::new(EventKind::Hit).at(place));
        }
    }
}

impl Hash for Paddles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.now, self.stage, self.rally, self.longest_rally, &self.tutor).hash(hasher);
        hash_floats([self.terms.serve_speed, self.terms.reach], hasher);
        self.sides.hash(hasher);
        hash_random(&self.random, hasher);
        hash_floats(self.ball.place.to_array(), hasher);
        hash_floats(self.ball.velocity.to_array(), hasher);
    }
}
