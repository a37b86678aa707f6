//! One arcade's presence in the hall.

use std::sync::Arc;

use tuicade_engine::{MapError, Setup};

use super::view::Presence;
use super::{Activity, Identity, Lobby, LobbyView, MatchSeat, MemberId, PlayerId, Table, TableId};
use crate::app::MatchConfig;
use crate::app::live_match::LiveMatch;
use crate::app::shared::Shared;

/// Dropping it gives up its seat, so even a panic leaves nobody waiting.
pub struct Member {
    pub id: MemberId,
    pub identity: Identity,
    lobby: Shared<Lobby>,
}

impl Member {
    /// Comes in as a known player, or else as a guest.
    pub fn arrive(lobby: &Shared<Lobby>, player: Option<PlayerId>) -> Self {
        let mut inside = lobby.lock();
        let id = MemberId(inside.next_number());
        let identity = player.map_or(Identity::Guest(id.0), Identity::Known);
        let name = inside.names.of(&identity);
        let presence = Presence { identity: identity.clone(), name, activity: Activity::Browsing };
        inside.view_mut().members.insert(id, presence);
        Self { id, identity, lobby: lobby.clone() }
    }

    pub fn view(&self) -> Arc<LobbyView> {
        Arc::clone(&self.lobby.lock().view)
    }

    /// Whether anything has changed since the floor was `seen`.
    pub fn has_news(&self, seen: &Arc<LobbyView>) -> bool {
        !Arc::ptr_eq(&self.lobby.lock().view, seen)
    }

    pub fn name(&self) -> String {
        self.lobby.lock().view.name(self.id).to_owned()
    }

    /// Changes the name of every login of this player, or says why not.
    pub fn rename(&self, name: &str) -> Result<(), String> {
        let mut lobby = self.lobby.lock();
        let name = lobby.names.choose(&self.identity, name)?;
        let everyone = lobby.view_mut().members.values_mut();
        everyone.filter(|it| it.identity == self.identity).for_each(|it| it.name.clone_from(&name));
        Ok(())
    }

    /// Leaves any table or match. In a match between people, the computer takes over.
    pub fn browse(&self) {
        self.lobby.lock().turn_to(self.id, Activity::Browsing);
    }

    /// Takes a seat in a match, where others can watch.
    pub fn play(&self, place: MatchSeat) {
        self.lobby.lock().seat_in_match(self.id, place);
    }

    /// Where any visitor is playing.
    pub fn place_of(&self, member: MemberId) -> Option<MatchSeat> {
        self.lobby.lock().places.get(&member).cloned()
    }

    /// Sits at the table named, which is set up again if it has been cleared, or else at a new one.
    /// Says whether there was a seat.
    pub fn sit_down(&self, table: Option<TableId>, wish: MatchConfig) -> bool {
        let mut lobby = self.lobby.lock();
        lobby.turn_to(self.id, Activity::Browsing);
        let has_started = |&id: &TableId| {
            !lobby.view.tables.contains_key(&id) && lobby.view.players_from(id).next().is_some()
        };
        let id =
            table.filter(|id| !has_started(id)).unwrap_or_else(|| TableId(lobby.next_number()));
        let view = lobby.view_mut();
        let table = view.tables.entry(id).or_insert_with(|| Table::new(wish.entry));
        let is_seated = table.sit(self.id, wish.setup).is_some();
        if is_seated {
            view.turn_to(self.id, Activity::Waiting(id));
        }
        is_seated
    }

    /// Changes this visitor's seat or choices at their table, and the match itself if they host.
    pub fn wish_for(&self, wish: Setup) {
        let mut lobby = self.lobby.lock();
        let Some((id, _)) = lobby.view.table_of(self.id) else { return };
        lobby.view_mut().tables.get_mut(&id).and_then(|table| table.sit(self.id, wish));
    }

    /// Starts the match at this visitor's table. Each sitter then finds that they have a place.
    pub fn start(&self, seed: u64) -> Result<(), MapError> {
        let mut lobby = self.lobby.lock();
        let view = Arc::clone(&lobby.view);
        let Some((id, table)) = view.table_of(self.id) else { return Ok(()) };
        let Some(setup) = table.setup(&view) else { return Ok(()) };
        let entry = table.entry;
        let live_match = Shared::new(LiveMatch::new(entry.start(Setup { seed, ..setup })?));
        for (member, seat) in table.players() {
            let place = MatchSeat { entry, live_match: live_match.clone(), seat, table: Some(id) };
            lobby.seat_in_match(member, place);
        }
        Ok(())
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.browse();
        self.lobby.lock().view_mut().members.remove(&self.id);
    }
}
