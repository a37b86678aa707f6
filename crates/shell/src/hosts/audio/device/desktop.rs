//! Plays through rodio on macOS and Windows, where the audio library is part of the system.

use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::Duration;
use std::{thread, vec};

use rodio::cpal::{self, BufferSize};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use super::{Device, Lost};
use crate::hosts::audio::{CHANNELS, RATE, Silence};

/// rodio's own choice is some 50 ms, which would be heard as lag.
const DEVICE_FRAMES: u32 = 512;
/// With the device's own buffer, this many writes come to about [`BUFFER`](super::BUFFER).
const MOST_QUEUED: usize = 2;
const POLL: Duration = Duration::from_millis(4);
/// A device that takes nothing for this long has gone. Its errors are no guide: most are passing.
const MOST_POLLS: u32 = 500;
/// What plays while nothing is queued. It is whole frames, or left and right would swap.
const GAP: usize = 64 * CHANNELS as usize;

pub struct Output {
    queue: SyncSender<Vec<i16>>,
    _sink: MixerDeviceSink,
}

pub fn is_likely() -> bool {
    true
}

pub fn open() -> Result<Output, Silence> {
    let mut sink = DeviceSinkBuilder::from_default_device()
        .or(Err(Silence::NoDevice))?
        .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .or(Err(Silence::Refused))?;
    sink.log_on_drop(false);
    let (queue, writes) = mpsc::sync_channel(MOST_QUEUED);
    sink.mixer().add(Feed { writes, playing: vec::IntoIter::default(), gap_left: 0 });
    Ok(Output { queue, _sink: sink })
}

impl Device for Output {
    /// Polls, since a device that has gone would leave a waiting send stuck for good.
    fn write(&mut self, samples: &[i16]) -> Result<(), Lost> {
        let mut samples = samples.to_vec();
        for _ in 0..MOST_POLLS {
            match self.queue.try_send(samples) {
                Err(TrySendError::Full(refused)) => samples = refused,
                sent => return sent.or(Err(Lost)),
            }
            thread::sleep(POLL);
        }
        Err(Lost)
    }
}

/// The queue's other end, which rodio reads on the device's own thread.
struct Feed {
    writes: Receiver<Vec<i16>>,
    playing: vec::IntoIter<i16>,
    gap_left: usize,
}

impl Iterator for Feed {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.playing.len() == 0 && self.gap_left == 0 {
            match self.writes.try_recv() {
                Ok(write) => self.playing = write.into_iter(),
                Err(_) => self.gap_left = GAP,
            }
        }
        self.gap_left = self.gap_left.saturating_sub(1);
        Some(self.playing.next().map_or(0.0, cpal::Sample::to_sample))
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(CHANNELS).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
