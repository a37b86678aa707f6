//! The one store for all that is saved: settings, progress, scores and ghosts.
//!
//! A save never writes out what is in memory. It applies one change to what is in the file, under
//! a lock, so that copies running side by side lose nothing of each other's.

pub mod document;
mod edited_maps;
mod file;
mod lock;
pub mod own_maps;
mod paths;
mod replays;
mod scores_file;
mod settings_file;
#[cfg(test)]
mod tests;
mod writer_thread;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tuicade_engine::Games;

pub use self::edited_maps::read_if_present;
use self::file::Saved;
#[cfg(feature = "serve")]
pub use self::file::read as read_text;
pub use self::paths::{SCORES_FILE, StorePaths};
#[cfg(feature = "serve")]
pub use self::scores_file::change_scores;
pub use self::scores_file::read_scores;
pub use self::writer_thread::WriterThread;
use super::files::{self, read_map};
use crate::app::editor::EditRequest;
use crate::app::saved::{Profile, Scoreboard};
use crate::app::shared::Shared;
use crate::app::{StoreReply, StoreRequest};

const LOCK_IS_STUCK: &str =
    "Saved, but another tuicade that is stopped or hung is holding the save lock";

/// One player's store. Nothing that goes wrong in it stops a game: it becomes a warning.
#[derive(Clone)]
pub struct Store {
    paths: Arc<StorePaths>,
    writer_thread: WriterThread,
    /// Without these, the maps folder is not listed.
    games: Option<Games>,
    /// Saves that wait for the writer thread. A later one replaces any that it makes pointless, so the
    /// list stays short however fast they come.
    unsaved: Shared<Vec<StoreRequest>>,
    warnings: Shared<Vec<String>>,
}

impl Store {
    /// Touches nothing until it is asked to.
    pub fn new(paths: StorePaths, writer_thread: WriterThread) -> Self {
        let (unsaved, warnings) = Default::default();
        Self { paths: Arc::new(paths), writer_thread, games: None, unsaved, warnings }
    }

    /// Lets the store list the player's own maps for these games.
    pub fn with_games(self, games: Games) -> Self {
        Self { games: Some(games), ..self }
    }

    /// Finds out now, and not after a good game, whether anything can be saved.
    pub fn check_writable(&self) {
        let folder = &self.paths.player;
        let probe = files::create_folder(folder).and_then(|()| tempfile::tempfile_in(folder));
        let cant_write = || format!("Nothing is being saved: can't write in {}", folder.display());
        self.or_warn(probe.map(drop).with_context(cant_write));
    }

    pub fn load_profile(&self) -> Profile {
        let (settings, faults) =
            self.or_warn(left_alone(settings_file::load(&self.paths.settings)));
        for fault in faults {
            self.warning(fault);
        }
        let progress = self.or_warn(left_alone(document::load(&self.paths.progress())));
        Profile { settings, progress }
    }

    /// The player's name alone, which a server reads for everyone as it starts.
    #[cfg(feature = "serve")]
    pub fn load_name(&self) -> Option<String> {
        #[derive(serde::Deserialize)]
        struct Named {
            name: Option<String>,
        }
        serde_json::from_str::<Named>(&file::read(&self.paths.progress()).ok()??).ok()?.name
    }

    pub fn load_scores(&self) -> Scoreboard {
        self.or_warn(left_alone(read_scores(&self.paths.scores)))
    }

    /// Carries out a request. Loads answer at once, and saves happen on the writer thread.
    pub fn run(&self, request: StoreRequest) -> Option<StoreReply> {
        match request {
            StoreRequest::LoadGhost(key) => {
                let ghost =
                    self.or_warn(left_alone(document::load(&self.paths.stored_ghost(&key))));
                Some(StoreReply::Ghost(key, ghost))
            }
            StoreRequest::ListMaps { game } => {
                let found =
                    own_maps::list(self.paths.maps.as_deref()?, self.games?, game).into_iter();
                let maps = found.filter_map(|map| self.or_warn(map.map(Some))).collect();
                Some(StoreReply::Maps { game, maps })
            }
            StoreRequest::ReloadMap { path } => {
                self.paths.maps.as_ref()?;
                let map = read_map(path.as_ref()).context("Kept the old map");
                Some(StoreReply::Reloaded(self.or_warn(map.map(Some))))
            }
            StoreRequest::Edit(request) => self.edit(request),
            save => {
                self.save_later(save);
                None
            }
        }
    }

    fn save_later(&self, save: StoreRequest) {
        let mut unsaved = self.unsaved.lock();
        let is_scheduled = !unsaved.is_empty();
        unsaved.retain(|earlier| !supersedes(&save, earlier));
        unsaved.push(save);
        if !is_scheduled {
            let store = self.clone();
            self.writer_thread.later(move || {
                let saves = mem::take(&mut *store.unsaved.lock());
                for save in saves {
                    store.save_now(save);
                }
            });
        }
    }

    fn save_now(&self, save: StoreRequest) {
        match self.paths.save(save) {
            Ok(Saved::UnderLock) => {}
            Ok(Saved::WithoutLock) => self.warning(LOCK_IS_STUCK.into()),
            Err(error) => self.warning(format!("Not saved: {error:#}")),
        }
    }

    /// Waits up to `limit` for every save so far. Says whether all are done.
    pub fn flush_within(&self, limit: Duration) -> bool {
        self.writer_thread.flush_within(limit)
    }

    /// Waits until every save so far is on disk, or has failed.
    #[cfg(test)]
    pub fn flush(&self) {
        self.writer_thread.flush();
    }

    /// All that has gone wrong since the last call, to tell the player.
    pub fn take_warnings(&self) -> Option<String> {
        let warnings = mem::take(&mut *self.warnings.lock());
        (!warnings.is_empty()).then(|| warnings.join(". "))
    }

    fn warning(&self, warning: String) {
        let mut warnings = self.warnings.lock();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    fn or_warn<T: Default>(&self, result: Result<T>) -> T {
        result.inspect_err(|error| self.warning(format!("{error:#}"))).unwrap_or_default()
    }
}

fn left_alone<T>(loaded: Result<T>) -> Result<T> {
    loaded.context("A file is left as it is, and nothing is saved to it")
}

fn supersedes(later: &StoreRequest, earlier: &StoreRequest) -> bool {
    match (later, earlier) {
        (StoreRequest::SaveSetting(a), StoreRequest::SaveSetting(b)) => {
            (a.section, &a.key) == (b.section, &b.key)
        }
        (StoreRequest::SaveName(_), StoreRequest::SaveName(_)) => true,
        (StoreRequest::SaveMilestone(a), StoreRequest::SaveMilestone(b)) => a == b,
        (StoreRequest::SaveScore(a, new), StoreRequest::SaveScore(b, old)) => {
            a == b && new.run == old.run
        }
        (
            StoreRequest::Edit(EditRequest::KeepDraft { path: a, .. }),
            StoreRequest::Edit(EditRequest::KeepDraft { path: b, .. }),
        ) => a == b,
        _ => false,
    }
}
