//! The JSON files: progress, scores and ghosts, each with its format's version.

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{self, Saved};
use crate::app::saved::{Club, Ghost, Progress, Scoreboard};

/// What a JSON file holds.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// It goes up whenever an older release would lose something by saving the file, which that
    /// release then leaves alone. Every earlier version must still load.
    const VERSION: i64 = 1;
}

impl Document for Ghost {}

/// Version 2 added lessons, medals, cups and daily challenges.
impl Document for Progress {
    const VERSION: i64 = 2;
}

/// Version 2 added dates, and tables for modes and daily challenges.
impl Document for Scoreboard {
    const VERSION: i64 = 2;
}

/// Its matches name score tables.
impl Document for Club {
    const VERSION: i64 = Scoreboard::VERSION;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: i64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    version: i64,
}

fn parse<T: Document>(path: &Path, text: Option<&str>) -> Result<T> {
    let Some(text) = text else { return Ok(T::default()) };
    let damaged = || format!("{} is damaged", path.display());
    // The version alone comes first, since a newer format may not parse as this one.
    let Version { version } = serde_json::from_str(text).with_context(damaged)?;
    file::check_version(path, version, T::VERSION)?;
    serde_json::from_str(text).with_context(damaged)
}

pub fn load<T: Document>(path: &Path) -> Result<T> {
    parse(path, file::read(path)?.as_deref())
}

/// For a file that gathers many others, and so can pass the limit on any one of them.
pub fn load_any_size<T: Document>(path: &Path) -> Result<T> {
    parse(path, file::read_up_to(path, usize::MAX)?.as_deref())
}

pub fn update<T: Document>(path: &Path, change: impl FnOnce(&mut T)) -> Result<Saved> {
    file::update(path, |text| {
        let mut content = parse(path, text.as_deref())?;
        change(&mut content);
        to_text(content)
    })
}

pub fn to_text<T: Document>(content: T) -> Result<String> {
    Ok(serde_json::to_string(&Versioned { version: T::VERSION, content })? + "\n")
}
