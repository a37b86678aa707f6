//! The words of each task of the lesson, in the keys that the player's camera gives it.

use tuicade_engine::{Button, Direction};

use super::scene::Scene;
use crate::games::burrow::controls::Camera;
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::earth::Way;
use crate::games::burrow::rules::tutor::Task;

/// The way that the lesson's earth leads, and the way that its side tunnel does.
const ONWARD: Way = Way::Flat(Direction::Right);
const ASIDE: Way = Way::Flat(Direction::Down);

pub fn instruction(scene: &Scene, task: Task, pupil: Kind) -> String {
    let key = |button| scene.view.key(button);
    // A pupil who has strayed is told the same key as the tag tells them.
    let due = scene.cue().filter(|(_, cue)| cue.after == 0 && cue.way.is_flat());
    let onward = scene.key_for(due.map_or(ONWARD, |(_, cue)| cue.way));
    match task {
        Task::Run if pupil == Kind::Hunter => format!("Mice go for cheese. Run to it: {onward}"),
        Task::Run => format!("Run to the cheese: tap {onward} once"),
        Task::Eat => "Keep still to eat it".into(),
        Task::Turn => {
            let camera = Camera::named(scene.view.camera);
            let [on, aside] = [ONWARD, ASIDE].map(|way| key(camera.key_for(way, Direction::Right)));
            format!("Go on with {on}, and turn at the fork with {aside}")
        }
        Task::Dig => format!("Dig through the wall to more cheese: {onward}"),
        Task::Dive => format!("The next cheese is below. Dig down: {}", key(Button::Lower)),
        Task::Follow => "The tag names each key. Follow it to the cheese".into(),
        Task::Bomb => format!("The hunter! Leave it a bomb: {}", key(Button::Action)),
        Task::Escape => "Now run for the portal, where the tag leads".into(),
        Task::Listen => "A squeak! Follow the tag to the mouse".into(),
        Task::Catch => "Run the mouse down, to catch it".into(),
    }
}
