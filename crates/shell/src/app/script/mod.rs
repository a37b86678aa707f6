//! Scripts: short text files that say which match to play and what to do in it. A recording is a
//! script too. docs/scripts.md gives the format.

mod read;
mod step;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use ratatui::layout::Size;
pub use step::{Expectation, SeatCommand, Step, duration, size};
use tuicade_engine::text::sanitized;
use tuicade_engine::{Games, Ticks};

use super::{AppConfig, MatchConfig};

/// The newest format. Every older one must still load.
pub const VERSION: u32 = 1;
/// Below a line of this, the rest of a script is a map.
pub const MAP_RULE: &str = "---";
/// How long a tap takes: enough for the next not to pass for auto-repeat.
pub const TAP: Ticks = Ticks::millis(100);

#[derive(Clone, Debug)]
pub struct Script {
    pub games: Games,
    pub file: String,
    /// The match that the header names, if it names one.
    pub launch: Option<MatchConfig>,
    pub size: Option<Size>,
    /// The release that recorded the script.
    pub made_by: Option<String>,
    /// Each with its line number.
    pub steps: Vec<(usize, Step)>,
}

impl Script {
    pub const MOST_BYTES: usize = 16 << 20;

    /// A script with no header and no steps.
    pub fn empty(games: Games) -> Self {
        let (file, launch, size, made_by, steps) = Default::default();
        Self { games, file, launch, size, made_by, steps }
    }

    pub fn error(&self, line: usize, cause: impl Display) -> ScriptError {
        ScriptError { file: sanitized(&self.file), line, cause: sanitized(&cause.to_string()) }
    }

    /// An arcade with nothing stored, ready for the first step.
    pub fn config(&self) -> AppConfig {
        let launch = self.launch.clone().map(|launch| MatchConfig { keeps_seed: true, ..launch });
        let usual = AppConfig::new(self.games);
        AppConfig { size: self.size.unwrap_or(usual.size), launch, ..usual }
    }

    /// How long the steps take, unless they wait for events.
    pub fn length(&self) -> Option<Ticks> {
        self.steps.iter().try_fold(Ticks::ZERO, |length, (_, step)| match step {
            Step::Wait(time) | Step::Hold(_, time) => Some(length + *time),
            Step::Keys(keys) => Some(length + TAP * keys.len() as u32),
            Step::Until(_) => None,
            _ => Some(length),
        })
    }

    pub fn checkpoints(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|(_, step)| match step {
            Step::Checkpoint(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

/// What is wrong with a script, or went wrong in running it, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct ScriptError {
    file: String,
    line: usize,
    cause: String,
}
