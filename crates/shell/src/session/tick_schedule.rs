//! When ticks and frames fall due.

use std::time::Duration;

use tuicade_engine::Ticks;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
/// After a stall, the game makes up this many ticks beyond a frame's worth, and lets the rest go.
const CATCH_UP: u32 = 4;

/// Ticks come 60 a second, but are run in batches, just before the frame that shows them.
#[derive(Debug)]
pub struct TickSchedule {
    frames_per_second: u32,
    next_tick: Duration,
    /// Each tick earns `frames_per_second`, and a frame costs [`Ticks::PER_SECOND`].
    credit: u32,
}

impl TickSchedule {
    pub fn new(now: Duration) -> Self {
        Self { frames_per_second: Ticks::PER_SECOND, next_tick: now + TICK, credit: 0 }
    }

    pub fn set_frame_rate(&mut self, frames_per_second: u32) {
        self.frames_per_second = frames_per_second.clamp(1, Ticks::PER_SECOND);
    }

    /// Lets time pass in which nothing moves, so that no ticks are owed for it.
    pub fn rest(&mut self, now: Duration) {
        self.next_tick = self.next_tick.max(now + TICK);
    }

    /// Takes the ticks that are due by `now`, and says how many and whether they complete a frame.
    pub fn take_ticks(&mut self, now: Duration) -> (u32, bool) {
        let Some(late) = now.checked_sub(self.next_tick) else { return (0, false) };
        let due = (late.as_nanos() / TICK.as_nanos()) as u32 + 1;
        self.next_tick += TICK * due;
        let ticks = due.min(Ticks::PER_SECOND.div_ceil(self.frames_per_second) + CATCH_UP);
        self.credit += ticks * self.frames_per_second;
        let completes_a_frame = self.credit >= Ticks::PER_SECOND;
        self.credit %= Ticks::PER_SECOND;
        (ticks, completes_a_frame)
    }

    /// Makes the very next tick complete a frame.
    pub fn hurry(&mut self) {
        self.credit = Ticks::PER_SECOND - self.frames_per_second;
    }

    /// After a hurried frame: if it went out over half a tick early, the next frame comes a tick
    /// sooner too, or the picture would stutter on every key.
    pub fn even_out(&mut self, now: Duration) {
        if self.next_tick > now + TICK + TICK / 2 {
            self.credit = self.credit.max(self.frames_per_second % Ticks::PER_SECOND);
        }
    }

    /// When the tick that completes the next frame is due.
    pub fn next_frame(&self) -> Duration {
        let ticks = (Ticks::PER_SECOND - self.credit).div_ceil(self.frames_per_second);
        self.next_tick + TICK * (ticks - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_rate_keeps_the_games_speed_and_wakes_once_a_frame() {
        for rate in 1..=60 {
            let mut schedule = TickSchedule::new(Duration::ZERO);
            schedule.set_frame_rate(rate);
            let wakes: Vec<_> =
                (0..rate).map(|_| schedule.take_ticks(schedule.next_frame())).collect();
            assert!(wakes.iter().all(|&(_, completes_a_frame)| completes_a_frame), "{rate}");
            assert_eq!(wakes.iter().map(|&(ticks, _)| ticks).sum::<u32>(), 60, "{rate}");
        }
    }

    #[test]
    fn the_frame_after_a_hurried_one_is_within_half_a_tick_of_the_usual_gap() {
        for now in (0..20).map(|twentieth| TICK * twentieth / 20) {
            let mut schedule = TickSchedule::new(Duration::ZERO);
            schedule.set_frame_rate(30);
            schedule.hurry();
            assert_eq!(schedule.take_ticks(now + TICK), (1, true));
            schedule.even_out(now);
            assert!(schedule.next_frame().abs_diff(now + TICK * 2) <= TICK / 2, "{now:?}");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut schedule = TickSchedule::new(Duration::ZERO);
        schedule.set_frame_rate(30);
        assert_eq!(schedule.take_ticks(TICK * 600), (6, true));
        assert_eq!(schedule.next_frame(), TICK * 602);
    }
}
