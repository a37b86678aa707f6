//! Reading and writing the files that people name or edit.

#[cfg_attr(windows, path = "ownership_windows.rs")]
mod ownership;
#[cfg(all(test, unix))]
mod tests;
mod writer;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tuicade_engine::parse::numbered_lines;
use tuicade_engine::{Games, MapChoice, MapSource};

pub use self::writer::{
    check_writable, create_folder, folder_of, open_for_locking, write, write_private, write_with,
};
use crate::app::script::Script;

const MIB: usize = 1 << 20;
const RECORDING_HEADER_BYTES: usize = 4096;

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
    let (name, bytes) = (path.display(), read_start(path, most_bytes.saturating_add(1))?);
    ensure!(bytes.len() <= most_bytes, "{name} is over the limit of {} MiB", most_bytes / MIB);
    Ok(bytes)
}

fn read_start(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {}", path.display()))?;
    Ok(bytes)
}

pub fn text(path: &Path, bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{}:{line}: this is not UTF-8 text: save the file as UTF-8", path.display())
    })
}

/// Refuses an output that is also an input, under any name.
pub fn ensure_not_input<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let identity = ownership::identity(&writer::once_folders_exist(output));
    for input in inputs {
        ensure!(
            identity.is_none() || identity != ownership::identity(input),
            "won't write {}: it is the same file as the input {}",
            output.display(),
            input.display()
        );
    }
    Ok(())
}

/// Refuses to let a recording replace anything but a recording or an empty file.
pub fn ensure_recording_or_new(path: &Path) -> Result<()> {
    let path = &writer::once_folders_exist(path);
    if !path.is_file() {
        return Ok(());
    }
    let start = read_start(path, RECORDING_HEADER_BYTES)?;
    let text = String::from_utf8_lossy(&start);
    // Not parsed, since a recording from another release may not load in this one.
    let is_recording = numbered_lines(&text).any(|(_, line)| line.starts_with("made-by: tuicade "));
    ensure!(
        start.is_empty() || is_recording,
        "won't replace {}, which is not a recording: choose another name, or delete it",
        path.display()
    );
    Ok(())
}
