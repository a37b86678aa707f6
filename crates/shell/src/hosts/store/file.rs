//! Changing a file so that a kill or a full disk leaves the old text or the new, never less.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::hosts::files;

const MOST_BYTES: usize = 64 << 20;

/// The version of every stored format. A later one must migrate this one.
pub const VERSION: i64 = 1;

pub fn check_version(path: &Path, version: i64) -> Result<()> {
    ensure!(version <= VERSION, "{} is from a newer tuicade (format {version})", path.display());
    Ok(())
}

/// The file's text without any byte-order mark, or none if it has never been saved.
pub fn read(path: &Path) -> Result<Option<String>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let is_missing = |error: &io::Error| matches!(error.kind(), NotFound | NotADirectory);
    match files::read(path, MOST_BYTES) {
        Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
        bytes => Ok(Some(files::text(path, bytes?)?.trim_start_matches('\u{feff}').to_owned())),
    }
}

/// Makes a folder if need be, and keeps other copies of the program out until the lock is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let locked = || -> io::Result<File> {
        files::create_folder(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
        lock.lock()?;
        Ok(lock)
    };
    locked().with_context(|| format!("can't write in {}", folder.display()))
}

/// Replaces a file's text with what `change` makes of it. If `change` fails, nothing is touched.
pub fn update(path: &Path, change: impl FnOnce(Option<String>) -> Result<String>) -> Result<()> {
    let _lock = lock(files::folder_of(path))?;
    let text = change(read(path)?)?;
    files::write_private(path, text)
}
