//! The moments at which a server's sessions wake.
//!
//! Waking a thread costs as much as a good part of a frame, and the first frame after a sleep runs
//! on cold caches. So sessions that are due at about the same time wake together.

use std::time::{Duration, Instant};

use crate::session::TICK;

/// It divides a tick, so each session is late by a steady amount, and its frames stay even.
const PERIOD: Duration = TICK.checked_div(4).unwrap();

#[derive(Clone, Copy)]
pub struct Beat {
    pub first: Instant,
}

impl Beat {
    /// The first beat at or after `due`.
    pub fn next_from(self, due: Instant) -> Instant {
        let (elapsed, period) = (due.duration_since(self.first).as_nanos(), PERIOD.as_nanos());
        self.first + Duration::from_nanos_u128(elapsed.next_multiple_of(period))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_crowd_wakes_four_times_a_tick_and_nobody_early_or_much_late() {
        let beat = Beat { first: Instant::now() };
        let a_year_on = beat.first + TICK * 60 * 60 * 60 * 24 * 365;
        let mut wakes = BTreeSet::new();
        for due in (0..500).map(|racer| a_year_on + TICK * racer / 500) {
            let wake = beat.next_from(due);
            assert!(due <= wake && wake < due + PERIOD);
            wakes.insert(wake);
        }
        assert!(wakes.len() <= 5);
    }
}
