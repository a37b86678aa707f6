//! The words of the lesson.

use tuicade_engine::{Button, Control, View};

use crate::games::pyramid::rules::Level;
use crate::games::pyramid::rules::tutor::Task;

/// What to do, in the player's own keys.
pub fn ask(task: Task, level: &Level, view: &View) -> String {
    match task {
        Task::Hop => {
            let arrows: Vec<_> = Control::ARROWS.iter().map(|&arrow| view.key(arrow)).collect();
            format!("Hop to light blocks: {}", arrows.join(" "))
        }
        Task::Dodge => "When your block turns red, hop out of the row".into(),
        Task::Fetch => "Land on the rock to pick it up".into(),
        Task::Throw
            if !level.kills.is_empty() || level.has_rock() && level.destination.is_none() =>
        {
            format!("Throw it at the snuffer: {}", view.key(Button::Action))
        }
        Task::Throw if level.has_rock() => "Get in line with the snuffer".into(),
        Task::Throw if level.moving_rocks().next().is_some() => "There it goes...".into(),
        Task::Throw => "Missed! Fetch the next rock".into(),
        Task::Bomb => "Land on the bomb, to blast its red dots".into(),
        Task::Freeze => "Land on the ice, to freeze its pale dots".into(),
        Task::Smash => "Hop onto a frozen snuffer to smash it".into(),
        Task::Light => "Now light every block".into(),
    }
}
