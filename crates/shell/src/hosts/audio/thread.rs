//! The audio thread. It holds a device only while there is sound, and sleeps while there is none.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::AudioError;
use super::mixer::{Mixer, MixerOutput};
use super::update::MixUpdate;

/// The device is closed, so that it and its sound server can sleep.
const CLOSE_AFTER_SILENCE: Duration = Duration::from_secs(3);
/// A device that has hung makes updates pile up. Past this many, they are dropped.
const MOST_UPDATES: usize = 32;
/// How often to try a device that fails, while there are sounds to play.
const RETRY: Duration = Duration::from_secs(2);

type Status = Arc<Mutex<Option<AudioError>>>;

/// The game loop's end of the audio thread. Nothing here waits, not even dropping it.
pub struct AudioThread {
    updates: SyncSender<MixUpdate>,
    status: Status,
    last_sent: MixUpdate,
}

impl AudioThread {
    /// For each stretch of sound, the thread calls `play`. That opens a device, and plays the
    /// output through it for as long as [`MixControl::keep_playing`] says.
    pub fn start(
        play: impl FnMut(MixerOutput, &mut MixControl) -> Result<(), AudioError> + Send + 'static,
    ) -> Self {
        let (updates, inbox) = mpsc::sync_channel(MOST_UPDATES);
        let status = Status::default();
        let (mixer, last_sound) = (Mixer::default(), Instant::now());
        let control = MixControl { mixer, inbox, status: status.clone(), last_sound };
        thread::spawn(move || control.run(play));
        Self { updates, status, last_sent: MixUpdate::default() }
    }

    /// Leaves the thread asleep when the update would change nothing.
    pub fn send(&mut self, update: MixUpdate) {
        let is_news = update != self.last_sent || update.makes_sound();
        if is_news && self.updates.try_send(update.clone()).is_ok() {
            self.last_sent = update;
        }
    }

    pub fn error(&self) -> Option<AudioError> {
        *self.status.lock().expect("the lock is only held to copy")
    }
}

/// The audio thread's own end.
pub struct MixControl {
    mixer: Mixer,
    inbox: Receiver<MixUpdate>,
    status: Status,
    last_sound: Instant,
}

impl MixControl {
    /// Applies the updates that have come, and says whether the device is still wanted. A device
    /// calls this as late as it can before it takes more samples.
    pub fn keep_playing(&mut self) -> bool {
        self.report(None);
        loop {
            match self.inbox.try_recv() {
                Ok(update) => self.mixer.apply(&update),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return false,
            }
        }
        if !self.mixer.is_silent() {
            self.last_sound = Instant::now();
        }
        self.last_sound.elapsed() < CLOSE_AFTER_SILENCE
    }

    /// For a device that takes its samples on a thread of its own.
    #[cfg(any(target_os = "macos", windows, feature = "rodio-device"))]
    pub fn wait_for_update(&mut self, at_most: Duration) {
        if let Ok(update) = self.inbox.recv_timeout(at_most) {
            self.mixer.apply(&update);
        }
    }

    /// Ends when the [`AudioThread`] is dropped.
    fn run(mut self, mut play: impl FnMut(MixerOutput, &mut Self) -> Result<(), AudioError>) {
        let mut next_try = Instant::now();
        while let Ok(update) = self.inbox.recv() {
            let now = Instant::now();
            if now < next_try {
                continue;
            }
            let output = self.mixer.connect();
            self.mixer.apply(&update);
            if !self.mixer.is_silent()
                && let Err(error) = play(output, &mut self)
            {
                self.report(Some(error));
                next_try = now + RETRY;
            }
        }
    }

    fn report(&self, error: Option<AudioError>) {
        *self.status.lock().expect("the lock is only held to copy") = error;
    }
}
