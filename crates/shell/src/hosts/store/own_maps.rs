//! The player's maps folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tuicade_engine::MapChoice;

use crate::hosts::files::read_map;

const MOST_FILES: usize = 500;

/// A game's maps among the `.txt` files of `folder` and of its subfolder named for the game.
pub fn list(folder: &Path, game: &'static str) -> impl Iterator<Item = Result<MapChoice>> {
    // A file too broken to say which game it is for shows up in all, where its fault can be seen.
    let is_for_game = move |map: &MapChoice| {
        map.describe("game").is_none_or(|named| named.eq_ignore_ascii_case(game))
    };
    let maps = text_files(&folder.join(game)).into_iter().chain(text_files(folder));
    maps.map(|path| read_map(&path)).filter(move |map| map.as_ref().map_or(true, is_for_game))
}

fn text_files(folder: &Path) -> Vec<PathBuf> {
    let is_text = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_text).collect();
    paths.sort();
    paths.truncate(MOST_FILES);
    paths
}
