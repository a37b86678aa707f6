//! Reading and writing the files that people name or edit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tuicade_engine::parse::numbered_lines;
use tuicade_engine::{Games, MapChoice, MapSource};

use crate::app::script::Script;

const MIB: usize = 1 << 20;

pub fn read_map(path: &Path) -> Result<MapChoice> {
    let (name, text) =
        (path.display().to_string(), text(path, read(path, MapSource::MOST_BYTES)?)?);
    // A failed save leaves this, and it would play as a map with every key at its default.
    ensure!(numbered_lines(&text).any(|(_, line)| !line.is_empty()), "{name} is empty");
    Ok(MapChoice::own(name, text))
}

pub fn read_script(games: Games, path: &Path) -> Result<Script> {
    Ok(Script::read(
        games,
        &path.display().to_string(),
        &text(path, read(path, Script::MOST_BYTES)?)?,
    )?)
}

/// Reading stops at `most_bytes`, so an endless file is refused at once.
pub fn read(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {name}"))?;
    ensure!(bytes.len() <= most_bytes, "{name} is over the limit of {} MiB", most_bytes / MIB);
    Ok(bytes)
}

pub fn text(path: &Path, bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8 text: save the file as UTF-8", path.display())
    })
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    writing(path, || fs::write(path, bytes))
}

/// Finds out now whether a later [`write()`] can work, and leaves what the file holds.
pub fn check_writable(path: &Path) -> Result<()> {
    writing(path, || File::options().append(true).create(true).open(path).map(drop))
}

/// Makes any folders on the way to a file first.
fn writing(path: &Path, write: impl FnOnce() -> io::Result<()>) -> Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| write()).with_context(|| format!("can't write {}", path.display()))
}
