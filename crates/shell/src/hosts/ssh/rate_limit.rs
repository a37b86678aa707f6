//! Limits a client to a rate, with room for a burst.

use std::io;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_second: u32,
    pub burst: u32,
}

pub struct RateLimiter {
    rate: Rate,
    /// When the rate will have covered everything spent so far.
    paid_off_at: Instant,
}

impl RateLimiter {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, paid_off_at: now }
    }

    /// Spends `amount`, and says whether the client is still within the rate.
    pub fn spend(&mut self, amount: usize, now: Instant) -> bool {
        let time_for = |amount: u32| Duration::from_secs(amount.into()) / self.rate.per_second;
        self.paid_off_at = self.paid_off_at.max(now) + time_for(amount as u32);
        self.paid_off_at - now <= time_for(self.rate.burst)
    }

    /// Spends the bytes of a read, and fails it if they are over the rate.
    pub fn check_read(&mut self, bytes: &[u8]) -> io::Result<()> {
        let is_within = self.spend(bytes.len(), Instant::now());
        is_within.then_some(()).ok_or_else(|| io::Error::other("too much traffic"))
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;
    use crate::hosts::ssh::inspected_reader::InspectedReader;

    const RATE: Rate = Rate { per_second: 100, burst: 1000 };

    #[test]
    fn the_rate_can_be_kept_up_and_a_long_rest_earns_only_one_burst() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut limiter = RateLimiter::new(RATE, start);
        assert!(limiter.spend(1000, start));
        assert!((1..=500).all(|second| limiter.spend(100, at(second))));
        assert!(limiter.spend(1000, at(9000)));
        assert!(!limiter.spend(1, at(9000)));
    }

    #[tokio::test]
    async fn an_endless_stream_is_cut_off() {
        let mut limiter = RateLimiter::new(RATE, Instant::now());
        let mut reader =
            InspectedReader::new(tokio::io::repeat(0), |bytes| limiter.check_read(bytes));
        reader.read_exact(&mut [0; 900]).await.unwrap();
        let error = reader.read_exact(&mut [0; 9000]).await.unwrap_err();
        assert_eq!(error.to_string(), "too much traffic");
    }
}
