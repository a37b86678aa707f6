//! Judges each gate that a boat passes, and marks its card.

use glam::Vec2;
use tuicade_engine::Ticks;

use super::{Boat, IncidentLog, Throttle, penalty};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Crossing, GateKind};

impl Boat {
    pub fn lap(&self, course: &Course) -> u32 {
        let last_gate = self.card.next_gate.checked_sub(1);
        last_gate.map_or(1, |gate| course.route.lap_at(course.gate(gate).along))
    }

    /// Judges the move that the boat made from `from` this tick.
    pub fn mark_card(&mut self, from: Vec2, course: &Course, clock: Ticks, log: &mut IncidentLog) {
        let gate = course.gate(self.card.next_gate);
        let crossing = if gate.has_line() {
            gate.crossing(from, self.place)
        } else {
            (self.card.locate(self.place, course) >= gate.along).then_some(Crossing::Taken)
        };
        if let Some(crossing) = crossing {
            let lap = self.lap(course);
            self.card.next_gate += 1;
            match (gate.kind, crossing) {
                (GateKind::Checkpoint, _) => {}
                (GateKind::Finish, _) => self.finish(clock, log),
                (GateKind::Pylon(_), Crossing::Taken) => {
                    log.note(EventKind::PylonTaken, self).place = Some(gate.place);
                }
                (GateKind::Pylon(_), Crossing::Missed(_)) => {
                    self.card.penalty += penalty(crossing);
                    log.note(EventKind::PylonMissed, self).worth = penalty(crossing);
                }
            }
            if gate.has_line() {
                self.card.split = self.card.total_at(clock);
            }
            if self.lap(course) > lap {
                let is_last = self.lap(course) == course.route.laps;
                let what = if is_last { EventKind::LastLap } else { EventKind::Lap };
                log.note(what, self).worth = self.card.end_lap(clock);
            }
        }
        self.card.along = self.card.locate(self.place, course);
    }

    fn finish(&mut self, clock: Ticks, log: &mut IncidentLog) {
        self.card.finished = Some(clock);
        self.card.end_lap(clock);
        (self.helm.throttle, self.pit_call, self.pit_stop) = (Throttle::Half, None, None);
        log.note(EventKind::Finish, self).worth = self.card.total_at(clock);
    }
}
