//! The computer's paddle. It sees each shot late and misjudges it, the more so the faster it is.

use rand::RngExt;
use tuicade_engine::{Autopilot, Difficulty, Input, Occupant, Random, Seat, Setup, Stream, Ticks};

use super::rules::terms::difficulty_of;
use super::rules::{Paddles, Stage, TABLE, TOP_SPEED, Way};

/// How long after a shot it sets off, by difficulty.
const REACTION: [Ticks; 3] = [Ticks::millis(450), Ticks::millis(300), Ticks::millis(180)];
/// The most that it misjudges a shot by, in units for each unit a second of the ball's speed.
const MISJUDGEMENT: [f32; 3] = [0.18, 0.145, 0.06];
/// Near enough to stop: two ticks of travel.
const NEAR_ENOUGH: f32 = 2.0 * TOP_SPEED * Ticks::STEP_SECONDS;
/// It sends repeats no faster than a keyboard does.
const REPEAT_EVERY: Ticks = Ticks(2);

#[derive(Clone, Debug)]
pub struct Pilot {
    seat: Seat,
    skill: Difficulty,
    random: Random,
    /// The ball in flight: who must return it, and when this pilot first saw it go that way.
    shot: Option<(Seat, Ticks)>,
    /// Where it wants the middle of its paddle.
    pub(super) target: f32,
}

impl Pilot {
    /// Where to wait for the ball in flight: where it should arrive, or else in the middle.
    fn guess_arrival(&mut self, game: &Paddles) -> f32 {
        let ball = game.ball;
        if ball.receiver() != self.seat {
            return TABLE.y / 2.0;
        }
        let doubt = self.skill.pick(MISJUDGEMENT) * ball.velocity.length();
        ball.arrival().y + self.random.random_range(-doubt..=doubt)
    }
}

impl Autopilot<Paddles> for Pilot {
    fn take_over(game: &Paddles, setup: &Setup, seat: Seat) -> Self {
        let is_opponent = setup.seat(seat).occupant == Occupant::Computer;
        Self {
            seat,
            skill: if is_opponent { difficulty_of(setup) } else { Difficulty::Normal },
            random: Stream::Autopilot(seat).seeded(setup.seed),
            shot: None,
            target: game.paddle(seat).y,
        }
    }

    fn input(&mut self, game: &Paddles) -> Input {
        let receiver = (game.stage == Stage::Rally).then(|| game.ball.receiver());
        if receiver != self.shot.map(|(receiver, _)| receiver) {
            self.shot = receiver.map(|receiver| (receiver, game.now));
        }
        match self.shot {
            Some((_, at)) if game.now - at == self.skill.pick(REACTION) => {
                self.target = self.guess_arrival(game);
            }
            Some(_) => {}
            None => self.target = game.asked_of(self.seat).unwrap_or(TABLE.y / 2.0),
        }
        let paddle = game.paddle(self.seat);
        let below = self.target.clamp(game.reach(), TABLE.y - game.reach()) - paddle.y;
        // It holds a key down until it is there, and then lets go.
        let wanted = if below < 0.0 { Way::Up } else { Way::Down };
        match paddle.held() {
            Some(way) if way != wanted || below == 0.0 => Input::Release(way.button()),
            None if below.abs() <= NEAR_ENOUGH => Input::Idle,
            Some(_) if !game.now.0.is_multiple_of(REPEAT_EVERY.0) => Input::Idle,
            _ => Input::Repeat(wanted.button()),
        }
    }
}
