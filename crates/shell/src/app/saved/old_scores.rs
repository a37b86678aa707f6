//! The medals that scores from release 0.1 are worth. Those scores are the ones with no date.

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
        let tables = self.tables.iter().filter(|table| table.table_key.game == info.name);
        let scores = tables.flat_map(|it| it.entries.iter().map(|score| (&it.table_key, score)));
        let old = scores.filter(|(_, score)| score.date.is_none() && is_own(score));
        old.filter_map(|(key, score)| worth(info, goal, key, score)).max()
    }
}

fn worth(info: &GameInfo, goal: &Goal, key: &TableKey, score: &HighScore) -> Option<Medal> {
    // The built-in maps have changed since, so they are known by their titles.
    let map = info.maps.iter().find(|map| Some(map.name()) == goal.map);
    let is_its_table = goal.mode == Mode::Classic
        && key.side.as_deref().is_none_or(|side| side == info.seats[goal.seat.index()])
        && key.map == map.map(|map| map.title());
    if !is_its_table {
        None
    } else if goal.is_a_level(info) {
        // A score is a total, so all that it shows of one level is that it was cleared.
        (key.level?..score.level).contains(&goal.level).then_some(Medal::Bronze)
    } else {
        goal.medal(key.scoring, score.score, key.difficulty.parse().ok()?)
    }
}
