//! The events of Paddles. Each is also the name of a sound, and of a moment for `render --until`.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    /// A second of the countdown began.
    Count,
    /// The ball was put in play.
    Serve,
    /// A paddle returned the ball.
    Hit,
    /// The ball bounced off a side of the table.
    Bounce,
    /// The ball got past a paddle.
    Point,
    /// A step of the lesson was done.
    WellDone,
}
