//! Changing a file so that a kill or a full disk leaves the old text or the new, never less.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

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
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
        lock.lock()?;
        Ok(lock)
    };
    locked().with_context(|| format!("can't write in {}", folder.display()))
}

/// Replaces a file's text with what `change` makes of it. If `change` fails, nothing is touched.
pub fn update(path: &Path, change: impl FnOnce(Option<String>) -> Result<String>) -> Result<()> {
    let _lock = lock(folder_of(path))?;
    let text = change(read(path)?)?;
    replace(path, &text).with_context(|| format!("can't write {}", path.display()))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // People link their settings into a folder of dotfiles, and the link must survive.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut new = NamedTempFile::new_in(folder_of(&path))?;
    new.write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(&path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
