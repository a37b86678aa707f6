//! Paces the link between a multiplexer and the terminal that shows it.
//!
//! tmux and screen answer our queries themselves, so those say nothing of the link beyond. A query
//! wrapped for passthrough does cross it, but its answer comes back as typing, which can land in
//! another pane or after the multiplexer's prefix key. So a link that keeps up is only probed now
//! and then, and little more is asked while an answer is missing.
//!
//! tmux drops passthrough while a redraw is pending, as one often is just after a frame. So
//! queries go ahead of frames, and any may be lost.

use std::time::Duration;

use super::Link;

/// A probe that takes this much longer than the quickest has waited in a queue.
const LATE: Duration = Duration::from_millis(250);
/// The first probe may be lost or wait behind the first frame, so it is not believed beyond this.
const LONGEST_ROUND_TRIP: Duration = Duration::from_millis(300);
/// The first probe is repeated at this interval, up to [`MOST_RETRIES`] times.
const FIRST_RETRY_EVERY: Duration = Duration::from_millis(400);
/// The most that is sent between probes. Each prompt answer doubles the gap, up to this.
const LONGEST_GAP_BYTES: usize = 64_000;
const FIRST_GAP_BYTES: usize = 2000;
/// While an answer is overdue, the gap between frames doubles from the first of these to the
/// second.
const SHORTEST_TRICKLE: Duration = Duration::from_millis(500);
const LONGEST_TRICKLE: Duration = Duration::from_secs(4);
/// An answer may have gone to another pane, so a key after this long asks again...
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(2);
/// ...this many times, before we conclude that queries no longer get through.
const MOST_RETRIES: u32 = 4;
/// A link that has not been late for this long goes back to being probed.
const CALM: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multiplexer {
    Tmux,
    Screen,
}

impl Multiplexer {
    /// A query for the terminal's status, whose answer neither multiplexer keeps for itself.
    const fn query(self) -> &'static str {
        match self {
            Self::Tmux => "\x1bPtmux;\x1b\x1b[5n\x1b\\",
            Self::Screen => "\x1bP\x1b[5n\x1b\\",
        }
    }
}

#[derive(Debug)]
enum State {
    /// The first probe has no answer. It never will where passthrough is off.
    Unproven {
        asked_at: Duration,
        retries: u32,
    },
    /// The link is keeping up, and is probed again after this many bytes.
    Prompt {
        bytes_left: usize,
    },
    Probing {
        asked_at: Duration,
        overdue_at: Duration,
        retries: u32,
    },
    Pacing {
        link: Link,
        late_at: Duration,
    },
    Abandoned,
}

#[derive(Debug)]
pub struct Passthrough {
    query: &'static str,
    state: State,
    round_trip: Duration,
    gap_bytes: usize,
    sent_at: Duration,
}

impl Passthrough {
    /// Puts the first probe ahead of `out`, whose change of screen makes tmux redraw.
    pub fn start(multiplexer: Multiplexer, now: Duration, out: &mut Vec<u8>) -> Self {
        let query = multiplexer.query();
        out.splice(..0, query.bytes());
        let state = State::Unproven { asked_at: now, retries: 0 };
        Self { query, state, round_trip: Duration::ZERO, gap_bytes: FIRST_GAP_BYTES, sent_at: now }
    }

    /// If frames must wait, when to stop waiting.
    pub fn held_until(&self) -> Option<Duration> {
        match &self.state {
            State::Probing { overdue_at, .. } if self.sent_at >= *overdue_at => {
                let overdue_for = self.sent_at.saturating_sub(*overdue_at);
                Some(self.sent_at + overdue_for.clamp(SHORTEST_TRICKLE, LONGEST_TRICKLE))
            }
            State::Pacing { link, .. } => link.held_until(),
            _ => None,
        }
    }

    /// Whether an answer is on its way, which would reach the shell if we left now.
    pub fn awaits_answer(&self) -> bool {
        match &self.state {
            State::Probing { .. } => true,
            State::Pacing { link, .. } => !link.awaited.is_empty(),
            _ => false,
        }
    }

    /// Counts the frame that `out` holds, and adds a query if one is due.
    pub fn send(&mut self, now: Duration, out: &mut Vec<u8>) {
        self.sent_at = now;
        let must_ask = match &mut self.state {
            State::Unproven { asked_at, retries } => {
                let is_due = *retries < MOST_RETRIES
                    && now >= *asked_at + FIRST_RETRY_EVERY * (*retries + 1);
                *retries += u32::from(is_due);
                is_due
            }
            State::Prompt { bytes_left } if *bytes_left > out.len() => {
                *bytes_left -= out.len();
                false
            }
            State::Pacing { link, .. } if link.held_until().is_none() => {
                link.send(now, out);
                if out.ends_with(self.query.as_bytes()) {
                    out.rotate_right(self.query.len());
                }
                false
            }
            // A probe is due, or the frame has given up waiting for a receipt.
            State::Prompt { .. } | State::Pacing { .. } => {
                let overdue_at = now + self.round_trip + LATE;
                self.state = State::Probing { asked_at: now, overdue_at, retries: 0 };
                true
            }
            // One more try at once, so that one lost probe does not slow a fast link.
            State::Probing { overdue_at, retries: retries @ 0, .. } if now >= *overdue_at => {
                *retries = 1;
                true
            }
            State::Probing { .. } | State::Abandoned => false,
        };
        if must_ask {
            out.splice(..0, self.query.bytes());
        }
    }

    /// Notes a key, which shows that answers reach this pane.
    pub fn take_key(&mut self, now: Duration, out: &mut Vec<u8>) {
        if let State::Probing { asked_at, retries, .. } = &mut self.state
            && now >= *asked_at + ASK_AGAIN_AFTER
        {
            if *retries == MOST_RETRIES {
                self.state = State::Abandoned;
            } else {
                (*asked_at, *retries) = (now, *retries + 1);
                out.extend(self.query.as_bytes());
            }
        }
    }

    pub fn take_answer(&mut self, now: Duration) {
        match &mut self.state {
            State::Unproven { asked_at, .. } => {
                self.round_trip = now.saturating_sub(*asked_at).min(LONGEST_ROUND_TRIP);
                self.state = State::Prompt { bytes_left: 0 };
            }
            State::Probing { asked_at, overdue_at, .. } if now < *overdue_at => {
                self.round_trip = self.round_trip.min(now.saturating_sub(*asked_at));
                self.gap_bytes = (self.gap_bytes * 2).min(LONGEST_GAP_BYTES);
                self.state = State::Prompt { bytes_left: self.gap_bytes };
            }
            State::Probing { .. } | State::Abandoned => {
                let link = Link::already_measured(self.query, self.round_trip, now);
                (self.state, self.gap_bytes) =
                    (State::Pacing { link, late_at: now }, FIRST_GAP_BYTES);
            }
            State::Pacing { link, late_at } => {
                link.take_receipt(now);
                if link.is_late {
                    *late_at = now;
                } else if now > *late_at + CALM {
                    self.state = State::Prompt { bytes_left: self.gap_bytes };
                }
            }
            State::Prompt { .. } => {}
        }
    }
}
