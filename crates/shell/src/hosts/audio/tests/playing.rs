//! The audio thread, with a channel for a device.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::{bang, peak};
use crate::hosts::audio::thread::AudioThread;
use crate::hosts::audio::update::MixUpdate;
use crate::hosts::audio::{AudioError, Stereo, TICK_FRAMES};

/// Only a thread that has hung takes this long.
const HANG: Duration = Duration::from_mins(1);

/// Opens each of these devices in turn, and hangs up on one when it lets it go.
fn audio_thread<const N: usize>() -> (AudioThread, [Receiver<Vec<f32>>; N]) {
    let mut devices = Vec::new();
    let outputs = std::array::from_fn(|_| {
        let (device, output) = mpsc::sync_channel(0);
        devices.insert(0, device);
        output
    });
    let audio = AudioThread::start(move |mut output, control| {
        let device = devices.pop().ok_or(AudioError::NoDevice)?;
        while control.keep_playing() {
            let tick = output.by_ref().take(2 * TICK_FRAMES).collect();
            device.send(tick).or(Err(AudioError::Lost))?;
            thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    });
    (audio, outputs)
}

fn bang_until(audio: &mut AudioThread, is_so: impl Fn(&AudioThread) -> bool) {
    let started = Instant::now();
    while !is_so(audio) {
        assert!(started.elapsed() < HANG);
        audio.send(bang(Stereo::ONE));
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_device_is_let_go_in_silence_and_the_next_sound_opens_one_and_starts_at_once() {
    let (mut audio, devices) = audio_thread::<2>();
    for device in devices {
        audio.send(MixUpdate::muted());
        audio.send(bang(Stereo::ONE));
        assert!(peak(&device.recv_timeout(HANG).unwrap()) > 0.1);
        let end = (0..5000).find_map(|_| device.recv_timeout(HANG).err());
        assert_eq!(end, Some(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn a_device_that_hangs_holds_up_neither_play_nor_exit() {
    let (mut audio, [_never_read]) = audio_thread();
    for _ in 0..1000 {
        audio.send(bang(Stereo::ONE));
    }
    assert_eq!(audio.error(), None);
}

#[test]
fn with_no_device_it_says_why() {
    let (mut audio, []) = audio_thread();
    bang_until(&mut audio, |audio| audio.error() == Some(AudioError::NoDevice));
}

#[test]
fn a_device_that_vanishes_is_reported_and_sound_comes_back_with_the_next() {
    let (mut audio, [first, second]) = audio_thread();
    drop(first);
    bang_until(&mut audio, |audio| audio.error() == Some(AudioError::Lost));
    bang_until(&mut audio, |_| second.try_recv().is_ok_and(|samples| peak(&samples) > 0.0));
    assert_eq!(audio.error(), None);
}
