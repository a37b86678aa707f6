//! Reads a whole script: a header of `option: value` lines, steps, and perhaps a map.

use std::collections::BTreeSet;

use tuicade_engine::parse::{number, numbered_lines, unknown_name};
use tuicade_engine::text::sanitized;
use tuicade_engine::{Games, MapChoice};

use super::{MAP_RULE, Script, ScriptError, Step, VERSION, size};
use crate::app::MatchConfig;

/// What a header may say without naming a game.
const OWN_OPTIONS: [&str; 4] = ["version", "made-by", "game", "size"];

const MOST_CHECKPOINTS: usize = 1000;

struct HeaderLine<'a> {
    line: usize,
    option: String,
    value: &'a str,
}

impl Script {
    pub fn read(games: Games, file: &str, text: &str) -> Result<Self, ScriptError> {
        let mut script = Self { file: file.to_owned(), ..Self::empty(games) };
        if text.len() > Self::MOST_BYTES {
            return Err(script.error(1, "a script may be 16 MiB at most"));
        }
        let mut lines = numbered_lines(text);
        let mut said = (lines.by_ref())
            .take_while(|(_, line)| line.trim() != MAP_RULE)
            .map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        let header: Vec<_> = std::iter::from_fn(|| {
            said.next_if(|&line| HeaderLine::read(line).is_some()).and_then(HeaderLine::read)
        })
        .collect();
        // First, since a newer format may have steps that this release would call mistakes.
        script.check_version(&header)?;
        script.read_steps(said)?;
        let map: String = lines.flat_map(|(_, line)| [line, "\n"]).collect();
        script.read_header(&header, Some(map).filter(|map| !map.trim().is_empty()))?;
        if header.is_empty() && script.steps.is_empty() {
            return Err(script.error(1, "the script is empty"));
        }
        Ok(script)
    }

    fn check_version(&self, header: &[HeaderLine]) -> Result<(), ScriptError> {
        let Some(said) = header.iter().find(|said| said.option == "version") else { return Ok(()) };
        let cause = match number("version", said.value, 1..=u32::MAX) {
            Ok(..=VERSION) => return Ok(()),
            Ok(newer) => format!("this script has format {newer}, which needs a newer tuicade"),
            Err(cause) => cause,
        };
        Err(self.error(said.line, cause))
    }

    fn read_steps<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<(), ScriptError> {
        let mut checkpoints = BTreeSet::new();
        for (line, content) in lines {
            if let Some(late) = HeaderLine::read((line, content)) {
                let cause = format!("'{}:' belongs in the header, above the steps", late.option);
                return Err(self.error(line, cause));
            }
            let step = content.parse().map_err(|cause| self.error(line, cause))?;
            if let Step::Checkpoint(name) = &step
                && !checkpoints.insert(name.clone())
            {
                return Err(self.error(line, format!("there is already a checkpoint '{name}'")));
            }
            if checkpoints.len() > MOST_CHECKPOINTS {
                let cause = format!("a script may have {MOST_CHECKPOINTS} checkpoints at most");
                return Err(self.error(line, cause));
            }
            self.steps.push((line, step));
        }
        Ok(())
    }

    fn read_header(
        &mut self,
        header: &[HeaderLine],
        map: Option<String>,
    ) -> Result<(), ScriptError> {
        let find = |option| header.iter().find(|said| said.option == option);
        if let Some(game) = find("game") {
            self.launch = Some(
                MatchConfig::named(self.games, game.value).map_err(|e| self.error(game.line, e))?,
            );
        }
        let mut seen = BTreeSet::new();
        for said in header {
            if !seen.insert(&said.option) {
                return Err(self.error(said.line, format!("{} is given twice", said.option)));
            }
            let only_names_the_map = said.option == "map" && map.is_some();
            if !only_names_the_map {
                self.set(&said.option, said.value).map_err(|cause| self.error(said.line, cause))?;
            }
        }
        if let Some(text) = map {
            let Some(launch) = &mut self.launch else {
                return Err(self.error(1, "a script with a map needs a 'game:' line"));
            };
            let name = find("map").map_or("the script's map", |said| said.value);
            launch.setup.map = Some(MapChoice::own(name.to_owned(), text));
        }
        Ok(())
    }

    fn set(&mut self, option: &str, value: &str) -> Result<(), String> {
        match (option, &mut self.launch) {
            ("version" | "game", _) => {}
            ("made-by", _) => self.made_by = Some(sanitized(value)),
            ("size", _) => self.size = Some(size(value)?),
            ("map", Some(launch)) => launch.set(self.games, option, value).map_err(|cause| {
                format!("{cause} (your own map goes at the end, under a line of '{MAP_RULE}')")
            })?,
            (_, Some(launch)) => launch.set(self.games, option, value)?,
            (_, None) => {
                let cause = unknown_name("option", option, OWN_OPTIONS);
                return Err(format!("{cause} (a match's options need a 'game:' line)"));
            }
        }
        Ok(())
    }
}

impl<'a> HeaderLine<'a> {
    fn read((line, content): (usize, &'a str)) -> Option<Self> {
        let (option, value) = content.split_once(':')?;
        let option = option.trim().to_lowercase();
        let is_a_step = option.contains(char::is_whitespace)
            || ["key", "type", "hold"].contains(&option.as_str());
        (!is_a_step).then(|| Self { line, option, value: value.trim() })
    }
}
