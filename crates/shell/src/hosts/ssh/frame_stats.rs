//! Counts how many frames the server was late for, which says whether it has too many players.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::session::TICK;

/// A frame is on time if it is ready to send within one tick of when it fell due.
const GRACE: Duration = TICK;
const FRAME: Duration = TICK.saturating_mul(2);

#[derive(Default)]
pub struct FrameStats {
    on_time: AtomicU64,
    late: AtomicU64,
}

impl FrameStats {
    /// Records a frame that was ready `delay` after it fell due. A long stall counts for every frame
    /// that it skipped.
    pub fn record(&self, delay: Duration) {
        match delay.saturating_sub(GRACE).div_duration_f32(FRAME).ceil() as u64 {
            0 => self.on_time.fetch_add(1, Ordering::Relaxed),
            missed => self.late.fetch_add(missed, Ordering::Relaxed),
        };
    }

    /// The frames on time and late since the server started.
    pub fn counts(&self) -> [u64; 2] {
        [&self.on_time, &self.late].map(|count| count.load(Ordering::Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_late_after_one_tick_and_a_stall_counts_for_all_that_it_skipped() {
        let counts = |millis| {
            let frame_stats = FrameStats::default();
            frame_stats.record(Duration::from_millis(millis));
            frame_stats.counts()
        };
        assert_eq!([0, 16, 17, 1000].map(counts), [[1, 0], [1, 0], [0, 1], [0, 30]]);
    }
}
