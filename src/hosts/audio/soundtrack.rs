//! Sound as a WAV file, in game time.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::mixer::Mixer;
use super::order::Order;
use super::{BLOCK_FRAMES, CHANNELS, RATE};
use crate::arcade::{Audio, Settings};
use crate::sim::Ticks;

const BLOCKS_A_TICK: usize = (RATE / Ticks::PER_SECOND) as usize / BLOCK_FRAMES;
const _: () = assert!(BLOCKS_A_TICK * BLOCK_FRAMES * Ticks::PER_SECOND as usize == RATE as usize);

#[derive(Default)]
pub struct Soundtrack {
    mixer: Mixer,
    samples: Vec<i16>,
}

impl Soundtrack {
    /// Adds one tick of sound.
    pub fn hear(&mut self, audio: &Audio, settings: &Settings) {
        self.mixer.follow(&Order::new(audio, settings));
        self.mixer.mix(BLOCKS_A_TICK, &mut self.samples);
    }

    pub fn to_wav(&self) -> anyhow::Result<Vec<u8>> {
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
