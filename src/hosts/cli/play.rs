//! `tuicade` and `tuicade play`: the arcade in this terminal.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::display_flags::DisplayFlags;
use super::files;
use super::match_flags::{MatchFlags, game_names};
use crate::arcade::recording::Recording;
use crate::arcade::{Launch, Opening, Overrides};
use crate::hosts::local;

const EXAMPLES: &str = "\
Examples:
  tuicade play race --difficulty easy
  tuicade play tube --map my-maze.txt
  tuicade play paddles --seat 0,1
  tuicade play pyramid --record bug.script";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// The game to play
    #[arg(value_parser = game_names(), ignore_case = true)]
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
    pub fn run(self, earlier: Overrides) -> Result<()> {
        let overrides = self.display.over(earlier);
        let launch = Launch { autopilot: self.autopilot, ..self.flags.book(&self.game)? };
        // A faulty map is the first thing to say, with a terminal or without.
        launch.start()?;
        let opening = Opening { overrides, launch: Some(launch), ..local::opening()? };
        self.record.as_deref().map(files::check_writable).transpose()?;
        local::play(opening, |arcade| match self.record.zip(arcade.run()) {
            Some((file, run)) => files::write(&file, Recording::of(run).to_string()),
            None => Ok(()),
        })
    }
}

pub fn menu(overrides: Overrides) -> Result<()> {
    local::play(Opening { overrides, ..local::opening()? }, |_| Ok(()))
}
