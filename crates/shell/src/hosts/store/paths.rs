//! Where one player's files are, and which of them each save changes.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use directories::ProjectDirs;

use super::file::Saved;
use super::{document, scores_file, settings_file};
use crate::app::StoreRequest;
use crate::app::editor::EditRequest;
use crate::app::saved::{Ghost, GhostKey, Progress};

pub const SCORES_FILE: &str = "scores.json";

#[derive(Clone, Debug)]
pub struct StorePaths {
    pub settings: PathBuf,
    /// The folder for progress and ghosts.
    pub player: PathBuf,
    /// Many players may share this file.
    pub scores: PathBuf,
    /// The folder of the player's own maps, if they may have any.
    pub maps: Option<PathBuf>,
}

impl StorePaths {
    /// The platform's usual folders for the user who runs the program.
    pub fn usual() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "tuicade")?;
        let data = folders.data_dir();
        Some(Self {
            settings: folders.config_dir().join("settings.toml"),
            player: data.to_owned(),
            scores: data.join(SCORES_FILE),
            maps: Some(data.join("maps")),
        })
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.player.join("progress.json")
    }

    fn ghost(&self, name: &str) -> PathBuf {
        self.player.join("ghosts").join(format!("{name}.json"))
    }

    /// The file that has a course's ghost, which may still be under the name that 0.1 gave it.
    pub(super) fn stored_ghost(&self, key: &GhostKey) -> PathBuf {
        let stored = key.names().map(|name| self.ghost(name)).find(|path| path.exists());
        stored.unwrap_or_else(|| self.ghost(key.as_str()))
    }

    /// Gives a ghost from 0.1 its present name, so that no other course is shown it from now on.
    fn claim_ghost(&self, key: &GhostKey) -> PathBuf {
        let (stored, own) = (self.stored_ghost(key), self.ghost(key.as_str()));
        if stored == own || fs::rename(&stored, &own).is_ok() { own } else { stored }
    }

    /// Makes one change to one file.
    pub(super) fn save(&self, request: StoreRequest) -> Result<Saved> {
        match request {
            StoreRequest::SaveSetting(setting) => settings_file::save(&self.settings, &setting),
            StoreRequest::SaveName(name) => {
                document::update(&self.progress(), |all: &mut Progress| all.name = Some(name))
            }
            StoreRequest::SaveLevel { game, reached } => {
                document::update(&self.progress(), |all: &mut Progress| {
                    all.reach(game, reached);
                })
            }
            StoreRequest::SaveMilestone(milestone) => {
                document::update(&self.progress(), |all: &mut Progress| all.note(milestone))
            }
            StoreRequest::SaveCup(solo) => {
                document::update(&self.progress(), |all: &mut Progress| all.cups.keep(solo))
            }
            StoreRequest::SaveScore(table_key, high_score) => {
                self.claim_ghost(&GhostKey::of(&table_key));
                scores_file::save(&self.scores, &table_key, high_score)
            }
            StoreRequest::SaveGhost(key, ghost) => {
                document::update(&self.claim_ghost(&key), |best: &mut Ghost| {
                    if ghost.beats(Some(best)) {
                        *best = ghost;
                    }
                })
            }
            StoreRequest::Edit(EditRequest::KeepDraft { path, draft }) => {
                self.keep_draft(&path, draft.as_ref()).map(|()| Saved::UnderLock)
            }
            StoreRequest::LoadGhost(_)
            | StoreRequest::Edit(_)
            | StoreRequest::ListMaps { .. }
            | StoreRequest::ReloadMap { .. } => Ok(Saved::UnderLock),
        }
    }
}
