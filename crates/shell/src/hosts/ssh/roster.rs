//! Every session in progress, as the server's host sees and reaches it.

use std::collections::BTreeMap;
use std::fmt;
use std::net::SocketAddr;
use std::time::Instant;

use russh::keys::ssh_key::Fingerprint;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::channel::CloseReason;
use crate::app::lobby::{MemberId, PlayerId};
use crate::app::shared::Shared;

/// What the host can have a session do.
#[derive(Clone)]
pub enum Control {
    Notify(String),
    Close(CloseReason),
}

/// Who someone is, as every line of the log about them gives it.
#[derive(Clone)]
pub struct Who {
    pub address: SocketAddr,
    pub name: String,
    pub key: Option<Fingerprint>,
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key.map_or("none".into(), |key| key.to_string());
        write!(f, "from={} name={:?} key={key}", self.address, self.name)
    }
}

/// What a session cost in its latest second.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Usage {
    pub bytes_per_second: u32,
    pub frames_per_second: u32,
    /// Of one core.
    pub load_percent: f32,
}

#[derive(Clone)]
pub struct Login {
    pub who: Who,
    /// None for a guest.
    pub player: Option<PlayerId>,
    pub since: Instant,
    pub usage: Usage,
    control: UnboundedSender<Control>,
}

impl Login {
    pub fn tell(&self, control: Control) {
        // A session that has already ended needs no telling.
        _ = self.control.send(control);
    }
}

#[derive(Clone, Default)]
pub struct Roster(Shared<BTreeMap<MemberId, Login>>);

impl Roster {
    pub fn add(
        &self,
        member: MemberId,
        who: Who,
        player: Option<PlayerId>,
    ) -> UnboundedReceiver<Control> {
        let (control, controls) = mpsc::unbounded_channel();
        let login = Login { who, player, since: Instant::now(), usage: Usage::default(), control };
        self.0.lock().insert(member, login);
        controls
    }

    pub fn remove(&self, member: MemberId) {
        self.0.lock().remove(&member);
    }

    pub fn who(&self, member: MemberId) -> String {
        self.0.lock().get(&member).map(|login| login.who.to_string()).unwrap_or_default()
    }

    pub fn set_usage(&self, member: MemberId, usage: Usage) {
        self.0.lock().entry(member).and_modify(|login| login.usage = usage);
    }

    /// Renames all of a member's logins, and gives the name that they had if it was another.
    pub fn rename(&self, member: MemberId, name: &str) -> Option<String> {
        let mut logins = self.0.lock();
        let Login { who, player, .. } = logins.get(&member)?.clone();
        let is_theirs =
            |id, login: &Login| id == member || player.is_some() && login.player == player;
        for (_, login) in logins.iter_mut().filter(|(id, login)| is_theirs(**id, login)) {
            name.clone_into(&mut login.who.name);
        }
        Some(who.name).filter(|old| old != name)
    }

    /// In order of arrival.
    pub fn logins(&self) -> Vec<(MemberId, Login)> {
        self.0.lock().iter().map(|(&member, login)| (member, login.clone())).collect()
    }
}
