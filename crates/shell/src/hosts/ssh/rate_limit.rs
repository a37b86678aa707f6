//! Limits a client to a rate, with room for a burst.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, ReadBuf};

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
}

/// A reader that fails once more comes through it than its limiter allows.
pub struct RateLimitedReader<R> {
    pub reader: R,
    pub limiter: RateLimiter,
}

impl<R: AsyncRead + Unpin> AsyncRead for RateLimitedReader<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        if self.limiter.spend(buffer.filled().len() - before, Instant::now()) {
            return Poll::Ready(Ok(()));
        }
        // A read that fails must have read nothing.
        buffer.set_filled(before);
        Poll::Ready(Err(io::Error::other("too much traffic")))
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;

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
        let limiter = RateLimiter::new(RATE, Instant::now());
        let mut reader = RateLimitedReader { reader: tokio::io::repeat(0), limiter };
        reader.read_exact(&mut [0; 900]).await.unwrap();
        let error = reader.read_exact(&mut [0; 9000]).await.unwrap_err();
        assert_eq!(error.to_string(), "too much traffic");
    }
}
