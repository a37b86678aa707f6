//! Finds whom the host means by a name, a key or an address.

use std::net::IpAddr;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result, bail, ensure};
use tuicade_engine::text::sanitized;

use crate::app::lobby::{Identity, MemberId, PlayerId};
use crate::hosts::ssh::channel::CloseReason;
use crate::hosts::ssh::profiles::{fingerprint_of, player_id};
use crate::hosts::ssh::roster::{Control, Login};
use crate::hosts::ssh::state::ServerState;

const LEAVES_WITHIN: Duration = Duration::from_secs(20);
const CHECK_EVERY: Duration = Duration::from_millis(20);

pub struct Person {
    pub name: String,
    /// None for a guest.
    pub player: Option<PlayerId>,
    /// Where they are on from, or the address that was asked for.
    pub address: Option<IpAddr>,
    pub logins: Vec<(MemberId, Login)>,
}

/// The key that `text` is the fingerprint of, if it is one.
pub fn key_in(text: &str) -> Option<PlayerId> {
    text.parse().ok().map(player_id)
}

impl Person {
    pub fn find(state: &ServerState, wanted: &str) -> Result<Self> {
        let mut logins = state.roster.logins();
        if let Ok(address) = wanted.parse::<IpAddr>().map(|address| address.to_canonical()) {
            let is_guest = |login: &Login| !login.player.as_ref().is_some_and(|it| state.knows(it));
            logins.retain(|(_, it)| it.who.address.ip().to_canonical() == address && is_guest(it));
            return Ok(Self { name: wanted.into(), player: None, address: Some(address), logins });
        }
        let folded = wanted.to_lowercase();
        let player = match key_in(wanted) {
            Some(key) => Some(state.access.player_of(key)),
            None => known_player(state, &logins, &folded)?,
        };
        logins.retain(|(_, it)| {
            it.player == player && (player.is_some() || it.who.name.to_lowercase() == folded)
        });
        let name = match (&player, logins.first()) {
            (Some(player), _) => state.lobby.lock().name_of(player),
            (None, Some((_, login))) => login.who.name.clone(),
            (None, None) => {
                scorer(state, &folded).with_context(|| format!("nobody is called {wanted}"))?
            }
        };
        let address = logins.first().map(|(_, login)| login.who.address.ip());
        ensure!(
            player.is_some() || logins.iter().all(|(_, it)| Some(it.who.address.ip()) == address),
            "guests at several addresses are called {name}: give an address, from `who`"
        );
        Ok(Self { name, player, address, logins })
    }

    /// Returns once every login has ended and saved all that it will.
    pub fn disconnect(&self, state: &ServerState, reason: &CloseReason) -> Result<()> {
        self.logins.iter().for_each(|(_, login)| login.tell(Control::Close(reason.clone())));
        let (began, is_ours) = (Instant::now(), |id| self.logins.iter().any(|(own, _)| *own == id));
        while state.roster.logins().into_iter().any(|(id, _)| is_ours(id)) {
            ensure!(
                began.elapsed() < LEAVES_WITHIN,
                "{self} is still being disconnected: try again"
            );
            thread::sleep(CHECK_EVERY);
        }
        if let Some(player) = &self.player {
            state.held.lock().forget(&Identity::Known(player.clone()));
        }
        Ok(())
    }

    pub fn label(name: &str, player: Option<&PlayerId>) -> String {
        let key = player.map_or("a guest".into(), fingerprint_of);
        sanitized(&format!("{name} ({key})"))
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::label(&self.name, self.player.as_ref()))
    }
}

/// The one player, stored or on, who has this name in lower case.
fn known_player(
    state: &ServerState,
    logins: &[(MemberId, Login)],
    name: &str,
) -> Result<Option<PlayerId>> {
    let mut players = state.profiles.players();
    let scores = state.profiles.scores.lock().clone();
    players.extend(scores.tables.into_iter().flat_map(|it| it.entries).filter_map(|it| it.player));
    players.extend(logins.iter().filter_map(|(_, login)| login.player.clone()));
    let lobby = state.lobby.lock();
    players.retain(|player| lobby.name_of(player).to_lowercase() == name);
    players.sort();
    players.dedup();
    if players.len() > 1 {
        let keys: Vec<_> = players.iter().map(fingerprint_of).collect();
        bail!("several players are called {name}: give one of their keys: {}", keys.join(" "));
    }
    Ok(players.pop())
}

/// The name on some score whose owner has no profile, such as a guest who has left.
fn scorer(state: &ServerState, name: &str) -> Option<String> {
    let scores = state.profiles.scores.lock();
    let mut entries = scores.tables.iter().flat_map(|table| &table.entries);
    entries
        .find(|it| it.player.is_none() && it.name.to_lowercase() == name)
        .map(|it| it.name.clone())
}
