//! Keeps a cup up to date with the round in play.

use super::Context;
use crate::app::cup::SoloCup;
use crate::app::run::Run;
use crate::app::saved::Milestone;

impl Context {
    /// The lone player's cup that a run is a round of.
    fn solo_cup(&self, run: &Run) -> Option<&SoloCup> {
        let (config, cups) = (&run.match_config, &self.player.progress().cups);
        let solo = cups.under_way(config.entry.info.name, config.setup.cup?.name)?;
        let is_its_round = run.table.is_none() && solo.state.round_of(&config.setup).is_some();
        is_its_round.then_some(solo)
    }

    /// Whether the run counts towards a cup, and so can't be tried again.
    pub fn is_cup_round(&self) -> bool {
        self.run.as_ref().is_some_and(|run| match run.table {
            Some(_) => run.match_config.setup.cup.is_some(),
            None => self.solo_cup(run).is_some(),
        })
    }

    /// Gives the points for a round that is over, or keeps one that is not to go on with.
    pub(super) fn save_cup(&mut self) {
        if let Some(solo) = self.run.as_ref().and_then(|run| self.solo_cup(run)?.after(run)) {
            self.player.save_cup(solo, &mut self.outbox);
        }
        if let Some(trophy) = self.score_table_round() {
            self.note(trophy);
        }
    }

    /// Scores a round at a table, and gives the player's trophy if that was the last.
    fn score_table_round(&self) -> Option<Milestone> {
        let (run, member) = (self.run.as_ref()?, self.player.member.as_ref()?);
        let (table, setup) = (run.table?, &run.match_config.setup);
        let cup = setup.cup?.name;
        member.with_lobby(|lobby| lobby.score_round(table));
        let view = member.view();
        let state = &view.cups.get(&table)?.state;
        let trophy = state.trophy(run.seat).filter(|_| state.round_of(setup).is_some())?;
        let (game, difficulty) = (run.match_config.entry.info.name, setup.difficulty);
        Some(Milestone::Trophy { game, cup, difficulty, trophy })
    }
}
