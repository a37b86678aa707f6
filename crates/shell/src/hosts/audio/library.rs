//! The embedded sounds, each decoded when it is first played.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use rodio::Decoder;
use tuicade_engine::{GameInfo, Sounds, built_in_sounds, noise};

pub static UI_SOUNDS: Sounds = built_in_sounds!("$CARGO_MANIFEST_DIR/sounds");

/// One file's samples, in mono at the mixer's rate.
pub type Clip = Arc<[f32]>;

#[derive(Clone, Copy, Debug)]
pub struct Sound {
    /// `None` for one of the shell's own sounds.
    pub game: Option<&'static GameInfo>,
    pub name: &'static str,
}

impl Sound {
    pub fn files(self) -> Vec<&'static [u8]> {
        self.game.map_or(UI_SOUNDS, |game| game.sounds).variants(self.name)
    }

    fn key(self) -> Key {
        (self.game.map(|game| game.name), self.name)
    }
}

type Key = (Option<&'static str>, &'static str);

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

pub fn decode(file: &'static [u8]) -> Clip {
    Decoder::new_wav(Cursor::new(file)).expect("embedded sounds are WAV files").collect()
}

#[derive(Default)]
pub struct Library(BTreeMap<Key, Variants>);

impl Library {
    /// One of a sound's variants, and never the same one twice running.
    pub fn pick(&mut self, sound: Sound) -> Option<Clip> {
        self.0.entry(sound.key()).or_insert_with(|| Variants::load(sound)).pick()
    }
}

struct Variants {
    clips: Vec<Clip>,
    last: usize,
    picks: i32,
}

impl Variants {
    fn load(sound: Sound) -> Self {
        Self { clips: sound.files().into_iter().map(decode).collect(), last: 0, picks: 0 }
    }

    fn pick(&mut self) -> Option<Clip> {
        self.picks = self.picks.wrapping_add(1);
        let others = self.clips.len().checked_sub(1)?;
        let skip = noise(self.picks, 0, 0) as usize % others.max(1);
        self.last = (self.last + 1 + skip) % self.clips.len();
        Some(self.clips[self.last].clone())
    }
}
