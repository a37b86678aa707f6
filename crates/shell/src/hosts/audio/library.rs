//! The embedded sounds, each decoded when it is first played.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};
use rodio::Decoder;
use tuicade_engine::noise;

pub static SOUNDS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/../../sounds");

/// One file's samples, in mono at the mixer's rate.
pub type Clip = Arc<[f32]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sound {
    /// A game's name, or `app`.
    pub folder: &'static str,
    pub name: &'static str,
}

impl Sound {
    /// `NAME.wav`, or else `NAME-1.wav`, `NAME-2.wav` and so on.
    pub fn files(self) -> Vec<&'static File<'static>> {
        let file = |tail: &str| SOUNDS.get_file(format!("{}/{}{tail}.wav", self.folder, self.name));
        match file("") {
            Some(only) => vec![only],
            None => (1..u8::MAX).map_while(|number| file(&format!("-{number}"))).collect(),
        }
    }
}

pub fn decode(file: &'static File) -> Clip {
    Decoder::new_wav(Cursor::new(file.contents())).expect("embedded sounds are WAV files").collect()
}

#[derive(Default)]
pub struct Library(BTreeMap<Sound, Variants>);

impl Library {
    /// One of a sound's variants, and never the same one twice running.
    pub fn pick(&mut self, sound: Sound) -> Option<Clip> {
        self.0.entry(sound).or_insert_with(|| Variants::load(sound)).pick()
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
