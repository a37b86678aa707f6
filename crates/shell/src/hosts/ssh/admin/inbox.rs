//! How `tuicade admin` reaches a server: by files in the `admin` folder of its data.
//!
//! A running server holds a shared lock on `admin/lock`, and looks for `NAME.command` files. It
//! answers each with `NAME.answer`. Only the folder's owner can write there, and nothing listens on
//! any socket.
//!
//! It also holds `admin/server.lock` alone. A second server would take some of the commands, and
//! would not see the first one's bans.

use std::fs::{self, File, TryLockError};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::sync::Notify;
use tracing::warn;

use super::{AdminCommand, execute};
use crate::hosts::files;
use crate::hosts::ssh::state::ServerState;
use crate::hosts::store::read_text;

const SERVER_POLL_INTERVAL: Duration = Duration::from_millis(250);
const CLIENT_POLL_INTERVAL: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A server that has just stopped may not have let go of its last lock.
const LONGEST_HANDOVER: Duration = Duration::from_secs(1);

type Answer = Result<String, String>;

/// The `admin` folder and its lock files.
pub struct Inbox {
    folder: PathBuf,
    lock: File,
    /// Locked only at the server's end.
    server_lock: File,
}

/// Whether a server is using a data folder.
pub enum ServerStatus {
    Running(Inbox),
    /// No server can start while this is held.
    Stopped(Inbox),
}

pub fn server_status(data: &Path) -> Result<ServerStatus> {
    let inbox = Inbox::new(data)?;
    // A shared lock is refused only while another `admin` works on a stopped server.
    inbox.lock_shared()?;
    inbox.lock.unlock()?;
    match inbox.lock.try_lock() {
        Ok(()) => Ok(ServerStatus::Stopped(inbox)),
        Err(TryLockError::WouldBlock) => Ok(ServerStatus::Running(inbox)),
        Err(TryLockError::Error(error)) => {
            Err(error).context("can't tell whether a server is running")
        }
    }
}

impl Inbox {
    fn new(data: &Path) -> Result<Self> {
        let folder = data.join("admin");
        let open = || {
            files::create_folder(&folder)?;
            keep_private(&folder)?;
            let open = |name| files::open_for_locking(&folder.join(name));
            open("lock").and_then(|lock| Ok((lock, open("server.lock")?)))
        };
        let (lock, server_lock) = open().with_context(|| {
            format!("can't use {}, which is for its owner alone", folder.display())
        })?;
        Ok(Self { folder, lock, server_lock })
    }

    fn lock_shared(&self) -> Result<()> {
        ensure!(
            lock_within(LONGEST_WAIT, || self.lock.try_lock_shared()),
            "a `tuicade admin` that is stopped or hung holds {}",
            self.folder.display()
        );
        Ok(())
    }

    fn files(&self, extension: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path());
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
    }

    /// The server's end. Whatever an earlier server left unanswered is thrown away.
    pub fn open(data: &Path) -> Result<Self> {
        let inbox = Self::new(data)?;
        ensure!(
            lock_within(LONGEST_HANDOVER, || inbox.server_lock.try_lock()),
            "another server is running on {}: stop it, or name another folder with --data",
            data.display()
        );
        inbox.lock_shared()?;
        for stale in [inbox.files("command"), inbox.files("answer")].concat() {
            _ = fs::remove_file(stale);
        }
        Ok(inbox)
    }

    /// Answers commands on a thread of its own, since some wait for players to leave. What it
    /// returns is notified after each.
    pub fn serve(self, state: Arc<ServerState>) -> Arc<Notify> {
        let command_done = Arc::new(Notify::new());
        let done = Arc::clone(&command_done);
        thread::spawn(move || {
            loop {
                for file in self.files("command") {
                    if let Err(error) = answer(&state, &file) {
                        warn!(?file, %error, "can't answer an admin command");
                    }
                    done.notify_one();
                }
                thread::sleep(SERVER_POLL_INTERVAL);
            }
        });
        command_done
    }

    /// Sends a command, and waits for its answer.
    pub(super) fn ask(&self, command: &AdminCommand) -> Result<String> {
        let file = self.folder.join(format!("{:016x}.command", rand::random::<u64>()));
        files::write_private(&file, serde_json::to_string(command)?)?;
        let (began, answer_file) = (Instant::now(), file.with_extension("answer"));
        while began.elapsed() < LONGEST_WAIT {
            let has_stopped = self.lock.try_lock().is_ok();
            if let Some(text) = read_text(&answer_file)? {
                _ = fs::remove_file(answer_file);
                return serde_json::from_str::<Answer>(&text)?.map_err(|error| anyhow!(error));
            } else if has_stopped {
                // A server with nobody on can be gone before it has answered.
                _ = fs::remove_file(&file);
                ensure!(
                    matches!(command, AdminCommand::Drain),
                    "the server stopped before it answered"
                );
                return Ok(String::new());
            }
            thread::sleep(CLIENT_POLL_INTERVAL);
        }
        _ = fs::remove_file(file);
        bail!("the server did not answer in {} s", LONGEST_WAIT.as_secs())
    }

    pub(super) fn wait_for_exit(&self) -> io::Result<()> {
        self.lock.unlock()?;
        self.lock.lock()
    }
}

/// False if someone else still holds the lock. A file system without locks can still serve.
fn lock_within(limit: Duration, try_lock: impl Fn() -> Result<(), TryLockError>) -> bool {
    let began = Instant::now();
    while let Err(TryLockError::WouldBlock) = try_lock() {
        if began.elapsed() >= limit {
            return false;
        }
        thread::sleep(CLIENT_POLL_INTERVAL);
    }
    true
}

/// Removes a command's file, and gives its text if it can be trusted.
fn take_command(file: &Path, data: &Path) -> Result<String> {
    let text = is_from_the_owner(file, data).then(|| read_text(file));
    fs::remove_file(file)?;
    Ok(text.context("it is not from the data folder's owner")??.unwrap_or_default())
}

/// Carries out the command in `file`, and writes the answer beside it.
pub(super) fn answer(state: &ServerState, file: &Path) -> Result<()> {
    let text = take_command(file, &state.data)?;
    let command = serde_json::from_str(&text).context("the server is an older or newer release");
    // If this thread ended it would drop the lock, and the server would seem to have stopped.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| execute(state, command?)))
        .unwrap_or_else(|_| Err(anyhow!("the command crashed: see the server's log")));
    let answer: Answer = outcome.map_err(|error| format!("{error:#}"));
    files::write_private(&file.with_extension("answer"), serde_json::to_string(&answer)?)
}

#[cfg(unix)]
fn keep_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
}

/// Anyone who may write in the data folder could put an `admin` folder of their own there.
#[cfg(unix)]
fn is_from_the_owner(file: &Path, data: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let trusted =
        [fs::metadata(data).map_or(0, |it| it.uid()), rustix::process::geteuid().as_raw(), 0];
    fs::symlink_metadata(file).is_ok_and(|it| it.is_file() && trusted.contains(&it.uid()))
}

/// A new folder takes the access list of the data folder, which is in its owner's profile.
#[cfg(windows)]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn keep_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(windows)]
fn is_from_the_owner(file: &Path, _data: &Path) -> bool {
    file.is_file()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, chown, symlink};

    use tempfile::TempDir;

    use super::*;

    const NOBODY: u32 = 65534;

    #[test]
    fn the_folder_is_closed_to_others_even_if_it_was_left_open() {
        let data = TempDir::new().unwrap();
        let folder = data.path().join("admin");
        fs::create_dir(&folder).unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
        Inbox::open(data.path()).unwrap();
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }

    #[test]
    fn a_second_server_is_refused_while_the_first_runs_and_leaves_its_commands_alone() {
        let data = TempDir::new().unwrap();
        let (first, command) =
            (Inbox::open(data.path()).unwrap(), data.path().join("admin/1.command"));
        fs::write(&command, "").unwrap();
        let refusal = Inbox::open(data.path()).err().unwrap().to_string();
        assert!(refusal.starts_with("another server is running on") && command.exists());
        drop(first);
        Inbox::open(data.path()).unwrap();
    }

    #[test]
    fn only_a_plain_file_of_the_owners_is_a_command() {
        let data = TempDir::new().unwrap();
        let [own, link, foreign] = ["own", "link", "foreign"].map(|name| data.path().join(name));
        let take = |file: &Path| take_command(file, data.path()).ok();
        fs::write(&own, "drain").unwrap();
        symlink(&own, &link).unwrap();
        assert_eq!((take(&link), link.exists()), (None, false));
        assert_eq!(take(&own).as_deref(), Some("drain"));

        // Only root can give a file away.
        fs::write(&foreign, "drain").unwrap();
        if rustix::process::geteuid().is_root() && chown(&foreign, Some(NOBODY), None).is_ok() {
            assert_eq!((take(&foreign), foreign.exists()), (None, false));
        }
    }
}
