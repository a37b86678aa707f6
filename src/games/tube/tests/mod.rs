//! Tube's tests, and the small stages that they are set on.

mod balance;
mod maps;
mod pictures;
mod properties;
mod scoring;
mod steering;

use glam::IVec2;

use super::happening::Happening;
use super::maze::{BlockId, Maze};
use super::rules::Stage;
use super::rules::monster::Mood;
use super::rules::track::Track;
use super::{ABOUT, Tube};
use crate::games::Setup;
use crate::sim::{Direction, Input, MapChoice, MapError, Ticks};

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

fn setup_on(map: &str) -> Setup {
    Setup { map: Some(MapChoice::own("my.txt".into(), map.into())), ..Setup::new(&ABOUT) }
}

fn start_on(map: &str) -> Result<Tube, MapError> {
    Tube::new(&setup_on(map))
}

/// A game just past its countdown.
fn playing(setup: &Setup) -> Tube {
    let mut game = Tube::new(setup).unwrap();
    game.run_until(|game| game.stage == Stage::Playing);
    game
}

/// A game in the [`YARD`], with every monster kept down the drain.
fn quiet_yard() -> Tube {
    let mut game = playing(&setup_on(YARD));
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
    /// Plays one tick, and names what happened in it.
    fn tick(&mut self, input: Input) -> Vec<&'static str> {
        let mut events = Vec::new();
        self.advance(input, &mut events);
        events.iter().map(|event| event.name).collect()
    }

    fn press(&mut self, way: Direction) {
        self.tick(Input::Press(way.into()));
    }

    fn wait(&mut self, time: Ticks) {
        (0..time.0).for_each(|_| drop(self.tick(Input::Idle)));
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + Ticks::secs(600);
        while !is_done(self) {
            assert!(self.now < deadline, "it never happened");
            self.tick(Input::Idle);
        }
    }

    fn run_to(&mut self, happening: Happening) {
        let name = happening.into();
        let has_happened = (0..Ticks::secs(600).0).any(|_| self.tick(Input::Idle).contains(&name));
        assert!(has_happened, "there was no {name}");
    }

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
