//! Keeps a cup up to date with the round in play.

use super::Context;
use crate::app::cup::SoloCup;
use crate::app::run::Run;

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
    }
}
