//! A boat's race card: the pylons that it has taken, and the sum that makes its time.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use tuicade_engine::Ticks;

use super::{Boat, IncidentLog, Model, Throttle};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Crossing};

/// What the narrowest miss costs.
const PENALTY: Ticks = Ticks::secs(2);
/// A miss also costs the time to cover its width this often. Twice is there and back, which is
/// the most that it can have saved in open water, so no short cut pays.
const PENALTY_WIDTHS: f32 = 3.0;

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub next_gate: usize,
    /// How far along the route the boat is.
    pub along: f32,
    pub penalty: Ticks,
    /// Won by flags.
    pub credit: Ticks,
    /// Spent flipped or wrecked.
    pub out_of_action: Ticks,
    pub pit_stops: u32,
    /// The race clock plus penalties, as it passed its last gate.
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
    /// Ends a lap, and gives its time.
    fn end_lap(&mut self, clock: Ticks) -> Ticks {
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

impl Boat {
    pub fn lap(&self, course: &Course) -> u32 {
        let last_gate = self.card.next_gate.checked_sub(1);
        last_gate.map_or(1, |gate| course.route.lap_at(course.gate(gate).along))
    }

    /// Judges the move that the boat made from `from` this tick.
    pub fn mark_card(&mut self, from: Vec2, course: &Course, clock: Ticks, log: &mut IncidentLog) {
        let gate = course.gate(self.card.next_gate);
        if let Some(crossing) = gate.crossing(from, self.place) {
            let lap = self.lap(course);
            self.card.next_gate += 1;
            match (gate.pylon, crossing) {
                (None, _) => self.finish(clock, log),
                (_, Crossing::Taken) => {
                    log.note(EventKind::PylonTaken, self).place = Some(gate.place);
                }
                (_, Crossing::Missed(_)) => {
                    self.card.penalty += penalty(crossing);
                    log.note(EventKind::PylonMissed, self).worth = penalty(crossing);
                }
            }
            self.card.split = clock + self.card.penalty;
            if self.lap(course) > lap {
                let is_last = self.lap(course) == course.route.laps;
                let what = if is_last { EventKind::LastLap } else { EventKind::Lap };
                log.note(what, self).worth = self.card.end_lap(clock);
            }
        }
        self.card.along = course.locate(self.place, self.card.next_gate);
    }

    fn finish(&mut self, clock: Ticks, log: &mut IncidentLog) {
        self.card.finished = Some(clock);
        self.card.end_lap(clock);
        (self.helm.throttle, self.pit_call, self.pit_stop) = (Throttle::Half, None, None);
        log.note(EventKind::Finish, self).worth = self.card.total_at(clock);
    }
}
