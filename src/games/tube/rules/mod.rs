//! The course of a game: levels, lives and the pauses between them.

pub mod lesson;
pub mod monster;
mod outcome;
mod pursuit;
pub mod robot;
pub mod round;
pub mod stock;
pub mod track;
pub mod tuning;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tuicade_engine::campaign::{Campaign, Step};
use tuicade_engine::checksum::hash_random;
use tuicade_engine::{Difficulty, Event, Input, MapError, MapFile, Random, Setup, Stream, Ticks};

use self::lesson::Lesson;
pub use self::outcome::{Fate, Halt, Stage, Tally};
use self::round::Round;
use self::tuning::{EXTRA_LIFE_SCORE, LIVES, PAUSES, Pace};
use super::events::EventKind;
use super::map::{Maze, endless};

/// Where each level's maze and pace come from.
#[derive(Clone, Debug)]
struct Mazes {
    seed: u64,
    difficulty: Difficulty,
    designed: &'static [MapFile],
    chosen: Option<Arc<Maze>>,
}

impl Mazes {
    fn round(&self, level: u32) -> Round {
        let maze =
            self.chosen.clone().unwrap_or_else(|| match self.designed.get(level as usize - 1) {
                Some(designed) => designed.load().expect("the built-in mazes are sound"),
                None => Arc::new(endless::maze(self.seed, level)),
            });
        let pace = Pace::new(level, self.difficulty, maze.depth());
        let teaches = level == 1 && self.chosen.is_none() && self.difficulty != Difficulty::Hard;
        Round::new(maze, pace, if teaches { Lesson::Fork } else { Lesson::Done })
    }
}

#[derive(Clone, Debug)]
pub struct Tube {
    mazes: Mazes,
    random: Random,
    pub(super) campaign: Campaign<Fate>,
    pub(super) round: Round,
    pub(super) tally: Tally,
    /// When the extra life was earned.
    pub(super) extra_life: Option<Ticks>,
}

impl Hash for Tube {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hash_random(&self.random, hasher);
        (&self.campaign, &self.round, self.tally, self.extra_life).hash(hasher);
    }
}

impl Tube {
    /// `designed` holds the mazes of the first levels.
    pub(super) fn new(setup: &Setup, designed: &'static [MapFile]) -> Result<Self, MapError> {
        let mazes = Mazes {
            seed: setup.seed,
            difficulty: setup.difficulty,
            designed,
            chosen: setup.map.as_ref().map(|map| map.load()).transpose()?,
        };
        Ok(Self {
            round: mazes.round(setup.level),
            mazes,
            random: Stream::Rules.seeded(setup.seed),
            campaign: Campaign::new(setup.levels(), LIVES, PAUSES),
            tally: Tally::default(),
            extra_life: None,
        })
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.campaign.now() == Ticks::ZERO {
            events.push(Event::new(EventKind::Start));
        }
        // The player may already choose which way to set off.
        if matches!(self.campaign.stage(), Stage::Countdown | Stage::Ready) {
            self.round.robot.steer(&self.round.maze, input, self.round.clock);
        }
        match self.campaign.tick() {
            Step::Wait => {}
            Step::Go => events.push(Event::new(EventKind::Go)),
            Step::Play => self.play(input, events),
            Step::NewLevel => self.round = self.mazes.round(self.campaign.level()),
            Step::NewLife => self.round = self.round.for_next_life(),
            Step::GameOver => events.push(Event::new(EventKind::GameOver)),
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let played = self.round.step(input, &mut self.tally, &mut self.random, events);
        if self.extra_life.is_none() && self.tally.score >= EXTRA_LIFE_SCORE {
            self.extra_life = Some(self.campaign.now());
            self.campaign.add_life();
            events.push(Event::new(EventKind::ExtraLife).key_moment());
        }
        let Some(halt) = played.break_value() else { return };
        let kind = if halt == Halt::Cleared { EventKind::Clear } else { EventKind::Death };
        events.push(Event::new(kind).key_moment());
        self.campaign.halt(halt);
    }
}
