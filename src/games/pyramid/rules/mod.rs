//! The course of a game: levels, lives and the pauses between them.

pub mod blocks;
pub mod charm;
mod combat;
mod context;
pub mod enemy;
pub mod hero;
mod level;
pub mod moth;
pub mod plan;
pub mod points;
pub mod rock;
pub mod timer;
pub mod tutor;
pub mod twists;
pub mod weather;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use strum::VariantArray;
use tuicade_engine::campaign::{self, Campaign, Pauses, Step};
use tuicade_engine::{
    COUNTDOWN, Difficulty, Event, Input, Length, MapError, MapFile, Mode, Setup, Stream, Ticks,
};

pub use self::context::Context;
pub use self::level::{Fate, Halt, Level};
use self::plan::{Plan, Twist};
use self::tutor::{Lesson, Task};
use super::camera::SWING;
use super::events::EventKind;
use super::map::Board;

pub const LIVES: u32 = 3;
const PAUSES: Pauses = Pauses {
    before_level: COUNTDOWN,
    before_life: Ticks::ZERO,
    after_clear: CELEBRATION,
    after_loss: Ticks::millis(1800),
};
pub const CELEBRATION: Ticks = Ticks::secs(3);
/// How far into the celebration the camera sets off round the pyramid.
pub const TOUR_START: Ticks = Ticks::millis(1200);

pub type Stage = campaign::Stage<Fate>;

#[derive(Clone, Debug)]
pub struct Pyramid {
    /// The maps that the levels take in turn.
    boards: Arc<[Arc<Board>]>,
    seed: u64,
    difficulty: Difficulty,
    pub(super) campaign: Campaign<Fate>,
    pub(super) level: Level,
    pub(super) lesson: Option<Lesson>,
}

impl Hash for Pyramid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.campaign, &self.level, &self.lesson).hash(hasher);
    }
}

fn board_of(boards: &[Arc<Board>], level: u32) -> &Arc<Board> {
    &boards[(level as usize - 1) % boards.len()]
}

fn begin_level(boards: &[Arc<Board>], plan: Plan, seed: u64) -> Level {
    let board = Arc::clone(board_of(boards, plan.number));
    Level::new(board, plan, Stream::Layout(plan.number).seeded(seed))
}

impl Pyramid {
    /// The levels take the `built_in` maps in turn, unless the setup has one.
    pub(super) fn new(
        setup: &Setup,
        built_in: &[MapFile],
        daily: Option<Twist>,
    ) -> Result<Self, MapError> {
        if setup.mode == Mode::Lesson {
            return Self::lesson(setup);
        }
        let files = setup.map.as_deref().map_or(built_in, std::slice::from_ref);
        let boards: Arc<[_]> = files.iter().map(MapFile::load).collect::<Result<_, _>>()?;
        let plan = match daily {
            Some(twist) => Plan::daily(twist, setup.difficulty, &boards[0]),
            None => Plan::of(setup.level, setup.difficulty, board_of(&boards, setup.level)),
        };
        Ok(Self::begin(setup, boards, plan))
    }

    fn lesson(setup: &Setup) -> Result<Self, MapError> {
        let board: Arc<Board> = tutor::MAP.load()?;
        let plan = Plan::lesson(&board);
        let setup = Setup { length: Length::OneLevel, ..setup.clone() };
        let game = Self::begin(&setup, Arc::new([board]), plan);
        Ok(Self { lesson: Some(Lesson::new(Task::VARIANTS)), ..game })
    }

    fn begin(setup: &Setup, boards: Arc<[Arc<Board>]>, plan: Plan) -> Self {
        Self {
            level: begin_level(&boards, plan, setup.seed),
            boards,
            seed: setup.seed,
            difficulty: setup.difficulty,
            campaign: Campaign::new(setup.levels(), LIVES, PAUSES),
            lesson: None,
        }
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        match self.campaign.tick() {
            Step::Wait => self.pause(events),
            Step::Go => events.push(EventKind::Start.event()),
            Step::Play => self.play(input, events),
            Step::NewLevel => {
                let (number, score) = (self.campaign.level(), self.level.score);
                let plan = Plan::of(number, self.difficulty, board_of(&self.boards, number));
                self.level = begin_level(&self.boards, plan, self.seed);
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
            Stage::Halted(Halt::Cleared) if self.campaign.stage_age() == TOUR_START => {
                events.push(EventKind::Swing.event());
            }
            Stage::Halted(halt) => {
                // A swing must end before play goes on.
                let has_time = self.campaign.stage_left() > SWING;
                self.level.move_camera(halt != Halt::Cleared && has_time, events);
            }
            Stage::Countdown | Stage::Ready
                if self.campaign.stage_age().0 % Ticks::PER_SECOND == 1 =>
            {
                events.push(EventKind::Count.event());
            }
            _ => {}
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let mut halt = self.level.step(input, events);
        if let Some(lesson) = &mut self.lesson {
            match halt {
                // A lesson gives back each life that it takes.
                Some(_) => self.campaign.add_life(),
                None => halt = self.level.teach(lesson).then_some(Halt::Cleared),
            }
        }
        let Some(halt) = halt else { return };
        if halt != Halt::Cleared {
            events.push(EventKind::Death.event());
        } else if !self.lesson.as_ref().is_some_and(Lesson::has_timed_out) {
            self.level.score += points::CLEAR + self.level.bonus();
            events.push(EventKind::Clear.event());
        }
        self.campaign.halt(halt);
    }
}
