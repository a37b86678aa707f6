//! The medals that scores from release 0.1 are worth. Those scores are the ones with no date.

use std::cell::LazyCell;

use tuicade_engine::{GameInfo, Goal, MapFile, Medal, Mode};

use super::{HighScore, Scoreboard, TableKey};

impl Scoreboard {
    /// The best medal that any old score which `is_own` earns for a goal.
    pub fn old_medal(
        &self,
        info: &GameInfo,
        goal: &Goal,
        is_own: impl Fn(&HighScore) -> bool,
    ) -> Option<Medal> {
        // The built-in maps have changed since, so they are known by their titles.
        let title = LazyCell::new(|| {
            info.maps.iter().find(|map| Some(map.name()) == goal.map).map(MapFile::title)
        });
        let is_for_goal = |key: &TableKey| {
            (key.game.as_str(), goal.mode) == (info.name, Mode::Classic)
                && key.side.as_deref().is_none_or(|side| side == info.seats[goal.seat.index()])
                && key.map == *title
        };
        let tables = self.tables.iter().filter(|table| is_for_goal(&table.table_key));
        let scores = tables.flat_map(|it| it.entries.iter().map(|score| (&it.table_key, score)));
        let old = scores.filter(|(_, score)| score.date.is_none() && is_own(score));
        old.filter_map(|(key, score)| worth(info, goal, key, score)).max()
    }
}

fn worth(info: &GameInfo, goal: &Goal, key: &TableKey, score: &HighScore) -> Option<Medal> {
    if goal.is_a_level(info) {
        // A score is a total, so all that it shows of one level is that it was cleared.
        (key.level?..score.level).contains(&goal.level).then_some(Medal::Bronze)
    } else {
        goal.medal(key.scoring, score.score, key.difficulty.parse().ok()?)
    }
}
