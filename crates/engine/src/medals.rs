//! Medals: what a game sets as targets, and how a match is judged against them.

use strum::{Display, VariantArray};

use crate::{
    Difficulty, GameInfo, Levels, MapChoice, MapFile, Mode, Outcome, Phase, Scoring, Seat, Seating,
    Setup, Status,
};

/// From the least to the best.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// Within a newcomer's reach.
    Bronze,
    /// For good play.
    Silver,
    /// About the best that the autopilot does.
    Gold,
}

/// What one medal takes: a score, on at least a difficulty.
///
/// In a campaign the score is the points made in one level, which must also be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub u32, pub Difficulty);

/// A built-in course, level or preset that has medals.
#[derive(Debug, PartialEq, Eq)]
pub struct Goal {
    /// What its medal is stored under, so it must never change.
    pub name: &'static str,
    /// As menus show it, in up to [`Self::TITLE_COLUMNS`].
    pub title: &'static str,
    /// The built-in map's name. `None` in a campaign, and in a game without maps.
    pub map: Option<&'static str>,
    /// The [fingerprints](MapFile::fingerprint) of the map in earlier releases, whose scores count.
    pub earlier_maps: &'static [u64],
    /// The level, in a campaign.
    pub level: u32,
    /// The side, in a game whose sides differ.
    pub seat: Seat,
    /// Cups and time trials count towards classic goals.
    pub mode: Mode,
    /// For bronze, silver and gold.
    pub targets: [Target; 3],
}

impl Goal {
    /// The widest that a title may be.
    pub const TITLE_COLUMNS: usize = 24;

    /// Classic play from the first seat. End a goal with `..Goal::DEFAULT`.
    pub const DEFAULT: Self = Self {
        name: "",
        title: "",
        map: None,
        earlier_maps: &[],
        level: 1,
        seat: Seat::FIRST,
        mode: Mode::Classic,
        targets: [Target(0, Difficulty::Easy); 3],
    };

    /// The goal that a seat is playing for on a level, if any.
    pub fn find(info: &GameInfo, setup: &Setup, seat: Seat, level: u32) -> Option<&'static Self> {
        let map = match &setup.map {
            Some(MapChoice::BuiltIn(map)) => Some(map.name()),
            Some(_) => return None,
            None => info.maps.first().filter(|_| info.levels == Levels::Single).map(MapFile::name),
        };
        let mode = match setup.mode {
            Mode::Cup | Mode::Trial => Mode::Classic,
            mode => mode,
        };
        let goal = info.goals.iter().find(|goal| {
            (goal.map, goal.mode) == (map, mode)
                && (!goal.is_a_level(info) || goal.level == level)
                && (info.seating != Seating::AnySide || goal.seat == seat)
        });
        goal.filter(|_| setup.daily.is_none())
    }

    /// A match that plays for this goal.
    pub fn setup(&self, info: &GameInfo) -> Setup {
        let map = self.map.and_then(|name| info.map(name)).map(MapChoice::BuiltIn);
        let mut setup = Setup { map, level: self.level, mode: self.mode, ..Setup::new(info) };
        setup.seat_people(&[self.seat]);
        setup
    }

    /// What a medal takes.
    pub fn target(&self, medal: Medal) -> Target {
        self.targets[medal as usize]
    }

    /// The best medal that a score earns.
    pub fn medal(&self, scoring: Scoring, score: u32, difficulty: Difficulty) -> Option<Medal> {
        Medal::VARIANTS.iter().copied().rfind(|&medal| {
            let Target(needed, easiest) = self.target(medal);
            difficulty >= easiest
                && match scoring {
                    Scoring::Points => score >= needed,
                    Scoring::Time => score <= needed,
                }
        })
    }

    /// Whether it is one level of a campaign, and not a whole match.
    pub fn is_a_level(&self, info: &GameInfo) -> bool {
        has_levels(info, self.mode)
    }
}

/// Whether a match in this mode goes from level to level, with a goal for each.
fn has_levels(info: &GameInfo, mode: Mode) -> bool {
    info.levels == Levels::Campaign && mode == Mode::Classic
}

/// A goal that was played to its end, and the score that counts for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// What was played for.
    pub goal: &'static Goal,
    /// To compare with its targets.
    pub score: u32,
    /// What that earns.
    pub medal: Option<Medal>,
}

/// Follows one seat through a match, and says when it has finished a goal.
#[derive(Clone, Debug)]
pub struct GoalTracker {
    seat: Seat,
    level: u32,
    /// The match's score when the level began.
    base: u32,
    is_over: bool,
}

impl GoalTracker {
    /// For a match that is about to start.
    pub fn new(setup: &Setup, seat: Seat) -> Self {
        Self { seat, level: setup.level, base: 0, is_over: false }
    }

    /// The goal in play.
    pub fn goal(&self, info: &GameInfo, setup: &Setup) -> Option<&'static Goal> {
        Goal::find(info, setup, self.seat, self.level)
    }

    /// The score towards it so far.
    pub fn score(&self, status: Status) -> Option<u32> {
        status.score.map(|score| score.saturating_sub(self.base))
    }

    /// Takes the seat's status after each tick.
    pub fn follow(&mut self, info: &GameInfo, setup: &Setup, status: Status) -> Option<Attempt> {
        let has_ended = status.phase.is_over();
        let has_levels = has_levels(info, setup.mode);
        let has_advanced = has_levels && status.level != self.level;
        if self.is_over || !(has_ended || has_advanced) {
            return None;
        }
        let played = self.goal(info, setup).zip(self.score(status));
        self.is_over = has_ended;
        if !has_ended {
            (self.level, self.base) = (status.level, status.score.unwrap_or(0));
        }
        let is_failed = has_levels && status.phase == Phase::Over(Outcome::Lost);
        let (goal, score) = played.filter(|_| !is_failed)?;
        Some(Attempt { goal, score, medal: goal.medal(info.scoring, score, setup.difficulty) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Date;
    use crate::Difficulty::{Easy, Normal};

    const TARGETS: [Target; 3] = [Target(0, Easy), Target(100, Normal), Target(200, Normal)];
    static LEVELS: GameInfo = GameInfo {
        levels: Levels::Campaign,
        goals: &[
            Goal { name: "one", targets: TARGETS, ..Goal::DEFAULT },
            Goal { name: "two", level: 2, targets: TARGETS, ..Goal::DEFAULT },
        ],
        ..GameInfo::DEFAULT
    };

    /// The goals that a match finishes, with their medals, given its level and score now and then.
    fn attempts(
        setup: &Setup,
        moments: &[(Phase, u32, u32)],
    ) -> Vec<(&'static str, Option<Medal>)> {
        let mut tracker = GoalTracker::new(setup, Seat::FIRST);
        let attempts = moments.iter().filter_map(|&(phase, level, score)| {
            tracker.follow(&LEVELS, setup, Status { phase, level, score: Some(score) })
        });
        attempts.map(|attempt| (attempt.goal.name, attempt.medal)).collect()
    }

    #[test]
    fn a_level_counts_once_it_is_cleared_and_only_for_its_own_points() {
        let setup = Setup::new(&LEVELS);
        let ending = |outcome| {
            let over = (Phase::Over(outcome), 2, 399);
            attempts(&setup, &[(Phase::Playing, 1, 150), (Phase::Playing, 2, 200), over, over])
        };
        let first = ("one", Some(Medal::Gold));
        assert_eq!(ending(Outcome::Won), [first, ("two", Some(Medal::Silver))]);
        assert_eq!(ending(Outcome::Lost), [first]);
    }

    #[test]
    fn lessons_challenges_and_own_maps_have_no_medals() {
        let usual = Setup::new(&LEVELS);
        for setup in [
            Setup { mode: Mode::Lesson, ..usual.clone() },
            Setup { daily: Some(Date::EPOCH), ..usual.clone() },
            Setup { map: Some(crate::testing::own_map("")), ..usual },
        ] {
            assert_eq!(attempts(&setup, &[(Phase::Over(Outcome::Won), 1, 500)]), []);
        }
    }

    #[test]
    fn a_target_is_met_exactly_and_on_its_difficulty() {
        assert_eq!(LEVELS.goals[0].medal(Scoring::Points, 200, Easy), Some(Medal::Bronze));
        let course = Goal { targets: [90, 70, 60].map(|time| Target(time, Easy)), ..Goal::DEFAULT };
        let medals = [91, 90, 61, 60].map(|time| course.medal(Scoring::Time, time, Normal));
        assert_eq!(medals, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    }
}
