//! Plays a recording to any moment, forwards or back.

use tuicade_engine::{MapError, Match, Ticks};

use super::recording::Recording;

/// Rules only run forwards, so going back means going on from a copy of the match. This many are
/// kept, however long it is.
const BOOKMARKS: u32 = 16;

pub struct ReplayPlayer {
    recording: Recording,
    game: Match,
    /// Evenly spaced from the start, as far as the match has been played.
    bookmarks: Vec<Match>,
}

impl ReplayPlayer {
    pub fn new(recording: Recording) -> Result<Self, MapError> {
        let game = recording.match_config.start()?;
        Ok(Self { recording, bookmarks: vec![game.clone()], game })
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn has_ended(&self) -> bool {
        self.game.now() >= self.recording.length() || self.game.is_over()
    }

    /// Goes to a moment, or to the end if that is sooner.
    pub fn seek(&mut self, target: Ticks) {
        let spacing = Ticks(self.recording.length().0 / BOOKMARKS + 1);
        let nearest = self.bookmarks.iter().rfind(|bookmark| bookmark.now() <= target);
        let is_nearer = |mark: &&Match| target < self.game.now() || self.game.now() < mark.now();
        if let Some(bookmark) = nearest.filter(is_nearer) {
            self.game = bookmark.clone();
        }
        while self.game.now() < target && !self.has_ended() {
            self.recording.step(&mut self.game);
            if self.game.now() == spacing * self.bookmarks.len() as u32 {
                self.bookmarks.push(self.game.clone());
            }
        }
    }
}
