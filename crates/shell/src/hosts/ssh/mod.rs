//! The arcade as an SSH server.
//!
//! Each [`connection`] passes [`admission`] control, and its SSH [`handler`] finds out who the
//! client is and what it wants. If that is to play, a [`remote_session`] runs the same
//! [`Session`](crate::session::Session) as local play does. Sessions share only the [`state`].

mod access;
pub mod admin;
mod admission;
mod authorized;
mod beat;
mod channel;
mod club_files;
mod compression;
mod connection;
mod content;
mod frame_stats;
mod handler;
mod held;
mod host_key;
mod inspected_reader;
pub mod limits;
mod log;
mod profiles;
mod rate_limit;
mod remote_session;
mod roster;
mod signals;
mod state;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use russh::kex;
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{Algorithm, HashAlg, PrivateKey};
use russh::server::Config;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tracing::{info, warn};

use self::connection::Connection;
use self::limits::Limits;
pub use self::log::Log;
use self::signals::{Signal, Signals};
pub use self::state::Options;
use self::state::ServerState;

/// A small buffer makes a full link push back soon, for terminals that give no receipts.
const SEND_BUFFER_BYTES: u32 = 16 << 10;
/// After running out of descriptors, how long to wait for some to come free.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

/// A server that is listening, and has found nothing wrong with its files.
pub struct Server {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    state: Arc<ServerState>,
    ssh: Arc<Config>,
    listener: TcpListener,
    signals: Signals,
    inbox: admin::Inbox,
    runtime: Runtime,
}

impl Server {
    pub fn open(options: &Options) -> Result<Self> {
        let keys = host_key::load_or_make(&options.data)?;
        let inbox = admin::Inbox::open(&options.data)?;
        let (state, listen) = (Arc::new(ServerState::open(options)?), options.listen);
        let fingerprint = keys[0].fingerprint(HashAlg::Sha256);
        let ssh = Arc::new(ssh_config(keys, &state.limits, state.allows_guests()));
        let runtime = runtime_builder().build()?;
        let _inside = runtime.enter();
        let listener = bind(listen).with_context(|| format!("can't listen on {listen}"))?;
        let (address, signals) = (listener.local_addr()?, Signals::new()?);
        Ok(Self { address, fingerprint, state, ssh, listener, signals, inbox, runtime })
    }

    /// Serves until a signal to stop or the end of a drain, and then closes every connection.
    pub fn run(self) {
        let Self { state, ssh, listener, mut signals, inbox, runtime, .. } = self;
        let admin_command_done = inbox.serve(Arc::clone(&state));
        runtime.block_on(async {
            let (shutdown, mut connections) = (watch::Sender::new(()), JoinSet::new());
            let mut sweeps = tokio::time::interval(SWEEP_EVERY);
            while !state.is_draining.load(Ordering::Relaxed) || !state.roster.logins().is_empty() {
                tokio::select! {
                    accepted = listener.accept() => match accepted {
                        Ok((socket, peer)) => {
                            let connection = Connection::new(&state, peer, shutdown.subscribe());
                            connections.spawn(connection.serve(socket, Arc::clone(&ssh)));
                        }
                        Err(error) => {
                            warn!(%error, "can't accept a connection");
                            tokio::time::sleep(ACCEPT_PAUSE).await;
                        }
                    },
                    Some(_) = connections.join_next() => {}
                    () = admin_command_done.notified() => {}
                    _ = sweeps.tick() => state.held.lock().sweep(Instant::now()),
                    signal = signals.next() => match signal {
                        Signal::Status => state.log_status(),
                        Signal::Stop => break,
                    },
                }
            }
            drop((listener, shutdown));
            while connections.join_next().await.is_some() {}
        });
        state.profiles.writer_thread.flush();
        info!("stopped");
    }
}

fn runtime_builder() -> runtime::Builder {
    let mut builder = runtime::Builder::new_multi_thread();
    builder.max_blocking_threads(limits::READS_AT_ONCE).enable_all();
    builder
}

fn ssh_config(keys: Vec<PrivateKey>, limits: &Limits, allows_guests: bool) -> Config {
    let mut config = Config::default();
    config.keys = keys;
    // This is also the list of signatures that clients are told they may log in with.
    config.preferred.key.to_mut().retain(|algorithm| *algorithm != Algorithm::Rsa { hash: None });
    config.preferred.kex.to_mut().extend([
        kex::ECDH_SHA2_NISTP256,
        kex::ECDH_SHA2_NISTP384,
        kex::ECDH_SHA2_NISTP521,
    ]);
    config.methods = handler::methods(allows_guests);
    // There is no password to guess, and an agent may have many keys to try.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = limits::LOGIN_ATTEMPTS;
    config.max_channels = limits::CHANNELS;
    // No frame may wait behind another.
    config.event_buffer_size = 1;
    // Our own output would reset this one. A session has its own idle limit.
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
