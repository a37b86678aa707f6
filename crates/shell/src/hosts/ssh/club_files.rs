//! The club on disk: `club.json`, and a recording in `matches` for each match that it lists.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::app::saved::{Club, MatchRecord};
use crate::hosts::files;
use crate::hosts::store::{document, read_text};

/// A longer recording is not kept. With the club's own limits, this bounds the folder at 64 MB.
const LONGEST_RECORDING_BYTES: usize = 250 << 10;

#[derive(Clone)]
pub struct ClubFiles(PathBuf);

impl ClubFiles {
    pub fn new(data: &Path) -> Self {
        Self(data.to_owned())
    }

    fn index(&self) -> PathBuf {
        self.0.join("club.json")
    }

    fn recording_path(&self, id: &str) -> Result<PathBuf> {
        ensure!(
            !id.is_empty() && id.chars().all(|c| c.is_ascii_hexdigit()),
            "{id:?} is no match's id"
        );
        Ok(self.0.join("matches").join(format!("{id}.script")))
    }

    pub fn load(&self) -> Result<Club> {
        document::load(&self.index())
    }

    pub fn recording(&self, id: &str) -> Result<Option<String>> {
        read_text(&self.recording_path(id)?)
    }

    pub fn save_match(&self, record: MatchRecord, recording: Option<String>) -> Result<()> {
        let recording = recording.filter(|text| text.len() <= LONGEST_RECORDING_BYTES);
        let recordings = recording.map(|text| (record.id.clone(), text)).into_iter().collect();
        self.add(&recordings, |club| club.enter(record))
    }

    pub fn change(&self, change: impl FnOnce(&mut Club)) -> Result<()> {
        self.add(&BTreeMap::new(), change)
    }

    /// Saves recordings by their ids and changes the club. Then deletes each recording, old or
    /// new, whose match the club does not list.
    pub fn add(
        &self,
        recordings: &BTreeMap<String, String>,
        change: impl FnOnce(&mut Club),
    ) -> Result<()> {
        for (id, text) in recordings {
            files::write_private(&self.recording_path(id)?, text)?;
        }
        let mut unlisted: Vec<_> = recordings.keys().cloned().collect();
        document::update(&self.index(), |club: &mut Club| {
            unlisted.extend(club.matches.iter().map(|record| record.id.clone()));
            change(club);
            unlisted.retain(|id| club.matches.iter().all(|record| record.id != *id));
        })?;
        for path in unlisted.iter().flat_map(|id| self.recording_path(id)) {
            // A private match has none.
            _ = fs::remove_file(path);
        }
        Ok(())
    }
}
