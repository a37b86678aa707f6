//! The medals that scores from release 0.1 are worth. Those scores are the ones with no date.

use std::cell::LazyCell;

use tuicade_engine::{GameInfo, Goal, Medal, Mode};

use super::{HighScore, Scoreboard, TableKey};

impl Scoreboard {
    /// The best medal that any old score which `is_own` earns for a goal.
    pub fn old_medal(
        &self,
        info: &GameInfo,
        goal: &Goal,
        is_own: impl Fn(&HighScore) -> bool,
    ) -> Option<Medal> {
        // A player's copy of a built-in map has its title, so only the content tells them apart.
        let contents = LazyCell::new(|| contents(info, goal));
        let is_for_goal = |key: &TableKey| {
            (key.game.as_str(), goal.mode) == (info.name, Mode::Classic)
                && key.side.as_deref().is_none_or(|side| side == info.seats[goal.seat.index()])
                && key.map.is_some() == goal.map.is_some()
                && (key.map.is_none() || contents.contains(&key.content))
        };
        let is_old = |score: &&HighScore| score.date.is_none() && is_own(score);
        // Fingerprints take time, so they are left until a table is known to have old scores.
        let old = self
            .tables
            .iter()
            .filter(|table| table.entries.iter().any(|score| is_old(&score)))
            .filter(|table| is_for_goal(&table.table_key))
            .flat_map(|it| it.entries.iter().filter(is_old).map(|score| (&it.table_key, score)));
        old.filter_map(|(key, score)| worth(info, goal, key, score)).max()
    }
}

/// Each [`TableKey::content`] that the goal's map has had.
fn contents(info: &GameInfo, goal: &Goal) -> Vec<String> {
    let key = TableKey::of(info, &goal.setup(info), goal.seat);
    let earlier = goal.earlier_maps.iter().map(|hash| format!("{hash:016x}"));
    earlier.chain(key.legacy_content).chain([key.content]).collect()
}

fn worth(info: &GameInfo, goal: &Goal, key: &TableKey, score: &HighScore) -> Option<Medal> {
    if goal.is_a_level(info) {
        // A score is a total, so all that it shows of one level is that it was cleared.
        (key.level?..score.level).contains(&goal.level).then_some(Medal::Bronze)
    } else {
        goal.medal(key.scoring, score.score, key.difficulty.parse().ok()?)
    }
}
