//! The embedded sounds, each decoded when it is first played.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, Decoder};
use tuicade_engine::{GameInfo, Sounds, built_in_sounds, noise};

use super::{RATE, to_16_bits};

pub static UI_SOUNDS: Sounds = built_in_sounds!("$CARGO_MANIFEST_DIR/sounds");

/// One file's samples, in mono at the mixer's rate. Never empty.
pub type Clip = Arc<[i16]>;

#[derive(Clone, Copy, Debug)]
pub struct SoundId {
    /// `None` for one of the shell's own sounds.
    pub game: Option<&'static GameInfo>,
    pub name: &'static str,
}

type CacheKey = (Option<&'static str>, &'static str);

impl SoundId {
    pub fn files(self) -> Vec<&'static [u8]> {
        self.game.map_or(UI_SOUNDS, |game| game.sounds).variants(self.name)
    }

    /// A clip for each file that can be played.
    pub fn decode(self) -> impl Iterator<Item = Clip> {
        self.files().into_iter().filter_map(decode)
    }

    fn key(self) -> CacheKey {
        (self.game.map(|game| game.name), self.name)
    }
}

impl PartialEq for SoundId {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

/// Takes a WAV file at any rate. Of several channels, it keeps the first.
pub fn decode(file: &'static [u8]) -> Option<Clip> {
    let decoder = Decoder::new_wav(Cursor::new(file)).ok()?;
    let mono = UniformSourceIterator::new(decoder, ChannelCount::MIN, RATE);
    Some(mono.map(to_16_bits).collect::<Clip>()).filter(|clip| !clip.is_empty())
}

#[derive(Default)]
pub struct ClipCache(BTreeMap<CacheKey, Variants>);

impl ClipCache {
    /// One of a sound's variants, and never the same one twice running.
    pub fn pick(&mut self, sound: SoundId) -> Option<Clip> {
        let load = || Variants { clips: sound.decode().collect(), last: 0, picks: 0 };
        self.0.entry(sound.key()).or_insert_with(load).pick()
    }
}

struct Variants {
    clips: Vec<Clip>,
    last: usize,
    picks: i32,
}

impl Variants {
    fn pick(&mut self) -> Option<Clip> {
        self.picks = self.picks.wrapping_add(1);
        let others = self.clips.len().checked_sub(1)?;
        let skip = noise(self.picks, 0, 0) as usize % others.max(1);
        self.last = (self.last + 1 + skip) % self.clips.len();
        Some(self.clips[self.last].clone())
    }
}
