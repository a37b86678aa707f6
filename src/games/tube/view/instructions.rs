//! The words of the lesson.

use tuicade_engine::{Button, Control, View};

use crate::games::tube::rules::round::Round;
use crate::games::tube::rules::tutor::Task;

/// What to do, in the player's own keys.
pub fn ask(task: Task, round: &Round, view: &View) -> String {
    let (maze, track) = (&round.maze, round.robot.track);
    let [up, down] = [Button::Up, Button::Down].map(|button| view.key(button));
    let back = view.key(track.heading.opposite().into());
    let is_at_dead_end = round.robot.is_stuck(maze) && !maze[track.from].is_junction();
    match task {
        Task::Fork if is_at_dead_end => format!("That is a dead end: tap {back}"),
        Task::Fork => format!("The robot waits at a fork: tap {up} or {down}"),
        Task::Turn => {
            let keys: Vec<_> = Control::ARROWS.iter().map(|&button| view.key(button)).collect();
            format!("Turn before the robot stops: tap {}", keys.join(" "))
        }
        Task::TurnBack => format!("Turn round: tap {back}"),
        Task::Cross => "Go over or under a bridge".into(),
        Task::PowerCell => "Grab a power cell, once the monster is out".into(),
        Task::Zap if round.scare.is_none() => "It has recovered: grab another power cell".into(),
        Task::Zap => "It is scared: run into it".into(),
        Task::Clear => "Grab every nut and bolt that is left".into(),
    }
}

/// What else is worth knowing while doing it.
pub fn explain(task: Task, round: &Round) -> &'static str {
    match task {
        Task::Fork => "One tap is enough, and it takes bends by itself",
        Task::Turn => "Tap just before a junction: the turn is remembered",
        Task::TurnBack => "It works anywhere, and at once",
        Task::Cross => "Bridges are copper. You can't turn where they cross",
        Task::PowerCell if !round.are_cells_charged() => {
            "It comes out of the drain, but not while you are near"
        }
        Task::PowerCell => "Power cells are pink, and lie in two corners",
        Task::Zap => "It flashes just before the power runs out",
        Task::Clear => "A lamp on a steel cover shows who is inside",
    }
}
