//! The sounds that go on: a scare running down, and a zapped monster's retreat.

use glam::Vec2;

use super::happening::Hum;
use super::rules::monster::Mood;
use super::rules::{Stage, Tube};
use crate::sim::{Drone, Listener, Soundscape};

// In blocks.
const NEAR: f32 = 4.0;
const FAR: f32 = 24.0;

pub fn soundscape(game: &Tube) -> Soundscape {
    let (round, maze) = (&game.round, &game.round.maze);
    let scared = round.scare.map(|scare| Drone {
        pitch: 0.8 + 0.4 * scare.left.fraction_of(round.pace.scare),
        ..Drone::new(Hum::Scared, None, 1.0)
    });
    let zapped = round.monsters.iter().find(|monster| monster.mood == Mood::Zapped);
    let retreat = zapped.map(|it| Drone::new(Hum::Retreat, Some(it.track.place(maze)), 1.0));
    let drones = scared.into_iter().chain(retreat).filter(|_| game.stage == Stage::Playing);
    let place = round.robot.track.place(maze);
    let listener = Listener { place, right: Vec2::X, near: NEAR, far: FAR };
    Soundscape { listener, drones: drones.collect() }
}
