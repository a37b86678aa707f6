//! One login's place in the lobby.

use std::sync::Arc;

use tuicade_engine::{GameEntry, Setup};

use super::view::Presence;
use super::{
    Activity, Channel, Code, Identity, Lobby, LobbyView, MatchSeat, MemberId, PlayerId, Table,
    TableId,
};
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
        let presence = Presence {
            identity: identity.clone(),
            name,
            activity: Activity::Browsing,
            wants_match: false,
            last_table: None,
        };
        inside.view_mut().members.insert(id, presence);
        Self { id, identity, lobby: lobby.clone() }
    }

    pub fn view(&self) -> Arc<LobbyView> {
        self.lobby.lock().view()
    }

    /// Whether anything has changed since the view was `seen`.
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
        self.lobby.lock().set_activity(self.id, Activity::Browsing);
    }

    /// Takes a seat in a match, where others can watch.
    pub fn play(&self, match_seat: MatchSeat) {
        self.lobby.lock().seat_in_match(self.id, match_seat);
    }

    /// Where any member is playing.
    pub fn match_seat_of(&self, member: MemberId) -> Option<MatchSeat> {
        self.lobby.lock().match_seats.get(&member).cloned()
    }

    /// The same, if that match may be watched.
    pub fn watchable_seat_of(&self, member: MemberId) -> Option<MatchSeat> {
        self.match_seat_of(member).filter(|_| self.view().can_watch(member))
    }

    /// Works on the whole lobby, such as the club's records, under one lock.
    pub fn with_lobby<T>(&self, act: impl FnOnce(&mut Lobby) -> T) -> T {
        act(&mut self.lobby.lock())
    }

    pub fn say(&self, channel: Channel, text: &str) {
        let name = self.name();
        self.lobby.lock().view_mut().chat.say(channel, name, text);
    }

    /// Says "play me" to the lobby, or takes it back.
    pub fn toggle_wants_match(&self) {
        if let Some(presence) = self.lobby.lock().view_mut().members.get_mut(&self.id) {
            presence.wants_match ^= true;
        }
    }

    /// Finds the private table with this code, and lets this member in to it.
    pub fn enter_code(&self, code: &Code) -> Option<(TableId, &'static GameEntry)> {
        let mut lobby = self.lobby.lock();
        let (&id, _) = lobby.view.codes.iter().find(|&(_, known)| known == code)?;
        let cup = lobby.view.cup_under_way(id).map(|cup| cup.entry);
        let entry = cup.or(lobby.view.tables.get(&id).map(|table| table.entry))?;
        lobby.view_mut().members.get_mut(&self.id)?.last_table = Some(id);
        Some((id, entry))
    }

    /// Sits at the table named, which is set up again if it has been cleared, or else at a new one.
    /// At a table with a cup, the member has their own seat, and goes straight into any round in play.
    pub fn sit_down(
        &self,
        table: Option<TableId>,
        mut chosen: MatchConfig,
    ) -> Result<(), &'static str> {
        let mut lobby = self.lobby.lock();
        lobby.set_activity(self.id, Activity::Browsing);
        if let Some(id) = table {
            lobby.score_round(id);
        }
        let view = lobby.view();
        let has_started = |&id: &TableId| {
            !view.tables.contains_key(&id)
                && !view.cups.contains_key(&id)
                && view.players_from(id).next().is_some()
        };
        let id =
            table.filter(|id| !has_started(id)).unwrap_or_else(|| TableId(lobby.next_number()));
        let is_let_in = view.members.get(&self.id).is_some_and(|me| me.last_table == Some(id))
            || view.cups.get(&id).is_some_and(|cup| cup.is_entrant(&self.identity));
        if view.codes.contains_key(&id) && !is_let_in {
            return Err("That table is private now.");
        }
        if let Some(cup) = view.cup_under_way(id) {
            chosen.setup = cup.setup_for(lobby.rejoin_cup(id, self.id)?);
            if lobby.match_seats.contains_key(&self.id) {
                return Ok(());
            }
        }
        let host_seat = view.cup_under_way(id).map(|cup| cup.host_seat);
        let view = lobby.view_mut();
        let table = view.tables.entry(id).or_insert_with(|| Table::new(chosen.entry));
        if table.removed.contains(&self.identity) {
            return Err("You were removed from that table.");
        }
        table.sit(self.id, chosen.setup).ok_or("That table has just filled up.")?;
        if let Some(seat) = host_seat {
            table.hand_over_to(seat);
        }
        view.set_activity(self.id, Activity::Waiting(id));
        view.drop_unused_codes();
        Ok(())
    }

    /// Changes this member's seat or choices at their table, and the match itself if they host.
    pub fn set_up(&self, chosen: Setup) {
        self.change_table(|table| table.sit(self.id, chosen));
    }

    pub fn toggle_ready(&self) {
        self.change_table(|table| table.toggle_ready(self.id));
    }

    fn change_table<T>(&self, change: impl FnOnce(&mut Table) -> T) {
        let mut lobby = self.lobby.lock();
        if let Some((id, _)) = lobby.view.table_of(self.id) {
            lobby.view_mut().tables.get_mut(&id).map(change);
        }
    }

    /// The table that this member is the host of.
    fn own_table(&self, view: &LobbyView) -> Option<TableId> {
        view.table_of(self.id).filter(|(_, table)| table.host() == Some(self.id)).map(|(id, _)| id)
    }

    /// Gives the host's table a code made from `random` bits, or opens it to everyone again.
    pub fn toggle_private(&self, random: u64) {
        let mut lobby = self.lobby.lock();
        let Some(id) = self.own_table(&lobby.view) else { return };
        let codes = &mut lobby.view_mut().codes;
        if codes.remove(&id).is_none() {
            let mut fresh = (0..).map(|n| Code::new(random.wrapping_add(n), Code::TABLE_LETTERS));
            let code = fresh.find(|code| !codes.values().any(|used| used == code));
            codes.extend(code.map(|code| (id, code)));
        }
    }

    /// Gives up the cup at the host's table, for everyone.
    pub fn end_cup(&self) {
        let mut lobby = self.lobby.lock();
        let Some(id) = self.own_table(&lobby.view) else { return };
        lobby.end_cup(id);
        let text = format!("{} has ended the cup", lobby.view.name(self.id));
        lobby.view_mut().chat.announce(Channel::Table(id), text);
    }

    /// Sends someone away from the host's table, for as long as it stands.
    pub fn remove_from_table(&self, other: MemberId) {
        let mut lobby = self.lobby.lock();
        let Some(id) = self.own_table(&lobby.view) else { return };
        if other != self.id && lobby.view.table_of(other).is_some_and(|(theirs, _)| theirs == id) {
            let view = lobby.view_mut();
            let identity = view.members[&other].identity.clone();
            view.set_activity(other, Activity::Browsing);
            view.tables.entry(id).and_modify(|table| table.removed.push(identity));
        }
    }

    /// Starts the match at this member's table, or says why not. Each player then finds that they
    /// have a seat in it.
    pub fn start(&self, seed: u64) -> Result<(), String> {
        let mut lobby = self.lobby.lock();
        match lobby.view.table_of(self.id).and_then(|(_, table)| table.unready()) {
            Some(member) => Err(format!("{} is not ready yet.", lobby.view.name(member))),
            None => self.start_in(&mut lobby, seed),
        }
    }

    /// The same whoever is ready, since nobody can be removed from a cup.
    pub fn start_anyway(&self, seed: u64) -> Result<(), String> {
        self.start_in(&mut self.lobby.lock(), seed)
    }

    fn start_in(&self, lobby: &mut Lobby, seed: u64) -> Result<(), String> {
        let view = lobby.view();
        let Some((id, table)) = view.table_of(self.id) else { return Ok(()) };
        let Some(setup) = table.setup(&view) else { return Ok(()) };
        let (entry, setup) = (table.entry, lobby.match_for(id, table, Setup { seed, ..setup }));
        let game = entry.start(setup).map_err(|fault| fault.to_string())?;
        let mut live_match = LiveMatch::new(game);
        let known = |(member, seat)| Some((seat, view.members[&member].identity.player()?.clone()));
        live_match.known_players = table.players().filter_map(known).collect();
        let live_match = Shared::new(live_match);
        if lobby.view.cups.contains_key(&id) {
            lobby.rounds.insert(id, live_match.clone());
        }
        for (member, seat) in table.players() {
            let match_seat =
                MatchSeat { entry, live_match: live_match.clone(), seat, table: Some(id) };
            lobby.seat_in_match(member, match_seat);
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
