//! `tuicade serve`: the arcade over SSH.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use tuicade_engine::Games;

use super::print;
use crate::hosts::ssh::limits::Limits;
use crate::hosts::ssh::{Log, Options, Server};
use crate::hosts::store::StorePaths;

const EXAMPLES: &str = "\
Examples:
  tuicade serve                          Then, on this machine: ssh -p 2222 localhost
  tuicade serve --listen 0.0.0.0:2222    Open to anyone who can reach this machine
  tuicade serve --listen 0.0.0.0:2222 --authorized-keys class.pub

Joins and leaves are logged on standard error. SIGTERM, SIGHUP or Ctrl-C saves and stops.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:2222")]
    listen: SocketAddr,
    /// The folder for the host key, profiles and scores [default: `server` in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let in only the public keys in this file, and no guests
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    pub fn run(self, games: Games) -> Result<()> {
        let Self { listen, data, authorized_keys, limits } = self;
        let data = data_folder(data)?;
        let _log = Log::install();
        let options = Options { games, listen, data, authorized_keys, limits };
        let server = Server::open(&options)?;
        let (address, fingerprint, data) =
            (server.address, server.fingerprint, options.data.display());
        print(format!(
            "Listening on {address}, with data in {data}\nHost key: {fingerprint}\nConnect with: {}\n",
            command_for(address)
        ))?;
        server.run();
        Ok(())
    }
}

/// The folder that was given, or else the usual one.
pub fn data_folder(given: Option<PathBuf>) -> Result<PathBuf> {
    let folder = given.or_else(|| Some(StorePaths::usual()?.player.join("server")));
    folder.context("there is no home folder: name a folder with --data")
}

fn command_for(address: SocketAddr) -> String {
    let host = match address.ip() {
        ip if ip.is_unspecified() => "THIS-MACHINE".into(),
        ip if ip == std::net::Ipv4Addr::LOCALHOST => "localhost".into(),
        ip => ip.to_string(),
    };
    format!("ssh -p {} {host}", address.port())
}
