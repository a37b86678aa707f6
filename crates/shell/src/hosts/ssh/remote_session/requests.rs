//! Carries out what a player's app asks of the store and of the server.
//!
//! Whatever waits for the disk does so in [`block_in_place`], so that other sessions go on.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use tokio::task::block_in_place;
use tokio::time::timeout;
use tracing::{info, warn};
use tuicade_engine::text::sanitized;

use super::RemoteSession;
use crate::app::lobby::Code;
use crate::app::{ServerRequest, StoreReply, StoreRequest};
use crate::hosts::calendar;
use crate::hosts::ssh::channel::CloseReason;
use crate::hosts::ssh::limits::LINGER;
use crate::hosts::ssh::profiles::{NO_ROOM, STORE_FAILED, player_id};

impl RemoteSession {
    pub(super) fn use_store(&mut self, request: StoreRequest) {
        let roster = &self.state.roster;
        if let StoreRequest::SaveName(name) = &request
            && let Some(old) = roster.rename(self.member, name)
        {
            info!(was = ?old, "renamed {}", roster.who(self.member));
        }
        self.reply(match request {
            StoreRequest::ListMaps { game } => {
                let maps = self.state.content().maps.get(game).cloned().unwrap_or_default();
                Some(StoreReply::Maps { game, maps })
            }
            StoreRequest::LoadGhost(_) => block_in_place(|| self.store.run(request)),
            request => self.store.run(request),
        });
    }

    pub(super) fn check_date(&mut self) {
        if self.session.app.set_today(calendar::today()) {
            self.session.refresh();
        }
    }

    /// For a terminal that has been put back as it was found.
    pub(super) async fn send_share_line(&mut self) {
        if let Some(line) = self.session.app.share_line() {
            _ = timeout(LINGER, self.client.send(format!("{line}\r\n").as_bytes())).await;
        }
    }

    pub(super) fn use_server(&mut self, request: ServerRequest) -> Result<(), CloseReason> {
        let state = Arc::clone(&self.state);
        let reply = match request {
            ServerRequest::SaveMatch(record, recording) => {
                let (files, who) = (state.club_files.clone(), state.roster.who(self.member));
                state
                    .profiles
                    .writer_thread
                    .later(move || _ = logged(files.save_match(record, recording), &who));
                return Ok(());
            }
            ServerRequest::LoadMatch { id } => {
                let text = block_in_place(|| state.club_files.recording(&id));
                let text = logged(text, &state.roster.who(self.member));
                text.map_or_else(|| StoreReply::Warning(STORE_FAILED.into()), StoreReply::Match)
            }
            ServerRequest::LoadGhost { player, key } => {
                let store = state.profiles.store(Some(player));
                let theirs = block_in_place(|| store.run(StoreRequest::LoadGhost(key)));
                let Some(StoreReply::Ghost(key, ghost)) = theirs else { return Ok(()) };
                StoreReply::RecordGhost(key, ghost)
            }
            ServerRequest::MakeLinkCode => match self.identity.player() {
                Some(player) if state.profiles.reserve(player) => StoreReply::LinkCode(
                    state.access.make_link_code(player.clone(), Instant::now()),
                ),
                _ => StoreReply::Warning(NO_ROOM.into()),
            },
            ServerRequest::UseLinkCode(code) => match self.link_key(&code) {
                Ok(name) => return Err(CloseReason::Linked(name)),
                Err(why) => StoreReply::Warning(why.into()),
            },
        };
        self.reply(Some(reply));
        Ok(())
    }

    /// Gives this session's key to the profile that made `code`, and returns that profile's name.
    fn link_key(&self, code: &Code) -> Result<String, &'static str> {
        let (state, key) = (&self.state, player_id(self.key.ok_or("A guest has no key to link.")?));
        let (player, who) =
            (state.access.redeem(code, &key, Instant::now())?, state.roster.who(self.member));
        let name = state.lobby.lock().name_of(&player);
        let link = || state.access.change(|rules| _ = rules.links.insert(key, player));
        logged(block_in_place(link), &who).ok_or(STORE_FAILED)?;
        info!(to = ?name, "linked a key {who}");
        Ok(name)
    }
}

fn logged<T>(result: Result<T>, who: &str) -> Option<T> {
    result.inspect_err(|error| warn!("{} {who}", sanitized(&format!("{error:#}")))).ok()
}
