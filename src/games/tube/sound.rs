//! The looping sounds: a scare running down, and a zapped monster's retreat.

use glam::Vec2;
use tuicade_engine::{Listener, SoundLoop, Soundscape};

use super::events::LoopKind;
use super::rules::Tube;
use super::rules::monster::Mood;

// In blocks.
const NEAR: f32 = 4.0;
const FAR: f32 = 24.0;

pub fn soundscape(game: &Tube) -> Soundscape {
    let (round, maze) = (&game.round, &game.round.maze);
    let scared = round.scare.map(|left| SoundLoop {
        pitch: 0.8 + 0.4 * left.fraction_of(round.pace.scare),
        ..SoundLoop::new(LoopKind::Scared, None, 1.0)
    });
    let zapped = round.monsters.iter().find(|monster| monster.mood == Mood::Zapped);
    let retreat =
        zapped.map(|it| SoundLoop::new(LoopKind::Retreat, Some(it.track.place(maze)), 1.0));
    let loops = scared.into_iter().chain(retreat).filter(|_| game.campaign.is_playing());
    let place = round.robot.track.place(maze);
    let listener = Listener { place, right: Vec2::X, near: NEAR, far: FAR };
    Soundscape::new(listener, loops.collect())
}
