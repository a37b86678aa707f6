//! How a match ended, as values that the shell can rank, compare and lay out.

use std::fmt;

use crate::time::{clock, stopwatch};
use crate::{Phase, Seat, Ticks};

/// How a match went, as told to one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Why it ended as it did, in up to [`Self::COLUMNS`].
    pub verdict: String,
    /// Every seat, best first.
    pub standings: Vec<Standing>,
    /// The heading of each of a standing's stats. With none, the standings are not shown.
    pub headings: &'static [&'static str],
    /// Figures about this seat alone, each with its heading.
    pub details: Vec<(&'static str, Stat)>,
}

impl Results {
    /// The widest that the verdict, the standings and the details may each be.
    pub const COLUMNS: usize = 56;

    /// The results of a game for one.
    pub fn solo(phase: Phase, verdict: String, details: Vec<(&'static str, Stat)>) -> Self {
        let place = phase.is_won().then_some(1);
        let standings = vec![Standing { place, ..Standing::default() }];
        Self { verdict, standings, headings: &[], details }
    }

    /// Whether a seat finished, and so was given a place.
    pub fn has_placed(&self, seat: Seat) -> bool {
        self.standings.iter().any(|standing| standing.seat == seat && standing.place.is_some())
    }
}

/// Where one seat came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub seat: Seat,
    /// What others call it. The shell shows a player their own name in its place.
    pub name: String,
    /// From 1, or none for a seat that did not finish.
    pub place: Option<u8>,
    /// One for each of the [headings](Results::headings).
    pub stats: Vec<Stat>,
}

/// One figure of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    /// There is none, as for the time of a boat that is still out.
    Missing,
    /// A number of things, or of points.
    Count(u32),
    /// So many of so many.
    OutOf(u32, u32),
    /// A time to the second.
    Clock(Ticks),
    /// A time to a hundredth of a second.
    Stopwatch(Ticks),
    /// Time added.
    Penalty(Ticks),
    /// Time taken off.
    Credit(Ticks),
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing => f.write_str("-"),
            Self::Count(count) => write!(f, "{count}"),
            Self::OutOf(part, whole) => write!(f, "{part} of {whole}"),
            Self::Clock(time) => f.write_str(&clock(time.secs_left())),
            Self::Stopwatch(time) => f.write_str(&stopwatch(time.hundredths())),
            Self::Penalty(Ticks::ZERO) | Self::Credit(Ticks::ZERO) => f.write_str("·"),
            Self::Penalty(time) => write!(f, "+{:.1}", time.as_secs()),
            Self::Credit(time) => write!(f, "-{:.1}", time.as_secs()),
        }
    }
}
