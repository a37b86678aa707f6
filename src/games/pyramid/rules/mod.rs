//! The course of a game: levels, lives and the pauses between them.

pub mod blocks;
pub mod charm;
mod combat;
mod context;
pub mod enemy;
pub mod hero;
mod level;
pub mod plan;
pub mod points;
pub mod rock;
mod steering;
pub mod timer;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tuicade_engine::campaign::{self, Campaign, Pauses, Step};
use tuicade_engine::{
    COUNTDOWN, Difficulty, Event, Input, MapError, MapFile, Setup, Stream, Ticks,
};

pub use self::context::Context;
pub use self::level::{Fate, Halt, Level};
use self::plan::Plan;
use super::MAPS;
use super::events::EventKind;
use super::map::Site;

pub const LIVES: u32 = 3;
const PAUSES: Pauses = Pauses {
    before_level: COUNTDOWN,
    before_life: Ticks::ZERO,
    after_clear: CELEBRATION,
    after_loss: Ticks::millis(1800),
};
pub const CELEBRATION: Ticks = Ticks::secs(3);

pub type Stage = campaign::Stage<Fate>;

#[derive(Clone, Debug)]
pub struct Pyramid {
    /// The maps that the levels take in turn.
    sites: Arc<[Arc<Site>]>,
    seed: u64,
    difficulty: Difficulty,
    pub(super) campaign: Campaign<Fate>,
    pub(super) level: Level,
}

impl Hash for Pyramid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.campaign, &self.level).hash(hasher);
    }
}

fn begin_level(sites: &[Arc<Site>], number: u32, seed: u64, difficulty: Difficulty) -> Level {
    let site = Arc::clone(&sites[(number as usize - 1) % sites.len()]);
    let plan = Plan::of(number, difficulty, &site);
    Level::new(site, plan, Stream::Layout(number).seeded(seed))
}

impl Pyramid {
    pub(super) fn new(setup: &Setup) -> Result<Self, MapError> {
        let files = setup.map.as_deref().map_or(&MAPS[..], std::slice::from_ref);
        let sites: Arc<[_]> = files.iter().map(MapFile::load).collect::<Result<_, _>>()?;
        Ok(Self {
            level: begin_level(&sites, setup.level, setup.seed, setup.difficulty),
            sites,
            seed: setup.seed,
            difficulty: setup.difficulty,
            campaign: Campaign::new(setup.levels(), LIVES, PAUSES),
        })
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        match self.campaign.tick() {
            Step::Wait => self.pause(events),
            Step::Go => events.push(EventKind::Start.event()),
            Step::Play => self.play(input, events),
            Step::NewLevel => {
                let (number, score) = (self.campaign.level(), self.level.score);
                self.level = begin_level(&self.sites, number, self.seed, self.difficulty);
                self.level.score = score;
            }
            Step::NewLife => {
                self.level.respawn();
                events.push(EventKind::Respawn.event());
            }
            Step::GameOver => events.push(EventKind::GameOver.event()),
        }
    }

    fn pause(&mut self, events: &mut Vec<Event>) {
        match self.campaign.stage() {
            Stage::Halted(_) => self.level.move_camera(events),
            Stage::Countdown | Stage::Ready
                if self.campaign.stage_age().0 % Ticks::PER_SECOND == 1 =>
            {
                events.push(EventKind::Count.event());
            }
            _ => {}
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let Some(halt) = self.level.step(input, events) else { return };
        if halt == Halt::Cleared {
            self.level.score += points::CLEAR + self.level.bonus();
            events.push(EventKind::Clear.event());
        } else {
            events.push(EventKind::Death.event());
        }
        self.campaign.halt(halt);
    }
}
