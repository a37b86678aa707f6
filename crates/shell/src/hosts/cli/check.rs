//! `tuicade check`: loads maps exactly as a game would, then lets the autopilot try them.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};
use tuicade_engine::text::sanitized;
use tuicade_engine::time::clock;
use tuicade_engine::{Difficulty, Games, Length, MapChoice, MapError, MapFile, Ticks};

use super::simulate::AutopilotResult;
use super::{files, print, print_error};
use crate::app::MatchConfig;
use crate::app::editor::whole_map;
use crate::hosts::headless::Ending;
use crate::hosts::local;

/// One loss may be bad luck, so the autopilot has this many tries to win.
const TRIES: u64 = 5;
/// How wide a map may be drawn in a file or a pipe.
const PLAIN_COLUMNS: u16 = 160;

const EXAMPLES: &str = "\
Examples:
  tuicade check my-course.txt
  tuicade check --draw my-course.txt
  tuicade check maps/*/*.txt

A map's 'game:' line says which game it is for.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The map files
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<PathBuf>,
    /// Draw each map whole, with its faults marked
    #[arg(long)]
    draw: bool,
}

impl Check {
    pub fn run(self, games: Games) -> Result<()> {
        let mut faulty = 0;
        for path in &self.maps {
            let loaded = files::read_map(path).and_then(|map| Ok(match_on(games, map)?));
            if let (true, Ok(match_config)) = (self.draw, &loaded) {
                draw(match_config)?;
            }
            let finding = loaded.and_then(|match_config| Ok(try_out(match_config)?));
            match finding.map_err(with_every_fault) {
                Ok(finding) => print(sanitized(&format!("{}: {finding}", path.display())) + "\n")?,
                Err(fault) if self.maps.len() == 1 => return Err(fault),
                Err(fault) => {
                    print_error(&fault);
                    faulty += 1;
                }
            }
        }
        ensure!(faulty == 0, "{faulty} of {} maps failed", self.maps.len());
        Ok(())
    }
}

/// A line for each of a map's faults, in the order of its file.
fn with_every_fault(error: anyhow::Error) -> anyhow::Error {
    let Some(refusal) = error.downcast_ref::<MapError>() else { return error };
    let mut faults: Vec<_> = refusal.faults().collect();
    faults.sort_by_key(|fault| (fault.line(), fault.column()));
    let lines: Vec<_> = faults.into_iter().map(MapError::to_string).collect();
    anyhow!(lines.join("\nerror: "))
}

/// In colour and as wide as the window on a terminal, and otherwise as plain text.
fn draw(match_config: &MatchConfig) -> Result<()> {
    let plain = Palette { color: ColorMode::None, glyphs: GlyphMode::Ascii };
    let (width, palette) = local::output_terminal().unwrap_or((PLAIN_COLUMNS, plain));
    let text = match_config.setup.map.as_deref().map_or("", MapFile::text);
    match whole_map(match_config.entry, text, width, palette) {
        Some(picture) if palette == plain => {
            print(tuicade_snapshot::text(&picture).trim_end().to_owned() + "\n")
        }
        Some(picture) => print(tuicade_snapshot::ansi(&picture) + "\n"),
        None => Ok(()),
    }
}

fn try_out(mut match_config: MatchConfig) -> Result<String, MapError> {
    let game = match_config.entry.info.name;
    let mut last_verdict = String::new();
    for seed in 0..TRIES {
        match_config.setup.seed = seed;
        let result = AutopilotResult::of(match_config.start()?);
        if result.outcome == Ending::Won {
            let time = clock(Ticks(result.ticks).secs_left());
            return Ok(format!("a valid {game} map; the autopilot won on easy in {time}"));
        }
        last_verdict = result.verdict;
    }
    Ok(format!(
        "a valid {game} map, but the autopilot won none of {TRIES} tries on easy: {last_verdict}"
    ))
}

/// One level on this map, of the game that it names.
fn match_on(games: Games, map: MapChoice) -> Result<MatchConfig, MapError> {
    let source = map.source()?;
    let no_game =
        || source.error("say which game the map is for, with a line such as 'game: race'");
    let game = source.one("game")?.ok_or_else(no_game)?;
    let mut match_config =
        MatchConfig::named(games, game.value).map_err(|cause| game.error(cause))?;
    match_config.setup.difficulty = Difficulty::Easy;
    match_config.setup.length = Length::OneLevel;
    match_config.setup.map = Some(map);
    Ok(match_config)
}
