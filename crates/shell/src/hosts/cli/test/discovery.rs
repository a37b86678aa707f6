//! Finds the scripts and snapshots under some folders.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::hosts::cli::compare;

const SCRIPT: &str = "script";
const SNAP: &str = "snap";

#[derive(Default)]
pub struct Suite {
    pub scripts: BTreeSet<PathBuf>,
    pub snapshots: BTreeSet<PathBuf>,
    /// By their real paths, since links can lead in a circle.
    visited: BTreeSet<PathBuf>,
}

impl Suite {
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut suite = Self::default();
        for path in paths {
            let name = path.display();
            fs::metadata(path).with_context(|| format!("can't read {name}"))?;
            ensure!(
                path.is_dir() || has_extension(path, SCRIPT),
                "{name} is not a folder or a .{SCRIPT} file"
            );
            suite.add(path)?;
        }
        Ok(suite)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            let cant_read = || format!("can't read {}", path.display());
            if self.visited.insert(path.canonicalize().with_context(cant_read)?) {
                let list = || fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect();
                let entries: std::io::Result<BTreeSet<_>> = list();
                entries.with_context(cant_read)?.iter().try_for_each(|entry| self.add(entry))?;
            }
        } else if has_extension(path, SCRIPT) {
            self.scripts.insert(path.to_owned());
        } else if has_extension(path, SNAP) {
            self.snapshots.insert(path.to_owned());
        }
        Ok(())
    }

    /// Our snapshots that have no script. Other tools name their files `.snap` too.
    pub fn orphans(&self) -> impl Iterator<Item = &PathBuf> {
        let wanted: BTreeSet<_> = self.scripts.iter().map(|script| snapshot_of(script)).collect();
        let unwanted = self.snapshots.iter().filter(move |&file| !wanted.contains(file));
        unwanted.filter(|file| compare::read_text(file).is_ok_and(|text| is_ours(&text)))
    }
}

pub fn snapshot_of(script: &Path) -> PathBuf {
    script.with_extension(SNAP)
}

/// True of a damaged snapshot too, but not of one inside a file of insta's.
pub fn is_ours(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    !text.starts_with("---") && text.lines().any(|line| line.starts_with("tuicade snap "))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
