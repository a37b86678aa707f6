//! Owners and identities of files on Windows, where a new file takes its folder's access list.

use std::fs::{self, File, Metadata, OpenOptions};
use std::path::{Path, PathBuf};

use super::writer::Readers;

pub fn options(_: Readers) -> OpenOptions {
    File::options()
}

pub fn copy(_: &Metadata, _: &File) {}

pub fn inherit_from_folder(_: &Path, _: &Path) {}

/// Hard links count as different files, which is safe: replacing one leaves the others whole.
pub fn identity(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().filter(|path| path.is_file())
}
