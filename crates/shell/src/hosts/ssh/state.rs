//! What every connection to one server shares.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Result;
use tokio::runtime;
use tokio::sync::watch;
use tracing::info;
use tuicade_engine::Games;

use super::admission::Admission;
use super::authorized::AuthorizedKeys;
use super::frame_stats::FrameStats;
use super::held::HeldRuns;
use super::limits::Limits;
use super::profiles::Profiles;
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
    /// With no list, anyone gets in.
    pub authorized: Option<AuthorizedKeys>,
    pub admission: Admission,
    pub profiles: Profiles,
    pub lobby: Shared<Lobby>,
    pub held: Shared<HeldRuns>,
    pub frame_stats: FrameStats,
}

impl ServerState {
    pub fn open(Options { games, data, authorized_keys, limits, .. }: &Options) -> Result<Self> {
        let authorized = authorized_keys.as_deref().map(AuthorizedKeys::read).transpose()?;
        // A list of keys already bounds the profiles, and nobody on it should become a guest.
        let max_profiles = if authorized.is_some() { usize::MAX } else { limits.max_profiles };
        let lobby = Shared::default();
        Ok(Self {
            games: *games,
            limits: limits.clone(),
            authorized,
            admission: Admission::new(limits),
            profiles: Profiles::open(data, max_profiles, &lobby)?,
            lobby,
            held: Shared::new(HeldRuns::new(limits.max_players)),
            frame_stats: FrameStats::default(),
        })
    }

    pub fn allows_guests(&self) -> bool {
        self.authorized.is_none()
    }

    /// Whether a player who has logged in is listed or has a profile. Having a key is not enough,
    /// since anyone can make a new one for each connection.
    pub fn knows(&self, player: &PlayerId) -> bool {
        self.authorized.is_some() || self.profiles.contains(player)
    }

    pub fn log_status(&self) {
        let tasks = runtime::Handle::current().metrics().num_alive_tasks();
        let (players, logging_in) = (self.admission.players(), self.admission.logging_in());
        let [on_time, late] = self.frame_stats.counts();
        info!(on_time, late, players, logging_in, held = self.held.lock().len(), tasks, "status");
    }
}
