//! The ball, and where it meets the paddles.

use glam::Vec2;
use tuicade_engine::Seat;

use super::table::{TABLE, face_of};

pub const BALL_RADIUS: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub place: Vec2,
    /// Units a second.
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
        (touching(self.receiver()) - self.place.x) / self.velocity.x
    }

    /// Where the receiver must meet it.
    pub fn arrival(self) -> Vec2 {
        self.after(self.seconds_to_paddle()).place
    }
}

/// The x of a ball that is against a seat's paddle.
pub fn touching(seat: Seat) -> f32 {
    face_of(seat) + if seat == Seat::FIRST { BALL_RADIUS } else { -BALL_RADIUS }
}
