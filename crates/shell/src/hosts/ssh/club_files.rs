//! The club on disk: `club.json`, and a recording in `matches` for each match that it lists.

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
        ensure!(id.chars().all(|c| c.is_ascii_hexdigit()), "{id:?} is no match's id");
        Ok(self.0.join("matches").join(format!("{id}.script")))
    }

    pub fn load(&self) -> Result<Club> {
        document::load(&self.index())
    }

    pub fn recording(&self, id: &str) -> Result<Option<String>> {
        read_text(&self.recording_path(id)?)
    }

    pub fn save_recording(&self, id: &str, text: &str) -> Result<()> {
        files::write_private(&self.recording_path(id)?, text)
    }

    pub fn save_match(&self, record: MatchRecord, recording: Option<String>) -> Result<()> {
        if let Some(text) = recording.filter(|text| text.len() <= LONGEST_RECORDING_BYTES) {
            self.save_recording(&record.id, &text)?;
        }
        self.change(|club| club.enter(record))
    }

    /// Changes the club, and then deletes the recordings of the matches that it no longer lists.
    pub fn change(&self, change: impl FnOnce(&mut Club)) -> Result<()> {
        let mut dropped = Vec::new();
        document::update(&self.index(), |club: &mut Club| {
            dropped = club.matches.iter().map(|record| record.id.clone()).collect();
            change(club);
            dropped.retain(|id| club.matches.iter().all(|record| record.id != *id));
        })?;
        for id in dropped {
            // A private match has none.
            _ = fs::remove_file(self.recording_path(&id)?);
        }
        Ok(())
    }
}
