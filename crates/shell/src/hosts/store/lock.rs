//! The lock that makes copies of the program save one at a time.

use std::collections::BTreeSet;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::hosts::files;

const FILE_NAME: &str = ".lock";
/// A save holds the lock for milliseconds, so a holder that takes this long is stopped or hung.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(5);

/// Folders whose lock was not got last time. They are tried without waiting, or a queue of saves
/// would wait once for each.
static STUCK: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub enum Lock {
    /// Released when dropped.
    Held { _file: File },
    /// Another program has it, and has not let go in time.
    Busy,
}

impl Lock {
    /// Locks `folder`, which is made if need be.
    pub fn acquire(folder: &Path) -> Result<Self> {
        let cant_write = || format!("can't write in {}", folder.display());
        let stuck = || STUCK.lock().unwrap_or_else(PoisonError::into_inner);
        let file = files::open_for_locking(&folder.join(FILE_NAME)).with_context(cant_write)?;
        let wait = if stuck().remove(folder) { Duration::ZERO } else { LONGEST_WAIT };
        let deadline = Instant::now() + wait;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self::Held { _file: file }),
                Err(TryLockError::Error(error)) => return Err(error).with_context(cant_write),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(RETRY_EVERY);
                }
                Err(TryLockError::WouldBlock) => {
                    stuck().insert(folder.to_owned());
                    return Ok(Self::Busy);
                }
            }
        }
    }
}
