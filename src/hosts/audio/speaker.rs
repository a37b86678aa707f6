//! Sound for a player at this machine.

use std::env;

use super::order::Order;
use super::playback::Playback;
use super::{Silence, device};
use crate::arcade::Arcade;

pub struct Speaker {
    is_under_ssh: bool,
    /// Absent until sound is first wanted, so a muted game never touches a device.
    playback: Option<Playback>,
    explained: Option<Silence>,
}

impl Default for Speaker {
    fn default() -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_under_ssh = ["SSH_CONNECTION", "SSH_TTY"].into_iter().any(is_set);
        Self { is_under_ssh, playback: None, explained: None }
    }
}

impl Speaker {
    /// Plays what the arcade has to be heard, or tells it why not. Never waits.
    pub fn attend(&mut self, arcade: &mut Arcade) {
        let audio = arcade.take_audio();
        let is_barred = self.is_under_ssh && !arcade.settings().sound_over_ssh;
        let order = if is_barred { Order::hush() } else { Order::new(&audio, arcade.settings()) };
        if !order.hush {
            self.playback.get_or_insert_with(|| Playback::start(device::open));
        }
        let mut silence = None;
        if let Some(playback) = &mut self.playback {
            playback.send(order);
            silence = playback.silence();
        }
        let silence = is_barred.then_some(Silence::UnderSsh).or(silence);
        if silence != self.explained {
            self.explained = silence;
            arcade.explain_silence(silence.map(|why| why.to_string()));
        }
    }
}
