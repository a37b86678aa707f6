//! Runs the program with no terminal and no environment, as a CI job might.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// A folder to run commands in.
pub struct Shell {
    folder: PathBuf,
    _scratch: Option<TempDir>,
}

impl Shell {
    pub fn in_empty_folder() -> Self {
        let scratch = TempDir::new().unwrap();
        Self { folder: scratch.path().to_owned(), _scratch: Some(scratch) }
    }

    pub fn in_repository() -> Self {
        Self { folder: env!("CARGO_MANIFEST_DIR").into(), _scratch: None }
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(file), contents).unwrap();
    }

    /// `tuicade` with these arguments, separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tuicade"));
        command.args(arguments.split_whitespace()).env_clear().current_dir(&self.folder);
        command
    }

    /// The output of a command that must work, and complain of nothing.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && complaint.is_empty(), "{arguments}\n{complaint}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.output(arguments)).unwrap()
    }

    /// Checks that a command exits with `code`, prints nothing, and complains of `cause`.
    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, code: i32, cause: &str) {
        let output = self.command(arguments).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(complaint.contains(cause), "{arguments}\nexpected: {cause}\nfound: {complaint}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{arguments}");
    }
}
