//! The course of a lesson: one task at a time, with a moment's praise after each.

use crate::draw::{Hud, Instruction};
use crate::{Results, Ticks};

/// How long a task that has been done stays up.
const PRAISE: Ticks = Ticks::secs(1);

/// How far a player is through a lesson, made of the game's own `Task`s. The game's rules
/// say when each is done.
#[derive(Clone, Debug, Hash)]
pub struct Lesson<Task: 'static> {
    tasks: &'static [Task],
    index: usize,
    age: Ticks,
    /// How much longer the task that was just done stays up.
    praise: Option<Ticks>,
    /// The index of the latest task to have been skipped.
    skipped: Option<usize>,
}

impl<Task: Copy> Lesson<Task> {
    /// A task is skipped after this long, so that nobody is stuck and no match is held open.
    pub const PATIENCE: Ticks = Ticks::secs(90);

    /// Starts at the first of `tasks`.
    pub const fn new(tasks: &'static [Task]) -> Self {
        Self { tasks, index: 0, age: Ticks::ZERO, praise: None, skipped: None }
    }

    /// What is being asked for. `None` during praise, and at the end.
    pub fn task(&self) -> Option<Task> {
        self.tasks.get(self.index).copied().filter(|_| self.praise.is_none())
    }

    /// How long the task has been asked for.
    pub fn age(&self) -> Ticks {
        self.age
    }

    /// Whether every task has been praised or skipped.
    pub fn is_finished(&self) -> bool {
        self.index == self.tasks.len()
    }

    /// Whether it ended because its last task was skipped, and so deserves no cheer.
    pub fn has_timed_out(&self) -> bool {
        self.skipped.is_some_and(|index| index + 1 == self.tasks.len())
    }

    /// Marks the task as done. It does nothing unless one is being asked for.
    pub fn pass(&mut self) {
        if self.task().is_some() {
            self.praise = Some(PRAISE);
        }
    }

    /// Advances one tick, and gives the task that begins on it, for the game to set up.
    pub fn tick(&mut self) -> Option<Task> {
        let is_overdue = self.task().is_some() && self.age >= Self::PATIENCE;
        if is_overdue {
            self.skipped = Some(self.index);
        }
        if is_overdue || self.praise == Some(Ticks::ZERO) {
            (self.index, self.age, self.praise) = (self.index + 1, Ticks::ZERO, None);
        }
        self.praise = self.praise.map(|left| left - Ticks::ONE);
        self.age += Ticks::ONE;
        self.task().filter(|_| self.age == Ticks::ONE)
    }

    /// Shows the task in the HUD, in the words that `text` gives it: up to 50 columns.
    pub fn instruct(&self, hud: &mut Hud, text: impl FnOnce(Task) -> String) {
        if let Some(&task) = self.tasks.get(self.index) {
            let (number, of, is_done) = (self.index + 1, self.tasks.len(), self.praise.is_some());
            hud.instruction = Some(Instruction { text: text(task), number, of, is_done });
        }
    }

    /// If a task was skipped, says so in the results and takes their places away. The lesson is not
    /// lost, but without a place it does not count as done.
    pub fn amend(&self, results: &mut Results) {
        if self.skipped.is_some() {
            results.verdict = "Not every step was done in time.".into();
            results.standings.iter_mut().for_each(|standing| standing.place = None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, Phase, Seat};

    #[test]
    fn each_task_begins_once_and_waits_to_be_passed() {
        let mut lesson = Lesson::new(&['a', 'b']);
        let begun = |lesson: &mut Lesson<char>| (0..200).filter_map(|_| lesson.tick()).collect();
        for expected in ["a", "b"] {
            assert_eq!((begun(&mut lesson), lesson.is_finished()), (expected.to_owned(), false));
            lesson.pass();
            assert_eq!(lesson.task(), None);
        }
        assert_eq!((begun(&mut lesson), lesson.is_finished()), (String::new(), true));
    }

    #[test]
    fn a_task_that_is_never_passed_is_skipped() {
        let mut lesson = Lesson::new(&['a', 'b']);
        let ticks = 0..=2 * Lesson::<char>::PATIENCE.0;
        assert_eq!(ticks.filter_map(|_| lesson.tick()).collect::<String>(), "ab");
        assert!(lesson.is_finished() && lesson.has_timed_out());
    }

    #[test]
    fn a_lesson_that_ends_well_after_a_skip_has_not_timed_out_but_gives_no_place() {
        let mut lesson = Lesson::new(&['a', 'b']);
        while !lesson.is_finished() {
            if lesson.tick() == Some('b') {
                lesson.pass();
            }
        }
        let mut results = Results::solo(Phase::Over(Outcome::Won), String::new(), Vec::new());
        lesson.amend(&mut results);
        assert!(!lesson.has_timed_out() && !results.has_placed(Seat::FIRST));
    }
}
