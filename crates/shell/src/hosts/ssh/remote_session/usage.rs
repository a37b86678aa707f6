//! Adds up what one session costs.

use std::time::Duration;

use crate::hosts::ssh::roster::Usage;

#[derive(Default)]
pub struct UsageMeter {
    since: Duration,
    bytes: usize,
    frames: u32,
    work: Duration,
}

impl UsageMeter {
    pub fn add_frame(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.frames += 1;
    }

    pub fn add_work(&mut self, time: Duration) {
        self.work += time;
    }

    /// The rates since the last call.
    pub fn take(&mut self, now: Duration) -> Usage {
        let Self { since, bytes, frames, work } =
            std::mem::replace(self, Self { since: now, ..Self::default() });
        let seconds = now.saturating_sub(since).as_secs_f32().max(1.0);
        Usage {
            bytes_per_second: (bytes as f32 / seconds) as u32,
            frames_per_second: (frames as f32 / seconds).round() as u32,
            load_percent: (10_000.0 * work.as_secs_f32() / seconds).round() / 100.0,
        }
    }
}
