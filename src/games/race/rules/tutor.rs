//! The lesson. Each task has a stretch of the creek, and a boat that gets to the end of it without
//! doing what was asked is put back to try again.

use std::ops::Range;

use tuicade_engine::{Lesson, Seat, Ticks};

use super::{Boat, Helm, Model, Race, Steering, Supplies, Throttle};
use crate::games::race::events::EventKind;
use crate::games::race::map::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Go,
    Steer,
    /// Takes the gate with this index.
    Pylon(usize),
    Float,
    Pit,
    LeavePit,
    Finish,
}

const TASKS: &[Task] = &[
    Task::Go,
    Task::Steer,
    Task::Pylon(0),
    Task::Pylon(1),
    Task::Float,
    Task::Pit,
    Task::LeavePit,
    Task::Finish,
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
    pub lesson: Lesson<Task>,
    /// The task that is being asked for, or praised.
    pub task: Task,
}

impl Tutor {
    pub const START: Self = Self { lesson: Lesson::new(TASKS), task: TASKS[0] };
}

// The pupil has the first boat, and the chaser, while it is there, the second.
impl Race {
    pub(super) fn teach(&mut self) {
        let Some(mut tutor) = self.tutor.take() else { return };
        if let Some(task) = tutor.lesson.tick() {
            tutor.task = task;
            match task {
                Task::Float => self.send_chaser(),
                // The pit may have been skipped.
                Task::Finish => (self.boats[0].supplies.fuel, self.boats[0].pit_call) = (1.0, None),
                _ => {}
            }
        }
        match tutor.lesson.task() {
            Some(task) if self.is_done(task) => tutor.lesson.pass(),
            Some(task) => self.keep_possible(task),
            None => {}
        }
        self.drive_chaser(tutor.task);
        self.tutor = Some(tutor);
    }

    fn is_done(&self, task: Task) -> bool {
        let pupil = &self.boats[0];
        let has_just = |what| self.log.has(what, pupil.seat, Ticks::ONE);
        match task {
            Task::Go => pupil.helm.throttle == Throttle::Full && !pupil.is_stalled(),
            Task::Steer => pupil.card.along > FIRST_BEND,
            Task::Pylon(gate) => {
                pupil.card.next_gate == gate + 1 && has_just(EventKind::PylonTaken)
            }
            Task::Float => has_just(EventKind::FloatDropped),
            Task::Pit => pupil.is_refuelling(),
            Task::LeavePit => pupil.pit_stop.is_none(),
            Task::Finish => pupil.card.finished.is_some(),
        }
    }

    /// Puts the pupil back, or drains their tank, so that a task can still be done.
    fn keep_possible(&mut self, task: Task) {
        let pupil = &mut self.boats[0];
        let along = pupil.card.along;
        match task {
            Task::Pylon(gate)
                if pupil.card.next_gate > gate
                    && !self.log.has(EventKind::PylonMissed, pupil.seat, MISS_SHOWN) =>
            {
                pupil.card.next_gate = gate;
                self.put_back(self.course.gate(gate).along - RUN_UP);
            }
            Task::Float if along > FLOAT_STRETCH.end => {
                self.put_back(FLOAT_STRETCH.start);
                self.send_chaser();
            }
            Task::Pit if along > PIT_STRETCH.end => self.put_back(PIT_STRETCH.start),
            Task::Pit => pupil.supplies.fuel = LOW_FUEL,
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
    fn drive_chaser(&mut self, task: Task) {
        let [pupil, chaser] = &mut self.boats[..] else { return };
        let gap = chaser.place.distance(pupil.place);
        let float = self.floats.last().filter(|float| float.place.distance(chaser.place) < gap);
        chaser.helm.aim(float.map_or(pupil.place, |float| float.place) - chaser.place);
        let is_chasing = task == Task::Float && chaser.snagged_until == Ticks::ZERO;
        let has_room = float.is_some() || gap > CHASER_KEEPS;
        chaser.helm.throttle = if is_chasing && has_room { Throttle::Full } else { Throttle::Stop };
        if is_chasing && gap > 1.5 * CHASER_KEEPS {
            chaser.boosted_until = self.log.now + Ticks(2);
        }
        if task != Task::Float && (gap > CHASER_LEAVES || task == Task::Finish) {
            self.boats.truncate(1);
        }
    }
}
