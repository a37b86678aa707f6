//! `tuicade admin`: commands from a server's host, which work on a stopped server too where they
//! can.

mod forget;
mod inbox;
mod person;
#[cfg(test)]
mod tests;
mod who;

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use serde::{Deserialize, Serialize};
use tracing::info;
use tuicade_engine::Games;
use tuicade_engine::text::sanitized;

pub use self::inbox::Inbox;
use self::inbox::ServerStatus;
use self::person::Person;
use super::access::Ban;
use super::admission::network;
use super::channel::CloseReason;
use super::limits::Limits;
use super::roster::Control;
use super::state::{Options, ServerState};

const LONGEST_ANNOUNCEMENT: usize = 200;

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum AdminCommand {
    /// List who is on: name, key, address, activity, link and load
    Who {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Disconnect someone
    Kick {
        /// A name, a key's fingerprint, or the address of a guest
        name: String,
    },
    /// Disconnect someone and keep them out: by key, or a guest by address
    Ban {
        /// A name, a key's fingerprint, or an address
        name: String,
    },
    /// Lift a ban
    Unban {
        /// The name, fingerprint or address that was banned
        name: String,
    },
    /// Take out a player's profile, name and scores, into a file that can put them back
    Forget {
        /// A name or a key's fingerprint
        name: String,
    },
    /// Put back a player who was forgotten
    Restore {
        /// The file that `forget` wrote
        file: PathBuf,
    },
    /// Show everyone a line of text
    Say {
        /// The words
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Read the keys, the maps and the welcome again, and drop anyone no longer listed
    Reload,
    /// Let nobody more in, wait for the matches in play to finish, and stop the server
    Drain,
}

/// Has the server on `data` carry out a command, or does so here if there is none. Gives what to
/// print.
pub fn run(games: Games, data: &Path, command: AdminCommand) -> Result<String> {
    use AdminCommand::{Ban, Drain, Forget, Restore, Unban};
    ensure!(
        ["host_key", "players"].iter().any(|file| data.join(file).exists()),
        "{} is not a server's data folder, or is not yours to read",
        data.display()
    );
    let command = match command {
        Restore { file } => Restore { file: std::path::absolute(file)? },
        other => other,
    };
    match inbox::server_status(data)? {
        ServerStatus::Running(server) if matches!(command, Drain) => {
            server.ask(&command)?;
            server.wait_for_exit()?;
            Ok("The server has stopped.\n".into())
        }
        ServerStatus::Running(server) => server.ask(&command),
        ServerStatus::Stopped(_lock)
            if matches!(command, Ban { .. } | Unban { .. } | Forget { .. } | Restore { .. }) =>
        {
            let (listen, limits) = (([127, 0, 0, 1], 0).into(), Limits::DEFAULT);
            let options =
                Options { games, listen, data: data.into(), authorized_keys: None, limits };
            execute(&ServerState::open(&options)?, command)
        }
        ServerStatus::Stopped(_) => bail!("no server is running on {}", data.display()),
    }
}

fn execute(state: &ServerState, command: AdminCommand) -> Result<String> {
    let answer = match command {
        AdminCommand::Who { json } => return who::list(state, json),
        AdminCommand::Kick { name } => {
            let person = Person::find(state, &name)?;
            ensure!(!person.logins.is_empty(), "{} is not on", person.name);
            person.disconnect(state, &CloseReason::Kicked)?;
            format!("Disconnected {person}.")
        }
        AdminCommand::Ban { name } => ban(state, &Person::find(state, &name)?)?,
        AdminCommand::Unban { name } => unban(state, &name)?,
        AdminCommand::Forget { name } => forget::forget(state, &Person::find(state, &name)?)?,
        AdminCommand::Restore { file } => forget::restore(state, &file)?,
        AdminCommand::Say { text } => {
            let text = sanitized(&text.join(" "));
            ensure!(
                text.chars().count() <= LONGEST_ANNOUNCEMENT,
                "say {LONGEST_ANNOUNCEMENT} characters at most"
            );
            format!("Told {}.", tell_everyone(state, format!("From the host: {text}")))
        }
        AdminCommand::Reload => reload(state)?,
        AdminCommand::Drain => {
            state.is_draining.store(true, Ordering::Relaxed);
            let told = tell_everyone(state, "The arcade closes after this match.".into());
            format!("Draining, with {told} on.")
        }
    };
    info!("admin: {answer}");
    Ok(answer + "\n")
}

fn tell_everyone(state: &ServerState, text: String) -> usize {
    let (logins, control) = (state.roster.logins(), Control::Notify(text));
    for (_, login) in &logins {
        login.tell(control.clone());
    }
    logins.len()
}

fn ban(state: &ServerState, person: &Person) -> Result<String> {
    // Anyone can make a new key, so one with no profile is banned by its address too.
    let is_known = person.player.as_ref().is_some_and(|player| state.knows(player));
    let network = person.address.filter(|_| !is_known).map(network);
    ensure!(
        person.player.is_some() || network.is_some(),
        "{} is a guest who has left: ban their address, from the log",
        person.name
    );
    let ban = Ban { name: person.name.clone(), player: person.player.clone(), network };
    state.access.change(|rules| rules.bans.extend((!rules.bans.contains(&ban)).then_some(ban)))?;
    person.disconnect(state, &CloseReason::Banned)?;
    let guests =
        network.map(|network| format!(", and new guests from {network}")).unwrap_or_default();
    Ok(format!("Banned {person}{guests}."))
}

fn unban(state: &ServerState, name: &str) -> Result<String> {
    let (player, address) = (
        person::key_in(name).map(|key| state.access.player_of(key)),
        name.parse().ok().map(network),
    );
    let is_meant = |ban: &Ban| {
        ban.name.to_lowercase() == name.to_lowercase()
            || player.is_some() && ban.player == player
            || address.is_some() && ban.network == address
    };
    let bans = state.access.rules().bans;
    let names: Vec<_> = bans.iter().map(|ban| ban.name.as_str()).collect();
    let banned = if names.is_empty() {
        "nobody is".into()
    } else {
        format!("these are: {}", names.join(", "))
    };
    let lifted = bans
        .iter()
        .find(|ban| is_meant(ban))
        .with_context(|| format!("{name} is not banned; {banned}"))?;
    state.access.change(|rules| rules.bans.retain(|ban| !is_meant(ban)))?;
    Ok(format!("Unbanned {}.", Person::label(&lifted.name, lifted.player.as_ref())))
}

fn reload(state: &ServerState) -> Result<String> {
    state.reload().context("kept the old keys, maps and welcome")?;
    let mut unlisted = state.roster.logins();
    unlisted.retain(|(_, login)| login.who.key.is_some_and(|key| !state.is_listed(key)));
    for (_, login) in &unlisted {
        login.tell(Control::Close(CloseReason::Unlisted));
    }
    let content = state.content();
    let keys = content.authorized.as_ref().map_or("anyone".into(), |keys| keys.len().to_string());
    let maps: usize = content.maps.values().map(Vec::len).sum();
    let welcome = if content.welcome.is_some() { "yes" } else { "none" };
    Ok(format!(
        "Reloaded. Keys: {keys}. Maps: {maps}. Welcome: {welcome}. Dropped: {}.",
        unlisted.len()
    ))
}
