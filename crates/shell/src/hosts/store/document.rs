//! The JSON files: progress, scores and ghosts, each with its format's version.

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{self, Saved};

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

fn parse<T: DeserializeOwned + Default>(path: &Path, text: Option<&str>) -> Result<T> {
    let Some(text) = text else { return Ok(T::default()) };
    let damaged = || format!("{} is damaged", path.display());
    // The version alone comes first, since a newer format may not parse as this one.
    let Version { version } = serde_json::from_str(text).with_context(damaged)?;
    file::check_version(path, version)?;
    serde_json::from_str(text).with_context(damaged)
}

pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    parse(path, file::read(path)?.as_deref())
}

pub fn update<T>(path: &Path, change: impl FnOnce(&mut T)) -> Result<Saved>
where
    T: Serialize + DeserializeOwned + Default,
{
    file::update(path, |text| {
        let mut content = parse(path, text.as_deref())?;
        change(&mut content);
        to_text(content)
    })
}

pub fn to_text(content: impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(&Versioned { version: file::VERSION, content })? + "\n")
}
