//! Answers a client's SSH requests. Whatever is not handled here, russh refuses: passwords,
//! certificates, and every kind of forwarding.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use ratatui::layout::Size;
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{Algorithm, HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty};
use tokio::sync::{mpsc, oneshot};
use tracing::info;
use tuicade_backend::Economy;
use tuicade_engine::Games;

use super::channel::{ClientChannel, CloseReason};
use super::limits::LOGIN_ATTEMPTS;
use super::state::ServerState;
use crate::app::MatchConfig;
use crate::session::Capabilities;

/// The variables that say what a terminal can show. No others are kept.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];
/// The command for an unattended screen.
const BIG_SCREEN: &str = "watch";
/// Commands and variables are cut to this length.
const LONGEST_VALUE: usize = 100;
/// With this many unread, the connection is read no further.
const QUEUED_INPUTS: usize = 8;
/// Stands in for a side that the client gives as zero.
const DEFAULT_WINDOW: Size = Size::new(80, 24);

pub enum Input {
    Bytes(Vec<u8>),
    Resized(Size),
}

/// What a client asks for.
pub struct PlayRequest {
    /// With none, they are a guest.
    pub key: Option<Fingerprint>,
    pub size: Size,
    pub capabilities: Capabilities,
    pub economy: Economy,
    pub match_config: Option<MatchConfig>,
    pub big_screen: bool,
    /// Ends when the client closes its channel.
    pub inputs: mpsc::Receiver<Input>,
}

/// A client that has logged in, and what it asked for or why that is refused.
pub type OpenedChannel = (ClientChannel, Result<PlayRequest, CloseReason>);

#[derive(PartialEq, Eq)]
enum Authentication {
    NotBegun,
    Begun,
    Succeeded,
}

pub struct SshHandler {
    state: Arc<ServerState>,
    peer: SocketAddr,
    is_compressed: Arc<OnceLock<bool>>,
    key: Option<Fingerprint>,
    authentication: Authentication,
    refused_keys: Vec<Fingerprint>,
    has_channel: bool,
    window: Option<Size>,
    variables: BTreeMap<&'static str, String>,
    /// Taken when the client asks to play, which it can do once.
    login: Option<oneshot::Sender<OpenedChannel>>,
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

/// A side of zero is ignored (RFC 4254, section 6.2).
fn resized(window: Size, columns: u32, rows: u32) -> Size {
    let side = |old, new: u32| if new == 0 { old } else { new.try_into().unwrap_or(u16::MAX) };
    Size::new(side(window.width, columns), side(window.height, rows))
}

/// Reads `GAME [--autopilot]`, which is all that any other command may be.
fn match_config_of(games: Games, command: &str) -> Result<MatchConfig, CloseReason> {
    let game = command.strip_suffix(" --autopilot");
    let entry = games.find(game.unwrap_or(command)).map_err(CloseReason::NoSuchGame)?;
    Ok(MatchConfig { autopilot: game.is_some(), ..MatchConfig::of(entry) })
}

impl SshHandler {
    pub fn new(
        state: Arc<ServerState>,
        peer: SocketAddr,
        is_compressed: Arc<OnceLock<bool>>,
        login: oneshot::Sender<OpenedChannel>,
    ) -> Self {
        Self {
            state,
            peer,
            is_compressed,
            key: None,
            authentication: Authentication::NotBegun,
            refused_keys: Vec::new(),
            has_channel: false,
            window: None,
            variables: BTreeMap::new(),
            login: Some(login),
            inputs: None,
        }
    }

    fn check_key(&mut self, key: &PublicKey, signing: &Algorithm) -> Auth {
        let key = key.fingerprint(HashAlg::Sha256);
        let uses_sha1 = *signing == Algorithm::Rsa { hash: None };
        if self.state.is_listed(key) && !uses_sha1 {
            return Auth::Accept;
        }
        if self.refused_keys.len() < LOGIN_ATTEMPTS && !self.refused_keys.contains(&key) {
            self.refused_keys.push(key);
            info!("refused a key {}", self.state.who(self.peer, Some(key)));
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

    fn request(&mut self, command: &str) -> Result<PlayRequest, CloseReason> {
        let big_screen = command == BIG_SCREEN && self.state.games.find(command).is_err();
        let match_config = (!command.is_empty() && !big_screen)
            .then(|| match_config_of(self.state.games, command))
            .transpose()?;
        let size = self.window.ok_or(CloseReason::NoTerminal)?;
        let capabilities = Capabilities::detect(|name| self.variables.get(name).cloned());
        let capabilities = capabilities.ok_or(CloseReason::DumbTerminal)?;
        let (sender, inputs) = mpsc::channel(QUEUED_INPUTS);
        self.inputs = Some(sender);
        let is_compressed = self.is_compressed.get() == Some(&true);
        let economy = if is_compressed { Economy::CompressedBytes } else { Economy::Bytes };
        Ok(PlayRequest {
            key: self.key,
            size,
            capabilities,
            economy,
            match_config,
            big_screen,
            inputs,
        })
    }

    /// Replies with success even to a request that will be refused, so the client shows the reason.
    fn begin(
        &mut self,
        channel: ChannelId,
        command: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(login) = self.login.take() else { return session.channel_failure(channel) };
        let client = ClientChannel {
            handle: session.handle(),
            channel,
            has_terminal: self.window.is_some(),
        };
        _ = login.send((client, self.request(command.trim())));
        session.channel_success(channel)
    }

    async fn forward(&self, input: Input) -> Result<(), Error> {
        if let Some(inputs) = &self.inputs {
            _ = inputs.send(input).await;
        }
        Ok(())
    }
}

/// A client with no key to offer is refused without any call to the handler, so a failed login is
/// logged when its connection ends.
impl Drop for SshHandler {
    fn drop(&mut self) {
        if self.authentication == Authentication::Begun {
            CloseReason::LoginFailed.log_refusal(self.peer);
        }
    }
}

impl Handler for SshHandler {
    type Error = Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Error> {
        self.authentication = Authentication::Begun;
        Ok(None)
    }

    async fn auth_succeeded(&mut self, _session: &mut Session) -> Result<(), Error> {
        self.authentication = Authentication::Succeeded;
        Ok(())
    }

    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.check_key(offer.public_key, offer.algorithm))
    }

    async fn auth_publickey(
        &mut self,
        _user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let auth = self.check_key(key.public_key, key.algorithm);
        self.key = (auth == Auth::Accept).then(|| key.public_key.fingerprint(HashAlg::Sha256));
        Ok(auth)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _user: &str,
        _submethods: &str,
        _response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(if self.state.allows_guests() { Auth::Accept } else { Auth::reject() })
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
        self.window = Some(resized(self.window.unwrap_or(DEFAULT_WINDOW), columns, rows));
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
        let Some(window) = self.window else { return Ok(()) };
        let size = resized(window, columns, rows);
        self.window = Some(size);
        self.forward(Input::Resized(size)).await
    }

    async fn data(
        &mut self,
        _channel: ChannelId,
        bytes: &[u8],
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.forward(Input::Bytes(bytes.to_vec())).await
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
