//! The scores file, and the scores that are waiting to go into it.
//!
//! Whoever holds the lock may have read the file already, and would undo a change made meanwhile.
//! So a score that can't get the lock goes into a file of its own in `scores.pending`. Every load
//! reads those too, and the next save that has the lock moves them in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};

use super::document;
use super::file::Saved;
use super::lock::Lock;
use crate::app::saved::{HighScore, Scoreboard, TableKey};
use crate::hosts::files;

/// Every stored score.
pub fn read_scores(path: &Path) -> Result<Scoreboard> {
    Ok(load(path)?.0)
}

pub fn save(path: &Path, table: &TableKey, high_score: HighScore) -> Result<Saved> {
    let lock = Lock::acquire(files::folder_of(path))?;
    if let Lock::Busy = lock {
        let mut scores = Scoreboard::default();
        scores.enter(table, high_score);
        let nanos = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{nanos:020}-{}.json", std::process::id());
        files::write_private(&pending_folder(path).join(name), document::to_text(scores)?)?;
        return Ok(Saved::WithoutLock);
    }
    rewrite(path, |scores| scores.enter(table, high_score))?;
    Ok(Saved::UnderLock)
}

/// Makes a change that can't wait in a file of its own, such as taking scores out.
pub fn change_scores(path: &Path, change: impl FnOnce(&mut Scoreboard)) -> Result<()> {
    let lock = Lock::acquire(files::folder_of(path))?;
    ensure!(
        !matches!(lock, Lock::Busy),
        "another tuicade is holding the lock on {}",
        path.display()
    );
    rewrite(path, change)
}

fn rewrite(path: &Path, change: impl FnOnce(&mut Scoreboard)) -> Result<()> {
    let (mut scores, merged) = load(path)?;
    change(&mut scores);
    files::write_private(path, document::to_text(scores)?)?;
    // One that stays is merged again, which changes nothing.
    for file in merged {
        _ = fs::remove_file(file);
    }
    Ok(())
}

/// The scores, and the pending files that are among them.
fn load(path: &Path) -> Result<(Scoreboard, Vec<PathBuf>)> {
    // These are read first, so that one being moved in right now is seen in one place or the other.
    let read = |file: PathBuf| Some((document::load::<Scoreboard>(&file).ok()?, file));
    let (pending, merged): (Vec<_>, _) = pending_files(path).into_iter().filter_map(read).unzip();
    let mut scores: Scoreboard = document::load(path)?;
    for waiting in pending {
        scores.merge(waiting);
    }
    Ok((scores, merged))
}

fn pending_folder(path: &Path) -> PathBuf {
    path.with_extension("pending")
}

/// Oldest first.
fn pending_files(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(pending_folder(path)).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    files
}
