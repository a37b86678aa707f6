//! The course of a game: levels, lives and the pauses between them.

pub mod monster;
pub mod robot;
pub mod round;
pub mod stock;
pub mod track;
pub mod tuning;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rand::RngExt;
use tuicade_engine::{
    COUNTDOWN, Difficulty, Event, Input, MapError, Outcome, Random, Setup, Stream, Ticks,
};

use self::round::Round;
use self::tuning::{CLEARING, DYING, EXTRA_LIFE_SCORE, GET_READY, LIVES, Pace};
use super::MAPS;
use super::events::EventKind;
use super::map::{Breed, Maze, endless};

/// How a robot was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doom {
    CaughtBy(Breed),
    /// It grabbed nothing for too long, which is why no game can be held open.
    RanFlat,
}

/// What stops play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Cleared,
    Lost(Doom),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Countdown,
    /// The short wait before a later level or life.
    Ready,
    Playing,
    /// The animation that follows play.
    Ending(Ending),
    Over(Ending),
}

/// What the player has gathered over the whole game.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Tally {
    pub score: u32,
    /// Nuts and bolts.
    pub parts: u32,
    pub zaps: u32,
    pub bonuses: u32,
    pub levels: u32,
}

/// Where each level's maze and pace come from.
#[derive(Clone, Debug)]
struct Campaign {
    seed: u64,
    difficulty: Difficulty,
    chosen: Option<Arc<Maze>>,
    last_level: u32,
}

impl Campaign {
    fn round(&self, level: u32) -> Round {
        let maze = self.chosen.clone().unwrap_or_else(|| match MAPS.get(level as usize - 1) {
            Some(designed) => designed.load().expect("the built-in mazes are sound"),
            None => Arc::new(endless::maze(self.seed, level)),
        });
        let pace = Pace::new(level, self.difficulty, maze.depth());
        Round::new(maze, pace)
    }
}

#[derive(Clone, Debug)]
pub struct Tube {
    campaign: Campaign,
    random: Random,
    pub(super) level: u32,
    pub(super) round: Round,
    pub(super) tally: Tally,
    /// Counting the robot in play.
    pub(super) lives: u32,
    /// When the extra life was earned.
    pub(super) extra_life: Option<Ticks>,
    pub(super) stage: Stage,
    stage_began: Ticks,
    pub(super) now: Ticks,
}

impl Hash for Tube {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.random.clone().random::<u64>(), self.level, &self.round, self.tally).hash(hasher);
        (self.lives, self.extra_life, self.stage, self.stage_began, self.now).hash(hasher);
    }
}

impl Tube {
    pub(super) fn new(setup: &Setup) -> Result<Self, MapError> {
        let campaign = Campaign {
            seed: setup.seed,
            difficulty: setup.difficulty,
            chosen: setup.map.as_ref().map(|map| map.load()).transpose()?,
            last_level: setup.last_level(),
        };
        Ok(Self {
            round: campaign.round(setup.level),
            campaign,
            random: Stream::Rules.seeded(setup.seed),
            level: setup.level,
            tally: Tally::default(),
            lives: LIVES,
            extra_life: None,
            stage: Stage::Countdown,
            stage_began: Ticks::ZERO,
            now: Ticks::ZERO,
        })
    }

    /// How long the present stage has lasted.
    pub(super) fn stage_age(&self) -> Ticks {
        self.now - self.stage_began
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(Ending::Cleared) => Some(Outcome::Won),
            Stage::Over(Ending::Lost(_)) => Some(Outcome::Lost),
            _ => None,
        }
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.now == Ticks::ZERO {
            events.push(Event::new(EventKind::Start));
        }
        self.now += Ticks::ONE;
        let age = self.stage_age();
        match self.stage {
            Stage::Countdown => self.get_ready(COUNTDOWN, input, events),
            Stage::Ready => self.get_ready(GET_READY, input, events),
            Stage::Playing => self.play(input, events),
            Stage::Ending(Ending::Cleared) if age >= CLEARING => self.next_level(),
            Stage::Ending(Ending::Lost(doom)) if age >= DYING => self.next_life(doom, events),
            Stage::Ending(_) | Stage::Over(_) => {}
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.stage_began) = (stage, self.now);
    }

    /// The player may already choose which way to set off.
    fn get_ready(&mut self, wait: Ticks, input: Input, events: &mut Vec<Event>) {
        self.round.robot.steer(&self.round.maze, input, self.round.clock);
        if self.stage_age() >= wait {
            events.push(Event::new(EventKind::Go));
            self.enter(Stage::Playing);
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let played = self.round.step(input, &mut self.tally, &mut self.random, events);
        if self.extra_life.is_none() && self.tally.score >= EXTRA_LIFE_SCORE {
            self.extra_life = Some(self.now);
            self.lives += 1;
            events.push(Event::new(EventKind::ExtraLife).key_moment());
        }
        let Some(ending) = played.break_value() else { return };
        let kind = match ending {
            Ending::Cleared => {
                self.tally.levels += 1;
                EventKind::Clear
            }
            Ending::Lost(_) => {
                self.lives -= 1;
                EventKind::Death
            }
        };
        events.push(Event::new(kind).key_moment());
        self.enter(Stage::Ending(ending));
    }

    fn next_level(&mut self) {
        if self.level >= self.campaign.last_level {
            return self.enter(Stage::Over(Ending::Cleared));
        }
        self.level += 1;
        self.round = self.campaign.round(self.level);
        self.enter(Stage::Ready);
    }

    fn next_life(&mut self, doom: Doom, events: &mut Vec<Event>) {
        if self.lives == 0 {
            events.push(Event::new(EventKind::GameOver));
            return self.enter(Stage::Over(Ending::Lost(doom)));
        }
        self.round = self.round.for_next_life();
        self.enter(Stage::Ready);
    }
}
