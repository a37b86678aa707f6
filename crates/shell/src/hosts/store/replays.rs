//! Replays that a player chose to keep: a cast, which lasts, and a script, which is exact.

use anyhow::Result;
use ratatui::layout::Size;
use tuicade_engine::checksum::Checksum;
use tuicade_engine::draw::Palette;

use super::Store;
use crate::app::StoreReply;
use crate::app::recording::Recording;
use crate::hosts::files;
use crate::hosts::headless::film;

impl Store {
    /// Saves at once, unlike a request: no match is in play, and the player waits to hear where.
    pub fn save_replay(&self, recording: &Recording, size: Size, palette: Palette) -> StoreReply {
        let script = recording.to_string();
        let name = format!(
            "{}-{:.8}",
            recording.match_config.entry.info.name,
            Checksum::of(&script).to_string()
        );
        let path = self.paths.player.join("replays").join(name).with_extension("cast");
        let save = || -> Result<()> {
            let cast = film::cast(recording, size, palette)?;
            files::write(&path, cast)?;
            files::write(&path.with_extension("script"), script)
        };
        match save() {
            Ok(()) => {
                StoreReply::News(format!("Saved {}, with a script beside it", path.display()))
            }
            Err(error) => StoreReply::Warning(format!("Not saved: {error:#}")),
        }
    }
}
