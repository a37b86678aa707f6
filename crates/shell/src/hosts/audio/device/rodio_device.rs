//! Plays through rodio's own device: on macOS and Windows, where the audio library is part of
//! the system, and anywhere with the `rodio-device` feature.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, Source};

use crate::hosts::audio::AudioError;
use crate::hosts::audio::mixer::MixerOutput;
use crate::hosts::audio::thread::MixControl;

/// rodio's own choice is some 50 ms, which would be heard as lag.
const DEVICE_FRAMES: u32 = 512;
/// A device that takes no samples for this long has gone. Its errors are no guide: most are
/// passing, as when it follows a change of the default device.
const TIMEOUT: Duration = Duration::from_secs(2);
/// How often a working device shows that it is.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub fn may_exist() -> bool {
    true
}

pub fn play(output: MixerOutput, control: &mut MixControl) -> Result<(), AudioError> {
    let mut sink = DeviceSinkBuilder::from_default_device()
        .or(Err(AudioError::NoDevice))?
        .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .or(Err(AudioError::Refused))?;
    sink.log_on_drop(false);

    let last_heard = Arc::new(Mutex::new(Instant::now()));
    let heard = Arc::clone(&last_heard);
    sink.mixer().add(output.periodic_access(HEARTBEAT, move |_| *lock(&heard) = Instant::now()));
    // The device's own thread does the mixing, so this one need only pass on the updates.
    while control.keep_playing() {
        if lock(&last_heard).elapsed() > TIMEOUT {
            return Err(AudioError::Lost);
        }
        control.wait_for_update(HEARTBEAT);
    }
    Ok(())
}

fn lock(time: &Mutex<Instant>) -> MutexGuard<'_, Instant> {
    time.lock().expect("the lock is only held to copy")
}
