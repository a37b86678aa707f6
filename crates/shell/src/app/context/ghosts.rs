//! Whose ghost a time trial is run against: the player's own, the gold one or the record holder's.

use strum::VariantArray;
use tuicade_engine::text::{capitalised, sanitized};
use tuicade_engine::time::stopwatch;
use tuicade_engine::{Mode, Setup};

use super::Context;
use crate::app::lobby::PlayerId;
use crate::app::run::Run;
use crate::app::saved::{Ghost, GhostChoice, GhostKey, TableKey};
use crate::app::widgets::{MenuRow, turned};
use crate::app::{Request, ServerRequest};

/// A ghost other than the player's own. It is kept from one try to the next.
pub struct RivalGhost {
    table: TableKey,
    source: Source,
    /// Empty until the server has read it.
    ghost: Ghost,
}

#[derive(PartialEq)]
enum Source {
    Gold,
    Record { player: PlayerId, name: String, score: u32 },
}

impl Context {
    /// Only a server has other people's records.
    fn ghost_choices(&self) -> Vec<GhostChoice> {
        let is_offered =
            |&it: &GhostChoice| it != GhostChoice::Record || self.player.member.is_some();
        GhostChoice::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    fn ghost_choice(&self) -> GhostChoice {
        match self.player.settings().ghost {
            GhostChoice::Record if self.player.member.is_none() => GhostChoice::Own,
            choice => choice,
        }
    }

    fn trial(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.match_config.setup.mode == Mode::Trial)
    }

    /// The row of a menu that chooses the ghost, if `setup` is a time trial.
    pub fn ghost_row<A>(&self, action: A, setup: &Setup) -> Option<MenuRow<A>> {
        let choice = capitalised(&self.ghost_choice().to_string());
        (setup.mode == Mode::Trial).then(|| MenuRow::selector(action, "Ghost", choice))
    }

    pub fn ghost_caption(&self) -> &'static str {
        match self.ghost_choice() {
            GhostChoice::Own => "Chase your best run, or the gold one until you have one.",
            GhostChoice::Gold => "Chase the autopilot, and learn its line.",
            GhostChoice::Record => "Chase whoever holds this server's record.",
            GhostChoice::None => "Just you and the clock.",
        }
    }

    pub fn turn_ghost(&mut self, step: isize) {
        let next = turned(&self.ghost_choices(), step, |&it| it == self.ghost_choice());
        self.player.change_settings(&mut self.outbox, |settings| settings.ghost = next);
        self.find_ghost();
    }

    /// Makes the chosen ghost for a time trial, or asks for it, unless it is at hand.
    pub(super) fn find_ghost(&mut self) {
        let Some(run) = self.trial() else { return };
        let table = run.table_key();
        let source = match self.ghost_choice() {
            GhostChoice::Own if run.ghost.is_none() => Some(Source::Gold),
            GhostChoice::Gold => Some(Source::Gold),
            GhostChoice::Record => self.record_holder(&table),
            GhostChoice::Own | GhostChoice::None => None,
        };
        let Some(source) = source else {
            self.rival_ghost = None;
            return;
        };
        if self.rival_ghost.as_ref().is_some_and(|it| it.table == table && it.source == source) {
            return;
        }
        let ghost = match &source {
            Source::Gold => Ghost::of_autopilot(run.match_config.entry, &run.match_config.setup),
            Source::Record { player, .. } => {
                let (player, key) = (player.clone(), GhostKey::of(&table));
                self.outbox.ask(Request::Server(ServerRequest::LoadGhost { player, key }));
                Ghost::default()
            }
        };
        self.rival_ghost = Some(RivalGhost { table, source, ghost });
    }

    /// The best of those who have a profile, since a guest's ghost is not kept.
    fn record_holder(&self, table: &TableKey) -> Option<Source> {
        let scores = self.player.scores.lock();
        scores.entries(table).iter().find_map(|best| {
            let (player, name) = (best.player.clone()?, sanitized(&best.name));
            Some(Source::Record { player, name, score: best.score })
        })
    }

    pub fn receive_record_ghost(&mut self, key: &GhostKey, ghost: Ghost) {
        let was_asked_for =
            |it: &&mut RivalGhost| it.source != Source::Gold && GhostKey::of(&it.table) == *key;
        if let Some(rival) = self.rival_ghost.as_mut().filter(was_asked_for) {
            rival.ghost = ghost;
        }
    }

    /// Someone else's ghost, if that is the one to race. Outside a time trial it never is.
    fn rival(&self) -> Option<&RivalGhost> {
        let races_own = self.trial()?.ghost.is_some() && self.ghost_choice() == GhostChoice::Own;
        self.rival_ghost.as_ref().filter(|_| !races_own)
    }

    /// The ghost to draw.
    pub fn shown_ghost(&self) -> Option<&Ghost> {
        let wants_own = self.trial().is_none() || self.ghost_choice() == GhostChoice::Own;
        let own = self.run.as_ref()?.ghost.as_ref().filter(|_| wants_own);
        self.rival().map(|rival| &rival.ghost).or(own).filter(|ghost| !ghost.is_empty())
    }

    /// Tells a time trial's countdown whose ghost it is.
    pub fn ghost_line(&self) -> Option<String> {
        self.trial()?;
        let Some(ghost) = self.shown_ghost() else {
            let wants_record = self.ghost_choice() == GhostChoice::Record;
            return wants_record.then(|| "Nobody's ghost holds the record yet.".into());
        };
        let whose = match self.rival().map(|rival| &rival.source) {
            Some(Source::Gold) => "the gold ghost".into(),
            Some(Source::Record { name, .. }) => format!("{name}'s record"),
            None => "your own best".into(),
        };
        Some(format!("Against {whose}: {}", stopwatch(ghost.time())))
    }
}
