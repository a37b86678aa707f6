//! Reading and changing a stored file, whatever its format.

use std::io;
use std::path::Path;

use anyhow::{Result, ensure};

use super::lock::Lock;
use crate::hosts::files;

const MOST_BYTES: usize = 64 << 20;

pub fn check_version(path: &Path, version: i64, newest: i64) -> Result<()> {
    ensure!(version <= newest, "{} is from a newer tuicade (format {version})", path.display());
    Ok(())
}

/// The file's text without any byte-order mark, or none if it has never been saved.
pub fn read(path: &Path) -> Result<Option<String>> {
    read_up_to(path, MOST_BYTES)
}

pub fn read_up_to(path: &Path, most_bytes: usize) -> Result<Option<String>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let is_missing = |error: &io::Error| matches!(error.kind(), NotFound | NotADirectory);
    match files::read(path, most_bytes) {
        Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
        bytes => Ok(Some(files::text(path, bytes?)?.trim_start_matches('\u{feff}').to_owned())),
    }
}

/// Whether a save had its folder to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    UnderLock,
    WithoutLock,
}

/// Replaces a file's text with what `change` makes of it. If `change` fails, nothing is touched.
///
/// If the lock is stuck, the save goes ahead: the file stays whole, and at worst the holder undoes
/// this one change.
pub fn update(path: &Path, change: impl FnOnce(Option<String>) -> Result<String>) -> Result<Saved> {
    let lock = Lock::acquire(files::folder_of(path))?;
    files::write_private(path, change(read(path)?)?)?;
    Ok(if let Lock::Busy = lock { Saved::WithoutLock } else { Saved::UnderLock })
}
