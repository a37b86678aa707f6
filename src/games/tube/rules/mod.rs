//! The course of a game in each mode: levels, lives and the pauses between them.

pub mod chain;
pub mod hint;
pub mod levels;
pub mod monster;
mod outcome;
mod pursuit;
pub mod robot;
pub mod round;
pub mod rush;
pub mod stock;
pub mod track;
pub mod tuning;
pub mod tutor;

use std::hash::{Hash, Hasher};

use tuicade_engine::campaign::{Campaign, Step};
use tuicade_engine::checksum::hash_random;
use tuicade_engine::{Event, Input, MapError, MapFile, Mode, Random, Setup, Stream, Ticks};

use self::levels::{Levels, Terms};
pub use self::outcome::{Fate, Halt, Stage, Tally};
use self::round::Round;
use self::rush::Rush;
use self::tuning::{EXTRA_LIFE_SCORE, PAUSES};
use self::tutor::{Task, Tutor};
use super::events::EventKind;

/// What each mode keeps beside the round.
#[derive(Clone, Debug)]
pub enum Course {
    Levels(Levels),
    Lesson(Tutor),
    Rush(Rush),
}

#[derive(Clone, Debug)]
pub struct Tube {
    random: Random,
    pub(super) course: Course,
    pub(super) campaign: Campaign<Fate>,
    pub(super) round: Round,
    pub(super) tally: Tally,
    /// When the extra life was earned.
    pub(super) extra_life_at: Option<Ticks>,
}

impl Hash for Tube {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hash_random(&self.random, hasher);
        (&self.campaign, &self.round, self.tally, self.extra_life_at).hash(hasher);
        (self.tutor(), self.rush()).hash(hasher);
    }
}

impl Tube {
    /// `designed` holds the mazes of the first levels.
    pub(super) fn new(
        setup: &Setup,
        designed: &'static [MapFile],
        daily: Option<Terms>,
    ) -> Result<Self, MapError> {
        let mut random = Stream::Rules.seeded(setup.seed);
        let one_round = Campaign::new(setup.level..=setup.level, 1, PAUSES);
        let (course, round, campaign) = match setup.mode {
            Mode::Lesson => {
                let (tutor, round) = Tutor::start(designed[0].load()?);
                (Course::Lesson(tutor), round, one_round)
            }
            Mode::Rush => {
                let (rush, round) = Rush::start(setup, &mut random);
                (Course::Rush(rush), round, one_round)
            }
            _ => {
                let levels = Levels::new(setup, designed, daily)?;
                let round = levels.round(setup.level);
                let range = daily.map_or(setup.levels(), |terms| 1..=terms.levels);
                let campaign = Campaign::new(range, levels.lives(), PAUSES);
                (Course::Levels(levels), round, campaign)
            }
        };
        Ok(Self { random, course, campaign, round, tally: Tally::default(), extra_life_at: None })
    }

    pub(super) fn rush(&self) -> Option<&Rush> {
        if let Course::Rush(rush) = &self.course { Some(rush) } else { None }
    }

    pub(super) fn tutor(&self) -> Option<&Tutor> {
        if let Course::Lesson(tutor) = &self.course { Some(tutor) } else { None }
    }

    /// What the lesson is asking for.
    pub(super) fn task(&self) -> Option<Task> {
        self.tutor()?.lesson.task()
    }

    pub(super) fn advance(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.campaign.now() == Ticks::ZERO {
            events.push(Event::new(EventKind::Start));
        }
        // The player may already choose which way to set off.
        if matches!(self.campaign.stage(), Stage::Countdown | Stage::Ready) {
            self.round.robot.steer(&self.round.maze, input, self.round.clock);
        }
        match (self.campaign.tick(), &self.course) {
            (Step::Go, _) => events.push(Event::new(EventKind::Go)),
            (Step::Play, _) => self.play(input, events),
            (Step::NewLevel, Course::Levels(levels)) => {
                self.round = levels.round(self.campaign.level());
            }
            (Step::NewLife, _) => self.round = self.round.for_next_life(),
            (Step::GameOver, _) => events.push(Event::new(EventKind::GameOver)),
            (Step::Wait | Step::NewLevel, _) => {}
        }
        self.tick_mode(events);
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let Self { round, tally, random, .. } = self;
        let before = round.robot;
        let halt = round.step(input, tally, random, events).break_value();
        match &mut self.course {
            Course::Levels(_) => return self.follow_level(halt, events),
            Course::Lesson(tutor) => tutor.follow(before, round, *tally, events),
            Course::Rush(rush) => rush.follow(halt, round, tally, random, events),
        }
        // These two modes end in their own time, and have a spare for every robot lost.
        if let Some(loss @ Halt::LifeLost(_)) = halt {
            self.campaign.add_life();
            self.halt(loss, events);
        }
    }

    fn follow_level(&mut self, halt: Option<Halt>, events: &mut Vec<Event>) {
        if halt == Some(Halt::Cleared) {
            self.tally.score += self.round.clear_points();
        }
        if self.extra_life_at.is_none() && self.tally.score >= EXTRA_LIFE_SCORE {
            self.extra_life_at = Some(self.campaign.now());
            self.campaign.add_life();
            events.push(Event::new(EventKind::ExtraLife).key_moment());
        }
        if let Some(halt) = halt {
            self.halt(halt, events);
        }
    }

    /// Runs a lesson's or a rush's own clock, from the end of the countdown until it ends the game.
    fn tick_mode(&mut self, events: &mut Vec<Event>) {
        let is_ending =
            self.campaign.halted_by() == Some(Halt::Cleared) || self.campaign.lives() == 0;
        if is_ending || self.campaign.stage() == Stage::Countdown {
            return;
        }
        match &mut self.course {
            Course::Levels(_) => {}
            Course::Lesson(tutor) => {
                if let Some(halt) = tutor.tick(&mut self.round) {
                    self.halt(halt, events);
                }
            }
            Course::Rush(rush) => {
                if rush.tick(events) {
                    self.campaign.halt(Halt::Cleared);
                }
            }
        }
    }

    fn halt(&mut self, halt: Halt, events: &mut Vec<Event>) {
        let kind = if halt == Halt::Cleared { EventKind::Clear } else { EventKind::Death };
        if !self.tutor().is_some_and(|tutor| tutor.lesson.has_timed_out()) {
            events.push(Event::new(kind).key_moment());
        }
        self.campaign.halt(halt);
    }
}
