//! The one way to write a file: a kill or a full disk leaves the old content or the new.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::ownership;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Who may read a new file. An existing file keeps its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Whoever the umask allows.
    Usual,
    Owner,
}

/// Writes a file whole or not at all, through symbolic links, keeping its owner and mode. Missing
/// folders are made. A device or a pipe is written to directly.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref(), Readers::Usual).with_context(|| cant_write(path))
}

/// As [`write()`], but only its owner can read a new file.
pub fn write_private(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref(), Readers::Owner).with_context(|| cant_write(path))
}

/// As [`write()`], for output too large to hold in memory. If `fill` fails, nothing changes.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // Filling may take minutes, and an unnamed file leaves nothing behind after Ctrl-C.
    let mut spool = BufWriter::new(spool_for(path).with_context(|| cant_write(path))?);
    fill(&mut spool).map_err(|error| match error.downcast::<io::Error>() {
        Ok(error) => anyhow::Error::new(error).context(cant_write(path)),
        Err(other) => other,
    })?;
    let copied = spool.rewind().and_then(|()| replace(path, spool.get_ref(), Readers::Usual));
    copied.with_context(|| cant_write(path))
}

/// Finds out now whether a later [`write()`] can work, without making or changing the file.
pub fn check_writable(path: &Path) -> Result<()> {
    spool_for(path).map(drop).with_context(|| cant_write(path))
}

/// Makes a folder and any missing above it.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let folder = &follow_links(folder)?;
    if folder.file_name().is_some() {
        create_folder(folder_of(folder))?;
    }
    match fs::create_dir(folder) {
        Ok(()) => ownership::inherit_from_folder(folder, folder_of(folder)),
        // Another copy of the program has just made it.
        Err(_) if folder.is_dir() => {}
        Err(_) if folder.exists() => return Err(io::ErrorKind::NotADirectory.into()),
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Opens a file whose only use is to be locked, making it and its folder if need be.
pub fn open_for_locking(path: &Path) -> io::Result<File> {
    create_folder(folder_of(path))?;
    // Windows locks nothing that is open only to append, and NFS nothing that is open only to read.
    let mut options = File::options();
    options.read(true).write(true);
    if let Ok(new) = options.clone().create_new(true).open(path) {
        ownership::inherit_from_folder(path, folder_of(path));
        return Ok(new);
    }
    // Release 0.1 left a lock file that only root can write, if it was run under `sudo`.
    options.create(true).open(path).or_else(|error| File::open(path).map_err(|_| error))
}

/// What `path` will name once its folders are made: `missing/../a` is `a`.
pub fn once_folders_exist(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && resolved.file_name().is_some() && !resolved.exists() {
            resolved.pop();
        } else {
            resolved.push(part);
        }
    }
    resolved
}

fn cant_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}

/// Where the bytes for a path go.
enum Target {
    /// A device or a pipe, which can't be replaced.
    Stream,
    /// A regular file in a folder that exists, and its metadata if it exists too.
    File(PathBuf, Option<Metadata>),
}

impl Target {
    fn prepare(path: &Path) -> io::Result<Self> {
        if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let path = &once_folders_exist(path);
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => return Ok(Self::Stream),
            // A rename would replace even a read-only file.
            Some(_) => drop(File::options().write(true).open(path)?),
            None => {}
        }
        let path = follow_links(path)?;
        create_folder(folder_of(&path))?;
        Ok(Self::File(path, old))
    }
}

fn spool_for(path: &Path) -> io::Result<File> {
    match Target::prepare(path)? {
        Target::Stream => tempfile::tempfile(),
        Target::File(path, _) => tempfile::tempfile_in(folder_of(&path)),
    }
}

fn replace(path: &Path, mut content: impl Read, readers: Readers) -> io::Result<()> {
    let Target::File(path, old) = Target::prepare(path)? else {
        return io::copy(&mut content, &mut File::options().write(true).open(path)?).map(drop);
    };
    let folder = folder_of(&path);
    let mut new = temporary_in(folder, if old.is_some() { Readers::Owner } else { readers })?;
    io::copy(&mut content, new.as_file_mut())?;
    match old {
        Some(old) => {
            ownership::copy(&old, new.as_file());
            new.as_file().set_permissions(old.permissions())?;
        }
        None => ownership::inherit_from_folder(new.path(), folder),
    }
    new.as_file().sync_all()?;
    new.persist(&path)?;
    // Makes the rename outlast a power cut. Windows and some file systems can't sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn temporary_in(folder: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    let create = |path: &Path| ownership::options(readers).write(true).create_new(true).open(path);
    tempfile::Builder::new().prefix(".tuicade-").make_in(folder, create)
}

/// Where a chain of symbolic links ends. Unlike `canonicalize`, the end need not exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
