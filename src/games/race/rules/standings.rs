//! Who is ahead. The lowest time wins, whatever the order over the line.

use std::cmp::Ordering;

use tuicade_engine::{Seat, Ticks};

use super::stores::flag_ceiling;
use super::{Boat, Race};
use crate::games::race::events::EventKind;
use crate::games::race::map::Pickup;

/// How far ahead a boat must be to have taken the lead, in pixels.
const CLEAR_LEAD: f32 = 8.0;
/// How long a finisher is watched before the camera goes back to the race.
const LAP_OF_HONOUR: Ticks = Ticks::secs(3);

/// Finishers by their times, and then the rest by how far they have got.
fn by_standing(a: &Boat, b: &Boat) -> Ordering {
    let time = |boat: &Boat| (boat.card.total().unwrap_or(Ticks(u32::MAX)), boat.card.finished);
    time(a).cmp(&time(b)).then(b.card.along.total_cmp(&a.card.along))
}

impl Race {
    /// Best first.
    pub fn standings(&self) -> [&Boat; Seat::MOST] {
        let mut boats = self.boats.each_ref();
        boats.sort_by(|a, b| by_standing(a, b));
        boats
    }

    /// A seat's place in the standings, from 0.
    pub fn rank(&self, seat: Seat) -> usize {
        self.standings().iter().take_while(|boat| boat.seat != seat).count()
    }

    /// The finisher with the best time so far.
    pub fn winner(&self) -> Option<Seat> {
        let [first, ..] = self.standings();
        first.card.finished.map(|_| first.seat)
    }

    /// The boat that a seat's camera follows: its own, or after its finish the next one home.
    pub fn followed_by(&self, seat: Seat) -> &Boat {
        let is_watched = |boat: &&Boat| {
            boat.card.finished.is_none_or(|finished| self.clock - finished < LAP_OF_HONOUR)
        };
        let own = self.boat(seat);
        std::iter::once(own).chain(self.standings()).find(is_watched).unwrap_or(own)
    }

    pub(super) fn note_leader(&mut self) {
        let [first, second, ..] = self.standings();
        let (seat, lead) = (first.seat, first.card.along - second.card.along);
        if self.leader != Some(seat) && lead > CLEAR_LEAD && self.first_finish().is_none() {
            self.leader = Some(seat);
            self.log.note(EventKind::Lead, &self.boats[seat.index()]);
        }
    }

    /// Whether a boat has a time that none still on the water can beat.
    pub fn is_settled(&self, boat: &Boat) -> bool {
        let Some(time) = boat.card.total() else { return false };
        let best_possible = |other: &Boat| {
            let offers = other.stores.on_offer(&self.course);
            let flags = offers.filter(|(pickup, _)| *pickup == Pickup::Flag).count();
            other.card.total_at(self.clock) - flag_ceiling(&self.course) * flags as u32
        };
        let mut still_out = self.boats.iter().filter(|other| other.card.finished.is_none());
        still_out.all(|other| time < best_possible(other))
    }

    pub(super) fn is_settled_for_people(&self) -> bool {
        let mut people =
            self.boats.iter().filter(|boat| self.people.contains(boat.seat)).peekable();
        people.peek().is_some() && people.all(|boat| self.is_settled(boat))
    }
}
