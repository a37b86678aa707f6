//! The `option: value` lines at the top of a script.

use std::collections::BTreeSet;
use std::str::FromStr;

use strum::VariantNames;
use tuicade_engine::MapChoice;
use tuicade_engine::draw::Zoom;
use tuicade_engine::parse::{number, position, unknown_name};
use tuicade_engine::text::sanitized;

use super::{MAP_RULE, Script, ScriptError, VERSION, size};
use crate::app::{Auto, MatchConfig, Settings};

/// What a header may say without naming a game.
const OWN_OPTIONS: [&str; 14] = [
    "version", "made-by", "game", "size", "seed", "color", "glyphs", "zoom", "camera", "fps",
    "mute", "lobby", "today", "opening",
];
const MOST_PLAYERS: usize = 16;

pub(super) struct HeaderLine<'a> {
    pub line: usize,
    pub option: String,
    value: &'a str,
}

impl<'a> HeaderLine<'a> {
    pub fn read((line, content): (usize, &'a str)) -> Option<Self> {
        let (option, value) = content.split_once(':')?;
        let option = option.trim().to_lowercase();
        let is_a_step = option.contains(char::is_whitespace)
            || ["key", "type", "hold", "click"].contains(&option.as_str());
        (!is_a_step).then(|| Self { line, option, value: value.trim() })
    }
}

impl Script {
    pub(super) fn check_version(&self, header: &[HeaderLine]) -> Result<(), ScriptError> {
        let Some(given) = header.iter().find(|given| given.option == "version") else {
            return Ok(());
        };
        let cause = match number("version", given.value, 1..=u32::MAX) {
            Ok(..=VERSION) => return Ok(()),
            Ok(newer) => format!("this script has format {newer}, which needs a newer tuicade"),
            Err(cause) => cause,
        };
        Err(self.error(given.line, cause))
    }

    pub(super) fn read_header(
        &mut self,
        header: &[HeaderLine],
        map: Option<String>,
    ) -> Result<(), ScriptError> {
        let find = |option| header.iter().find(|given| given.option == option);
        if let Some(game) = find("game") {
            let match_config = MatchConfig::named(self.games, game.value);
            self.match_config = Some(match_config.map_err(|cause| self.error(game.line, cause))?);
        }
        let mut seen = BTreeSet::new();
        if let Some(given) = header.iter().find(|given| !seen.insert(&given.option)) {
            return Err(self.error(given.line, format!("{} is given twice", given.option)));
        }
        let mut in_order: Vec<_> = header.iter().collect();
        in_order.sort_by_key(|given| MatchConfig::precedence(&given.option));
        for given in in_order {
            let only_names_the_map = given.option == "map" && map.is_some();
            if !only_names_the_map {
                self.set(&given.option, given.value)
                    .map_err(|cause| self.error(given.line, cause))?;
            }
        }
        if let Some(text) = map {
            let Some(match_config) = &mut self.match_config else {
                return Err(self.error(1, "a script with a map needs a 'game:' line"));
            };
            let name = find("map").map_or("the script's map", |given| given.value);
            let set = match_config.set_own_map(MapChoice::own(name.to_owned(), text));
            set.map_err(|cause| self.error(find("map").map_or(1, |given| given.line), cause))?;
        }
        Ok(())
    }

    /// As with `--camera`, a game without this camera keeps its own.
    pub fn set_camera(&mut self, name: &str) -> Result<(), String> {
        let cameras = self.games.iter().flat_map(|entry| entry.info.cameras);
        let names: Vec<_> = cameras.map(|&(name, _)| name).collect();
        self.overrides.camera = Some(names[position("camera", name, names.iter().copied())?]);
        Ok(())
    }

    fn set(&mut self, option: &str, value: &str) -> Result<(), String> {
        match (option, &mut self.match_config) {
            ("version" | "game", _) => {}
            ("made-by", _) => self.made_by = Some(sanitized(value)),
            ("size", _) => self.size = Some(size(value)?),
            ("color", _) => self.overrides.color = Some(auto_or(option, value)?),
            ("glyphs", _) => self.overrides.glyphs = Some(auto_or(option, value)?),
            ("zoom", _) => self.overrides.zoom = Some(zoom(value)?),
            ("camera", _) => self.set_camera(value)?,
            ("fps", _) => self.overrides.fps = Some(number(option, value, Settings::FPS)?),
            ("mute", _) => self.overrides.mute = switch(value)?,
            ("lobby", _) => self.players = players(value)?,
            ("today", _) => self.today = Some(value.parse()?),
            ("opening", _) => self.is_first_start = switch(value)?,
            ("seed", None) => self.menu_seed = number(option, value, 0..=u64::MAX)?,
            ("autopilot", Some(match_config)) => match_config.autopilot = switch(value)?,
            ("overlay", Some(match_config)) => match_config.overlay = switch(value)?,
            ("map", Some(match_config)) if match_config.takes_any_map() => {
                match_config.set(self.games, option, value).map_err(|cause| {
                    format!("{cause} (your own map goes at the end, under a line of '{MAP_RULE}')")
                })?;
            }
            (_, Some(match_config)) => {
                match_config.set(self.games, option, value).map_err(|cause| {
                    let is_misspelt =
                        |own: &&str| cause.starts_with("unknown") && is_near(option, own);
                    match OWN_OPTIONS.into_iter().filter(|&own| own != "seed").find(is_misspelt) {
                        Some(own) => unknown_name("option", option, [own]),
                        None => cause,
                    }
                })?;
            }
            (_, None) => {
                let cause = unknown_name("option", option, OWN_OPTIONS);
                return Err(format!("{cause} (a match's options need a 'game:' line)"));
            }
        }
        Ok(())
    }
}

/// Whether `word` is likely a misspelling of `known`, as `colour` is for `color`.
fn is_near(word: &str, known: &str) -> bool {
    word.get(..3).is_some_and(|start| known.starts_with(start))
}

pub(super) fn switch(word: &str) -> Result<bool, String> {
    const WORDS: [&str; 6] = ["off", "on", "no", "yes", "false", "true"];
    let index =
        position("switch", word, WORDS).map_err(|_| unknown_name("switch", word, ["off", "on"]));
    Ok(index? % 2 == 1)
}

fn auto_or<T: VariantNames>(option: &str, value: &str) -> Result<Auto<T>, String>
where
    Auto<T>: FromStr,
{
    let known = ["auto"].iter().chain(T::VARIANTS).copied();
    value.to_lowercase().parse().map_err(|_| unknown_name(option, value, known))
}

fn zoom(value: &str) -> Result<Zoom, String> {
    let known = Zoom::VARIANTS.iter().copied();
    value.to_lowercase().parse().map_err(|_| unknown_name("zoom", value, known))
}

fn players(list: &str) -> Result<Vec<String>, String> {
    let names = list.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty());
    let names: Vec<_> = names.map(sanitized).collect();
    if !(1..=MOST_PLAYERS).contains(&names.len()) {
        return Err(format!("name 1 to {MOST_PLAYERS} players, as in 'lobby: Ada, Bob'"));
    }
    Ok(names)
}
