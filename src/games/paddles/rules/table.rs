//! The table's measurements.

use glam::Vec2;
use tuicade_engine::Seat;

/// Its length and width.
pub const TABLE: Vec2 = Vec2::new(76.0, 38.0);
/// From a table's end to the face of its paddle.
const PADDLE_INSET: f32 = 4.0;

/// The x of the side of a seat's paddle that meets the ball.
pub fn face_of(seat: Seat) -> f32 {
    if seat == Seat::FIRST { PADDLE_INSET } else { TABLE.x - PADDLE_INSET }
}
