//! A client's one channel: output to its terminal, and the reasons for closing it.

use std::net::SocketAddr;

use russh::server::Handle;
use russh::{ChannelId, Disconnect};
use tracing::info;

const STANDARD_ERROR: u32 = 1;

/// Why a client is disconnected, in the words that it is shown.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum CloseReason {
    #[strum(to_string = "Thanks for playing.")]
    Quit,
    #[strum(to_string = "The connection was lost.")]
    Dropped,
    #[strum(to_string = "The arcade is closing.")]
    Closing,
    #[strum(to_string = "Disconnected: no key was pressed for too long.")]
    Idle,
    #[strum(to_string = "Disconnected: too much input, too fast.")]
    Flooded,
    #[strum(to_string = "Sorry, your game crashed. The fault is in the server's log.")]
    Crashed,
    #[strum(to_string = "The arcade is full. Try again in a few minutes.")]
    Full,
    #[strum(
        to_string = "The arcade is full, but for seats kept for known players. Try again later."
    )]
    GuestsFull,
    #[strum(to_string = "Too many guests are playing from your address. Try again later.")]
    AddressFull,
    #[strum(to_string = "The host has disconnected you.")]
    Kicked,
    #[strum(to_string = "You are banned from this arcade.")]
    Banned,
    #[strum(to_string = "Your key is no longer on this arcade's list.")]
    Unlisted,
    #[strum(to_string = "This key now has the profile of {0}. Connect again to use it.")]
    Linked(String),
    #[strum(to_string = "Logging in failed.")]
    LoginFailed,
    #[strum(to_string = "Too many people are logging in. Try again in a moment.")]
    Crowded,
    #[strum(to_string = "Logging in took too long.")]
    Late,
    #[strum(to_string = "The arcade needs a terminal: connect with `ssh -t`.")]
    NoTerminal,
    #[strum(to_string = "The arcade needs a terminal that can move its cursor: check $TERM.")]
    DumbTerminal,
    #[strum(to_string = "This is an arcade, and runs no commands: {0}")]
    NoSuchGame(String),
}

#[derive(Clone)]
pub struct ClientChannel {
    pub handle: Handle,
    pub channel: ChannelId,
    pub has_terminal: bool,
}

impl ClientChannel {
    /// Waits until the link can take more. If it is cancelled first, nothing has been sent.
    pub async fn send(&self, bytes: &[u8]) -> Result<(), CloseReason> {
        self.handle.data(self.channel, bytes.to_vec()).await.map_err(|_| CloseReason::Dropped)
    }

    /// Says why, and has `ssh` exit as a program would. Gives up if the client has gone.
    pub async fn close(&self, reason: &CloseReason) -> Option<()> {
        let Self { handle, channel, has_terminal } = self.clone();
        let words = format!("{reason}{}", if has_terminal { "\r\n" } else { "\n" });
        handle.extended_data(channel, STANDARD_ERROR, words).await.ok()?;
        let has_failed =
            !matches!(reason, CloseReason::Quit | CloseReason::Closing | CloseReason::Linked(_));
        handle.exit_status_request(channel, has_failed.into()).await.ok()?;
        handle.eof(channel).await.ok()?;
        handle.close(channel).await.ok()
    }
}

impl CloseReason {
    /// A word for the log.
    pub fn label(&self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }

    pub fn log_refusal(&self, peer: SocketAddr) {
        info!(from = %peer, why = %self.label(), "refused");
    }

    /// Ends a connection that has no channel yet.
    pub async fn disconnect(&self, handle: &Handle) {
        _ = handle.disconnect(Disconnect::ByApplication, self.to_string(), String::new()).await;
    }

    /// The server's greeting and an unencrypted disconnect message (RFC 4253, sections 6 and 11.1),
    /// which refuse a client without the cost of a key exchange.
    pub fn refusal_packet(&self) -> Vec<u8> {
        const DISCONNECT: u8 = 1;
        let string = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
        let code = (Disconnect::TooManyConnections as u32).to_be_bytes();
        let (words, language) = (string(self.to_string().as_bytes()), string(b""));
        let payload = [&[DISCONNECT], &code[..], &words, &language].concat();
        let padding = 16 - (payload.len() + 5) % 8;
        let packet = [vec![padding as u8], payload, vec![0; padding]].concat();
        [b"SSH-2.0-tuicade\r\n", &string(&packet)[..]].concat()
    }
}
