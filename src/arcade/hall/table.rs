//! A table: people gathering for a match that has not begun.

use super::{Floor, VisitorId};
use crate::games::{Cabinet, Setup};
use crate::sim::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(super) u64);

#[derive(Clone, Debug)]
struct Sitter {
    visitor: VisitorId,
    seat: Seat,
    /// The match as they would have it, seen from their seat. Only their own seat's choices count,
    /// unless they are the host.
    wish: Setup,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub cabinet: &'static Cabinet,
    /// In order of arrival. The first is the host, who sets the match up and starts it.
    sitters: Vec<Sitter>,
}

impl Table {
    pub(super) fn new(cabinet: &'static Cabinet) -> Self {
        Self { cabinet, sitters: Vec::new() }
    }

    pub fn host(&self) -> Option<VisitorId> {
        self.sitters.first().map(|host| host.visitor)
    }

    pub fn sitters(&self) -> impl ExactSizeIterator<Item = (VisitorId, Seat)> {
        self.sitters.iter().map(|sitter| (sitter.visitor, sitter.seat))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.cabinet.about.seats.len())
    }

    pub fn sitter_in(&self, seat: Seat) -> Option<VisitorId> {
        self.sitters().find(|&(_, theirs)| theirs == seat).map(|(visitor, _)| visitor)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.sitter_in(seat).is_none())
    }

    /// The match as one sitter has it set up, with the computer in every other seat.
    pub fn wish_of(&self, visitor: VisitorId) -> Option<&Setup> {
        self.sitters.iter().find(|sitter| sitter.visitor == visitor).map(|sitter| &sitter.wish)
    }

    /// Seats a visitor, or revises their wish. They get the seat that it gives a person, or else
    /// the next that is free. Gives none if the table is full.
    pub(super) fn sit(&mut self, visitor: VisitorId, mut wish: Setup) -> Option<Seat> {
        let wanted = wish.people().next().unwrap_or_default();
        let is_free = |&seat: &Seat| self.sitter_in(seat).is_none_or(|sitter| sitter == visitor);
        let seat = [wanted].into_iter().chain(self.seats()).find(is_free)?;
        wish.seat_alone(wanted, seat);
        let sitter = Sitter { visitor, seat, wish };
        match self.sitters.iter_mut().find(|old| old.visitor == visitor) {
            Some(old) => *old = sitter,
            None => self.sitters.push(sitter),
        }
        self.follow_the_host();
        Some(seat)
    }

    pub(super) fn leave(&mut self, visitor: VisitorId) {
        self.sitters.retain(|sitter| sitter.visitor != visitor);
    }

    fn follow_the_host(&mut self) {
        let Some((host, others)) = self.sitters.split_first_mut() else { return };
        for other in others {
            other.wish = Setup { seats: other.wish.seats.clone(), ..host.wish.clone() };
        }
    }

    /// The match that the table would start: everyone by name, and the computer in empty seats.
    pub(super) fn setup(&self, floor: &Floor) -> Option<Setup> {
        let mut setup = self.sitters.first()?.wish.clone();
        for Sitter { visitor, seat, wish } in &self.sitters {
            setup.seats[seat.index()] = wish.seat(*seat).clone();
            setup.seats[seat.index()].name = Some(floor.name(*visitor).to_owned());
        }
        Some(setup)
    }
}
