//! The course of a game: levels, lives and the pauses between them.

pub mod blocks;
pub mod charm;
mod combat;
pub mod hero;
mod level;
mod moment;
pub mod plan;
pub mod points;
pub mod rock;
mod steering;
pub mod timer;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tuicade_engine::{
    COUNTDOWN, Difficulty, Event, Input, MapError, MapFile, Outcome, Setup, Stream, Ticks,
};

pub use self::level::{Fate, Halt, Level};
pub use self::moment::Moment;
use self::plan::Plan;
use self::timer::Timer;
use super::MAPS;
use super::events::EventKind;
use super::map::Site;

pub const LIVES: u32 = 3;
const MOURNING: Ticks = Ticks::millis(1800);
const CELEBRATION: Ticks = Ticks::secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Before each level.
    Countdown(Timer),
    Playing,
    Snuffed(Fate, Timer),
    Cleared(Timer),
}

#[derive(Clone, Debug)]
pub struct Pyramid {
    /// The maps that the levels take in turn.
    sites: Arc<[Arc<Site>]>,
    seed: u64,
    difficulty: Difficulty,
    pub(super) first_level: u32,
    last_level: u32,
    pub(super) now: Ticks,
    pub(super) stage: Stage,
    pub(super) outcome: Option<Outcome>,
    pub(super) lives: u32,
    pub(super) level: Level,
}

impl Hash for Pyramid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.now, self.stage, self.outcome, self.lives, &self.level).hash(hasher);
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
            first_level: setup.level,
            last_level: setup.last_level(),
            now: Ticks::ZERO,
            stage: Stage::Countdown(Timer::new(Ticks::ZERO, COUNTDOWN)),
            outcome: None,
            lives: LIVES,
        })
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        self.now += Ticks::ONE;
        match self.stage {
            Stage::Countdown(timer) => self.count_down(timer, events),
            Stage::Playing => self.play(input, events),
            Stage::Snuffed(_, timer) if timer.is_up(self.now) => self.next_life(events),
            Stage::Cleared(timer) if timer.is_up(self.now) => self.next_level(),
            Stage::Snuffed(..) | Stage::Cleared(_) => self.level.move_camera(events),
        }
    }

    fn count_down(&mut self, timer: Timer, events: &mut Vec<Event>) {
        if timer.is_up(self.now) {
            self.stage = Stage::Playing;
            events.push(EventKind::Start.event());
        } else if timer.age(self.now).0 % Ticks::PER_SECOND == 1 {
            events.push(EventKind::Count.event());
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        match self.level.step(input, events) {
            Some(Halt::Cleared) => {
                self.level.score += points::CLEAR + self.level.bonus();
                self.stage = Stage::Cleared(Timer::new(self.now, CELEBRATION));
                events.push(EventKind::Clear.event());
            }
            Some(Halt::Snuffed(fate)) => {
                self.lives -= 1;
                self.stage = Stage::Snuffed(fate, Timer::new(self.now, MOURNING));
                events.push(EventKind::Death.event());
            }
            None => {}
        }
    }

    fn next_life(&mut self, events: &mut Vec<Event>) {
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            events.push(EventKind::GameOver.event());
        } else {
            self.level.respawn();
            self.stage = Stage::Playing;
            events.push(EventKind::Respawn.event());
        }
    }

    fn next_level(&mut self) {
        let (number, score) = (self.level.plan.number, self.level.score);
        if number >= self.last_level {
            self.outcome = Some(Outcome::Won);
        } else {
            self.level = begin_level(&self.sites, number + 1, self.seed, self.difficulty);
            self.level.score = score;
            self.stage = Stage::Countdown(Timer::new(self.now, COUNTDOWN));
        }
    }
}
