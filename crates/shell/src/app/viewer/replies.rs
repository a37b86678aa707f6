//! The store's answers: ghosts, the player's own maps, and troubles.

use tuicade_engine::MapChoice;

use super::App;
use crate::app::screens::Navigation;
use crate::app::{MatchConfig, StoreReply};

/// `launch` on the new text of its map, if that is among `maps` and has been edited.
fn on_edited_map(launch: &MatchConfig, maps: &[MapChoice]) -> Option<MatchConfig> {
    let old = launch.setup.map.as_ref()?;
    let new = maps.iter().find(|new| new.name() == old.name() && new.text() != old.text())?;
    let mut launch = launch.clone();
    launch.setup.map = Some(new.clone());
    Some(launch)
}

impl App {
    pub fn receive(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Ghost(key, ghost) => {
                if let Some(run) = self.context.run.as_mut().filter(|run| run.ghost_key() == key)
                    && ghost.beats(run.ghost.as_ref())
                {
                    run.ghost = Some(ghost);
                }
            }
            StoreReply::Maps { game, maps } if game == self.context.demo.launch.entry.info.name => {
                if let Some(launch) = on_edited_map(&self.context.demo.launch, &maps) {
                    self.context.show_demo(launch);
                }
                self.context.own_maps = maps;
            }
            StoreReply::Maps { .. } => {}
            StoreReply::Reloaded(map) if self.is_in_a_match() => self.restart_on(map),
            StoreReply::Reloaded(map) => self.try_again_on(map),
            StoreReply::Warning(text) | StoreReply::News(text) => self.context.notify(&text),
        }
    }

    /// Restarts the run that has just begun, if its map's file has changed and still loads.
    fn restart_on(&mut self, map: MapChoice) {
        let Some(launch) = self.run().and_then(|run| on_edited_map(&run.launch, &[map])) else {
            return;
        };
        match self.context.launch(launch.clone()) {
            Ok(()) => self.context.show_demo(launch),
            Err(fault) => self.context.notify(&format!("Kept the old map. {fault}")),
        }
    }

    /// The match did not start, for a fault in its map that the player may have mended since.
    fn try_again_on(&mut self, map: MapChoice) {
        if let Some(launch) = on_edited_map(&self.context.demo.launch, &[map]) {
            self.context.notice = None;
            self.context.show_demo(launch.clone());
            self.apply(Navigation::Start(launch));
        }
    }
}
