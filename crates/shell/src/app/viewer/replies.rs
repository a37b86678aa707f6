//! The store's answers: ghosts, the player's own maps, and warnings.

use tuicade_engine::MapChoice;

use super::App;
use crate::app::editor::Exit;
use crate::app::screens::ScreenKind;
use crate::app::{MatchConfig, StoreReply};

/// `match_config` on the new text of its map, if that is among `maps` and has been edited.
fn on_edited_map(match_config: &MatchConfig, maps: &[MapChoice]) -> Option<MatchConfig> {
    let old = match_config.setup.map.as_ref()?;
    let new = maps.iter().find(|new| new.name() == old.name() && new.text() != old.text())?;
    let mut match_config = match_config.clone();
    match_config.setup.map = Some(new.clone());
    Some(match_config)
}

impl App {
    pub fn receive(&mut self, reply: StoreReply) {
        self.layout = None;
        match reply {
            StoreReply::Ghost(key, ghost) => {
                if let Some(run) = self.context.run.as_mut().filter(|run| run.ghost_key() == key)
                    && ghost.beats(run.ghost.as_ref())
                {
                    run.ghost = Some(ghost);
                }
            }
            StoreReply::RecordGhost(key, ghost) => self.context.receive_record_ghost(&key, ghost),
            StoreReply::Maps { game, maps } if game == self.context.selection.info().name => {
                if let Some(match_config) = on_edited_map(self.context.selection.config(), &maps) {
                    self.context.selection.select(match_config);
                }
                self.context.selection.own_maps = maps;
            }
            StoreReply::Maps { .. } => {}
            StoreReply::Reloaded(map) => self.start_on(map.as_slice()),
            StoreReply::Opened(map) => self.open_editor(map, Exit::Back),
            StoreReply::Saved(_) => self.deliver(reply, |screen| screen == ScreenKind::Editor),
            StoreReply::Match(_) | StoreReply::LinkCode(_) => self.deliver(reply, |_| true),
            StoreReply::Warning(text) | StoreReply::News(text) => self.context.outbox.notify(&text),
        }
    }

    /// Gives a reply to the topmost screen of a kind that may have asked for it. That need not be
    /// the top one: a match may have been started over the editor since it asked to save.
    fn deliver(&mut self, reply: StoreReply, may_have_asked: fn(ScreenKind) -> bool) {
        let screen = self.screens.iter_mut().rfind(|screen| may_have_asked(screen.kind()));
        if let Some(next) = screen.map(|screen| screen.receive(reply, &mut self.context)) {
            self.apply(next);
        }
    }

    /// Starts the match that was waiting for its map: on the new text, unless that is at fault.
    fn start_on(&mut self, reloaded: &[MapChoice]) {
        let Some(old) = self.awaiting_map.take() else { return };
        let Some(new) = on_edited_map(&old, reloaded) else { return self.start(old) };
        match new.start() {
            Err(fault) if old.start().is_ok() => {
                self.start(old);
                self.context.outbox.notify(&format!("Kept the old map. {fault}"));
            }
            _ => {
                self.context.selection.select(new.clone());
                self.start(new);
            }
        }
    }
}
