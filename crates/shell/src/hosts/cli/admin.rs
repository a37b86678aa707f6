//! `tuicade admin`: running a server.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tuicade_engine::Games;

use super::print;
use super::serve::data_folder;
use crate::hosts::ssh::admin::{self, AdminCommand};

const EXAMPLES: &str = "\
Examples:
  tuicade admin who
  tuicade admin say Closing in five minutes
  sudo tuicade admin --data /var/lib/tuicade ban Mallory

It works through the data folder, for its owner alone. On a stopped server, ban, unban, forget and
restore still work.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Admin {
    /// The server's data folder [default: `server` in your data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: AdminCommand,
}

impl Admin {
    pub fn run(self, games: Games) -> Result<()> {
        print(admin::run(games, &data_folder(self.data)?, self.command)?)
    }
}
