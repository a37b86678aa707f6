//! Where each level's maze and pace come from.

use std::sync::Arc;

use tuicade_engine::{Difficulty, MapError, MapFile, Setup};

use super::daily::{self, Daily};
use super::hint::Hint;
use super::round::Round;
use super::tuning::{LIVES, Pace};
use crate::games::tube::map::{Maze, endless};

#[derive(Clone, Debug)]
pub struct Levels {
    seed: u64,
    difficulty: Difficulty,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    /// These, and then generated ones.
    Designed(&'static [MapFile]),
    Chosen(Arc<Maze>),
    Daily(Daily),
}

impl Levels {
    pub fn new(setup: &Setup, designed: &'static [MapFile]) -> Result<Self, MapError> {
        let source = match (setup.daily, &setup.map) {
            (Some(date), _) => Source::Daily(Daily::on(date)),
            (None, Some(map)) => Source::Chosen(map.load()?),
            (None, None) => Source::Designed(designed),
        };
        Ok(Self { seed: setup.seed, difficulty: setup.difficulty, source })
    }

    /// The lives that the game starts with.
    pub fn lives(&self) -> u32 {
        if matches!(self.source, Source::Daily(_)) { daily::LIVES } else { LIVES }
    }

    pub fn round(&self, level: u32) -> Round {
        let maze = self.maze(level);
        let pace = Pace::new(level, self.difficulty, maze.depth());
        let mut round = Round::new(maze, pace);
        match self.source {
            Source::Daily(daily) => daily.twist(&mut round),
            Source::Designed(_) if level == 1 && self.difficulty != Difficulty::Hard => {
                round.hint = Hint::Fork;
            }
            Source::Designed(_) | Source::Chosen(_) => {}
        }
        round
    }

    fn maze(&self, level: u32) -> Arc<Maze> {
        let generated = || endless::maze(self.seed, level);
        match &self.source {
            Source::Designed(maps) => maps.get(level as usize - 1).map_or_else(
                || Arc::new(generated()),
                |map| map.load().expect("the built-in mazes are sound"),
            ),
            Source::Chosen(maze) => maze.clone(),
            Source::Daily(daily) => Arc::new(Maze { monsters: daily.monsters(), ..generated() }),
        }
    }
}
