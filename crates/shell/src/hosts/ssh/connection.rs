//! One connection, from its first byte to its last. Every wait on the client has a deadline.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use russh::keys::ssh_key::Fingerprint;
use russh::server::{Config, Handle, start_stream};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::info;

use super::admission::{Occupant, Slot};
use super::channel::{ClientChannel, CloseReason};
use super::compression::CompressionWatcher;
use super::handler::{OpenedChannel, PlayRequest, SshHandler};
use super::inspected_reader::InspectedReader;
use super::limits::{LINGER, TRAFFIC};
use super::rate_limit::RateLimiter;
use super::remote_session::RemoteSession;
use super::roster::Who;
use super::state::{ServerState, Shutdown};
use crate::app::lobby::Member;
use crate::session::{InputForm, modes};

pub struct Connection {
    state: Arc<ServerState>,
    peer: SocketAddr,
    shutdown: Shutdown,
    /// The task that speaks SSH and owns the socket. It ends when this is dropped.
    protocol: JoinSet<Result<(), russh::Error>>,
    handle: Option<Handle>,
}

impl Connection {
    pub fn new(state: &Arc<ServerState>, peer: SocketAddr, shutdown: Shutdown) -> Self {
        Self { state: Arc::clone(state), peer, shutdown, protocol: JoinSet::new(), handle: None }
    }

    pub async fn serve(mut self, socket: TcpStream, ssh: Arc<Config>) {
        let address = self.peer.ip();
        let Some(login_slot) = self.state.admission.start_login(address) else {
            return self.refuse_before_key_exchange(socket).await;
        };
        let (client, request) = match self.log_in(socket, ssh).await {
            Ok(login) => login,
            Err(CloseReason::Dropped) => return,
            Err(reason) => return self.disconnect(&reason).await,
        };
        let key = request.as_ref().ok().and_then(|request| request.key);
        let admitted = request.and_then(|request| Ok((request, self.admit(key)?)));
        match admitted {
            Ok((request, _seat)) => {
                drop(login_slot);
                let reason = self.play(&client, request).await;
                self.close(client.close(&reason)).await;
            }
            Err(reason) => {
                info!(why = %reason.label(), "refused {}", self.state.who(self.peer, key));
                self.close(client.close(&reason)).await;
            }
        }
    }

    fn admit(&self, key: Option<Fingerprint>) -> Result<Slot<Occupant>, CloseReason> {
        let (state, address) = (&self.state, self.peer.ip());
        let player = key.map(|key| state.player_of(key));
        let known = player.clone().filter(|player| state.knows(player));
        if state.access.is_banned(player.as_ref(), address, known.is_some()) {
            Err(CloseReason::Banned)
        } else if key.is_some_and(|key| !state.is_listed(key)) {
            // The list was read again while they were logging in.
            Err(CloseReason::Unlisted)
        } else if state.is_draining.load(Ordering::Relaxed) {
            Err(CloseReason::Closing)
        } else {
            state.admission.admit(address, known)
        }
    }

    async fn refuse_before_key_exchange(&self, mut socket: TcpStream) {
        CloseReason::Crowded.log_refusal(self.peer);
        let Some(_permit) = self.state.admission.start_refusal() else { return };
        // Closing with the client's greeting unread would reset the connection, and lose the reason.
        let tell = async {
            socket.write_all(&CloseReason::Crowded.refusal_packet()).await?;
            io::copy(&mut socket, &mut io::sink()).await
        };
        _ = timeout(LINGER, tell).await;
    }

    /// Waits for the client to log in and ask for something.
    async fn log_in(
        &mut self,
        socket: TcpStream,
        ssh: Arc<Config>,
    ) -> Result<OpenedChannel, CloseReason> {
        let (sender, login) = oneshot::channel();
        let (reader, writer) = socket.into_split();
        let mut compression = CompressionWatcher::default();
        let handler =
            SshHandler::new(Arc::clone(&self.state), self.peer, compression.answer(), sender);
        let mut limiter = RateLimiter::new(TRAFFIC, Instant::now());
        let reader = InspectedReader::new(reader, move |bytes| {
            compression.watch(bytes);
            limiter.check_read(bytes)
        });
        let stream = io::join(reader, writer);
        let logging_in = async {
            let (handle, protocol) = start_stream(ssh, stream, handler).await.ok()?;
            self.handle = Some(handle);
            self.protocol.spawn(protocol);
            login.await.ok()
        };
        tokio::select! {
            login = logging_in => login.ok_or(CloseReason::Dropped),
            () = sleep(self.state.limits.login_time()) => Err(CloseReason::Late),
            _ = self.shutdown.changed() => Err(CloseReason::Closing),
        }
    }

    /// Runs the session in a task of its own, so that the terminal is restored even after a panic.
    async fn play(&self, client: &ClientChannel, request: PlayRequest) -> CloseReason {
        let (state, from) = (Arc::clone(&self.state), self.peer);
        let player = request
            .key
            .map(|key| state.player_of(key))
            .filter(|player| state.profiles.has_room_for(player));
        let store = state.profiles.store(player.clone());
        let member = Member::arrive(&state.lobby, player.clone());
        let (id, who) = (member.id, Who { address: from, name: member.name(), key: request.key });
        info!(size = %request.size, "joined {who}");
        let controls = state.roster.add(id, who, player);

        let (began, shutdown) = (Instant::now(), self.shutdown.clone());
        let session = RemoteSession::run(
            state,
            client.clone(),
            (shutdown, controls),
            request,
            member,
            store.clone(),
        );
        let reason = tokio::spawn(session).await.unwrap_or(CloseReason::Crashed);
        if reason == CloseReason::Crashed {
            _ = timeout(LINGER, client.send(modes::leave(InputForm::Bytes).as_bytes())).await;
        }
        let who = self.state.roster.who(id);
        store.close(&who).await;
        info!(why = %reason.label(), seconds = began.elapsed().as_secs(), "left {who}");
        // Last, so that a player who is off the roster has nothing left to save.
        self.state.roster.remove(id);
        reason
    }

    /// Refuses a client that has no channel yet.
    async fn disconnect(&mut self, reason: &CloseReason) {
        reason.log_refusal(self.peer);
        if let Some(handle) = self.handle.take() {
            self.close(reason.disconnect(&handle)).await;
        }
    }

    /// Gives the client a moment to read the last message and hang up.
    async fn close(&mut self, last_message: impl Future) {
        _ = timeout(LINGER, async { (last_message.await, self.protocol.join_next().await) }).await;
    }
}
