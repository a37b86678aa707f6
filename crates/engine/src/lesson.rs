//! The course of a lesson: one step at a time, with a moment's praise after each.

use crate::Ticks;
use crate::draw::{Hud, Instruction};

/// How long a step that has been done stays up.
const PRAISE: Ticks = Ticks::secs(1);

/// How far a player is through a lesson, whose steps are the game's own `Task`s. The game's rules
/// say when each is done.
#[derive(Clone, Debug, Hash)]
pub struct Lesson<Task: 'static> {
    steps: &'static [Task],
    index: usize,
    age: Ticks,
    /// How much longer the step that was just done stays up.
    praise: Option<Ticks>,
}

impl<Task: Copy> Lesson<Task> {
    /// A step is skipped after this long, so that nobody is stuck and no match is held open.
    pub const PATIENCE: Ticks = Ticks::secs(90);

    /// Starts at the first of `steps`.
    pub const fn new(steps: &'static [Task]) -> Self {
        Self { steps, index: 0, age: Ticks::ZERO, praise: None }
    }

    /// What is being asked for. `None` during praise, and at the end.
    pub fn step(&self) -> Option<Task> {
        self.steps.get(self.index).copied().filter(|_| self.praise.is_none())
    }

    /// How long the step has been asked for.
    pub fn age(&self) -> Ticks {
        self.age
    }

    /// Whether every step has been praised or skipped.
    pub fn is_finished(&self) -> bool {
        self.index == self.steps.len()
    }

    /// Marks the step as done. It does nothing unless one is being asked for.
    pub fn pass(&mut self) {
        if self.step().is_some() {
            self.praise = Some(PRAISE);
        }
    }

    /// Advances one tick, and gives the step that begins on it, for the game to set up.
    pub fn tick(&mut self) -> Option<Task> {
        let is_overdue = self.step().is_some() && self.age >= Self::PATIENCE;
        if is_overdue || self.praise == Some(Ticks::ZERO) {
            (self.index, self.age, self.praise) = (self.index + 1, Ticks::ZERO, None);
        }
        self.praise = self.praise.map(|left| left - Ticks::ONE);
        self.age += Ticks::ONE;
        self.step().filter(|_| self.age == Ticks::ONE)
    }

    /// Shows the step in the HUD, in the words that `text` gives it: up to 50 columns.
    pub fn instruct(&self, hud: &mut Hud, text: impl FnOnce(Task) -> String) {
        if let Some(&step) = self.steps.get(self.index) {
            let (number, of, is_done) = (self.index + 1, self.steps.len(), self.praise.is_some());
            hud.instruction = Some(Instruction { text: text(step), number, of, is_done });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_begins_once_and_waits_to_be_passed() {
        let mut lesson = Lesson::new(&['a', 'b']);
        let begun = |lesson: &mut Lesson<char>| (0..200).filter_map(|_| lesson.tick()).collect();
        for expected in ["a", "b"] {
            assert_eq!((begun(&mut lesson), lesson.is_finished()), (expected.to_owned(), false));
            lesson.pass();
            assert_eq!(lesson.step(), None);
        }
        assert_eq!((begun(&mut lesson), lesson.is_finished()), (String::new(), true));
    }

    #[test]
    fn a_step_that_is_never_passed_is_skipped() {
        let mut lesson = Lesson::new(&['a', 'b']);
        let ticks = 0..=2 * Lesson::<char>::PATIENCE.0;
        assert_eq!(ticks.filter_map(|_| lesson.tick()).collect::<String>(), "ab");
        assert!(lesson.is_finished());
    }
}
