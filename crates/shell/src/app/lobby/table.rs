//! A table: people gathering for a match that has not begun.

use tuicade_engine::{GameEntry, Seat, Setup};

use super::{Identity, LobbyView, MemberId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(super) u64);

#[derive(Clone, Debug)]
struct TablePlayer {
    member: MemberId,
    seat: Seat,
    /// The match as they would have it, seen from their seat. Only their own seat's choices count,
    /// unless they are the host.
    chosen: Setup,
    is_ready: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub entry: &'static GameEntry,
    /// In order of arrival. The first is the host, who sets the match up and starts it.
    players: Vec<TablePlayer>,
    /// Those whom the host has removed, who may not come back.
    pub(super) removed: Vec<Identity>,
}

impl Table {
    pub(super) fn new(entry: &'static GameEntry) -> Self {
        Self { entry, players: Vec::new(), removed: Vec::new() }
    }

    pub fn host(&self) -> Option<MemberId> {
        self.players.first().map(|host| host.member)
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = (MemberId, Seat)> {
        self.players.iter().map(|player| (player.member, player.seat))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.entry.info.seats.len())
    }

    pub fn player_in(&self, seat: Seat) -> Option<MemberId> {
        self.players().find(|&(_, theirs)| theirs == seat).map(|(member, _)| member)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.player_in(seat).is_none())
    }

    /// The match as one player has it set up, with the computer in every other seat.
    pub fn setup_of(&self, member: MemberId) -> Option<&Setup> {
        self.players.iter().find(|player| player.member == member).map(|player| &player.chosen)
    }

    /// Seats a member, or revises their choices. They get the seat that it gives a person, or else
    /// the next that is free. Gives none if the table is full.
    pub(super) fn sit(&mut self, member: MemberId, mut chosen: Setup) -> Option<Seat> {
        let preferred = chosen.first_person();
        let is_free = |&seat: &Seat| self.player_in(seat).is_none_or(|player| player == member);
        let seat = [preferred].into_iter().chain(self.seats()).find(is_free)?;
        chosen.seat_alone(preferred, seat);
        // Nobody has agreed to a match that the host has changed since.
        if self.host() == Some(member) {
            self.players.iter_mut().for_each(|player| player.is_ready = false);
        }
        match self.players.iter_mut().find(|old| old.member == member) {
            Some(old) => (old.seat, old.chosen) = (seat, chosen),
            None => self.players.push(TablePlayer { member, seat, chosen, is_ready: false }),
        }
        self.follow_the_host();
        Some(seat)
    }

    /// Makes whoever is in `seat` the host, if anyone is.
    pub(super) fn hand_over_to(&mut self, seat: Seat) {
        if let Some(place @ 1..) = self.players.iter().position(|player| player.seat == seat) {
            self.players[..=place].rotate_right(1);
        }
    }

    /// The host is ready when they start the match.
    pub fn is_ready(&self, member: MemberId) -> bool {
        self.host() == Some(member)
            || self.players.iter().any(|it| it.member == member && it.is_ready)
    }

    /// Someone whom the match is waiting for.
    pub fn unready(&self) -> Option<MemberId> {
        self.players().map(|(member, _)| member).find(|&member| !self.is_ready(member))
    }

    pub(super) fn toggle_ready(&mut self, member: MemberId) {
        self.players.iter_mut().filter(|it| it.member == member).for_each(|it| it.is_ready ^= true);
    }

    pub(super) fn leave(&mut self, member: MemberId) {
        self.players.retain(|player| player.member != member);
    }

    fn follow_the_host(&mut self) {
        let Some((host, others)) = self.players.split_first_mut() else { return };
        for other in others {
            other.chosen = Setup { seats: other.chosen.seats.clone(), ..host.chosen.clone() };
        }
    }

    /// The match that the table would start: everyone by name, and the computer in empty seats.
    pub(super) fn setup(&self, view: &LobbyView) -> Option<Setup> {
        let mut setup = self.players.first()?.chosen.clone();
        for TablePlayer { member, seat, chosen, .. } in &self.players {
            setup.seats[seat.index()] = chosen.seat(*seat).clone();
            setup.seats[seat.index()].name = Some(view.name(*member).to_owned());
        }
        Some(setup)
    }
}
