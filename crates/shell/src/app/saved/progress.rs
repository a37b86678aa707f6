//! What one player has done: levels, lessons, medals and daily challenges.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tuicade_engine::{Date, Difficulty, GameInfo, Goal, Medal};

use super::{DailyResult, DailyResults};
use crate::app::cup::CupProgress;

/// Games and goals go by name, so that what is here outlives their rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub name: Option<String>,
    /// The highest level reached in each game.
    levels: BTreeMap<String, u32>,
    /// Nothing reads it. Saving it makes the file, whose absence marks a first start.
    #[serde(default)]
    has_seen_opening: bool,
    #[serde(default)]
    lessons: BTreeMap<String, LessonState>,
    /// By game, and then by goal.
    #[serde(default)]
    medals: BTreeMap<String, BTreeMap<String, Medal>>,
    #[serde(default)]
    pub dailies: DailyResults,
    #[serde(default)]
    pub cups: CupProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LessonState {
    /// The player has had the offer, and has not finished the lesson.
    Offered,
    Done,
}

/// One step of progress. None takes anything away, so they can be stored in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    SawOpening,
    Lesson { game: &'static str, state: LessonState },
    Medal { game: &'static str, goal: &'static str, medal: Medal },
    Trophy { game: &'static str, cup: &'static str, difficulty: Difficulty, trophy: Medal },
    Daily { game: &'static str, date: Date, result: DailyResult },
}

impl Progress {
    pub fn reached(&self, game: &str) -> u32 {
        self.levels.get(game).copied().unwrap_or(1)
    }

    /// Notes a level, and says whether it is higher than any before.
    pub fn reach(&mut self, game: &str, level: u32) -> bool {
        let is_new = level > self.reached(game);
        if is_new {
            self.levels.insert(game.to_owned(), level);
        }
        is_new
    }

    pub fn note(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::SawOpening => self.has_seen_opening = true,
            Milestone::Lesson { game, state } => raise(&mut self.lessons, game, state),
            Milestone::Medal { game, goal, medal } => {
                raise(self.medals.entry(game.to_owned()).or_default(), goal, medal);
            }
            Milestone::Trophy { game, cup, difficulty, trophy } => {
                self.cups.award(game, cup, &difficulty.to_string(), trophy);
            }
            Milestone::Daily { game, date, result } => self.dailies.note(game, date, result),
        }
    }

    pub fn medal(&self, info: &GameInfo, goal: &Goal) -> Option<Medal> {
        self.medals.get(info.name)?.get(goal.name).copied()
    }

    /// What is held for each of a game's goals.
    pub fn medals(&self, info: &GameInfo) -> Vec<Option<Medal>> {
        info.goals.iter().map(|goal| self.medal(info, goal)).collect()
    }

    pub fn has_done_lesson(&self, info: &GameInfo) -> bool {
        self.lessons.get(info.name) == Some(&LessonState::Done)
    }

    /// Whether a game has a lesson that should be offered, since the player is new to it.
    pub fn is_due_a_lesson(&self, info: &GameInfo) -> bool {
        info.has_lesson()
            && !self.lessons.contains_key(info.name)
            && !self.medals.contains_key(info.name)
    }
}

fn raise<T: Ord + Copy>(held: &mut BTreeMap<String, T>, name: &str, new: T) {
    held.entry(name.to_owned()).and_modify(|old| *old = new.max(*old)).or_insert(new);
}
