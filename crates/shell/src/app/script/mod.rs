//! Scripts: short text files that say which match to play and what to do in it. A recording is a
//! script too. docs/scripts.md gives the format.

mod header;
mod read;
mod step;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use ratatui::layout::Size;
pub use step::{Click, Expectation, SeatCommand, Step, duration, size};
use tuicade_engine::text::sanitized;
use tuicade_engine::{Date, Games, Ticks};

use super::{AppConfig, MatchConfig, Overrides};

/// The newest format. Every older one must still load.
pub const VERSION: u32 = 1;
/// Below a line of this, the rest of a script is a map.
pub const MAP_RULE: &str = "---";
/// How long a tap takes: enough for the next not to pass for auto-repeat.
pub const TAP: Ticks = Ticks::millis(100);
/// The most game time that a script, or a wait for an event, may take.
pub const LONGEST_RUN: Ticks = Ticks::secs(4 * 60 * 60);
pub const TOO_LONG: &str = "a script may last four hours at most";

#[derive(Clone, Debug)]
pub struct Script {
    pub games: Games,
    pub file: String,
    /// The match that the header names, if it names one.
    pub match_config: Option<MatchConfig>,
    pub size: Option<Size>,
    pub overrides: Overrides,
    /// What the menu's demos, and matches started from it, follow from.
    pub menu_seed: u64,
    /// The date that the arcade takes for today's, if not the usual one.
    pub today: Option<Date>,
    /// Open as on the very first start.
    pub is_first_start: bool,
    /// Who is logged in, if the script is played as on a server. The steps start with the first.
    pub players: Vec<String>,
    /// The release that recorded the script.
    pub made_by: Option<String>,
    /// Each with its line number.
    pub steps: Vec<(usize, Step)>,
}

impl Script {
    pub const MOST_BYTES: usize = 16 << 20;

    /// A script with no header and no steps.
    pub fn empty(games: Games) -> Self {
        Self {
            games,
            file: String::new(),
            match_config: None,
            size: None,
            overrides: Overrides::default(),
            menu_seed: 0,
            today: None,
            is_first_start: false,
            players: Vec::new(),
            made_by: None,
            steps: Vec::new(),
        }
    }

    pub fn error(&self, line: usize, cause: impl Display) -> ScriptError {
        ScriptError { file: sanitized(&self.file), line, cause: sanitized(&cause.to_string()) }
    }

    /// An arcade with nothing stored, ready for the first step.
    pub fn config(&self) -> AppConfig {
        let match_config = self
            .match_config
            .clone()
            .map(|match_config| MatchConfig { keeps_seed: true, ..match_config });
        let usual = AppConfig::new(self.games);
        let size = self.size.unwrap_or(usual.size);
        AppConfig {
            size,
            match_config,
            overrides: self.overrides,
            seed: self.menu_seed,
            today: self.today.unwrap_or(usual.today),
            is_first_start: self.is_first_start,
            ..usual
        }
    }

    /// Plays another match than the header's, which a recording's inputs would make no sense in.
    pub fn change_match(&mut self, match_config: MatchConfig) -> Result<(), String> {
        let rules = |match_config: &MatchConfig| {
            let mut options = match_config.options();
            options.retain(|&(option, _)| option != "map");
            (options, match_config.setup.map.as_ref().map(|map| map.text().to_owned()))
        };
        if self.made_by.is_some()
            && self.match_config.as_ref().is_some_and(|old| rules(old) != rules(&match_config))
        {
            return Err(format!("{} is a recording, whose options can't change", self.file));
        }
        self.match_config = Some(match_config);
        Ok(())
    }

    /// How long the steps take, unless they wait for events.
    pub fn length(&self) -> Option<Ticks> {
        self.steps.iter().try_fold(Ticks::ZERO, |length, (_, step)| Some(length + step.length()?))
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
