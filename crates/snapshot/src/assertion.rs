//! Compares a picture with its file, in a test. This is the only part that touches the system.

use std::io::{self, IsTerminal, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, process, thread};

use ratatui_core::buffer::Buffer;

use crate::{AsBuffer, Difference, Report, read, snap};

const UPDATE: &str = "UPDATE_SNAPSHOTS";
const REPORTS: &str = "SNAPSHOT_REPORTS";

/// Checks that a picture looks like the snapshot in `file`.
///
/// Under `cargo test`, a relative path starts at the package's folder. With `UPDATE_SNAPSHOTS=1`
/// in the environment, a snapshot that is missing or different is written instead.
///
/// A failure also leaves an HTML [`Report`] in `target/snapshot-reports`, or in the folder that
/// `SNAPSHOT_REPORTS` names. It is removed when the assertion next passes.
///
/// # Panics
/// If the snapshot is different, missing or damaged, or can't be written.
///
/// ```no_run
/// let buffer = ratatui::buffer::Buffer::with_lines(["Hello"]);
/// tuicade_snapshot::assert_snapshot(&buffer, "tests/screens/hello.snap");
/// ```
#[track_caller]
pub fn assert_snapshot(screen: &impl AsBuffer, file: impl AsRef<Path>) {
    if let Err(message) = Settings::from_environment().check(screen.as_buffer(), file.as_ref()) {
        panic!("{message}");
    }
}

struct Settings {
    update: bool,
    reports: PathBuf,
    /// The terminal's width, if the message goes to one that shows colour.
    color_columns: Option<u16>,
}

enum Mismatch {
    Different(Box<Difference>),
    /// There is no picture to compare with, for this reason.
    Unusable(String),
}

impl Settings {
    fn from_environment() -> Self {
        let set = |name| env::var_os(name).filter(|value| !value.is_empty());
        let has_color = io::stderr().is_terminal()
            && set("NO_COLOR").is_none()
            && set("TERM").is_none_or(|term| term != "dumb");
        let columns = || set("COLUMNS").and_then(|columns| columns.to_str()?.parse().ok());
        Self {
            update: set(UPDATE)
                .is_some_and(|value| !["0", "false", "no"].iter().any(|no| value == *no)),
            reports: set(REPORTS)
                .map_or_else(|| target_folder().join("snapshot-reports"), Into::into),
            color_columns: has_color.then(|| columns().unwrap_or(80)),
        }
    }

    fn check(&self, found: &Buffer, file: &Path) -> Result<(), String> {
        let snapshot = snap(found);
        let stored = match fs::read_to_string(file) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(format!("can't read {}: {error}", file.display()));
            }
            stored => stored.ok(),
        };
        if let Some(mismatch) = compare(stored.as_deref(), &snapshot, found) {
            if !self.update {
                return Err(self.explain(&mismatch, found, file));
            }
            replace(file, &snapshot)
                .map_err(|error| format!("can't write {}: {error}", file.display()))?;
        }
        // There is usually no report to remove.
        let _ = fs::remove_file(self.report_file(file));
        Ok(())
    }

    /// Writes the report, and gives the message to fail with.
    fn explain(&self, mismatch: &Mismatch, found: &Buffer, file: &Path) -> String {
        let name = file.display().to_string();
        let mut report = Report::new("A snapshot does not match");
        let mut lines = Vec::new();
        match mismatch {
            Mismatch::Different(difference) => {
                report.add_difference(&name, difference);
                lines.push(format!("{name} differs"));
                lines.extend(difference.to_string().lines().map(|line| format!("  {line}")));
                lines.extend(self.color_columns.map(|columns| difference.side_by_side(columns)));
            }
            Mismatch::Unusable(reason) => {
                report.add_picture(&name, &format!("The snapshot {reason}"), found);
                lines.push(format!("{name} {reason}"));
            }
        }
        let page = self.report_file(file);
        lines.push(match replace(&page, &report.to_string()) {
            Ok(()) => format!("Report: {}", page.display()),
            Err(error) => format!("Can't write the report {}: {error}", page.display()),
        });
        lines.push(format!("If the new picture is right, run the test again with {UPDATE}=1"));
        lines.join("\n")
    }

    /// The report's path repeats the snapshot's, under the package's name, so no two collide.
    fn report_file(&self, file: &Path) -> PathBuf {
        let mut path = self.reports.join(env::var_os("CARGO_PKG_NAME").unwrap_or_default());
        path.extend(file.components().filter(|part| matches!(part, Component::Normal(_))));
        path.with_added_extension("html")
    }
}

fn compare(stored: Option<&str>, snapshot: &str, found: &Buffer) -> Option<Mismatch> {
    match stored {
        None => Some(Mismatch::Unusable("does not exist".to_owned())),
        Some(stored) if stored == snapshot => None,
        Some(stored) => match read(stored) {
            Ok(expected) => {
                Difference::between(&expected, found).map(|d| Mismatch::Different(d.into()))
            }
            Err(error) => Some(Mismatch::Unusable(format!("can't be read: {error}"))),
        },
    }
}

/// Cargo marks its target folder with this file, wherever the folder is.
fn target_folder() -> PathBuf {
    let program = env::current_exe().unwrap_or_default();
    let marked = program.ancestors().find(|folder| folder.join("CACHEDIR.TAG").exists());
    marked.unwrap_or(Path::new("target")).to_owned()
}

/// Writes a file whole or not at all, through any symbolic link, and keeps its permissions.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = &fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let thread: String =
        format!("{:?}", thread::current().id()).matches(char::is_numeric).collect();
    let temporary = file.with_added_extension(format!("{}-{thread}.tmp", process::id()));
    let write = || {
        let mut new = fs::File::create_new(&temporary)?;
        new.write_all(text.as_bytes())?;
        if let Ok(old) = fs::metadata(file) {
            new.set_permissions(old.permissions())?;
        }
        new.sync_all()?;
        fs::rename(&temporary, file)
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;

    use super::*;

    fn settings(folder: &Path, update: bool) -> Settings {
        Settings { update, reports: folder.join("reports"), color_columns: None }
    }

    #[test]
    fn a_snapshot_is_stored_compared_and_updated() {
        let folder = tempfile::tempdir().unwrap();
        let (checking, updating) = (settings(folder.path(), false), settings(folder.path(), true));
        let file = folder.path().join("screens/a.snap");
        let [green, red] = ["ok".green(), "ok".red()].map(|span| Buffer::with_lines([span]));

        assert!(checking.check(&green, &file).unwrap_err().contains("does not exist"));
        assert!(!file.exists());
        updating.check(&green, &file).unwrap();
        checking.check(&green, &file).unwrap();

        let message = checking.check(&red, &file).unwrap_err();
        assert!(message.contains("style of \"ok\": expected green, found red"), "{message}");
        assert_eq!(fs::read_to_string(&file).unwrap(), snap(&green));
        let report = checking.report_file(&file);
        assert!(fs::read_to_string(&report).unwrap().contains("expected green, found red"));

        updating.check(&red, &file).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), snap(&red));
        assert!(!report.exists());
    }

    #[test]
    fn an_update_leaves_a_file_that_already_looks_right() {
        let folder = tempfile::tempdir().unwrap();
        let (file, buffer) = (folder.path().join("a.snap"), Buffer::with_lines(["ok"]));
        let with_crlf = snap(&buffer).replace('\n', "\r\n");
        fs::write(&file, &with_crlf).unwrap();
        settings(folder.path(), true).check(&buffer, &file).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), with_crlf);
    }

    #[test]
    fn a_damaged_snapshot_fails_with_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let (file, buffer) = (folder.path().join("a.snap"), Buffer::with_lines(["ok"]));
        fs::write(&file, snap(&buffer) + "<<<<<<< HEAD\n").unwrap();
        let message = settings(folder.path(), false).check(&buffer, &file).unwrap_err();
        assert!(message.contains("can't be read: line 5: expected a row number"), "{message}");
    }
}
