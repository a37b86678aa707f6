//! What every connection to one server shares.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Result, ensure};
use russh::keys::ssh_key::Fingerprint;
use tokio::runtime;
use tokio::sync::watch;
use tracing::{info, warn};
use tuicade_engine::Games;
use tuicade_engine::text::sanitized;

use super::access::Access;
use super::admission::Admission;
use super::beat::Beat;
use super::club_files::ClubFiles;
use super::content::Content;
use super::frame_stats::FrameStats;
use super::held::HeldRuns;
use super::limits::Limits;
use super::profiles::{Profiles, player_id};
use super::roster::{Roster, Who};
use crate::app::lobby::{Lobby, PlayerId};
use crate::app::shared::Shared;

/// A channel that closes when the server is stopping.
pub type Shutdown = watch::Receiver<()>;

pub struct Options {
    pub games: Games,
    pub listen: SocketAddr,
    /// The folder for the host key, profiles and scores.
    pub data: PathBuf,
    pub authorized_keys: Option<PathBuf>,
    pub limits: Limits,
}

pub struct ServerState {
    pub games: Games,
    pub limits: Limits,
    pub data: PathBuf,
    authorized_keys: Option<PathBuf>,
    content: Shared<Arc<Content>>,
    pub access: Access,
    pub club_files: ClubFiles,
    pub roster: Roster,
    /// Nobody more is let in, and the server stops when its matches have ended.
    pub is_draining: AtomicBool,
    pub admission: Admission,
    pub profiles: Profiles,
    pub lobby: Shared<Lobby>,
    pub held: Shared<HeldRuns>,
    pub beat: Beat,
    pub frame_stats: FrameStats,
}

impl ServerState {
    pub fn open(Options { games, data, authorized_keys, limits, .. }: &Options) -> Result<Self> {
        let (content, faults) = Content::read(*games, data, authorized_keys.as_deref())?;
        for fault in faults {
            warn!("left out: {}", sanitized(&fault));
        }
        // A list of keys already bounds the profiles, and nobody on it should become a guest.
        let max_profiles = if authorized_keys.is_some() { usize::MAX } else { limits.max_profiles };
        let (lobby, club_files) = (Shared::<Lobby>::default(), ClubFiles::new(data));
        lobby.lock().club = club_files.load()?;
        Ok(Self {
            games: *games,
            limits: limits.clone(),
            data: data.clone(),
            authorized_keys: authorized_keys.clone(),
            content: Shared::new(Arc::new(content)),
            access: Access::open(data)?,
            club_files,
            roster: Roster::default(),
            is_draining: AtomicBool::new(false),
            admission: Admission::new(limits),
            profiles: Profiles::open(data, max_profiles, &lobby)?,
            lobby,
            held: Shared::new(HeldRuns::new(limits.max_players)),
            beat: Beat { first: Instant::now() },
            frame_stats: FrameStats::default(),
        })
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.content.lock())
    }

    /// Reads the host's files again, and keeps the old ones if any of the new is faulty.
    pub fn reload(&self) -> Result<()> {
        let (content, faults) =
            Content::read(self.games, &self.data, self.authorized_keys.as_deref())?;
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        *self.content.lock() = Arc::new(content);
        Ok(())
    }

    pub fn is_listed(&self, key: Fingerprint) -> bool {
        self.content().authorized.as_ref().is_none_or(|keys| keys.contains(key))
    }

    /// Whose profile a key uses.
    pub fn player_of(&self, key: Fingerprint) -> PlayerId {
        self.access.player_of(player_id(key))
    }

    /// Someone who has not joined, for the log.
    pub fn who(&self, address: SocketAddr, key: Option<Fingerprint>) -> Who {
        let name = key.map_or("guest".into(), |key| {
            let player = self.player_of(key);
            self.lobby.lock().name_of(&player)
        });
        Who { address, name, key }
    }

    pub fn allows_guests(&self) -> bool {
        self.authorized_keys.is_none()
    }

    /// Whether a player who has logged in is listed or has a profile. Having a key is not enough,
    /// since anyone can make a new one for each connection.
    pub fn knows(&self, player: &PlayerId) -> bool {
        !self.allows_guests() || self.profiles.contains(player)
    }

    pub fn log_status(&self) {
        let tasks = runtime::Handle::current().metrics().num_alive_tasks();
        let (players, logging_in) = (self.admission.players(), self.admission.logging_in());
        let [on_time, late] = self.frame_stats.counts();
        info!(on_time, late, players, logging_in, held = self.held.lock().len(), tasks, "status");
    }
}
