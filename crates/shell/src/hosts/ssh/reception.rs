//! Answers a client's SSH requests. Whatever is not handled here, russh refuses: passwords,
//! certificates, and every kind of forwarding.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{Algorithm, HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty};
use tokio::sync::{mpsc, oneshot};
use tracing::info;
use tuicade_engine::Games;
use tuicade_engine::draw::Palette;

use super::House;
use super::line::{Line, Parting};
use crate::app::MatchConfig;
use crate::session::detect_palette;

/// The variables that say what a terminal can show. No others are kept.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];
const LONGEST_VALUE: usize = 100;
const WAITING_INPUTS: usize = 8;

pub enum Input {
    Bytes(Vec<u8>),
    Resized(Size),
}

/// What a client has come for.
pub struct PlayRequest {
    /// With none, they are a guest.
    pub key: Option<Fingerprint>,
    pub size: Size,
    pub detected: Palette,
    pub launch: Option<MatchConfig>,
    /// Ends when the client closes its channel.
    pub inputs: mpsc::Receiver<Input>,
}

pub type Arrival = (Line, Result<PlayRequest, Parting>);

pub struct Reception {
    house: Arc<House>,
    peer: SocketAddr,
    key: Option<Fingerprint>,
    has_refused_a_key: bool,
    has_channel: bool,
    window: Option<Size>,
    variables: BTreeMap<&'static str, String>,
    /// Taken when the client asks to play, which it can do once.
    arrival: Option<oneshot::Sender<Arrival>>,
    inputs: Option<mpsc::Sender<Input>>,
}

/// Clients offer no key if `none` works, so guests come in by keyboard-interactive, which they
/// try after their keys.
pub fn methods(allows_guests: bool) -> MethodSet {
    let mut methods = MethodSet::empty();
    methods.push(MethodKind::PublicKey);
    if allows_guests {
        methods.push(MethodKind::KeyboardInteractive);
    }
    methods
}

fn size(columns: u32, rows: u32) -> Size {
    let side = |cells: u32| cells.try_into().unwrap_or(u16::MAX);
    Size::new(side(columns), side(rows))
}

/// Reads `GAME [--autopilot]`, which is all that a command may be.
fn launch_of(games: Games, command: &str) -> Result<MatchConfig, Parting> {
    let game = command.strip_suffix(" --autopilot");
    let entry = games.find(game.unwrap_or(command)).map_err(Parting::NoSuchGame)?;
    Ok(MatchConfig { autopilot: game.is_some(), ..MatchConfig::of(entry) })
}

impl Reception {
    pub fn new(house: Arc<House>, peer: SocketAddr, arrival: oneshot::Sender<Arrival>) -> Self {
        Self {
            house,
            peer,
            key: None,
            has_refused_a_key: false,
            has_channel: false,
            window: None,
            // Many clients send no locale. The terminal's probe finds those that lack UTF-8.
            variables: [("LANG", "C.UTF-8".into())].into(),
            arrival: Some(arrival),
            inputs: None,
        }
    }

    fn judge(&mut self, key: &PublicKey, signing: &Algorithm) -> Auth {
        let is_listed = self.house.authorized.as_ref().is_none_or(|keys| keys.contains(key));
        let uses_sha1 = *signing == Algorithm::Rsa { hash: None };
        if is_listed && !uses_sha1 {
            return Auth::Accept;
        }
        if !std::mem::replace(&mut self.has_refused_a_key, true) {
            info!(from = %self.peer, key = %key.fingerprint(HashAlg::Sha256), "refused a key");
        }
        Auth::reject()
    }

    fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(known) = VARIABLES.into_iter().find(|&known| known == name)
            && !value.is_empty()
        {
            self.variables.insert(known, value.chars().take(LONGEST_VALUE).collect());
        }
    }

    fn request(&mut self, command: &str) -> Result<PlayRequest, Parting> {
        let launch =
            (!command.is_empty()).then(|| launch_of(self.house.games, command)).transpose()?;
        let size = self.window.ok_or(Parting::NoTerminal)?;
        let detected = detect_palette(|name| self.variables.get(name).cloned());
        let detected = detected.ok_or(Parting::DumbTerminal)?;
        let (sender, inputs) = mpsc::channel(WAITING_INPUTS);
        self.inputs = Some(sender);
        Ok(PlayRequest { key: self.key, size, detected, launch, inputs })
    }

    /// Even a refusal is granted as a request, so that the client shows the reason.
    fn begin(
        &mut self,
        channel: ChannelId,
        command: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(arrival) = self.arrival.take() else { return session.channel_failure(channel) };
        let line = Line { handle: session.handle(), channel, has_terminal: self.window.is_some() };
        _ = arrival.send((line, self.request(command.trim())));
        session.channel_success(channel)
    }

    async fn pass_on(&self, input: Input) -> Result<(), Error> {
        if let Some(inputs) = &self.inputs {
            _ = inputs.send(input).await;
        }
        Ok(())
    }
}

impl Handler for Reception {
    type Error = Error;

    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.judge(offer.public_key, offer.algorithm))
    }

    async fn auth_publickey(
        &mut self,
        _user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let auth = self.judge(key.public_key, key.algorithm);
        self.key = (auth == Auth::Accept).then(|| key.public_key.fingerprint(HashAlg::Sha256));
        Ok(auth)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _user: &str,
        _submethods: &str,
        _response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(if self.house.authorized.is_none() { Auth::Accept } else { Auth::reject() })
    }

    async fn channel_open_session(
        &mut self,
        _channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<(), Error> {
        if !std::mem::replace(&mut self.has_channel, true) {
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.window = Some(size(columns, rows));
        self.set_variable("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set_variable(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(channel, "", session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        let command = &command[..command.len().min(LONGEST_VALUE)];
        self.begin(channel, &String::from_utf8_lossy(command), session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _single_connection: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        _channel: ChannelId,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.window = self.window.and(Some(size(columns, rows)));
        self.pass_on(Input::Resized(size(columns, rows))).await
    }

    async fn data(
        &mut self,
        _channel: ChannelId,
        bytes: &[u8],
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(Input::Bytes(bytes.to_vec())).await
    }

    async fn channel_close(
        &mut self,
        _channel: ChannelId,
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.inputs = None;
        Ok(())
    }
}
