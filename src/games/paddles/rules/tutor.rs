//! The lesson: the computer serves what each task needs, and no point counts.

use tuicade_engine::{Event, Lesson, Seat, Ticks};

use super::{PAUSE_BEFORE_SERVE, Paddles, Stage, TABLE, opponent};
use crate::games::paddles::events::EventKind;

/// Time to read a task before its first ball.
const READING: Ticks = Ticks::millis(1500);
/// How far from a side the arrows of the first two tasks are.
const MARK_INSET: f32 = 5.0;
/// A return that is this share of the steepest came off the end of the paddle.
const STEEP: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Step,
    Run,
    Return,
    /// Return a ball that comes off a side.
    Bounce,
    /// Return one with the end of the paddle.
    Angle,
    Score,
}

const TASKS: &[Task] =
    &[Task::Step, Task::Run, Task::Return, Task::Bounce, Task::Angle, Task::Score];

impl Task {
    /// The y to move the paddle to, for a task without a ball.
    pub fn mark(self) -> Option<f32> {
        match self {
            Self::Step => Some(MARK_INSET),
            Self::Run => Some(TABLE.y - MARK_INSET),
            _ => None,
        }
    }

    /// The angle of the serve, where it is not left to chance.
    pub(super) fn serve_angle(self) -> Option<f32> {
        match self {
            Self::Return => Some(0.0),
            Self::Bounce => Some(0.5),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Tutor {
    pub lesson: Lesson<Task>,
    pub pupil: Seat,
}

impl Tutor {
    pub(super) fn new(pupil: Seat) -> Self {
        Self { lesson: Lesson::new(TASKS), pupil }
    }
}

impl Paddles {
    /// What the lesson is asking for.
    pub fn task(&self) -> Option<Task> {
        self.tutor.as_ref()?.lesson.task()
    }

    /// Judges the last tick of play, and sets up each task as it begins.
    pub(super) fn teach(&mut self, events: &mut Vec<Event>) {
        let Some(mut tutor) = self.tutor.take() else { return };
        let (pupil, lesson) = (tutor.pupil, &mut tutor.lesson);
        if lesson.task().is_some_and(|task| self.is_done(task, pupil)) {
            lesson.pass();
            events.push(Event::new(EventKind::WellDone));
        }
        let has_begun = lesson.tick().is_some();
        if lesson.is_finished() {
            self.stage = Stage::Over { winner: pupil };
        } else if has_begun || lesson.task().and_then(Task::mark).is_some() {
            self.get_ready(opponent(pupil), READING + PAUSE_BEFORE_SERVE);
        }
        self.tutor = Some(tutor);
    }

    fn is_done(&self, task: Task, pupil: Seat) -> bool {
        let has_returned = self.stage == Stage::Rally && self.ball.receiver() != pupil;
        match task {
            Task::Step | Task::Run => {
                task.mark().is_some_and(|y| (y - self.paddle(pupil).y).abs() <= self.reach())
            }
            Task::Return | Task::Bounce => has_returned,
            Task::Angle => {
                let angle = self.ball.velocity.abs().to_angle();
                has_returned && angle >= STEEP * self.terms.steepest_return
            }
            Task::Score => matches!(self.stage, Stage::Point { winner, .. } if winner == pupil),
        }
    }
}
