//! What a bot is told: the whole table, as a player sees it.

use glam::Vec2;
use tuicade_engine::Seat;

use super::rules::{BALL_RADIUS, Paddles, STEP, Stage, TABLE, face_of, opponent};

/// A game of Paddles at one tick, in table units from the top left corner.
///
/// A press of Up or Down moves a paddle one [`step`](Self::step). A repeat moves it at top speed
/// for a tenth of a second, or until a release.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observation {
    /// False before a serve and after a point.
    pub is_in_play: bool,
    /// The table's length and width.
    pub table: Vec2,
    /// The middle of the ball.
    pub ball: Vec2,
    /// In units a second, or zero while it is not in play.
    pub ball_velocity: Vec2,
    /// The ball bounces when its middle is this far from a side.
    pub ball_radius: f32,
    /// How far one press moves a paddle.
    pub step: f32,
    /// This seat's paddle.
    pub own: Paddle,
    /// The other one.
    pub rival: Paddle,
    /// Returns since the serve.
    pub rally: u32,
}

/// One side's paddle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Paddle {
    /// The middle of the face that meets the ball.
    pub place: Vec2,
    /// From end to end. It shrinks in a long rally.
    pub length: f32,
    /// The points that its side has taken.
    pub points: u32,
}

impl Observation {
    pub(super) fn of(game: &Paddles, seat: Seat) -> Self {
        let paddle = |seat| Paddle {
            place: Vec2::new(face_of(seat), game.paddle(seat).y),
            length: 2.0 * game.reach(),
            points: game.paddle(seat).points,
        };
        let is_in_play = game.stage == Stage::Rally;
        Self {
            is_in_play,
            table: TABLE,
            ball: game.ball.place,
            ball_velocity: if is_in_play { game.ball.velocity } else { Vec2::ZERO },
            ball_radius: BALL_RADIUS,
            step: STEP,
            own: paddle(seat),
            rival: paddle(opponent(seat)),
            rally: game.rally,
        }
    }
}
