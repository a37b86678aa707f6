//! What each side knows. Views and autopilots are given these and nothing else.

use std::ops::Range;

use glam::IVec2;
use tuicade_engine::{COUNTDOWN, Ticks};

use super::animal::{Animal, Body};
use super::earth::{Earth, STRATA, Spot, paces};
use super::ending::Ending;
use super::portal::Portal;
use crate::games::burrow::map::{MOST_WIDTH, Preset};

/// A hunt builds up in equal acts: the hunter is sluggish, then ever hungrier, and then the mouse
/// gives itself away.
const ACTS: u32 = 3;
/// How long the last scene is shown.
const CURTAIN: Ticks = Ticks::millis(2800);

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
    /// The mouse's trail as far as its last meal, which gave it away.
    pub scent: Trail,
    pub portal: Option<Portal>,
    pub blast: Option<Mark>,
    pub ending: Option<(Ending, Ticks)>,
}

impl Common {
    pub fn new(preset: Preset, cheese: Vec<Spot>) -> Self {
        let (now, eaten, scent) = (Ticks::ZERO, Vec::new(), Trail::new(preset.size));
        Self { preset, now, cheese, eaten, scent, portal: None, blast: None, ending: None }
    }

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

    /// How hungry the hunter is, in percent. It grows through the second act.
    pub fn hunger(&self) -> i32 {
        let act = self.act();
        ((self.elapsed() - act).min(act).0 * 100 / act.0) as i32
    }

    /// Whether it is the last act, in which the mouse squeaks wherever it hides.
    pub fn is_panic(&self) -> bool {
        self.time_left() <= self.act()
    }

    fn act(&self) -> Ticks {
        Ticks(self.preset.clock.0 / ACTS)
    }

    /// Where the mouse wants to be: at the portal once it is open, and until then at any cheese.
    pub fn prizes(&self) -> &[Spot] {
        self.portal.as_ref().map_or(&self.cheese, |portal| std::slice::from_ref(&portal.spot))
    }

    pub fn nearest_prize(&self, from: Spot) -> Option<Spot> {
        self.prizes().iter().copied().min_by_key(|&prize| paces(prize, from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// Each knows where the other starts.
    Home,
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
    /// Most rows have none of it, and give nothing to ask.
    pub fn across(&self, rows: Range<i32>, stratum: i32) -> Option<impl Fn(&Range<i32>) -> bool> {
        let merged = rows.fold(0, |bits, y| bits | self.rows[(y * STRATA + stratum) as usize]);
        (merged != 0).then_some(move |columns: &Range<i32>| {
            merged >> columns.start << (MOST_WIDTH - columns.len() as i32) != 0
        })
    }
}
