//! Simulated people for the balance tests. They play the left paddle, by taps alone.

use tuicade_engine::testing::late_player::LATE;
use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Button, Input, Seat, Ticks, noise};

use crate::games::paddles::rules::{Paddles, STEP, Stage, TABLE};

/// Taps towards a place that is `below` the paddle, unless it is within `near_enough`.
fn tap_towards(below: f32, near_enough: f32) -> Finger {
    match below {
        _ if below.abs() <= near_enough => Finger::Lifted,
        ..0.0 => Finger::Tap(Button::Up),
        _ => Finger::Tap(Button::Down),
    }
}

fn is_coming(seen: &Paddles) -> bool {
    seen.stage == Stage::Rally && seen.ball.receiver() == Seat::FIRST
}

/// Goes by the screen alone: to easy's mark, or else to where the ball is pointing. It foresees no
/// bounce, does not go back to the middle, and forgets the taps that have yet to show.
pub struct Newcomer;

impl LatePlayer<Paddles> for Newcomer {
    fn react(&mut self, seen: &Paddles) -> Finger {
        if !is_coming(seen) && seen.mark(Seat::FIRST).is_none() {
            return Finger::Lifted;
        }
        let ball = seen.ball;
        let straight_on = ball.place + ball.velocity * ball.seconds_to_paddle();
        let aim = seen.mark(Seat::FIRST).unwrap_or(straight_on).y.clamp(0.0, TABLE.y);
        tap_towards(aim - seen.paddle(Seat::FIRST).y, seen.reach())
    }
}

/// Reads bounces, to within a few units that shrink as the ball nears. It waits in the middle, and
/// allows for the taps that have yet to show.
#[derive(Default)]
pub struct Regular {
    /// Each tap, and the tick on which it took effect.
    taps: Vec<(Ticks, Button)>,
    now: Ticks,
}

impl Regular {
    /// The most that it misjudges by, for each second that the ball has yet to fly.
    const DOUBT: f32 = 6.0;

    fn paddle_once_settled(&self, seen: &Paddles) -> f32 {
        let mut paddle = *seen.paddle(Seat::FIRST);
        for tick in seen.now.0..(self.now + Input::FIRST_REPEAT).0 {
            let tap = self.taps.iter().find(|(at, _)| at.0 == tick);
            paddle.step(tap.map_or(Input::Idle, |&(_, button)| Input::Press(button)), seen.reach());
        }
        paddle.y
    }
}

impl LatePlayer<Paddles> for Regular {
    fn react(&mut self, seen: &Paddles) -> Finger {
        self.now = seen.now + LATE;
        self.taps.retain(|&(at, _)| at >= seen.now);
        let aim = if is_coming(seen) {
            let bias = noise(seen.struck.0 as i32, 0, 0) as i32 as f32 / i32::MAX as f32;
            seen.ball.arrival().y + bias * Self::DOUBT * seen.ball.seconds_to_paddle()
        } else {
            TABLE.y / 2.0
        };
        let aim = aim.clamp(seen.reach(), TABLE.y - seen.reach());
        tap_towards(aim - self.paddle_once_settled(seen), 0.6 * STEP)
    }

    fn pressed(&mut self, meant: Button) {
        self.taps.push((self.now, meant));
    }
}
