//! The lesson's tasks in words, for the pupil's own keys and steering.

use tuicade_engine::Button::{Action, Down, Left, Right, Up};

use super::Scene;
use crate::games::race::map::PylonColor;
use crate::games::race::rules::Task;

impl Scene<'_> {
    pub fn instruction(&self, task: Task) -> String {
        let (key, (open, brake), press) = (|it| self.view.key(it), self.levers(), self.press());
        match task {
            Task::Go => format!("{press} {open} to set off"),
            Task::Steer if self.boat.helm.has_rudder() => {
                format!("Follow the arrows: {} and {} turn the boat", key(Left), key(Right))
            }
            Task::Steer => {
                let arrows = [Left, Up, Down, Right].map(key).join(" ");
                format!("Follow the arrows: {arrows} head that way")
            }
            Task::Pylon(gate) => match self.course.gate(gate).pylon().map(|pylon| pylon.color) {
                Some(PylonColor::Green) => "Pass with the green pylon on your right".into(),
                _ => "Pass with the red pylon on your left".into(),
            },
            Task::Float => format!("You're being chased! {} drops a float", key(Action)),
            Task::Pit => format!("Low fuel! Brake with {brake} at the yellow ring"),
            Task::LeavePit => format!("That's enough fuel. {press} {open} to leave"),
            Task::Finish => "Follow the arrows over the finish line".into(),
        }
    }

    /// The lesson points the way only to a gate that it is asking for.
    pub fn wants_pointers(&self) -> bool {
        let task = self.race.tutor.as_ref().map(|tutor| tutor.task);
        matches!(task, None | Some(Task::Pylon(_) | Task::Finish))
    }
}
