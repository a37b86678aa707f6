//! What the server stores: a profile for each known player, and one set of scores.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use russh::keys::ssh_key::Fingerprint;
use tokio::sync::oneshot;
use tracing::warn;
use tuicade_engine::text::sanitized;

use crate::app::lobby::{Lobby, PlayerId};
use crate::app::saved::{LessonState, Milestone, Profile, Scoreboard};
use crate::app::shared::Shared;
use crate::app::{StoreReply, StoreRequest};
use crate::hosts::files;
use crate::hosts::store::{SCORES_FILE, Store, StorePaths, WriterThread, read_scores};

const PLAYERS: &str = "players";
/// The details name the host's files, so they go only in the log.
pub const STORE_FAILED: &str = "The server could not load or save something of yours.";
pub const NO_ROOM: &str = "Not saved: this server has no room for another profile.";

#[derive(Clone)]
pub struct Profiles {
    data: PathBuf,
    pub writer_thread: WriterThread,
    /// The players who have a profile.
    stored: Shared<BTreeSet<PlayerId>>,
    capacity: usize,
    pub scores: Shared<Scoreboard>,
}

/// The fingerprint as `ssh-keygen -l` prints it, with the characters that paths can't have
/// replaced.
pub fn player_id(key: Fingerprint) -> PlayerId {
    PlayerId(key.to_string().trim_start_matches("SHA256:").replace('/', "_").replace('+', "-"))
}

/// The fingerprint of the key that a profile was made with.
pub fn fingerprint_of(player: &PlayerId) -> String {
    format!("SHA256:{}", player.0.replace('_', "/").replace('-', "+"))
}

impl Profiles {
    /// Reads the scores, and tells the lobby which names are taken.
    pub fn open(data: &Path, capacity: usize, lobby: &Shared<Lobby>) -> Result<Self> {
        let profiles = Self {
            data: data.to_owned(),
            writer_thread: WriterThread::default(),
            stored: Shared::default(),
            capacity,
            scores: Shared::new(read_scores(&data.join(SCORES_FILE))?),
        };
        let players = data.join(PLAYERS);
        let folders = (files::create_folder(&players).and_then(|()| tempfile::tempfile_in(data)))
            .and_then(|_| fs::read_dir(&players))
            .with_context(|| format!("can't write in {}", data.display()))?;
        for folder in folders.flatten() {
            let player = PlayerId(folder.file_name().to_string_lossy().into());
            if let Some(name) = profiles.store(Some(player.clone())).store.load_name() {
                lobby.lock().remember_name(player.clone(), &name);
            }
            profiles.recount(&player);
        }
        Ok(profiles)
    }

    pub fn has_room_for(&self, player: &PlayerId) -> bool {
        self.fits(player, &self.stored.lock())
    }

    /// None for an id that no key has, such as `..` in a damaged file.
    pub fn folder(&self, player: &PlayerId) -> Option<PathBuf> {
        let is_plain =
            player.0.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        (is_plain && !player.0.is_empty()).then(|| self.data.join(PLAYERS).join(&player.0))
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.stored.lock().iter().cloned().collect()
    }

    /// Counts a player's folder, or stops counting it, after it has been put back or deleted.
    pub fn recount(&self, player: &PlayerId) {
        let mut stored = self.stored.lock();
        if self.folder(player).is_some_and(|folder| folder.is_dir()) {
            stored.insert(player.clone());
        } else {
            stored.remove(player);
        }
    }

    pub fn contains(&self, player: &PlayerId) -> bool {
        self.stored.lock().contains(player)
    }

    /// Counts a player toward the limit on profiles, and says whether there was room.
    pub fn reserve(&self, player: &PlayerId) -> bool {
        let mut stored = self.stored.lock();
        let fits = self.fits(player, &stored);
        if fits {
            stored.insert(player.clone());
        }
        fits
    }

    fn fits(&self, player: &PlayerId, stored: &BTreeSet<PlayerId>) -> bool {
        stored.len() < self.capacity || stored.contains(player)
    }

    pub fn store(&self, player: Option<PlayerId>) -> PlayerStore {
        let folder = player.as_ref().and_then(|player| self.folder(player));
        let player = player.filter(|_| folder.is_some());
        // Nothing is read or written in a guest's folder.
        let folder = folder.unwrap_or_else(|| self.data.join(PLAYERS));
        let (settings, scores) = (folder.join("settings.toml"), self.data.join(SCORES_FILE));
        let paths = StorePaths { settings, player: folder, scores, maps: None };
        PlayerStore {
            store: Store::new(paths, self.writer_thread.clone()),
            player,
            profiles: self.clone(),
        }
    }
}

/// One player's access to the store. A guest can save only scores.
#[derive(Clone)]
pub struct PlayerStore {
    store: Store,
    player: Option<PlayerId>,
    profiles: Profiles,
}

impl PlayerStore {
    pub fn profile(&self) -> Profile {
        self.player.as_ref().map(|_| self.store.load_profile()).unwrap_or_default()
    }

    /// Whether this is a key for which nothing has been stored yet.
    pub fn is_new(&self) -> bool {
        self.player.as_ref().is_some_and(|player| !self.profiles.contains(player))
    }

    pub fn run(&self, request: StoreRequest) -> Option<StoreReply> {
        match request {
            StoreRequest::SaveScore(..) => self.store.run(request),
            StoreRequest::LoadGhost(_) => {
                self.player.as_ref().and_then(|_| self.store.run(request))
            }
            // Looking in is not worth one of the server's profiles.
            StoreRequest::SaveMilestone(
                Milestone::SawOpening | Milestone::Lesson { state: LessonState::Offered, .. },
            ) if self.is_new() => None,
            StoreRequest::SaveSetting(_)
            | StoreRequest::SaveMilestone(_)
            | StoreRequest::SaveName(_)
            | StoreRequest::SaveLevel { .. }
            | StoreRequest::SaveCup(_)
            | StoreRequest::SaveGhost(..) => {
                if self.profiles.reserve(self.player.as_ref()?) {
                    self.store.run(request)
                } else {
                    Some(StoreReply::Warning(NO_ROOM.into()))
                }
            }
            // The rest name the host's files.
            _ => None,
        }
    }

    /// Logs any store error under `who`, and returns a warning that is safe to show the player.
    pub fn warning(&self, who: impl FnOnce() -> String) -> Option<StoreReply> {
        let error = sanitized(&self.store.take_warnings()?);
        warn!("{error} {}", who());
        Some(StoreReply::Warning(STORE_FAILED.into()))
    }

    /// Waits until everything is on disk, without taking a thread to do so.
    pub async fn close(self, who: &str) {
        let (done, saved) = oneshot::channel::<()>();
        self.profiles.writer_thread.later(move || drop(done));
        _ = saved.await;
        self.warning(|| who.into());
    }
}
