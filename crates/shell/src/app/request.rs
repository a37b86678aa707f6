//! What the arcade asks of its host, and what it hears back.

use ratatui::layout::Size;
use tuicade_engine::MapChoice;
use tuicade_engine::draw::Palette;

use super::cup::SoloCup;
use super::editor::{EditRequest, OpenedMap, SaveOutcome};
use super::lobby::{Code, PlayerId};
use super::recording::Recording;
use super::saved::{Ghost, GhostKey, HighScore, MatchRecord, Milestone, StoredSetting, TableKey};

#[derive(Clone, Debug)]
pub enum Request {
    Quit,
    Suspend,
    /// Forget what the terminal is thought to show, and send it all again.
    Repaint,
    Bell,
    /// Write a match down as a script, and as a cast of this size in these colours.
    SaveReplay(Box<Recording>, Size, Palette),
    Store(StoreRequest),
    Server(ServerRequest),
}

/// Work that only a server can do.
#[derive(Clone, Debug)]
pub enum ServerRequest {
    /// Keep a finished match, with the text of its recording unless it was private.
    SaveMatch(MatchRecord, Option<String>),
    LoadMatch {
        id: String,
    },
    /// Read another player's ghost.
    LoadGhost {
        player: PlayerId,
        key: GhostKey,
    },
    /// Make a code that adds another key to this player's profile.
    MakeLinkCode,
    UseLinkCode(Code),
}

/// Work for the store. A host with no store may ignore it.
#[derive(Clone, Debug)]
pub enum StoreRequest {
    SaveSetting(StoredSetting),
    SaveName(String),
    SaveLevel {
        game: &'static str,
        reached: u32,
    },
    SaveMilestone(Milestone),
    SaveScore(TableKey, HighScore),
    SaveCup(SoloCup),
    SaveGhost(GhostKey, Ghost),
    LoadGhost(GhostKey),
    /// Find the player's own maps for a game.
    ListMaps {
        game: &'static str,
    },
    ReloadMap {
        path: String,
    },
    Edit(EditRequest),
}

#[derive(Clone, Debug)]
pub enum StoreReply {
    Ghost(GhostKey, Ghost),
    /// The answer to [`ServerRequest::LoadGhost`].
    RecordGhost(GhostKey, Ghost),
    Maps {
        game: &'static str,
        maps: Vec<MapChoice>,
    },
    /// The answer to [`StoreRequest::ReloadMap`]: none if the file can't be read.
    Reloaded(Option<MapChoice>),
    Opened(OpenedMap),
    Saved(SaveOutcome),
    /// The text of a stored match's recording, if there is any.
    Match(Option<String>),
    LinkCode(Code),
    /// Something that the player should know, such as a failed save.
    Warning(String),
    News(String),
}
