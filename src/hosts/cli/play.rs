//! `tuicade` and `tuicade play`: the arcade in this terminal.

use anyhow::Result;
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::match_flags::{MatchFlags, game_names};
use crate::arcade::{Auto, Launch, Opening, Overrides};
use crate::draw::{ColorMode, GlyphMode};
use crate::hosts::local;

#[derive(Args)]
pub struct Play {
    /// The game to play
    #[arg(value_parser = PossibleValuesParser::new(game_names()), ignore_case = true)]
    game: String,
    /// Let the computer play your seat
    #[arg(long)]
    autopilot: bool,
    #[command(flatten)]
    flags: MatchFlags,
    #[command(flatten)]
    display: DisplayFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayFlags {
    /// The colours to use
    #[arg(long, value_name = "auto|truecolor|256|16|none")]
    color: Option<Auto<ColorMode>>,
    /// The characters to use
    #[arg(long, value_name = "auto|unicode|ascii")]
    glyphs: Option<Auto<GlyphMode>>,
    /// Frames a second
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    fps: Option<u8>,
    /// Make no sound
    #[arg(long)]
    mute: bool,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let booking = self.flags.book(&self.game)?;
        self.display.open(Some(Launch {
            cabinet: booking.cabinet,
            setup: booking.setup,
            keeps_seed: self.flags.seed().is_some(),
            autopilot: self.autopilot,
            overlay: self.flags.overlay,
        }))
    }
}

impl DisplayFlags {
    /// Opens the arcade on a match, or on its menu.
    pub fn open(self, launch: Option<Launch>) -> Result<()> {
        let Self { color, glyphs, fps, mute } = self;
        let overrides = Overrides { color, glyphs, fps, mute };
        local::play(Opening { overrides, launch, ..local::opening()? }, |_| Ok(()))
    }
}
