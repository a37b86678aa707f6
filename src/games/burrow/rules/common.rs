//! What everyone knows, spectators too.

use tuicade_engine::{COUNTDOWN, Ticks};

use super::earth::{Spot, paces};
use super::ending::Ending;
use super::kind::Kind;
use super::trail::Trail;
use crate::games::burrow::map::Preset;

/// From the end of the hunt to the results.
const LAST_SCENE: Ticks = Ticks::millis(2800);

/// Where and when something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Occurrence {
    pub spot: Spot,
    pub when: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portal {
    pub spot: Spot,
    pub opened_at: Ticks,
    pub has_moved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Common {
    pub preset: Preset,
    pub now: Ticks,
    pub cheese: Vec<Spot>,
    pub eaten: Vec<Occurrence>,
    /// The mouse's trail as far as its last meal, which gave it away.
    pub scent: Trail,
    pub portal: Option<Portal>,
    pub blast: Option<Occurrence>,
    /// How the hunt ended, and when.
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

    /// Whether the hunt has ended, and its last scene too.
    pub fn is_over(&self) -> bool {
        self.ending.is_some_and(|(_, when)| self.now - when >= LAST_SCENE)
    }

    pub fn has_won(&self, kind: Kind) -> bool {
        self.ending.is_some_and(|(ending, _)| ending.winner() == kind)
    }

    /// The time hunted so far.
    pub fn elapsed(&self) -> Ticks {
        self.ending.map_or(self.now, |(_, when)| when) - COUNTDOWN
    }

    pub fn time_left(&self) -> Ticks {
        self.preset.clock - self.elapsed()
    }

    /// How hungry the hunter is, in percent. It grows with the clock.
    pub fn hunger(&self) -> i32 {
        (self.elapsed().0 * 100 / self.preset.clock.0) as i32
    }

    /// Whether it is the last third of the clock, in which the mouse squeaks wherever it hides.
    pub fn is_panic(&self) -> bool {
        self.time_left() <= Ticks(self.preset.clock.0 / 3)
    }

    /// Where the mouse wants to be: at the portal once it is open, and until then at any cheese.
    pub fn prizes(&self) -> &[Spot] {
        self.portal.as_ref().map_or(&self.cheese, |portal| std::slice::from_ref(&portal.spot))
    }

    pub fn nearest_prize(&self, from: Spot) -> Option<Spot> {
        self.prizes().iter().copied().min_by_key(|&prize| paces(prize, from))
    }
}
