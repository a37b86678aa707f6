//! What is kept of a player's cups: their trophies, and the cups that they are in the middle of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tuicade_engine::Medal;

use super::{CupState, SoloCup};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CupProgress {
    /// The best, by `game/cup` and then by difficulty.
    trophies: BTreeMap<String, BTreeMap<String, Medal>>,
    /// By `game/cup`. One that is over stays until its trophy has been shown.
    under_way: BTreeMap<String, SoloCup>,
}

fn key(game: &str, cup: &str) -> String {
    format!("{game}/{cup}")
}

impl CupProgress {
    /// The best at any difficulty.
    pub fn trophy(&self, game: &str, cup: &str) -> Option<Medal> {
        self.trophies.get(&key(game, cup))?.values().copied().max()
    }

    pub fn trophy_on(&self, game: &str, cup: &str, difficulty: &str) -> Option<Medal> {
        self.trophies.get(&key(game, cup))?.get(difficulty).copied()
    }

    pub fn unfinished(&self, game: &str, cup: &str) -> Option<&CupState> {
        self.under_way(game, cup).map(|it| &it.state).filter(|state| !state.is_over())
    }

    pub fn under_way(&self, game: &str, cup: &str) -> Option<&SoloCup> {
        self.under_way.get(&key(game, cup))
    }

    /// Keeps a trophy, unless a better one is held.
    pub fn award(&mut self, game: &str, cup: &str, difficulty: &str, trophy: Medal) {
        let trophies = self.trophies.entry(key(game, cup)).or_default();
        let best = trophies.entry(difficulty.to_owned()).or_insert(trophy);
        *best = trophy.max(*best);
    }

    /// Notes how far a cup has got, and any trophy. A cup that has not begun clears the last one.
    pub fn keep(&mut self, solo: SoloCup) {
        let (key, state) = (key(&solo.game, &solo.cup), &solo.state);
        // Another copy of the program may have played on meanwhile.
        let is_ahead = |old: &SoloCup| old.state.is(state) && old.state.played() > state.played();
        if self.under_way.get(&key).is_some_and(is_ahead) {
            return;
        }
        if let Some(trophy) = state.trophy(state.person()) {
            self.award(&solo.game, &solo.cup, &state.difficulty, trophy);
        }
        if solo.has_begun() {
            self.under_way.insert(key, solo);
        } else {
            self.under_way.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::state::tests::after;
    use super::*;

    fn solo(rounds: &[&str]) -> SoloCup {
        let (game, cup, state) = ("race".into(), "tin".into(), after(rounds));
        SoloCup { game, cup, state, choices: BTreeMap::new(), interrupted: None }
    }

    #[test]
    fn only_the_last_round_gives_a_trophy_and_a_worse_one_never_replaces_it() {
        let mut progress = CupProgress::default();
        progress.keep(solo(&["0123"; 3]));
        assert_eq!(progress.trophy("race", "tin"), None);
        for order in ["1023", "1203", "1230"] {
            progress.keep(solo(&[order; 4]));
            assert_eq!(progress.trophy("race", "tin"), Some(Medal::Silver));
        }
        assert_eq!(progress.trophy_on("race", "tin", "easy"), None);
    }

    #[test]
    fn a_copy_that_is_behind_takes_no_round_away() {
        let mut progress = CupProgress::default();
        progress.keep(solo(&["0123"; 2]));
        progress.keep(solo(&["0123"]));
        assert_eq!(progress.unfinished("race", "tin").unwrap().played(), 2);
    }
}
