//! Keeps frames from queueing up on a slow link.
//!
//! Sockets and SSH buffer seconds of output before they push back. So a query follows the frames,
//! and its answer is a receipt for all that went before. Only a *window* of bytes may be without
//! a receipt: what the link has been seen to carry in one round trip and a little more.

mod passthrough;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::passthrough::{Multiplexer, Passthrough};

/// Asks for the terminal's attributes. The answer is a receipt.
pub const RECEIPT_QUERY: &str = "\x1b[c";
/// Asks where the cursor is. Receipts all look alike, so this answer marks where to count from.
const MARK_QUERY: &str = "\x1b[6n";

/// How long output may wait in a queue on top of the round trip.
const SLACK: Duration = Duration::from_millis(50);
const FIRST_WINDOW_BYTES: usize = 2000;
/// Each answer costs a wake-up, so a fast link is asked only this often.
const ASK_EVERY: Duration = Duration::from_millis(500);
/// A slow one is asked this many times a window.
const ASKS_PER_WINDOW: usize = 4;
/// Late answers mean a queue, or else a longer round trip. To tell which, a late link is left to
/// empty and is measured again, at most this often.
const REMEASURE_EVERY: Duration = Duration::from_secs(10);
/// How overdue an answer must be before we stop waiting for it.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
struct Query {
    at: Duration,
    /// The bytes sent before it in all, and how many of those had no receipt.
    sent: usize,
    in_flight: usize,
}

#[derive(Debug)]
pub struct Link {
    receipt_query: &'static str,
    sent: usize,
    received: usize,
    window: usize,
    /// The round trip of an idle link, once the terminal has answered anything.
    round_trip: Option<Duration>,
    measured_at: Duration,
    /// Whether the last answer took longer than the allowance.
    is_late: bool,
    last_query: Query,
    awaited: VecDeque<Query>,
    /// Marks asked for and not yet seen. Until they come, frames go out freely.
    awaited_marks: u32,
}

impl Link {
    pub fn new() -> Self {
        Self {
            receipt_query: RECEIPT_QUERY,
            sent: 0,
            received: 0,
            window: FIRST_WINDOW_BYTES,
            round_trip: None,
            measured_at: Duration::ZERO,
            is_late: false,
            last_query: Query { at: Duration::ZERO, sent: 0, in_flight: 0 },
            awaited: VecDeque::new(),
            awaited_marks: 0,
        }
    }

    /// A link whose round trip is known, so that it needs no mark.
    fn already_measured(receipt_query: &'static str, round_trip: Duration, now: Duration) -> Self {
        Self { receipt_query, round_trip: Some(round_trip), measured_at: now, ..Self::new() }
    }

    /// Forgets the receipts that are due, and starts counting again from a new mark.
    pub fn ask_for_mark(&mut self, now: Duration, out: &mut Vec<u8>) {
        out.extend(MARK_QUERY.as_bytes());
        self.last_query = self.query(now);
        self.awaited.clear();
        self.awaited_marks += 1;
    }

    pub fn take_mark(&mut self, now: Duration) {
        if self.awaited_marks == 1 {
            self.measure(self.last_query, now);
        }
        self.awaited_marks = self.awaited_marks.saturating_sub(1);
    }

    pub fn take_receipt(&mut self, now: Duration) {
        if let Some(query) = self.awaited.pop_front() {
            self.measure(query, now);
        }
    }

    pub fn has_answered(&self) -> bool {
        self.round_trip.is_some()
    }

    /// If the last mark has not come, when to stop waiting for it.
    pub fn mark_deadline(&self) -> Option<Duration> {
        (self.awaited_marks > 0).then(|| self.deadline(self.last_query))
    }

    /// If frames must wait for a receipt, when to stop waiting for it.
    pub fn held_until(&self) -> Option<Duration> {
        let oldest = self.awaited.front()?;
        // A link that has just slowed down still has the window of a fast one.
        let is_overdue = self.last_query.at >= oldest.at + self.allowance() + ASK_EVERY / 2;
        let must_empty = self.needs_measuring() && self.last_query.sent == self.sent;
        (self.is_full() || is_overdue || must_empty).then(|| self.deadline(*oldest))
    }

    /// Counts the frame that `out` holds, and adds a query if one is due. A frame sent in spite of
    /// [`held_until`](Self::held_until) gives up on the receipts that it waited for.
    pub fn send(&mut self, now: Duration, out: &mut Vec<u8>) {
        if self.held_until().is_some() {
            self.ask_for_mark(now, out);
        }
        let is_counting = self.awaited_marks == 0;
        if is_counting && self.sent == self.received && self.needs_measuring() {
            self.await_receipt(now);
            self.sent += out.len();
            out.splice(..0, self.receipt_query.bytes());
            return;
        }
        self.sent += out.len();
        let is_due = self.is_late
            || self.is_full()
            || (self.sent - self.last_query.sent) * ASKS_PER_WINDOW >= self.window
            || now >= self.last_query.at + ASK_EVERY;
        if is_counting && is_due {
            self.await_receipt(now);
            out.extend(self.receipt_query.bytes());
        }
    }

    fn is_full(&self) -> bool {
        self.sent - self.received >= self.window
    }

    fn needs_measuring(&self) -> bool {
        self.is_late && self.last_query.at >= self.measured_at + REMEASURE_EVERY
    }

    fn query(&self, now: Duration) -> Query {
        Query { at: now, sent: self.sent, in_flight: self.sent - self.received }
    }

    fn await_receipt(&mut self, now: Duration) {
        self.last_query = self.query(now);
        self.awaited.push_back(self.last_query);
    }

    fn measure(&mut self, query: Query, now: Duration) {
        let took = now.saturating_sub(query.at).max(Duration::from_millis(1));
        self.received = query.sent;
        if query.in_flight == 0 {
            (self.round_trip, self.measured_at, self.is_late) = (Some(took), now, false);
            return;
        }
        self.round_trip = Some(self.round_trip.map_or(took, |known| known.min(took)));
        let carried = (query.in_flight as f32 * self.allowance().div_duration_f32(took)) as usize;
        self.is_late = took > self.allowance();
        // A prompt answer shows only that the link can carry at least this much.
        self.window = carried.max(if self.is_late { 1 } else { self.window });
    }

    /// The time that a window's worth of bytes should take.
    fn allowance(&self) -> Duration {
        self.round_trip.unwrap_or_default() + SLACK
    }

    fn deadline(&self, query: Query) -> Duration {
        let windows = if self.has_answered() { query.in_flight / self.window + 1 } else { 0 };
        query.at + ANSWER_TIMEOUT + self.allowance() * 2 * windows as u32
    }
}
