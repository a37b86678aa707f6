//! `tuicade` and `tuicade play`: the arcade in this terminal.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tuicade_engine::Games;

use super::display_flags::DisplayFlags;
use super::files;
use super::match_flags::MatchFlags;
use crate::app::recording::Recording;
use crate::app::{AppConfig, MatchConfig, Overrides};
use crate::hosts::local;

const EXAMPLES: &str = "\
Examples:
  tuicade play race --difficulty easy
  tuicade play race --mode lesson
  tuicade play burrow --daily
  tuicade play tube --map my-maze.txt
  tuicade play paddles --seat 0,1
  tuicade play pyramid --record bug.script";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// The game to play
    #[arg(ignore_case = true)]
    game: String,
    /// Let the autopilot play your seat
    #[arg(long)]
    autopilot: bool,
    /// On leaving, write the last match as a script that `replay` and `render` can repeat
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    flags: MatchFlags,
    #[command(flatten)]
    display: DisplayFlags,
}

impl Play {
    pub fn run(self, games: Games, earlier: Overrides) -> Result<()> {
        let overrides = self.display.over(earlier);
        let match_config = MatchConfig {
            autopilot: self.autopilot,
            ..self.flags.match_config(games, &self.game)?
        };
        // A faulty map is the first thing to say, with a terminal or without.
        match_config.start()?;
        if let Some(file) = &self.record {
            files::ensure_not_input(file, self.flags.map_file())?;
            files::ensure_recording_or_new(file)?;
        }
        let config =
            AppConfig { overrides, match_config: Some(match_config), ..local::config(games)? };
        self.record.as_deref().map(files::check_writable).transpose()?;
        local::play(config, |app| match self.record.zip(app.run()) {
            Some((file, run)) => files::write(&file, Recording::of(run).to_string()),
            None => Ok(()),
        })
    }
}

pub fn menu(games: Games, overrides: Overrides) -> Result<()> {
    local::play(AppConfig { overrides, ..local::config(games)? }, |_| Ok(()))
}
