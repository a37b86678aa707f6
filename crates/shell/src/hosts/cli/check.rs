//! `tuicade check`: loads maps exactly as a game would, then lets the autopilot try them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use tuicade_engine::text::sanitized;
use tuicade_engine::time::clock;
use tuicade_engine::{Difficulty, Games, Length, MapChoice, MapError, Ticks};

use super::simulate::Trial;
use super::{complain, files, print};
use crate::app::MatchConfig;
use crate::hosts::headless::Ending;

/// One loss may be bad luck, so the autopilot has this many tries to win.
const TRIES: u64 = 5;

const EXAMPLES: &str = "\
Examples:
  tuicade check my-course.txt
  tuicade check maps/*/*.txt

A map's 'game:' line says which game it is for.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The map files
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, games: Games) -> Result<()> {
        let mut faulty = 0;
        for path in &self.maps {
            match check(games, path) {
                Ok(finding) => print(sanitized(&format!("{}: {finding}", path.display())) + "\n")?,
                Err(fault) if self.maps.len() == 1 => return Err(fault),
                Err(fault) => {
                    complain(&fault);
                    faulty += 1;
                }
            }
        }
        ensure!(faulty == 0, "{faulty} of {} maps failed", self.maps.len());
        Ok(())
    }
}

fn check(games: Games, path: &Path) -> Result<String> {
    let mut launch = book(games, files::read_map(path)?)?;
    let game = launch.entry.info.name;
    let mut last_verdict = String::new();
    for seed in 0..TRIES {
        launch.setup.seed = seed;
        let trial = Trial::of(launch.start()?);
        if trial.outcome == Ending::Won {
            let time = clock(Ticks(trial.ticks).secs_left());
            return Ok(format!("a valid {game} map; the autopilot won on easy in {time}"));
        }
        last_verdict = trial.verdict;
    }
    Ok(format!(
        "a valid {game} map, but the autopilot won none of {TRIES} tries on easy: {last_verdict}"
    ))
}

/// One level on this map, of the game that it names.
fn book(games: Games, map: MapChoice) -> Result<MatchConfig, MapError> {
    let source = map.source()?;
    let no_game =
        || source.error("say which game the map is for, with a line such as 'game: race'");
    let game = source.one("game")?.ok_or_else(no_game)?;
    let mut launch = MatchConfig::named(games, game.value).map_err(|cause| game.error(cause))?;
    launch.setup.difficulty = Difficulty::Easy;
    launch.setup.length = Length::OneLevel;
    launch.setup.map = Some(map);
    Ok(launch)
}
