//! Taking a player out of a server, into one file that can put them back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::person::Person;
use crate::app::lobby::PlayerId;
use crate::app::saved::{Club, Scoreboard};
use crate::hosts::files;
use crate::hosts::ssh::channel::CloseReason;
use crate::hosts::ssh::state::ServerState;
use crate::hosts::store::document::Document;
use crate::hosts::store::{SCORES_FILE, change_scores, document, read_text};

/// All that a server kept of one player.
#[derive(Default, Serialize, Deserialize)]
struct Archive {
    name: String,
    player: Option<PlayerId>,
    /// The text of each file in their folder.
    profile: BTreeMap<PathBuf, String>,
    linked_keys: Vec<PlayerId>,
    scores: Scoreboard,
    club: Club,
    /// The text of each of their matches, by its id.
    recordings: BTreeMap<String, String>,
}

impl Document for Archive {
    const VERSION: i64 = Scoreboard::VERSION;
}

pub fn forget(state: &ServerState, person: &Person) -> Result<String> {
    person.disconnect(state, &CloseReason::Kicked)?;
    state.profiles.writer_thread.flush();
    let (player, name) = (person.player.as_ref(), &person.name);
    // Written first, so that a failure on the way loses nothing.
    let path = unused_path(&state.data.join("forgotten"), name);
    files::write_private(&path, document::to_text(gather(state, person)?)?)?;

    state.profiles.scores.lock().extract(player, name);
    change_scores(&state.data.join(SCORES_FILE), |scores| _ = scores.extract(player, name))?;
    state.lobby.lock().club.extract(player, name);
    state.club_files.change(|club| _ = club.extract(player, name))?;
    if let Some(player) = player {
        state.access.change(|rules| {
            // A ban reaches a player's other keys through their links.
            if !rules.bans_player(player) {
                rules.links.retain(|_, owner| owner != player);
            }
        })?;
        if let Some(folder) = state.profiles.folder(player).filter(|folder| folder.exists()) {
            fs::remove_dir_all(&folder)
                .with_context(|| format!("can't delete {}", folder.display()))?;
        }
        state.profiles.recount(player);
        state.lobby.lock().forget_name(player);
    }
    Ok(format!(
        "Forgot {person}. To put them back: tuicade admin restore {}",
        std::path::absolute(path)?.display()
    ))
}

fn gather(state: &ServerState, person: &Person) -> Result<Archive> {
    let (player, name) = (person.player.as_ref(), &person.name);
    let mut archive = Archive {
        name: name.clone(),
        player: player.cloned(),
        scores: state.profiles.scores.lock().clone().extract(player, name),
        club: state.lobby.lock().club.clone().extract(player, name),
        ..Archive::default()
    };
    for record in &archive.club.matches {
        archive
            .recordings
            .extend(state.club_files.recording(&record.id)?.map(|text| (record.id.clone(), text)));
    }
    if let Some(player) = player {
        let links = state.access.rules().links.into_iter();
        archive.linked_keys =
            links.filter(|(_, owner)| owner == player).map(|(key, _)| key).collect();
        if let Some(folder) = state.profiles.folder(player).filter(|folder| folder.exists()) {
            read_folder(&folder, Path::new(""), &mut archive.profile)?;
        }
    }
    Ok(archive)
}

/// Adds each file under `root.join(within)`, but for locks and other hidden ones.
fn read_folder(root: &Path, within: &Path, texts: &mut BTreeMap<PathBuf, String>) -> Result<()> {
    let folder = root.join(within);
    for entry in
        fs::read_dir(&folder).with_context(|| format!("can't read {}", folder.display()))?
    {
        let entry = entry?;
        let name = within.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            read_folder(root, &name, texts)?;
        } else if !entry.file_name().to_string_lossy().starts_with('.') {
            texts.extend(read_text(&entry.path())?.map(|text| (name, text)));
        }
    }
    Ok(())
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let name: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let mut paths = (1..).map(|number| folder.join(format!("{name}_{number}.json")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Every step but the last can be repeated, so a restore that fails can be tried again.
pub fn restore(state: &ServerState, file: &Path) -> Result<String> {
    ensure!(file.is_file(), "there is no file {}", file.display());
    let archive: Archive = document::load_any_size(file)?;
    let folder = vacant_folder(state, &archive)?;

    change_scores(&state.data.join(SCORES_FILE), |scores| scores.merge(archive.scores.clone()))?;
    state.profiles.scores.lock().merge(archive.scores.clone());
    state.club_files.add(&archive.recordings, |club| club.merge(archive.club.clone()))?;
    state.lobby.lock().club.merge(archive.club.clone());
    if let Some(player) = &archive.player {
        let links = archive.linked_keys.iter().map(|key| (key.clone(), player.clone()));
        state.access.change(|rules| rules.links.extend(links))?;
        if let Some(folder) = folder {
            restore_profile(state, player, &folder, &archive)?;
        }
    }
    Ok(format!("Restored {}.", Person::label(&archive.name, archive.player.as_ref())))
}

/// Where the archive's profile goes, if it stays inside there and replaces nothing. A guest has
/// no folder, and nor has a player whose id is damaged.
fn vacant_folder(state: &ServerState, archive: &Archive) -> Result<Option<PathBuf>> {
    let Some(player) = &archive.player else { return Ok(None) };
    let stays_inside = |path: &PathBuf| {
        path.file_name().is_some()
            && path.components().all(|part| matches!(part, Component::Normal(_)))
    };
    let folder = state.profiles.folder(player).filter(|_| archive.profile.keys().all(stays_inside));
    let Some(folder) = folder else {
        ensure!(archive.profile.is_empty(), "this file was not written by `forget`");
        return Ok(None);
    };
    let is_on = state.roster.logins().iter().any(|(_, it)| it.player.as_ref() == Some(player));
    ensure!(!folder.exists() && !is_on, "that key has been back since: forget it again first");
    Ok(Some(folder))
}

fn restore_profile(
    state: &ServerState,
    player: &PlayerId,
    folder: &Path,
    archive: &Archive,
) -> Result<()> {
    for (path, text) in &archive.profile {
        // Half a profile would be taken for the player's return.
        files::write_private(&folder.join(path), text)
            .inspect_err(|_| _ = fs::remove_dir_all(folder))?;
    }
    state.profiles.recount(player);
    if let Some(name) = state.profiles.store(Some(player.clone())).profile().progress.name {
        state.lobby.lock().remember_name(player.clone(), &name);
    }
    Ok(())
}
