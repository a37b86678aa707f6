//! Who is ahead. The lowest time wins, whatever the order over the line.

use std::cmp::Ordering;

use tuicade_engine::{Seat, Ticks};

use super::{Boat, Race, RaceStage};
use crate::games::race::events::EventKind;
use crate::games::race::map::Pickup;

/// How far ahead a boat must be to have taken the lead, in seconds.
const CLEAR_LEAD: f32 = 0.3;
/// What boats average round a course, in pixels a second.
const USUAL_SPEED: f32 = 25.0;
/// How long a finisher is watched before the camera goes back to the race.
const LAP_OF_HONOUR: Ticks = Ticks::secs(3);

impl Race {
    /// The time in seconds that a boat would be given, pylons and flags counted, if it ran the
    /// rest of the course at a usual speed.
    pub fn projected_time(&self, boat: &Boat) -> f32 {
        let card = &boat.card;
        let left = (self.course.route.length() - card.along) / USUAL_SPEED;
        let adjustment = card.penalty.as_secs() - card.credit.as_secs();
        card.total().map_or(self.clock.as_secs() + left + adjustment, Ticks::as_secs)
    }

    /// Best first, as the result would be. Once the race has closed, finishers come first.
    pub fn standings(&self) -> impl Iterator<Item = &Boat> {
        let mut keyed = self.map_boats(|boat| {
            let is_out = self.stage != RaceStage::Racing && boat.card.finished.is_none();
            ((is_out, self.projected_time(boat), boat.card.finished), boat)
        });
        keyed.sort_by(|a, b| {
            a.map(|(key, _)| key).partial_cmp(&b.map(|(key, _)| key)).unwrap_or(Ordering::Equal)
        });
        keyed.into_iter().flatten().map(|(_, boat)| boat)
    }

    /// A seat's place in the standings, from 0.
    pub fn rank(&self, seat: Seat) -> usize {
        self.standings().take_while(|boat| boat.seat != seat).count()
    }

    /// The finisher with the best time so far.
    pub fn winner(&self) -> Option<Seat> {
        self.standings().find(|boat| boat.card.finished.is_some()).map(|boat| boat.seat)
    }

    /// With nobody to beat, finishing is winning, and a lesson can't be lost.
    pub fn has_won(&self, seat: Seat) -> bool {
        if self.terms.is_contest() {
            self.winner() == Some(seat)
        } else {
            self.tutor.is_some() || self.boat(seat).card.finished.is_some()
        }
    }

    /// The boat that a seat's camera follows: its own, or after its finish the next one home.
    pub fn followed_by(&self, seat: Seat) -> &Boat {
        let is_watched = |boat: &&Boat| {
            boat.card.finished.is_none_or(|finished| self.clock - finished < LAP_OF_HONOUR)
        };
        let own = self.boat(seat);
        Some(own).filter(is_watched).or_else(|| self.standings().find(is_watched)).unwrap_or(own)
    }

    pub(super) fn note_leader(&mut self) {
        if !self.terms.is_contest() {
            return;
        }
        let Some((first, second)) = self.front_two() else { return };
        let (seat, lead) = (first.seat, self.projected_time(second) - self.projected_time(first));
        if self.leader != Some(seat) && lead > CLEAR_LEAD && self.first_finish().is_none() {
            self.leader = Some(seat);
            self.log.note(EventKind::Lead, &self.boats[seat.index()]);
        }
    }

    fn front_two(&self) -> Option<(&Boat, &Boat)> {
        let mut standings = self.standings();
        standings.next().zip(standings.next())
    }

    /// Whether a boat has a time that none still on the water can beat.
    pub fn is_settled(&self, boat: &Boat) -> bool {
        let Some(time) = boat.card.total() else { return false };
        let best_possible = |other: &Boat| {
            let flags = other.supplies.offers_of(Pickup::Flag, &self.course).count();
            other.card.total_at(self.clock) - *self.terms.flag_worth.end() * flags as u32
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
