//! The player's maps folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tuicade_engine::{Games, MapChoice};

use crate::hosts::files::read_map;

const MOST_FILES: usize = 500;

/// A game's maps among the `.txt` files of `folder` and of its subfolder named for the game, and
/// an error for each file that no game would list.
pub fn list(folder: &Path, games: Games, game: &str) -> Vec<Result<MapChoice>> {
    let mut maps = Vec::new();
    for (folder, is_shared) in [(&*folder.join(game), false), (folder, true)] {
        for path in text_files(folder) {
            let map = path
                .and_then(|path| read_map(&path))
                .and_then(|map| Ok(is_for(&map, games, game, is_shared)?.then_some(map)));
            maps.extend(map.transpose());
        }
    }
    maps
}

fn is_for(map: &MapChoice, games: Games, game: &str, is_in_shared_folder: bool) -> Result<bool> {
    // A file too broken to say which game it is for shows up in all, where its fault can be seen.
    let Some(field) = map.source().ok().and_then(|source| source.all("game").next()) else {
        return Ok(true);
    };
    let named = games.find(field.value).map_err(|cause| field.error(cause))?.info;
    if named.name != game {
        ensure!(!named.maps.is_empty(), field.error(format!("{} has no maps", named.name)));
        if !is_in_shared_folder {
            bail!(field.error(format!("this {} map is in the folder for {game}", named.name)));
        }
    }
    Ok(named.name == game)
}

/// The first [`MOST_FILES`] by name, and an error if there are more.
fn text_files(folder: &Path) -> Vec<Result<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Vec::new();
        }
        Err(error) => {
            return vec![Err(error).with_context(|| format!("can't read {}", folder.display()))];
        }
    };
    // A broken link is kept, so that reading it reports it.
    let is_text = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
            && (path.is_file() || !path.exists())
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_text).collect();
    paths.sort();
    let too_many = paths.get(MOST_FILES).map(|first| {
        let (first, count) = (first.display(), paths.len());
        anyhow!("{first} and any after it are not listed: a folder may have {MOST_FILES} maps, and this has {count}")
    });
    paths.into_iter().take(MOST_FILES).map(Ok).chain(too_many.map(Err)).collect()
}
