//! The lesson. Each step has a stretch of the creek, and a boat that gets to the end of it without
//! doing what was asked is put back to try again.

use std::ops::Range;

use tuicade_engine::{Lesson, Seat, Ticks};

use super::{Boat, Helm, Model, Race, Steering, Supplies, Throttle};
use crate::games::race::events::EventKind;
use crate::games::race::map::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Go,
    Steer,
    /// Takes the gate with this index.
    Pylon(usize),
    Float,
    Pit,
    LeavePit,
    Finish,
}

const STEPS: &[Step] = &[
    Step::Go,
    Step::Steer,
    Step::Pylon(0),
    Step::Pylon(1),
    Step::Float,
    Step::Pit,
    Step::LeavePit,
    Step::Finish,
];

// In pixels along the course in `maps/race/lesson.txt`.
const FIRST_BEND: f32 = 200.0;
const FLOAT_STRETCH: Range<f32> = 700.0..870.0;
const PIT_STRETCH: Range<f32> = 850.0..1085.0;
/// How far before a pylon a boat is put back.
const RUN_UP: f32 = 70.0;

/// How long a miss is shown before the boat is put back.
const MISS_SHOWN: Ticks = Ticks::millis(900);
/// The share of a tank that the boat is left with, to have it called to a pit.
const LOW_FUEL: f32 = 0.08;

// Pixels between the pupil and the boat that chases them.
const CHASER_JOINS: f32 = 40.0;
const CHASER_KEEPS: f32 = 16.0;
const CHASER_LEAVES: f32 = 110.0;

#[derive(Clone, Debug, Hash)]
pub struct Tutor {
    pub lesson: Lesson<Step>,
    /// The step that is being asked for, or praised.
    pub step: Step,
}

impl Tutor {
    pub const START: Self = Self { lesson: Lesson::new(STEPS), step: STEPS[0] };
}

/// The pupil has the first boat, and the chaser, while it is there, the second.
impl Race {
    pub(super) fn teach(&mut self) {
        let Some(mut tutor) = self.tutor.take() else { return };
        if let Some(step) = tutor.lesson.tick() {
            tutor.step = step;
            match step {
                Step::Float => self.send_chaser(),
                // The pit may have been skipped.
                Step::Finish => self.boats[0].supplies.fuel = 1.0,
                _ => {}
            }
        }
        match tutor.lesson.step() {
            Some(step) if self.is_done(step) => tutor.lesson.pass(),
            Some(step) => self.keep_to(step),
            None => {}
        }
        self.drive_chaser(tutor.step);
        self.tutor = Some(tutor);
    }

    fn is_done(&self, step: Step) -> bool {
        let pupil = &self.boats[0];
        let has_just = |what| self.log.has(what, pupil.seat, Ticks::ONE);
        match step {
            Step::Go => pupil.helm.throttle == Throttle::Full && !pupil.is_stalled(),
            Step::Steer => pupil.card.along > FIRST_BEND,
            Step::Pylon(gate) => {
                pupil.card.next_gate == gate + 1 && has_just(EventKind::PylonTaken)
            }
            Step::Float => has_just(EventKind::FloatDropped),
            Step::Pit => pupil.is_refuelling(),
            Step::LeavePit => pupil.pit_stop.is_none(),
            Step::Finish => pupil.card.finished.is_some(),
        }
    }

    /// Sees that a step that is not yet done still can be.
    fn keep_to(&mut self, step: Step) {
        let pupil = &mut self.boats[0];
        let along = pupil.card.along;
        match step {
            Step::Pylon(gate)
                if pupil.card.next_gate > gate
                    && !self.log.has(EventKind::PylonMissed, pupil.seat, MISS_SHOWN) =>
            {
                pupil.card.next_gate = gate;
                self.put_back(self.course.gate(gate).along - RUN_UP);
            }
            Step::Float if along > FLOAT_STRETCH.end => {
                self.put_back(FLOAT_STRETCH.start);
                self.send_chaser();
            }
            Step::Pit if along > PIT_STRETCH.end => self.put_back(PIT_STRETCH.start),
            Step::Pit => pupil.supplies.fuel = LOW_FUEL,
            _ => {}
        }
    }

    fn put_back(&mut self, along: f32) {
        let (pupil, route) = (&mut self.boats[0], &self.course.route);
        (pupil.place, pupil.card.along) = (route.point(along, Line::Driving), along);
        (pupil.pit_call, pupil.pit_stop) = (None, None);
        pupil.trail.wake.clear();
        pupil.restart(route.direction(along), &mut self.log);
    }

    /// Gives the pupil floats, and a boat astern to drop one on.
    fn send_chaser(&mut self) {
        self.boats.truncate(1);
        let (pupil, route) = (&mut self.boats[0], &self.course.route);
        pupil.supplies.floats = self.terms.floats;
        let along = pupil.card.along - CHASER_JOINS;
        let seat = Seat((pupil.seat.0 + 1) % Seat::MOST as u8);
        let helm = Helm::new(Steering::Rudder, route.direction(along));
        let (place, supplies) = (route.point(along, Line::Driving), Supplies::new(&self.course, 0));
        let mut chaser = Boat::new(seat, Model::Marlin, helm, place, supplies);
        (chaser.velocity, chaser.card) = (chaser.ahead * Model::FASTEST, pupil.card.clone());
        self.boats.push(chaser);
    }

    /// It sits on the pupil's tail, runs into the float that they drop, and gives up.
    fn drive_chaser(&mut self, step: Step) {
        let [pupil, chaser] = &mut self.boats[..] else { return };
        let gap = chaser.place.distance(pupil.place);
        let float = self.floats.last().filter(|float| float.place.distance(chaser.place) < gap);
        chaser.helm.aim(float.map_or(pupil.place, |float| float.place) - chaser.place);
        let is_chasing = step == Step::Float && chaser.snagged_until == Ticks::ZERO;
        let has_room = float.is_some() || gap > CHASER_KEEPS;
        chaser.helm.throttle = if is_chasing && has_room { Throttle::Full } else { Throttle::Stop };
        if is_chasing && gap > 1.5 * CHASER_KEEPS {
            chaser.boosted_until = self.log.now + Ticks(2);
        }
        if step != Step::Float && (gap > CHASER_LEAVES || step == Step::Finish) {
            self.boats.truncate(1);
        }
    }
}
