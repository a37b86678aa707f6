//! Plays through rodio on macOS and Windows, where the audio library is part of the system.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, nz};

use super::{Device, Lost};
use crate::hosts::audio::{RATE, Silence};

/// rodio's own choice is some 50 ms, which would be heard as lag.
const DEVICE_FRAMES: u32 = 512;
/// With the device's own buffer, this many writes come to about [`BUFFER`](super::BUFFER).
const MOST_QUEUED: usize = 3;
const POLL: Duration = Duration::from_millis(4);
const SAMPLE_RATE: SampleRate = SampleRate::new(RATE).unwrap();

pub struct Output {
    player: Player,
    lost: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

pub fn is_likely() -> bool {
    true
}

pub fn open() -> Result<Output, Silence> {
    let lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&lost);
    let mut sink = DeviceSinkBuilder::from_default_device()
        .or(Err(Silence::NoDevice))?
        .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
        .with_error_callback(move |_| flag.store(true, Ordering::Relaxed))
        .open_sink_or_fallback()
        .or(Err(Silence::Refused))?;
    sink.log_on_drop(false);
    Ok(Output { player: Player::connect_new(sink.mixer()), lost, _sink: sink })
}

impl Device for Output {
    fn write(&mut self, samples: &[i16]) -> Result<(), Lost> {
        let samples: Vec<_> = samples.iter().map(|&sample| f32::from(sample) / 32_768.0).collect();
        self.player.append(SamplesBuffer::new(nz!(2), SAMPLE_RATE, samples));
        while !self.lost.load(Ordering::Relaxed) {
            if self.player.len() < MOST_QUEUED {
                return Ok(());
            }
            thread::sleep(POLL);
        }
        Err(Lost)
    }
}
