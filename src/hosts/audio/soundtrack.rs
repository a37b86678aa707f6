//! Sound as a WAV file, in game time.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::mixer::Mixer;
use super::order::Order;
use super::{CHANNELS, RATE};
use crate::arcade::{Arcade, Audio, Settings};
use crate::sim::Ticks;

#[derive(Default)]
pub struct Soundtrack {
    mixer: Mixer,
    samples: Vec<i16>,
    /// What is still to be left out. It is mixed all the same, since its sounds may run on.
    lead_in: Ticks,
}

impl Soundtrack {
    pub fn starting_at(lead_in: Ticks) -> Self {
        Self { lead_in, ..Self::default() }
    }

    /// Adds one tick of sound. Call before every tick.
    pub fn attend(&mut self, arcade: &mut Arcade) {
        self.hear(&arcade.take_audio(), arcade.settings());
    }

    pub(super) fn hear(&mut self, audio: &Audio, settings: &Settings) {
        self.mixer.follow(&Order::new(audio, settings));
        self.mixer.mix(&mut self.samples);
        if self.lead_in > Ticks::ZERO {
            self.lead_in = self.lead_in - Ticks::ONE;
            self.samples.clear();
        }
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
