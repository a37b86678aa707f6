//! Lives and levels, and the pauses between them, for a game with one player.
//!
//! A game keeps a [`Campaign`] beside the level in play, calls [`Campaign::tick`] once a tick,
//! and does what the answer says.
//!
//! ```
//! use tuicade_engine::campaign::{Campaign, Halt, Pauses, Step};
//! use tuicade_engine::{Outcome, Ticks};
//!
//! let pause = Ticks::secs(1);
//! let pauses =
//!     Pauses { before_level: pause, before_life: pause, after_clear: pause, after_loss: pause };
//! let mut campaign = Campaign::new(1..=2, 3, pauses);
//! while campaign.outcome().is_none() {
//!     match campaign.tick() {
//!         Step::Play if campaign.level() == 1 => campaign.halt(Halt::Cleared),
//!         Step::Play => campaign.halt(Halt::LifeLost("fell in a hole")),
//!         Step::NewLevel => { /* lay out `campaign.level()` */ }
//!         Step::NewLife => { /* put the player back at the start */ }
//!         Step::Wait | Step::Go | Step::GameOver => {}
//!     }
//! }
//! assert_eq!((campaign.outcome(), campaign.levels_cleared()), (Some(Outcome::Lost), 1));
//! ```

use std::ops::RangeInclusive;

use crate::{COUNTDOWN, Outcome, Phase, Status, Ticks};

/// Why play stopped. `Cause` is the game's own account of how a life was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Halt<Cause> {
    /// The level is finished.
    Cleared,
    /// The player lost a life.
    LifeLost(Cause),
}

/// Where a campaign is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage<Cause> {
    /// Before the first level, for [`COUNTDOWN`].
    Countdown,
    /// Before a later level or life.
    Ready,
    /// In play.
    Playing,
    /// The animation that follows play.
    Halted(Halt<Cause>),
    /// The last level was cleared, or the last life lost.
    Over(Halt<Cause>),
}

/// How long play stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pauses {
    /// [`Stage::Ready`] before each level but the first. With zero, that stage is skipped.
    pub before_level: Ticks,
    /// [`Stage::Ready`] after a lost life. With zero, that stage is skipped.
    pub before_life: Ticks,
    /// [`Stage::Halted`] after a clear.
    pub after_clear: Ticks,
    /// [`Stage::Halted`] after a lost life.
    pub after_loss: Ticks,
}

/// What a game must do on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Nothing: a pause is running, or the campaign is over.
    Wait,
    /// The countdown or [`Stage::Ready`] has ended. Play begins on the next tick.
    Go,
    /// Advance the level, and call [`Campaign::halt`] if that stops play.
    Play,
    /// Lay out the level numbered [`Campaign::level`].
    NewLevel,
    /// Bring the player back on the same level.
    NewLife,
    /// The last life has gone.
    GameOver,
}

/// The course of a game through its levels and lives.
#[derive(Clone, Debug, Hash)]
pub struct Campaign<Cause> {
    levels: RangeInclusive<u32>,
    pauses: Pauses,
    level: u32,
    lives: u32,
    stage: Stage<Cause>,
    stage_began: Ticks,
    stage_lasts: Ticks,
    now: Ticks,
}

impl<Cause: Copy> Campaign<Cause> {
    /// Counts down to the first of `levels`. [`Setup::levels`](crate::Setup::levels) gives a
    /// match's own.
    pub fn new(levels: RangeInclusive<u32>, lives: u32, pauses: Pauses) -> Self {
        let (level, stage, now) = (*levels.start(), Stage::Countdown, Ticks::ZERO);
        Self { levels, pauses, level, lives, stage, stage_began: now, stage_lasts: COUNTDOWN, now }
    }

    /// Advances one tick.
    pub fn tick(&mut self) -> Step {
        self.now += Ticks::ONE;
        match self.stage {
            Stage::Playing => Step::Play,
            Stage::Over(_) => Step::Wait,
            _ if self.stage_left() > Ticks::ZERO => Step::Wait,
            Stage::Countdown | Stage::Ready => {
                self.enter(Stage::Playing, Ticks::ZERO);
                Step::Go
            }
            Stage::Halted(halt) => self.after_halt(halt),
        }
    }

    /// Stops play, and takes a life if one was lost.
    pub fn halt(&mut self, halt: Halt<Cause>) {
        let pause = match halt {
            Halt::Cleared => self.pauses.after_clear,
            Halt::LifeLost(_) => {
                self.lives = self.lives.saturating_sub(1);
                self.pauses.after_loss
            }
        };
        self.enter(Stage::Halted(halt), pause);
    }

    /// Gives the player one more life.
    pub fn add_life(&mut self) {
        self.lives += 1;
    }

    /// The time since the match began.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The number of the level in play.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// How many levels have been cleared in this match.
    pub fn levels_cleared(&self) -> u32 {
        let is_cleared = matches!(self.halted_by(), Some(Halt::Cleared));
        self.level - self.levels.start() + u32::from(is_cleared)
    }

    /// The lives left, counting the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Where the campaign is.
    pub fn stage(&self) -> Stage<Cause> {
        self.stage
    }

    /// Whether the level is in play.
    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing)
    }

    /// Why play has stopped, in [`Stage::Halted`] and [`Stage::Over`].
    pub fn halted_by(&self) -> Option<Halt<Cause>> {
        match self.stage {
            Stage::Halted(halt) | Stage::Over(halt) => Some(halt),
            Stage::Countdown | Stage::Ready | Stage::Playing => None,
        }
    }

    /// How long this stage has lasted. [`Stage::Over`] counts on from the halt before it, so that
    /// an animation does not start again.
    pub fn stage_age(&self) -> Ticks {
        self.now - self.stage_began
    }

    /// How much is left of a countdown or a pause.
    pub fn stage_left(&self) -> Ticks {
        self.stage_lasts - self.stage_age()
    }

    /// How the campaign ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(Halt::Cleared) => Some(Outcome::Won),
            Stage::Over(Halt::LifeLost(_)) => Some(Outcome::Lost),
            _ => None,
        }
    }

    /// The answer to [`Game::status`](crate::Game::status).
    pub fn status(&self, score: u32) -> Status {
        let phase = match self.stage {
            Stage::Countdown => Phase::Countdown,
            _ => self.outcome().map_or(Phase::Playing, Phase::Over),
        };
        Status { phase, score: Some(score), level: self.level }
    }

    fn after_halt(&mut self, halt: Halt<Cause>) -> Step {
        match halt {
            Halt::Cleared if self.level < *self.levels.end() => {
                self.level += 1;
                self.get_ready(self.pauses.before_level);
                Step::NewLevel
            }
            Halt::LifeLost(_) if self.lives > 0 => {
                self.get_ready(self.pauses.before_life);
                Step::NewLife
            }
            Halt::Cleared => {
                self.stage = Stage::Over(halt);
                Step::Wait
            }
            Halt::LifeLost(_) => {
                self.stage = Stage::Over(halt);
                Step::GameOver
            }
        }
    }

    fn get_ready(&mut self, pause: Ticks) {
        self.enter(if pause == Ticks::ZERO { Stage::Playing } else { Stage::Ready }, pause);
    }

    fn enter(&mut self, stage: Stage<Cause>, lasts: Ticks) {
        (self.stage, self.stage_began, self.stage_lasts) = (stage, self.now, lasts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAUSES: Pauses = Pauses {
        before_level: Ticks(5),
        before_life: Ticks::ZERO,
        after_clear: Ticks(7),
        after_loss: Ticks(9),
    };

    /// The next step that is not a wait, and the ticks that it took to come.
    fn next_step(campaign: &mut Campaign<()>) -> (Step, u32) {
        (1..1000).map(|ticks| (campaign.tick(), ticks)).find(|step| step.0 != Step::Wait).unwrap()
    }

    #[test]
    fn each_pause_lasts_as_long_as_it_was_set_to_and_one_of_zero_is_skipped() {
        let mut campaign = Campaign::new(4..=5, 2, PAUSES);
        assert_eq!(next_step(&mut campaign), (Step::Go, COUNTDOWN.0));
        campaign.halt(Halt::LifeLost(()));
        assert_eq!(next_step(&mut campaign), (Step::NewLife, 9));
        assert_eq!(next_step(&mut campaign), (Step::Play, 1));
        campaign.halt(Halt::Cleared);
        assert_eq!(next_step(&mut campaign), (Step::NewLevel, 7));
        assert_eq!(campaign.status(0).phase, Phase::Playing);
        assert_eq!(next_step(&mut campaign), (Step::Go, 5));
        campaign.halt(Halt::LifeLost(()));
        assert_eq!(next_step(&mut campaign), (Step::GameOver, 9));
        assert_eq!((campaign.level(), campaign.outcome()), (5, Some(Outcome::Lost)));
    }

    #[test]
    fn clearing_the_last_level_wins() {
        let mut campaign = Campaign::<()>::new(3..=3, 1, PAUSES);
        campaign.halt(Halt::Cleared);
        (0..7).for_each(|_| assert_eq!(campaign.tick(), Step::Wait));
        assert_eq!((campaign.outcome(), campaign.levels_cleared()), (Some(Outcome::Won), 1));
    }
}
