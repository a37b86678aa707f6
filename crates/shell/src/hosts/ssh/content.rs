//! The files that a server's host edits: the keys, the maps and the welcome.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use tuicade_engine::parse::numbered_lines;
use tuicade_engine::{GameEntry, Games, MapChoice, Setup};

use super::authorized::AuthorizedKeys;
use crate::hosts::store::{own_maps, read_text};

/// What the smallest window shows.
const WELCOME_LINES: usize = 16;
const WELCOME_BYTES: usize = 2048;

#[derive(Default)]
pub struct Content {
    /// With no list, anyone gets in.
    pub authorized: Option<AuthorizedKeys>,
    /// By game.
    pub maps: BTreeMap<&'static str, Vec<MapChoice>>,
    pub welcome: Option<String>,
}

impl Content {
    /// Gives all that could be read, and a fault for each map or welcome that could not.
    pub fn read(games: Games, data: &Path, keys: Option<&Path>) -> Result<(Self, Vec<String>)> {
        let mut content =
            Self { authorized: keys.map(AuthorizedKeys::read).transpose()?, ..Self::default() };
        let mut faults = Vec::new();
        let mut note = |fault: Error| {
            let fault = format!("{fault:#}");
            faults.extend((!faults.contains(&fault)).then_some(fault));
        };
        for entry in games.iter().filter(|entry| !entry.info.maps.is_empty()) {
            let found = own_maps::list(&data.join("maps"), games, entry.info.name).into_iter();
            let playable = found
                .filter_map(|map| map.and_then(|map| check(entry, &map)).map_err(&mut note).ok());
            content.maps.insert(entry.info.name, playable.collect());
        }
        content.welcome = read_welcome(&data.join("welcome.txt")).map_err(note).ok().flatten();
        Ok((content, faults))
    }
}

/// The map under its file's name alone, since players must not learn the host's folders.
fn check(entry: &'static GameEntry, map: &MapChoice) -> Result<MapChoice> {
    let source = map.source()?;
    source
        .one("game")?
        .ok_or_else(|| source.error("say which game the map is for, as in 'game: race'"))?;
    entry.start(Setup { map: Some(map.clone()), ..Setup::new(entry.info) })?;
    let name = Path::new(map.name()).file_name().context("a map has no name")?;
    Ok(MapChoice::own(name.to_string_lossy().into(), map.text().into()))
}

fn read_welcome(path: &Path) -> Result<Option<String>> {
    let text = read_text(path)?.unwrap_or_default();
    let lines: Vec<_> =
        numbered_lines(text.trim_end()).map(|(_, line)| line.replace('\t', "    ")).collect();
    ensure!(
        lines.len() <= WELCOME_LINES && text.len() <= WELCOME_BYTES,
        "{} may have {WELCOME_LINES} lines and {WELCOME_BYTES} bytes at most",
        path.display()
    );
    Ok((!lines.is_empty()).then(|| lines.join("\n")))
}
