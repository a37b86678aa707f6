//! A table: people gathering for a match that has not begun.

use tuicade_engine::{GameEntry, Seat, Setup};

use super::{LobbyView, MemberId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(super) u64);

#[derive(Clone, Debug)]
struct TablePlayer {
    member: MemberId,
    seat: Seat,
    /// The match as they would have it, seen from their seat. Only their own seat's choices count,
    /// unless they are the host.
    wish: Setup,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub entry: &'static GameEntry,
    /// In order of arrival. The first is the host, who sets the match up and starts it.
    players: Vec<TablePlayer>,
}

impl Table {
    pub(super) fn new(entry: &'static GameEntry) -> Self {
        Self { entry, players: Vec::new() }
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

    /// The match as one sitter has it set up, with the computer in every other seat.
    pub fn wish_of(&self, member: MemberId) -> Option<&Setup> {
        self.players.iter().find(|player| player.member == member).map(|player| &player.wish)
    }

    /// Seats a visitor, or revises their wish. They get the seat that it gives a person, or else
    /// the next that is free. Gives none if the table is full.
    pub(super) fn sit(&mut self, member: MemberId, mut wish: Setup) -> Option<Seat> {
        let wanted = wish.people().next().unwrap_or_default();
        let is_free = |&seat: &Seat| self.player_in(seat).is_none_or(|player| player == member);
        let seat = [wanted].into_iter().chain(self.seats()).find(is_free)?;
        wish.seat_alone(wanted, seat);
        let player = TablePlayer { member, seat, wish };
        match self.players.iter_mut().find(|old| old.member == member) {
            Some(old) => *old = player,
            None => self.players.push(player),
        }
        self.follow_the_host();
        Some(seat)
    }

    pub(super) fn leave(&mut self, member: MemberId) {
        self.players.retain(|player| player.member != member);
    }

    fn follow_the_host(&mut self) {
        let Some((host, others)) = self.players.split_first_mut() else { return };
        for other in others {
            other.wish = Setup { seats: other.wish.seats.clone(), ..host.wish.clone() };
        }
    }

    /// The match that the table would start: everyone by name, and the computer in empty seats.
    pub(super) fn setup(&self, view: &LobbyView) -> Option<Setup> {
        let mut setup = self.players.first()?.wish.clone();
        for TablePlayer { member, seat, wish } in &self.players {
            setup.seats[seat.index()] = wish.seat(*seat).clone();
            setup.seats[seat.index()].name = Some(view.name(*member).to_owned());
        }
        Some(setup)
    }
}
