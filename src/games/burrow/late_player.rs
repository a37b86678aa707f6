//! A slow player for the trials: the autopilot's choices, made late and tapped on one finger.

use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Autopilot, Button, Seat, Setup, Ticks};

use super::Burrow;
use super::ai::Pilot;

/// How long it waits to see a tap take effect before it taps the same key again.
const PATIENCE: Ticks = Ticks::millis(250);

pub struct Tapper {
    pilot: Pilot,
    last_tap: Option<(Button, Ticks)>,
}

impl Tapper {
    pub fn new(setup: &Setup, seat: Seat) -> Self {
        Self { pilot: Pilot::new(setup, seat), last_tap: None }
    }
}

impl LatePlayer<Burrow> for Tapper {
    fn react(&mut self, seen: &Burrow) -> Finger {
        let now = seen.common.now;
        let is_new = |&button: &Button| {
            self.last_tap.is_none_or(|(last, when)| last != button || now - when > PATIENCE)
        };
        let Some(button) = self.pilot.input(seen).button().filter(is_new) else {
            return Finger::Lifted;
        };
        self.last_tap = Some((button, now));
        Finger::Tap(button)
    }
}
