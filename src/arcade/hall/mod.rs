//! The hall that a server's visitors share: who is in, the tables where they gather for a match,
//! and the matches in play.
//!
//! Each arcade on a server holds a [`Visitor`], and all that it does in the hall goes through that.
//! The hall is always locked before a sitting, never after.

mod floor;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod visitor;

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::mem;
use std::sync::Arc;
use std::task::{Poll, Waker};

pub use self::floor::{Doing, Floor, VisitorId};
use self::names::Names;
pub use self::names::{GUEST_MARK, Identity, PlayerId};
pub use self::table::{Table, TableId};
pub use self::visitor::Visitor;
use super::shared::Shared;
use super::sitting::Sitting;
use crate::games::Cabinet;
use crate::sim::Seat;

/// One visitor's seat in a match.
#[derive(Clone)]
pub struct Place {
    pub cabinet: &'static Cabinet,
    pub sitting: Shared<Sitting>,
    pub seat: Seat,
    /// Where the players met, if this is a match between people.
    pub table: Option<TableId>,
}

#[derive(Default)]
pub struct Hall {
    /// Copied on writing, so a screen can keep one, and tell by its address when it is out of date.
    floor: Arc<Floor>,
    /// Apart from the floor, so that an old copy of that keeps no match alive.
    places: BTreeMap<VisitorId, Place>,
    /// The visitors whose hosts are asleep until the floor changes.
    sleepers: BTreeMap<VisitorId, Waker>,
    names: Names,
    last_number: u64,
}

impl Hall {
    /// Keeps a name for a player who chose it on an earlier visit.
    pub fn remember_name(&mut self, player: PlayerId, name: &str) {
        self.names.give(player, name);
    }

    /// Ends once the floor is not as it is now, so that the host of a still screen can sleep.
    pub fn next_change(
        hall: &Shared<Self>,
        visitor: VisitorId,
    ) -> impl Future<Output = ()> + use<> {
        let (seen, hall) = (Arc::clone(&hall.lock().floor), hall.clone());
        poll_fn(move |context| {
            let mut hall = hall.lock();
            if !Arc::ptr_eq(&hall.floor, &seen) {
                return Poll::Ready(());
            }
            hall.sleepers.insert(visitor, context.waker().clone());
            Poll::Pending
        })
    }

    fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    fn floor_mut(&mut self) -> &mut Floor {
        mem::take(&mut self.sleepers).into_values().for_each(Waker::wake);
        Arc::make_mut(&mut self.floor)
    }

    /// Moves a visitor on, and gives up whatever seat they had.
    fn turn_to(&mut self, visitor: VisitorId, doing: Doing) {
        if let Some(place) = self.places.remove(&visitor).filter(|place| place.table.is_some()) {
            place.sitting.lock().stand(place.seat);
        }
        self.floor_mut().turn_to(visitor, doing);
    }

    fn seat_in_match(&mut self, visitor: VisitorId, place: Place) {
        self.turn_to(visitor, Doing::Playing(place.cabinet, place.table));
        if place.table.is_some() {
            place.sitting.lock().sit(place.seat);
        }
        self.places.insert(visitor, place);
    }
}
