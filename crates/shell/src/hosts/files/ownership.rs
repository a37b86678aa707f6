//! Owners, modes and identities of files on Unix.

use std::fs::{self, File, Metadata, OpenOptions};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown, lchown};
use std::path::Path;

use super::writer::Readers;

pub fn options(readers: Readers) -> OpenOptions {
    let mut options = File::options();
    options.mode(if readers == Readers::Owner { 0o600 } else { 0o666 });
    options
}

/// Only root can give a file away. Anyone else keeps the group, through which a file is shared.
pub fn copy(old: &Metadata, new: &File) {
    _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
}

/// What is made under `sudo` in a player's folder must be the player's.
pub fn inherit_from_folder(new: &Path, folder: &Path) {
    if rustix::process::geteuid().is_root()
        && let Ok(folder) = fs::metadata(folder)
    {
        _ = lchown(new, Some(folder.uid()), Some(folder.gid()));
    }
}

/// What all the names of one regular file have in common.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().filter(Metadata::is_file).map(|file| (file.dev(), file.ino()))
}
