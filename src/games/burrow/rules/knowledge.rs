//! What each side knows. Views and autopilots are given these and nothing else.

use std::ops::Range;

use glam::IVec2;

use super::animal::{Animal, Body, Kind};
use super::earth::{Earth, STRATA, Spot};
use super::portal::Portal;
use crate::games::burrow::map::{MOST_WIDTH, Preset};
use crate::sim::Ticks;

pub const COUNTDOWN: Ticks = Ticks::secs(3);
/// How long the last scene is shown.
const CURTAIN: Ticks = Ticks::millis(2800);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Escaped,
    Caught,
    TimeUp,
}

impl Ending {
    pub const fn winner(self) -> Kind {
        match self {
            Self::Escaped => Kind::Mouse,
            Self::Caught | Self::TimeUp => Kind::Hunter,
        }
    }

    pub const fn verdict(self) -> &'static str {
        match self {
            Self::Escaped => "The mouse got away through the portal.",
            Self::Caught => "The hunter caught the mouse.",
            Self::TimeUp => "Time ran out with the mouse still underground.",
        }
    }
}

/// Where and when something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub spot: Spot,
    pub when: Ticks,
}

/// What everyone knows, spectators too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Common {
    pub preset: Preset,
    pub now: Ticks,
    pub cheese: Vec<Spot>,
    pub eaten: Vec<Mark>,
    pub portal: Option<Portal>,
    pub blast: Option<Mark>,
    pub ending: Option<(Ending, Ticks)>,
}

impl Common {
    pub fn is_counting_down(&self) -> bool {
        self.now < COUNTDOWN
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some_and(|(_, when)| self.now - when >= CURTAIN)
    }

    /// The time hunted so far.
    pub fn elapsed(&self) -> Ticks {
        self.ending.map_or(self.now, |(_, when)| when) - COUNTDOWN
    }

    pub fn time_left(&self) -> Ticks {
        self.preset.clock - self.elapsed()
    }

    /// Where the mouse wants to be: at the portal once it is open, and until then at any cheese.
    pub fn prizes(&self) -> &[Spot] {
        self.portal.as_ref().map_or(&self.cheese, |portal| std::slice::from_ref(&portal.spot))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Sight,
    Digging,
    Cheese,
    Squeak,
}

/// The latest sign of the other animal. Sounds are placed only roughly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub sign: Sign,
    pub spot: Spot,
    pub when: Ticks,
}

/// One seat's animal, and all that it has perceived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub animal: Animal,
    /// Each plot as it was when last in the light.
    pub chart: Earth,
    pub trail: Trail,
    /// The other animal, while it is in sight.
    pub glimpse: Option<Body>,
    pub clue: Option<Clue>,
}

impl Player {
    pub fn new(animal: Animal, chart: Earth) -> Self {
        let mut trail = Trail::new(chart.size());
        trail.add(animal.body.at);
        Self { animal, chart, trail, glimpse: None, clue: None }
    }

    /// The latest clue, unless it is older than `age`.
    pub fn clue_within(&self, age: Ticks, now: Ticks) -> Option<Clue> {
        self.clue.filter(|clue| now - clue.when <= age)
    }
}

/// What spectators have been shown: only what both animals saw while they saw each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stand {
    pub chart: Earth,
    pub encounter: Option<[Body; 2]>,
    /// The last place where something happened that both sides know of, in steps.
    pub focus: IVec2,
    pub stratum: i32,
}

/// The plots that an animal has been through, a bit for each, so that the radar can ask about a
/// patch of them at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    rows: Vec<u128>,
}

impl Trail {
    fn new(size: IVec2) -> Self {
        Self { rows: vec![0; (size.y * STRATA) as usize] }
    }

    pub fn add(&mut self, spot: Spot) {
        self.rows[(spot.y * STRATA + spot.z) as usize] |= 1 << spot.x;
    }

    /// Merges some rows of a stratum, and answers whether the trail touches any given columns.
    pub fn across(&self, rows: Range<i32>, stratum: i32) -> impl Fn(Range<i32>) -> bool + use<> {
        let merged = rows.fold(0, |bits, y| bits | self.rows[(y * STRATA + stratum) as usize]);
        move |columns| merged >> columns.start << (MOST_WIDTH - columns.len() as i32) != 0
    }
}
