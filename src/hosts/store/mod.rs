//! The one store for all that is saved: settings, progress, scores and ghosts.
//!
//! A save never writes out what is in memory. It applies one change to what is in the file, under
//! a lock, so that copies running side by side lose nothing of each other's.

mod document;
mod file;
mod own_maps;
mod replays;
mod scribe;
mod settings_file;
#[cfg(test)]
mod tests;

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use directories::ProjectDirs;

pub use self::scribe::Scribe;
use super::files::read_map;
use crate::arcade::saved::{Ghost, GhostKey, Profile, Progress, Scoreboard};
use crate::arcade::shared::Shared;
use crate::arcade::{Errand, Reply};

/// Where one player's things are kept.
#[derive(Clone, Debug)]
pub struct Places {
    pub settings: PathBuf,
    /// The folder for progress and ghosts.
    pub player: PathBuf,
    /// Many players may share this file.
    pub scores: PathBuf,
    /// The folder of the player's own maps, if they may have any.
    pub maps: Option<PathBuf>,
}

impl Places {
    /// The platform's usual folders for the user who runs the program.
    pub fn usual() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "tuicade")?;
        let data = folders.data_dir();
        Some(Self {
            settings: folders.config_dir().join("settings.toml"),
            player: data.to_owned(),
            scores: data.join("scores.json"),
            maps: Some(data.join("maps")),
        })
    }

    fn progress(&self) -> PathBuf {
        self.player.join("progress.json")
    }

    fn ghost(&self, key: &GhostKey) -> PathBuf {
        self.player.join("ghosts").join(format!("{}.json", key.as_str()))
    }

    /// Makes one change to one file.
    fn save(&self, errand: Errand) -> Result<()> {
        match errand {
            Errand::SaveSetting(setting) => settings_file::save(&self.settings, &setting),
            Errand::SaveName(name) => {
                document::update(&self.progress(), |all: &mut Progress| all.name = Some(name))
            }
            Errand::SaveLevel { game, reached } => {
                document::update(&self.progress(), |all: &mut Progress| {
                    all.reach(game, reached);
                })
            }
            Errand::SaveScore(board, entry) => {
                document::update(&self.scores, |all: &mut Scoreboard| all.enter(&board, entry))
            }
            Errand::SaveGhost(key, ghost) => {
                document::update(&self.ghost(&key), |best: &mut Ghost| {
                    if ghost.beats(Some(best)) {
                        *best = ghost;
                    }
                })
            }
            Errand::LoadGhost(_) | Errand::ListMaps { .. } | Errand::ReloadMap { .. } => Ok(()),
        }
    }
}

/// One player's store. Nothing that goes wrong in it stops a game: it becomes a trouble to report.
#[derive(Clone)]
pub struct Store {
    places: Arc<Places>,
    scribe: Scribe,
    /// Saves that wait for the scribe. A later one replaces any that it makes pointless, so the
    /// list stays short however fast they come.
    unsaved: Shared<Vec<Errand>>,
    troubles: Shared<Vec<String>>,
}

impl Store {
    /// Touches nothing until it is asked to.
    pub fn new(places: Places, scribe: Scribe) -> Self {
        let (unsaved, troubles) = Default::default();
        Self { places: Arc::new(places), scribe, unsaved, troubles }
    }

    /// Finds out now, and not after a good game, whether anything can be saved.
    pub fn check_writable(&self) {
        self.or_trouble(
            file::lock(&self.places.player).map(drop).context("Nothing is being saved"),
        );
    }

    pub fn load_profile(&self) -> Profile {
        let (settings, faults) =
            self.or_trouble(left_alone(settings_file::load(&self.places.settings)));
        for fault in faults {
            self.trouble(fault);
        }
        let progress = self.or_trouble(left_alone(document::load(&self.places.progress())));
        Profile { settings, progress }
    }

    pub fn load_scores(&self) -> Scoreboard {
        self.or_trouble(left_alone(read_scores(&self.places.scores)))
    }

    /// Carries out an errand. Loads answer at once, and saves happen on the scribe's thread.
    pub fn run(&self, errand: Errand) -> Option<Reply> {
        match errand {
            Errand::LoadGhost(key) => {
                let ghost = self.or_trouble(left_alone(document::load(&self.places.ghost(&key))));
                Some(Reply::Ghost(key, ghost))
            }
            Errand::ListMaps { game } => {
                let found = own_maps::list(self.places.maps.as_deref()?, game);
                let maps = found.filter_map(|map| self.or_trouble(map.map(Some))).collect();
                Some(Reply::Maps { game, maps })
            }
            Errand::ReloadMap { path } => {
                self.places.maps.as_ref()?;
                let map = read_map(path.as_ref()).context("Kept the old map");
                self.or_trouble(map.map(Some)).map(Reply::Reloaded)
            }
            save => {
                self.save_later(save);
                None
            }
        }
    }

    fn save_later(&self, save: Errand) {
        let mut unsaved = self.unsaved.lock();
        let scribe_is_due = !unsaved.is_empty();
        unsaved.retain(|earlier| !supersedes(&save, earlier));
        unsaved.push(save);
        if !scribe_is_due {
            let store = self.clone();
            self.scribe.later(move || {
                let saves = mem::take(&mut *store.unsaved.lock());
                for save in saves {
                    store.or_trouble(store.places.save(save).context("Not saved"));
                }
            });
        }
    }

    /// Waits until every save so far is on disk, or has failed.
    pub fn flush(&self) {
        self.scribe.flush();
    }

    /// All that has gone wrong since the last call, to tell the player.
    pub fn take_troubles(&self) -> Option<String> {
        let troubles = mem::take(&mut *self.troubles.lock());
        (!troubles.is_empty()).then(|| troubles.join(". "))
    }

    fn trouble(&self, trouble: String) {
        let mut troubles = self.troubles.lock();
        if !troubles.contains(&trouble) {
            troubles.push(trouble);
        }
    }

    fn or_trouble<T: Default>(&self, result: Result<T>) -> T {
        result.inspect_err(|error| self.trouble(format!("{error:#}"))).unwrap_or_default()
    }
}

pub fn read_scores(path: &Path) -> Result<Scoreboard> {
    document::load(path)
}

fn left_alone<T>(loaded: Result<T>) -> Result<T> {
    loaded.context("A file is left as it is, and nothing is saved to it")
}

fn supersedes(later: &Errand, earlier: &Errand) -> bool {
    match (later, earlier) {
        (Errand::SaveSetting(a), Errand::SaveSetting(b)) => {
            (a.section, &a.key) == (b.section, &b.key)
        }
        (Errand::SaveName(_), Errand::SaveName(_)) => true,
        (Errand::SaveScore(a, new), Errand::SaveScore(b, old)) => a == b && new.run == old.run,
        _ => false,
    }
}
