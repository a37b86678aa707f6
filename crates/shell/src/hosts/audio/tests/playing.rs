//! The audio thread, with a channel for a device.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::explosion;
use crate::hosts::audio::device::{Device, Lost};
use crate::hosts::audio::order::Order;
use crate::hosts::audio::playback::Playback;
use crate::hosts::audio::{Silence, Stereo};

/// Only a thread that has hung takes this long.
const HANG: Duration = Duration::from_mins(1);

impl Device for SyncSender<Vec<i16>> {
    fn write(&mut self, samples: &[i16]) -> Result<(), Lost> {
        self.send(samples.to_vec()).or(Err(Lost))
    }
}

/// Plays through each of these devices in turn, as the one before is lost.
fn playback<const N: usize>() -> (Playback, [Receiver<Vec<i16>>; N]) {
    let mut devices = Vec::new();
    let outputs = std::array::from_fn(|_| {
        let (device, output) = mpsc::sync_channel(0);
        devices.insert(0, device);
        output
    });
    (Playback::start(move || devices.pop().ok_or(Silence::NoDevice)), outputs)
}

fn bang() -> Order {
    Order { shots: [(explosion(), Stereo::ONE)].into(), ..Order::default() }
}

fn is_sound(samples: &[i16]) -> bool {
    samples.iter().any(|&sample| sample != 0)
}

fn bang_until(playback: &mut Playback, is_so: impl Fn(&Playback) -> bool) {
    let started = Instant::now();
    while !is_so(playback) {
        assert!(started.elapsed() < HANG);
        playback.send(bang());
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn the_device_is_fed_only_while_there_is_sound() {
    let (mut playback, [output]) = playback();
    playback.send(Order::default());
    playback.send(bang());
    assert!(is_sound(&output.recv_timeout(HANG).unwrap()));
    let writes = std::iter::from_fn(|| output.recv_timeout(Duration::from_millis(300)).ok());
    assert!(writes.take(400).count() < 400, "it never fell asleep");
}

#[test]
fn a_device_that_hangs_holds_up_neither_play_nor_exit() {
    let (mut playback, [_never_read]) = playback();
    for _ in 0..1000 {
        playback.send(bang());
    }
    assert_eq!(playback.silence(), None);
}

#[test]
fn with_no_device_it_says_why() {
    let (mut playback, []) = playback();
    bang_until(&mut playback, |playback| playback.silence() == Some(Silence::NoDevice));
}

#[test]
fn a_device_that_vanishes_is_reported_and_sound_comes_back_with_the_next() {
    let (mut playback, [first, second]) = playback();
    drop(first);
    bang_until(&mut playback, |playback| playback.silence() == Some(Silence::Lost));
    bang_until(&mut playback, |_| second.try_recv().is_ok_and(|samples| is_sound(&samples)));
    assert_eq!(playback.silence(), None);
}
