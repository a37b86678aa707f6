//! Sound for a player at this machine.

use std::env;

use super::thread::AudioThread;
use super::update::MixUpdate;
use super::{AudioError, device};
use crate::app::App;
use crate::session::is_under_ssh;

pub struct AudioOutput {
    is_under_ssh: bool,
    state: State,
    /// What the app was last told.
    reported: Option<AudioError>,
}

enum State {
    /// Until sound is first wanted, so a muted game never touches a device.
    Untried,
    /// With no sign of a device, there is not even a thread.
    NoDevice,
    Started(AudioThread),
}

impl Default for AudioOutput {
    fn default() -> Self {
        let is_under_ssh = is_under_ssh(|name| env::var(name).ok());
        Self { is_under_ssh, state: State::Untried, reported: None }
    }
}

impl AudioOutput {
    /// Plays the app's new sounds, or tells it why not. Never waits.
    pub fn update(&mut self, app: &mut App) {
        let audio = app.take_audio();
        let is_off_for_ssh = self.is_under_ssh && !app.settings().sound_over_ssh;
        let update = if is_off_for_ssh {
            MixUpdate::muted()
        } else {
            MixUpdate::new(&audio, app.settings())
        };
        if !update.is_muted && matches!(self.state, State::Untried) {
            let thread = device::may_exist().then(|| AudioThread::start(device::play));
            self.state = thread.map_or(State::NoDevice, State::Started);
        }
        let error = match &mut self.state {
            State::Untried => None,
            State::NoDevice => Some(AudioError::NoDevice),
            State::Started(thread) => {
                thread.send(update);
                thread.error()
            }
        };
        let error = is_off_for_ssh.then_some(AudioError::UnderSsh).or(error);
        if error != self.reported {
            self.reported = error;
            app.explain_silence(error.map(|error| error.to_string()));
        }
    }
}
