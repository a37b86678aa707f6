//! One player's daily challenges: the best result of each recent one, and their streak.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tuicade_engine::{Date, Scoring};

/// The days whose results and score tables are kept. The streak goes back any distance.
pub const DAYS_KEPT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub is_won: bool,
    /// None for a race that was not finished.
    pub score: Option<u32>,
    pub scoring: Scoring,
}

impl DailyResult {
    /// Any win beats any loss, and then the score decides.
    fn merit(self) -> (bool, Option<u32>) {
        let merit = |score| if self.scoring == Scoring::Time { u32::MAX - score } else { score };
        (self.is_won, self.score.map(merit))
    }

    /// `won 1:23.45`, or `lost 340`.
    pub fn caption(self) -> String {
        let score = self.score.map(|score| format!(" {}", self.scoring.format(score)));
        format!("{}{}", if self.is_won { "won" } else { "lost" }, score.unwrap_or_default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResults {
    /// By day, and then by game.
    days: BTreeMap<Date, BTreeMap<String, DailyResult>>,
    /// The first and the last of the latest run of days on which a challenge was played out.
    streak: Option<(Date, Date)>,
    pub longest_streak: u32,
}

impl DailyResults {
    pub fn result(&self, game: &str, date: Date) -> Option<DailyResult> {
        self.days.get(&date)?.get(game).copied()
    }

    /// How many games' challenges were played out on a day.
    pub fn played_on(&self, date: Date) -> usize {
        self.days.get(&date).map_or(0, BTreeMap::len)
    }

    /// The days in a row so far. A streak lasts until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let alive = self.streak.filter(|&(_, last)| today.days_since(last) <= 1);
        alive.map_or(0, |(first, last)| last.days_since(first).unsigned_abs() + 1)
    }

    pub(super) fn note(&mut self, game: &str, date: Date, result: DailyResult) {
        while !self.days.contains_key(&date) && self.days.len() >= DAYS_KEPT {
            self.days.pop_first();
        }
        let best = self.days.entry(date).or_default().entry(game.to_owned()).or_insert(result);
        if result.merit() > best.merit() {
            *best = result;
        }
        let adjoins = |&(first, last): &(Date, Date)| {
            (first.plus_days(-1)..=last.plus_days(1)).contains(&date)
        };
        let (first, last) = self.streak.filter(adjoins).unwrap_or((date, date));
        self.streak = Some((first.min(date), last.max(date)));
        self.longest_streak = self.longest_streak.max(self.streak(date));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i32) -> Date {
        Date::EPOCH.plus_days(number)
    }

    fn timed(is_won: bool, score: Option<u32>) -> DailyResult {
        DailyResult { is_won, score, scoring: Scoring::Time }
    }

    #[test]
    fn a_streak_outlasts_the_stored_days_and_ends_with_a_missed_one() {
        let mut dailies = DailyResults::default();
        for number in (0..400).chain([398, 399]) {
            dailies.note("race", day(number), timed(false, None));
        }
        assert_eq!([399, 400, 401].map(|number| dailies.streak(day(number))), [400, 400, 0]);
        assert_eq!(dailies.days.len(), DAYS_KEPT);
        dailies.note("tube", day(401), timed(false, None));
        assert_eq!((dailies.streak(day(401)), dailies.longest_streak), (1, 400));
    }

    #[test]
    fn a_day_keeps_its_best_result_and_any_win_beats_any_loss() {
        let mut dailies = DailyResults::default();
        let best_after = |result| {
            dailies.note("race", day(0), result);
            dailies.result("race", day(0)).unwrap().caption()
        };
        let tries = [(false, None), (false, Some(900)), (true, Some(950)), (true, Some(990))];
        let best = tries.map(|(is_won, score)| timed(is_won, score)).map(best_after);
        assert_eq!(best, ["lost", "lost 0:09.00", "won 0:09.50", "won 0:09.50"]);
    }
}
