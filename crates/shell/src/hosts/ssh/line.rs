//! A client's one channel: the way out to their terminal, and how it is closed.

use russh::server::Handle;
use russh::{ChannelId, Disconnect};

const STANDARD_ERROR: u32 = 1;

/// Why a client is being seen out, in the words that it is told.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum Parting {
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
pub struct Line {
    pub handle: Handle,
    pub channel: ChannelId,
    pub has_terminal: bool,
}

impl Line {
    /// Waits until the link can take more. If it is cancelled first, nothing has been sent.
    pub async fn send(&self, bytes: &[u8]) -> Result<(), Parting> {
        self.handle.data(self.channel, bytes.to_vec()).await.map_err(|_| Parting::Dropped)
    }

    /// Says why, and has `ssh` exit as a program would. Gives up if the client has gone.
    pub async fn close(&self, parting: &Parting) -> Option<()> {
        let Self { handle, channel, has_terminal } = self.clone();
        let words = format!("{parting}{}", if has_terminal { "\r\n" } else { "\n" });
        handle.extended_data(channel, STANDARD_ERROR, words).await.ok()?;
        let has_failed = !matches!(parting, Parting::Quit | Parting::Closing);
        handle.exit_status_request(channel, has_failed.into()).await.ok()?;
        handle.eof(channel).await.ok()?;
        handle.close(channel).await.ok()
    }
}

impl Parting {
    /// A word for the log.
    pub fn label(&self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }

    /// Ends a connection that has no channel yet.
    pub async fn disconnect(&self, handle: &Handle) {
        _ = handle.disconnect(Disconnect::ByApplication, self.to_string(), String::new()).await;
    }

    /// The whole of a server's side of a connection that it has no room for: its greeting, and a
    /// disconnect message in the clear (RFC 4253, sections 6 and 11.1). That costs no key exchange.
    pub fn brush_off(&self) -> Vec<u8> {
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
