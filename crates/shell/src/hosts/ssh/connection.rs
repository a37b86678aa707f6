//! One connection, from its first byte to its last. Every wait on the client has a deadline.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use russh::server::{Handle, start_stream};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout};
use tracing::info;

use super::House;
use super::allowance::{Allowance, Metered};
use super::limits::{LINGER, TRAFFIC};
use super::line::{Line, Parting};
use super::reception::{Arrival, PlayRequest, Reception};
use super::register::player_id;
use super::visit::Visit;
use crate::app::lobby::Member;
use crate::session::LEAVE;

/// Closes when the server is stopping.
pub type Closing = watch::Receiver<()>;

struct Connection {
    house: Arc<House>,
    peer: SocketAddr,
    closing: Closing,
    /// The task that speaks SSH and owns the socket. It ends when this is dropped.
    protocol: JoinSet<Result<(), russh::Error>>,
    handle: Option<Handle>,
}

pub async fn attend(house: Arc<House>, socket: TcpStream, peer: SocketAddr, closing: Closing) {
    let Some(queueing) = house.door.queue(peer.ip()) else {
        return turn_away(&house, socket, peer).await;
    };
    let mut connection =
        Connection { house, peer, closing, protocol: JoinSet::new(), handle: None };
    match connection.arrive(socket).await {
        Ok((line, request)) => match (request, connection.house.door.admit()) {
            (Ok(request), Some(_ticket)) => {
                drop(queueing);
                let parting = connection.host(&line, request).await;
                connection.see_out(line.close(&parting)).await;
            }
            (request, _) => {
                let parting = request.err().unwrap_or(Parting::Full);
                log_refusal(peer, &parting);
                connection.see_out(line.close(&parting)).await;
            }
        },
        Err(Parting::Dropped) => {}
        Err(parting) => {
            log_refusal(peer, &parting);
            if let Some(handle) = connection.handle.take() {
                connection.see_out(parting.disconnect(&handle)).await;
            }
        }
    }
}

fn log_refusal(peer: SocketAddr, parting: &Parting) {
    info!(from = %peer, why = %parting.label(), "refused");
}

async fn turn_away(house: &House, mut socket: TcpStream, peer: SocketAddr) {
    let Some(_moment) = house.door.turn_away() else { return };
    log_refusal(peer, &Parting::Crowded);
    // Closing with the client's greeting unread would reset the connection, and lose the reason.
    let tell = async {
        socket.write_all(&Parting::Crowded.brush_off()).await?;
        io::copy(&mut socket, &mut io::sink()).await
    };
    _ = timeout(LINGER, tell).await;
}

impl Connection {
    /// Waits for the client to log in and ask for something.
    async fn arrive(&mut self, socket: TcpStream) -> Result<Arrival, Parting> {
        let (sender, arrival) = oneshot::channel();
        let reception = Reception::new(Arc::clone(&self.house), self.peer, sender);
        let (reader, writer) = socket.into_split();
        let reader = Metered { reader, allowance: Allowance::new(TRAFFIC, Instant::now()) };
        let logging_in = async {
            let config = Arc::clone(&self.house.ssh);
            let started = start_stream(config, io::join(reader, writer), reception).await;
            let (handle, protocol) = started.ok()?;
            self.handle = Some(handle);
            self.protocol.spawn(protocol);
            arrival.await.ok()
        };
        tokio::select! {
            arrival = logging_in => arrival.ok_or(Parting::Dropped),
            () = sleep(self.house.limits.login_time()) => Err(Parting::Late),
            _ = self.closing.changed() => Err(Parting::Closing),
        }
    }

    /// Runs a visit in a task of its own, so that even after a panic the client is seen out.
    async fn host(&self, line: &Line, request: PlayRequest) -> Parting {
        let (house, from) = (Arc::clone(&self.house), self.peer);
        let player =
            request.key.map(player_id).filter(|player| house.register.has_room_for(player));
        let locker = house.register.locker(player.clone());
        let member = Member::arrive(&house.lobby, player);
        let key = request.key.map_or("none".into(), |key| key.to_string());
        info!(%from, name = ?member.name(), %key, size = %request.size, "joined");

        let (began, closing) = (Instant::now(), self.closing.clone());
        let visit = Visit::run(house, line.clone(), closing, request, member, locker.clone());
        let parting = tokio::spawn(visit).await.unwrap_or(Parting::Crashed);
        if parting == Parting::Crashed {
            _ = timeout(LINGER, line.send(LEAVE.as_bytes())).await;
        }
        _ = spawn_blocking(|| locker.close()).await;
        info!(%from, why = %parting.label(), seconds = began.elapsed().as_secs(), "left");
        parting
    }

    /// Gives the client a moment to take the last words and hang up.
    async fn see_out(&mut self, last_words: impl Future) {
        _ = timeout(LINGER, async { (last_words.await, self.protocol.join_next().await) }).await;
    }
}
