//! Sound as a WAV file, in game time.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::mixer::{Mixer, MixerOutput};
use super::update::MixUpdate;
use super::{RATE, STEREO, TICK_FRAMES, to_16_bits};
use crate::app::{App, Audio, Settings};

pub struct WavRecorder {
    mixer: Mixer,
    output: MixerOutput,
    samples: Vec<i16>,
}

impl Default for WavRecorder {
    fn default() -> Self {
        let mut mixer = Mixer::default();
        Self { output: mixer.connect(), mixer, samples: Vec::new() }
    }
}

impl WavRecorder {
    /// Adds one tick of sound. Call before every tick.
    pub fn record(&mut self, app: &mut App) {
        self.mix(&app.take_audio(), app.settings());
    }

    /// Leaves one tick out. It is mixed all the same, since its sounds may run on.
    pub fn skip(&mut self, app: &mut App) {
        let kept = self.samples.len();
        self.record(app);
        self.samples.truncate(kept);
    }

    pub(super) fn mix(&mut self, audio: &Audio, settings: &Settings) {
        self.mixer.apply(&MixUpdate::new(audio, settings));
        let tick = self.output.by_ref().take(TICK_FRAMES * usize::from(STEREO.get()));
        self.samples.extend(tick.map(to_16_bits));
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
            channels: STEREO.get(),
            sample_rate: RATE.get(),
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
