//! Reads a whole script: a header of `option: value` lines, steps, and perhaps a map.

use std::collections::BTreeSet;

use tuicade_engine::parse::{numbered_lines, unknown_name};
use tuicade_engine::{Games, Ticks};

use super::header::HeaderLine;
use super::{LONGEST_RUN, MAP_RULE, Script, ScriptError, Step, TOO_LONG};

const MOST_CHECKPOINTS: usize = 1000;

impl Script {
    pub fn read(games: Games, file: &str, text: &str) -> Result<Self, ScriptError> {
        let mut script = Self { file: file.to_owned(), ..Self::empty(games) };
        if text.len() > Self::MOST_BYTES {
            return Err(script.error(1, "a script may be 16 MiB at most"));
        }
        let mut lines = numbered_lines(text);
        let mut contents = (lines.by_ref())
            .take_while(|(_, line)| line.trim() != MAP_RULE)
            .map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        let header: Vec<_> = std::iter::from_fn(|| {
            contents.next_if(|&line| HeaderLine::read(line).is_some()).and_then(HeaderLine::read)
        })
        .collect();
        // First, since a newer format may have steps that this release would call mistakes.
        script.check_version(&header)?;
        script.read_steps(contents)?;
        let map: String = lines.flat_map(|(_, line)| [line, "\n"]).collect();
        script.read_header(&header, Some(map).filter(|map| !map.trim().is_empty()))?;
        script.check_players()?;
        if header.is_empty() && script.steps.is_empty() {
            return Err(script.error(1, "the script is empty"));
        }
        Ok(script)
    }

    fn read_steps<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<(), ScriptError> {
        let (mut checkpoints, mut length) = (BTreeSet::new(), Ticks::ZERO);
        for (line, content) in lines {
            if let Some(late) = HeaderLine::read((line, content)) {
                let cause = format!("'{}:' belongs in the header, above the steps", late.option);
                return Err(self.error(line, cause));
            }
            let step: Step = content.parse().map_err(|cause| self.error(line, cause))?;
            if let Step::Checkpoint(name) = &step
                && !checkpoints.insert(name.clone())
            {
                return Err(self.error(line, format!("there is already a checkpoint '{name}'")));
            }
            if checkpoints.len() > MOST_CHECKPOINTS {
                let cause = format!("a script may have {MOST_CHECKPOINTS} checkpoints at most");
                return Err(self.error(line, cause));
            }
            length += step.length().unwrap_or_default();
            if length > LONGEST_RUN {
                return Err(self.error(line, TOO_LONG));
            }
            self.steps.push((line, step));
        }
        Ok(())
    }

    fn check_players(&self) -> Result<(), ScriptError> {
        for (line, step) in &self.steps {
            let Step::Player(name) = step else { continue };
            if self.players.is_empty() {
                return Err(
                    self.error(*line, "this step needs a header line like 'lobby: Ada, Bob'")
                );
            }
            if !self.players.iter().any(|player| player.to_lowercase() == *name) {
                let known = self.players.iter().map(String::as_str);
                return Err(self.error(*line, unknown_name("player", name, known)));
            }
        }
        Ok(())
    }
}
