//! Players that are tasks of this program, since hundreds of copies of `ssh` and a terminal would
//! leave the server no processor to be measured on.

use std::net::SocketAddr;
use std::sync::Arc;

use russh::Channel;
use russh::client::{self, Msg};
use russh::keys::PublicKeyOrCertificate;

const ANSWERS: [(&str, &str); 2] = [("\x1b[c", "\x1b[?62c"), ("\x1b[6n", "\x1b[2;3R")];

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub async fn log_in(server: SocketAddr, command: &str) -> Channel<Msg> {
    let mut config = client::Config::default();
    config.nodelay = true;
    let mut client = client::connect(Arc::new(config), server, Trusting).await.unwrap();
    client.authenticate_keyboard_interactive_start("", None).await.unwrap();
    let channel = client.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
    channel.exec(false, command).await.unwrap();
    channel
}

/// What a terminal would say to the queries in some output.
pub fn answers(output: &[u8]) -> String {
    let output = String::from_utf8_lossy(output);
    let asked = ANSWERS.into_iter().filter(|(query, _)| output.contains(query));
    asked.map(|(_, answer)| answer).collect()
}
