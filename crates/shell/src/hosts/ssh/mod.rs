//! The arcade as an SSH server.
//!
//! A [`connection`] gets past the [`door`], and its [`reception`] finds out who it is and what it
//! wants. If that is to play, a [`visit`] runs the same [`Session`](crate::session::Session) as
//! local play does. Visits meet only in the arcade's [`Lobby`] and on the score tables.

mod allowance;
mod authorized;
mod connection;
mod door;
mod held;
mod host_key;
pub mod limits;
mod line;
mod punctuality;
mod reception;
mod register;
mod signals;
#[cfg(test)]
mod tests;
mod visit;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Config;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tracing::{info, warn};
use tuicade_engine::Games;

use self::authorized::AuthorizedKeys;
use self::door::Door;
use self::held::HeldRuns;
use self::limits::Limits;
use self::punctuality::Punctuality;
use self::register::Register;
use self::signals::{Signal, Signals};
use crate::app::lobby::Lobby;
use crate::app::shared::Shared;

/// A small buffer makes a full link push back soon, for terminals that give no receipts.
const SEND_BUFFER_BYTES: u32 = 16 << 10;
/// After running out of descriptors, how long to wait for some to come free.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

pub struct Options {
    pub games: Games,
    pub listen: SocketAddr,
    /// The folder for the host key, profiles and scores.
    pub data: PathBuf,
    pub authorized_keys: Option<PathBuf>,
    pub limits: Limits,
}

/// What every connection shares.
struct House {
    games: Games,
    ssh: Arc<Config>,
    limits: Limits,
    /// With no list, anyone gets in.
    authorized: Option<AuthorizedKeys>,
    door: Door,
    register: Register,
    lobby: Shared<Lobby>,
    held: Shared<HeldRuns>,
    punctuality: Punctuality,
}

/// A server that is listening, and has found nothing wrong with its files.
pub struct Server {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    house: Arc<House>,
    listener: TcpListener,
    signals: Signals,
    runtime: Runtime,
}

impl Server {
    pub fn open(options: &Options) -> Result<Self> {
        let (house, listen) = (Arc::new(House::open(options)?), options.listen);
        let fingerprint = house.ssh.keys[0].fingerprint(HashAlg::Sha256);
        // Blocking threads only wait for the one thread that saves.
        let runtime =
            runtime::Builder::new_multi_thread().max_blocking_threads(1).enable_all().build()?;
        let _inside = runtime.enter();
        let listener = bind(listen).with_context(|| format!("can't listen on {listen}"))?;
        let (address, signals) = (listener.local_addr()?, Signals::new()?);
        Ok(Self { address, fingerprint, house, listener, signals, runtime })
    }

    /// Serves until a signal to stop, and then sees every client out.
    pub fn run(self) {
        let Self { house, listener, mut signals, runtime, .. } = self;
        runtime.block_on(async {
            let (closing, mut connections) = (watch::Sender::new(()), JoinSet::new());
            let mut sweeps = tokio::time::interval(SWEEP_EVERY);
            loop {
                tokio::select! {
                    accepted = listener.accept() => match accepted {
                        Ok((socket, peer)) => {
                            let (house, closing) = (Arc::clone(&house), closing.subscribe());
                            connections.spawn(connection::attend(house, socket, peer, closing));
                        }
                        Err(error) => {
                            warn!(%error, "can't accept a connection");
                            tokio::time::sleep(ACCEPT_PAUSE).await;
                        }
                    },
                    Some(_) = connections.join_next() => {}
                    _ = sweeps.tick() => house.held.lock().sweep(Instant::now()),
                    signal = signals.next() => match signal {
                        Signal::Status => house.log_status(),
                        Signal::Stop => break,
                    },
                }
            }
            drop((listener, closing));
            while connections.join_next().await.is_some() {}
        });
        info!("stopped");
    }
}

impl House {
    fn open(Options { games, data, authorized_keys, limits, .. }: &Options) -> Result<Self> {
        let authorized = authorized_keys.as_deref().map(AuthorizedKeys::read).transpose()?;
        // A list bounds the profiles by itself, and nobody on it is to be made a guest.
        let most_profiles = if authorized.is_some() { usize::MAX } else { limits.max_profiles };
        let lobby = Shared::default();
        Ok(Self {
            games: *games,
            ssh: Arc::new(ssh_config(host_key::load_or_make(data)?, limits, authorized.is_none())),
            limits: limits.clone(),
            authorized,
            door: Door::new(limits.max_players),
            register: Register::open(data, most_profiles, &lobby)?,
            lobby,
            held: Shared::new(HeldRuns::new(limits.max_players)),
            punctuality: Punctuality::default(),
        })
    }

    fn log_status(&self) {
        let tasks = runtime::Handle::current().metrics().num_alive_tasks();
        let (players, logging_in) = (self.door.players(), self.door.logging_in());
        let [on_time, late] = self.punctuality.counts();
        info!(on_time, late, players, logging_in, held = self.held.lock().len(), tasks, "status");
    }
}

fn ssh_config(key: PrivateKey, limits: &Limits, allows_guests: bool) -> Config {
    let mut config = Config::default();
    config.keys = vec![key];
    config.methods = reception::methods(allows_guests);
    // There is no password to guess, and an agent may have many keys to try.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = limits::LOGIN_ATTEMPTS;
    config.max_channels = limits::CHANNELS;
    // No frame may wait behind another.
    config.event_buffer_size = 1;
    // Our own output would reset this one. A visit has its own idle limit.
    config.inactivity_timeout = None;
    // Clients object to a keepalive in the middle of logging in.
    config.keepalive_interval = Some(limits.login_time() + limits::KEEPALIVE_AFTER_LOGIN_TIME);
    config.keepalive_max = 1;
    config
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(limits::LOGGING_IN as u32)
}
