//! `tuicade replay`: plays a script through, checks its result, and shows the match.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use tuicade_engine::Games;

use super::display_flags::DisplayFlags;
use super::{files, print};
use crate::app::recording::Recording;
use crate::app::{AppConfig, Overrides};
use crate::hosts::headless::{Headless, Status};
use crate::hosts::local;

const EXAMPLES: &str = "\
Examples:
  tuicade play race --record run.script
  tuicade replay run.script

Space pauses, left and right seek, ',' and '.' step, up and down change speed, and C saves a cast.
Without a terminal, it only checks the recording and prints how the match ended.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Replay {
    /// A recording, or any script that plays a match
    file: PathBuf,
    #[command(flatten)]
    display: DisplayFlags,
}

impl Replay {
    pub fn run(self, games: Games, earlier: Overrides) -> Result<()> {
        let script = files::read_script(games, &self.file)?;
        let overrides = self.display.over(earlier).over(script.overrides);
        let mut headless = Headless::open(&script, script.config())?;
        let outcome = headless.perform(&script, &mut |_, _| Ok(ControlFlow::Continue(())));
        let replay = headless.app().run().map(Recording::of);
        // A match that has gone another way is still worth a look.
        if replay.is_some()
            && let Ok(config) = local::config(games)
        {
            let notice = outcome.as_ref().err().map(ToString::to_string);
            local::play(AppConfig { overrides, replay, notice, ..config }, |_| Ok(()))?;
        }
        outcome?;
        let Status { game, outcome, ticks, checksum, .. } =
            headless.status().with_context(|| format!("{} starts no match", script.file))?;
        print(format!("{game}: {outcome} after {ticks} ticks, checksum {checksum}\n"))
    }
}
