//! Sound for a player at this machine.

use std::env;

use super::order::Order;
use super::playback::Playback;
use super::{Silence, device};
use crate::app::App;

pub struct Speaker {
    is_under_ssh: bool,
    outlet: Outlet,
    explained: Option<Silence>,
}

enum Outlet {
    /// Until sound is first wanted, so a muted game never touches a device.
    Untried,
    /// With no sign of a device, there is not even a thread.
    Missing,
    Started(Playback),
}

impl Default for Speaker {
    fn default() -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_under_ssh = ["SSH_CONNECTION", "SSH_TTY"].into_iter().any(is_set);
        Self { is_under_ssh, outlet: Outlet::Untried, explained: None }
    }
}

impl Speaker {
    /// Plays what the arcade has to be heard, or tells it why not. Never waits.
    pub fn attend(&mut self, app: &mut App) {
        let audio = app.take_audio();
        let is_barred = self.is_under_ssh && !app.settings().sound_over_ssh;
        let order = if is_barred { Order::hush() } else { Order::new(&audio, app.settings()) };
        if !order.hush && matches!(self.outlet, Outlet::Untried) {
            let playback = device::is_likely().then(|| Playback::start(device::open));
            self.outlet = playback.map_or(Outlet::Missing, Outlet::Started);
        }
        let silence = match &mut self.outlet {
            Outlet::Untried => None,
            Outlet::Missing => Some(Silence::NoDevice),
            Outlet::Started(playback) => {
                playback.send(order);
                playback.silence()
            }
        };
        let silence = is_barred.then_some(Silence::UnderSsh).or(silence);
        if silence != self.explained {
            self.explained = silence;
            app.explain_silence(silence.map(|why| why.to_string()));
        }
    }
}
