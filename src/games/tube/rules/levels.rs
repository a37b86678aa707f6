//! Where each level's maze and pace come from.

use std::sync::Arc;

use tuicade_engine::{Difficulty, MapError, MapFile, Setup};

use super::hint::Hint;
use super::round::Round;
use super::tuning::{LIVES, Pace};
use crate::games::tube::map::{Breed, Maze, endless};

/// A change to the rules, made to each round before it starts.
pub type Twist = fn(&mut Round);

/// The rules of one day's challenge, whose mazes are all generated.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub levels: u32,
    pub lives: u32,
    pub monsters: &'static [Breed],
    pub twist: Twist,
}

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
    Daily(Terms),
}

impl Levels {
    pub fn new(
        setup: &Setup,
        designed: &'static [MapFile],
        daily: Option<Terms>,
    ) -> Result<Self, MapError> {
        let source = match (daily, &setup.map) {
            (Some(terms), _) => Source::Daily(terms),
            (None, Some(map)) => Source::Chosen(map.load()?),
            (None, None) => Source::Designed(designed),
        };
        Ok(Self { seed: setup.seed, difficulty: setup.difficulty, source })
    }

    /// The lives that the game starts with.
    pub fn lives(&self) -> u32 {
        if let Source::Daily(terms) = self.source { terms.lives } else { LIVES }
    }

    pub fn round(&self, level: u32) -> Round {
        let maze = self.maze(level);
        let pace = Pace::new(level, self.difficulty, maze.depth());
        let mut round = Round::new(maze, pace);
        match self.source {
            Source::Daily(terms) => (terms.twist)(&mut round),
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
            Source::Daily(terms) => {
                Arc::new(Maze { monsters: terms.monsters.into(), ..generated() })
            }
        }
    }
}
