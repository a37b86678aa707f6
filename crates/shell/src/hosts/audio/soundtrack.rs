//! Sound as a WAV file, in game time.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::mixer::Mixer;
use super::order::Order;
use super::{CHANNELS, RATE};
use crate::app::{App, Audio, Settings};

#[derive(Default)]
pub struct Soundtrack {
    mixer: Mixer,
    samples: Vec<i16>,
}

impl Soundtrack {
    /// Adds one tick of sound. Call before every tick.
    pub fn attend(&mut self, app: &mut App) {
        self.hear(&app.take_audio(), app.settings());
    }

    /// Leaves one tick out. It is mixed all the same, since its sounds may run on.
    pub fn skip(&mut self, app: &mut App) {
        let kept = self.samples.len();
        self.attend(app);
        self.samples.truncate(kept);
    }

    pub(super) fn hear(&mut self, audio: &Audio, settings: &Settings) {
        self.mixer.follow(&Order::new(audio, settings));
        self.mixer.mix(&mut self.samples);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.samples.as_slice())
    }

    pub fn to_wav(&self) -> anyhow::Result<Vec<u8>> {
        anyhow::ensure!(
            !self.samples.is_empty(),
            "the run ended before there was anything to hear"
        );
        let spec = WavSpec {
            channels: CHANNELS,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec)?;
        for &sample in &self.samples {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}
