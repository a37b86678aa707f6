//! A boat's race card: the pylons that it has taken, and the sum that makes its time.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use tuicade_engine::Ticks;

use super::Model;
use crate::games::race::map::{Course, Crossing};

/// What the narrowest miss costs.
const PENALTY: Ticks = Ticks::secs(2);
/// A miss also costs the time to cover this many times its width. A short cut in open water saves
/// at most twice the width, so none pays.
const PENALTY_WIDTHS: f32 = 3.0;

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub next_gate: usize,
    /// How far along the route the boat is, in pixels.
    pub along: f32,
    pub penalty: Ticks,
    /// Won by flags.
    pub credit: Ticks,
    /// Spent flipped or wrecked.
    pub out_of_action: Ticks,
    pub pit_stops: u32,
    /// Its time as it crossed its last gate's line, with pylons and flags counted.
    pub split: Ticks,
    /// The time of each lap so far. The rivers count as parts of the first and the last.
    pub laps: Vec<Ticks>,
    /// The race clock as it crossed the line.
    pub finished: Option<Ticks>,
}

/// The time that a crossing adds.
pub fn penalty(crossing: Crossing) -> Ticks {
    match crossing {
        Crossing::Taken => Ticks::ZERO,
        Crossing::Missed(width) => {
            PENALTY + Ticks::secs((PENALTY_WIDTHS * width / Model::FASTEST).round() as u32)
        }
    }
}

impl Card {
    /// How far along the route a place is, between the boat's last gate and its next.
    pub fn locate(&self, place: Vec2, course: &Course) -> f32 {
        let from = self.next_gate.checked_sub(1).map_or(0.0, |last| course.gate(last).along);
        course.route.locate(place, from, course.gate(self.next_gate).along, self.along)
    }

    /// Ends a lap, and gives its time.
    pub(super) fn end_lap(&mut self, clock: Ticks) -> Ticks {
        let time = self.laps.iter().fold(clock, |left, &lap| left - lap);
        self.laps.push(time);
        time
    }

    /// The time that counts, for a finish when the race clock shows `clock`.
    pub fn total_at(&self, clock: Ticks) -> Ticks {
        clock + self.penalty - self.credit
    }

    pub fn total(&self) -> Option<Ticks> {
        self.finished.map(|clock| self.total_at(clock))
    }
}

impl Hash for Card {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.next_gate, self.penalty, self.credit, self.finished).hash(hasher);
    }
}
