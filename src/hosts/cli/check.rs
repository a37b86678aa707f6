//! `tuicade check`: loads maps exactly as a game would, then lets the autopilot try them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::simulate::Trial;
use super::{complain, files, print};
use crate::arcade::Launch;
use crate::games::{Difficulty, Length};
use crate::hosts::headless::Ending;
use crate::sim::text::plain;
use crate::sim::time::clock;
use crate::sim::{MapChoice, MapError, Ticks};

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
    pub fn run(self) -> Result<()> {
        let mut faulty = 0;
        for path in &self.maps {
            match check(path) {
                Ok(finding) => print(plain(&format!("{}: {finding}", path.display())) + "\n")?,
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

fn check(path: &Path) -> Result<String> {
    let mut launch = book(files::read_map(path)?)?;
    let game = launch.cabinet.about.name;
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
fn book(map: MapChoice) -> Result<Launch, MapError> {
    let sheet = map.sheet()?;
    let no_game = || sheet.error("say which game the map is for, with a line such as 'game: race'");
    let game = sheet.one("game")?.ok_or_else(no_game)?;
    let mut launch = Launch::named(game.value).map_err(|cause| game.error(cause))?;
    launch.setup.difficulty = Difficulty::Easy;
    launch.setup.length = Length::OneLevel;
    launch.setup.map = Some(map);
    Ok(launch)
}
