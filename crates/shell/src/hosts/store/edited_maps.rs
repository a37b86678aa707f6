//! The map editor's files: the map itself, and a draft of whatever is not saved in it yet.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use tuicade_engine::checksum::Checksum;
use tuicade_engine::{GameEntry, MapSource};

use super::{Store, StorePaths};
use crate::app::editor::{Draft, EditRequest, OpenedMap, SaveOutcome};
use crate::app::{StoreReply, StoreRequest};
use crate::hosts::files;

/// A draft holds two maps, and JSON may spell a character with six.
const MOST_DRAFT_BYTES: usize = 16 * MapSource::MOST_BYTES;
const DRAFT_WAIT: Duration = Duration::from_secs(2);

/// The text of a map's file, or `None` if there is no such file.
pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        found => {
            let found = found.with_context(|| format!("can't read {}", path.display()))?;
            ensure!(found.is_file(), "{} is not a file", path.display());
            files::text(path, files::read(path, MapSource::MOST_BYTES)?).map(Some)
        }
    }
}

impl StorePaths {
    /// The same for every way to name a map, whether or not it exists yet.
    fn draft(&self, map: &Path) -> PathBuf {
        let map = std::path::absolute(map).unwrap_or_else(|_| map.into());
        let resolved = map
            .ancestors()
            .find_map(|known| Some(known.canonicalize().ok()?.join(map.strip_prefix(known).ok()?)));
        let whole: PathBuf = resolved.unwrap_or(map).components().collect();
        let name = Checksum::of(&whole.to_string_lossy().into_owned());
        self.player.join("drafts").join(format!("{name}.json"))
    }

    /// The unsaved work on a map, if there is any.
    pub fn read_draft(&self, map: &Path) -> Result<Option<Draft>> {
        let path = self.draft(map);
        let read = || Ok(serde_json::from_slice(&files::read(&path, MOST_DRAFT_BYTES)?)?);
        let draft: Result<_> = path.exists().then(read).transpose();
        draft.with_context(|| format!("the draft in {} is damaged: move it away", path.display()))
    }

    pub(super) fn keep_draft(&self, map: &Path, draft: Option<&Draft>) -> Result<()> {
        let path = self.draft(map);
        match draft {
            Some(draft) => files::write_private(&path, serde_json::to_vec(draft)?),
            None if path.exists() => fs::remove_file(&path).context("can't remove a draft"),
            None => Ok(()),
        }
    }

    /// A free name among a game's own maps. One with a draft comes first, so that it is offered.
    fn new_map(&self, folder: &Path, game: &str) -> PathBuf {
        const MOST_SOUGHT: usize = 100;
        let names = (1..).map(|number| folder.join(game).join(format!("my-map-{number}.txt")));
        let free: Vec<_> =
            names.filter(|it| it.symlink_metadata().is_err()).take(MOST_SOUGHT).collect();
        free.iter().find(|path| self.draft(path).exists()).unwrap_or(&free[0]).clone()
    }
}

fn save(path: &Path, Draft { text, base }: Draft) -> Result<SaveOutcome> {
    ensure!(text.len() <= MapSource::MOST_BYTES, "a map may be 1 MiB at most");
    match read_if_present(path)? {
        Some(found) if found == text => {}
        Some(found) if Some(&found) != base.as_ref() => {
            return Ok(SaveOutcome::ChangedOnDisk(found));
        }
        _ => files::write(path, &text)?,
    }
    Ok(SaveOutcome::Written(text))
}

impl Store {
    /// Opens and saves at once, since the player waits for both. A store with no folder for maps,
    /// such as a server's, does nothing.
    pub(super) fn edit(&self, request: EditRequest) -> Option<StoreReply> {
        let folder = self.paths.maps.as_deref()?;
        match request {
            EditRequest::Open { entry, path } => {
                // A draft may still be on its way to the disk.
                self.flush_within(DRAFT_WAIT);
                let path = path.unwrap_or_else(|| self.paths.new_map(folder, entry.info.name));
                self.or_warn(self.open(entry, path).map(Some)).map(StoreReply::Opened)
            }
            EditRequest::Save { path, draft } => {
                let failed = |error| SaveOutcome::Failed(format!("{error:#}"));
                Some(StoreReply::Saved(save(&path, draft).unwrap_or_else(failed)))
            }
            EditRequest::KeepDraft { .. } => {
                self.save_later(StoreRequest::Edit(request));
                None
            }
        }
    }

    fn open(&self, entry: &'static GameEntry, path: PathBuf) -> Result<OpenedMap> {
        let (text, draft) = (read_if_present(&path)?, self.paths.read_draft(&path)?);
        Ok(OpenedMap { entry, path, text, draft })
    }
}
