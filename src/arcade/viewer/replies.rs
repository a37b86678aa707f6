//! The store's answers: ghosts, the player's own maps, and troubles.

use super::Arcade;
use crate::arcade::screens::Move;
use crate::arcade::{Launch, Reply};
use crate::sim::MapChoice;

/// `launch` on the new text of its map, if that is among `maps` and has been edited.
fn on_edited_map(launch: &Launch, maps: &[MapChoice]) -> Option<Launch> {
    let old = launch.setup.map.as_ref()?;
    let new = maps.iter().find(|new| new.name() == old.name() && new.text() != old.text())?;
    let mut launch = launch.clone();
    launch.setup.map = Some(new.clone());
    Some(launch)
}

impl Arcade {
    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Ghost(key, ghost) => {
                if let Some(run) = self.booth.run.as_mut().filter(|run| run.ghost_key() == key)
                    && ghost.beats(run.ghost.as_ref())
                {
                    run.ghost = Some(ghost);
                }
            }
            Reply::Maps { game, maps } if game == self.booth.demo.launch.cabinet.about.name => {
                if let Some(launch) = on_edited_map(&self.booth.demo.launch, &maps) {
                    self.booth.show_demo(launch);
                }
                self.booth.own_maps = maps;
            }
            Reply::Maps { .. } => {}
            Reply::Reloaded(map) if self.is_in_a_match() => self.restart_on(map),
            Reply::Reloaded(map) => self.try_again_on(map),
            Reply::Trouble(text) | Reply::News(text) => self.booth.notify(&text),
        }
    }

    /// Restarts the run that has just begun, if its map's file has changed and still loads.
    fn restart_on(&mut self, map: MapChoice) {
        let Some(launch) = self.run().and_then(|run| on_edited_map(&run.launch, &[map])) else {
            return;
        };
        match self.booth.launch(launch.clone()) {
            Ok(()) => self.booth.show_demo(launch),
            Err(fault) => self.booth.notify(&format!("Kept the old map. {fault}")),
        }
    }

    /// The match did not start, for a fault in its map that the player may have mended since.
    fn try_again_on(&mut self, map: MapChoice) {
        if let Some(launch) = on_edited_map(&self.booth.demo.launch, &[map]) {
            self.booth.notice = None;
            self.booth.show_demo(launch.clone());
            self.apply(Move::Launch(launch));
        }
    }
}
