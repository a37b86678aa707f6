//! Tube's tests, and the small mazes that they share.

mod balance;
mod first_level;
mod late_play;
mod maps;
mod modes;
mod pictures;
mod players;
mod properties;
mod rush;
mod scoring;
mod steering;

use glam::IVec2;
use tuicade_engine::testing::{Play, count, setup_on};
use tuicade_engine::{Direction, Feed, Game, Input, MapError, Seat, Setup, Ticks};

use super::events::EventKind;
use super::map::{BlockId, Maze};
use super::rules::monster::Mood;
use super::rules::track::Track;
use super::{INFO, Tube};

/// A junction, a bend, a crossing, a cover and a power cell, all near the robot.
const YARD: &str = "\
monsters: red green blue red green
---
M---o-------o-------o
    |       |       |
    |       |       |
    |       |       |
R---o-------|---#---o
    |       |       |
    *-------o-------o";

fn start_on(map: &str) -> Result<Tube, MapError> {
    Tube::start(&setup_on(&INFO, map))
}

/// A game just past its countdown.
fn playing(setup: &Setup) -> Tube {
    let mut game = Tube::start(setup).unwrap();
    game.wait_until(|game| game.campaign.is_playing());
    game
}

/// A game in the [`YARD`], with every monster kept down the drain.
fn quiet_yard() -> Tube {
    let mut game = playing(&setup_on(&INFO, YARD));
    game.round
        .monsters
        .iter_mut()
        .for_each(|monster| monster.mood = Mood::Waiting(Ticks::secs(999)));
    game
}

/// On the pipe that leaves a column and row by `heading`.
fn track(maze: &Maze, place: [i32; 2], heading: Direction, progress: u32) -> Track {
    let place = IVec2::from(place);
    let leaves = |&block: &BlockId| maze[block].link(heading).is_some();
    Track { from: maze.within(place, place).find(leaves).unwrap(), heading, progress }
}

impl Tube {
    fn put_robot(&mut self, place: [i32; 2], heading: Direction, progress: u32) {
        self.round.robot.track = track(&self.round.maze, place, heading, progress);
    }

    fn put_monster(&mut self, index: usize, place: [i32; 2], heading: Direction, progress: u32) {
        let monster = &mut self.round.monsters[index];
        monster.mood = if self.round.scare.is_some() { Mood::Scared } else { Mood::Prowling };
        monster.track = track(&self.round.maze, place, heading, progress);
    }

    /// The column and row that the robot is nearest.
    fn robot_place(&self) -> [i32; 2] {
        self.round.maze[self.round.robot.track.nearest(&self.round.maze)].place.into()
    }
}

#[test]
fn a_bot_is_told_the_ways_out_of_each_block_and_only_of_monsters_that_are_out() {
    use super::observation::{Item, Observation};

    let mut game = super::ENTRY.start(setup_on(&INFO, YARD)).unwrap();
    let seen = game.observe::<Observation>(Seat::FIRST).unwrap();
    assert!(!seen.is_playing && seen.monsters.is_empty());
    let [(Direction::Right, next)] = seen.blocks[seen.robot.from].exits[..] else { panic!() };
    let next = &seen.blocks[next];
    assert_eq!((next.place, next.item, next.exits.len()), (IVec2::new(1, 2), Some(Item::Nut), 4));

    while count(game.events(), EventKind::Emerge) == 0 {
        game.step(|_| Feed::Given(Input::Idle));
    }
    let seen = game.observe::<Observation>(Seat::FIRST).unwrap();
    assert_eq!((seen.monsters.len(), seen.monsters[0].position.from), (1, seen.drain));
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}
