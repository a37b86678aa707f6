//! The hall that a server's visitors share: who is in, the tables where they gather for a match,
//! and the matches in play.
//!
//! Each arcade on a server holds a [`Member`], and all that it does in the hall goes through that.
//! The hall is always locked before a sitting, never after.

mod member;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::mem;
use std::sync::Arc;
use std::task::{Poll, Waker};

use tuicade_engine::{GameEntry, Seat};

pub use self::member::Member;
use self::names::Names;
pub use self::names::{GUEST_MARK, Identity, PlayerId};
pub use self::table::{Table, TableId};
pub use self::view::{Activity, LobbyView, MemberId};
use super::live_match::LiveMatch;
use super::shared::Shared;

/// One visitor's seat in a match.
#[derive(Clone)]
pub struct MatchSeat {
    pub entry: &'static GameEntry,
    pub live_match: Shared<LiveMatch>,
    pub seat: Seat,
    /// Where the players met, if this is a match between people.
    pub table: Option<TableId>,
}

#[derive(Default)]
pub struct Lobby {
    /// Copied on writing, so a screen can keep one, and tell by its address when it is out of date.
    view: Arc<LobbyView>,
    /// Apart from the floor, so that an old copy of that keeps no match alive.
    places: BTreeMap<MemberId, MatchSeat>,
    /// The visitors whose hosts are asleep until the floor changes.
    sleepers: BTreeMap<MemberId, Waker>,
    names: Names,
    last_number: u64,
}

impl Lobby {
    /// Keeps a name for a player who chose it on an earlier visit.
    pub fn remember_name(&mut self, player: PlayerId, name: &str) {
        self.names.give(player, name);
    }

    /// Ends once the floor is not as it is now, so that the host of a still screen can sleep.
    pub fn next_change(lobby: &Shared<Self>, member: MemberId) -> impl Future<Output = ()> + use<> {
        let (seen, lobby) = (Arc::clone(&lobby.lock().view), lobby.clone());
        poll_fn(move |context| {
            let mut lobby = lobby.lock();
            if !Arc::ptr_eq(&lobby.view, &seen) {
                return Poll::Ready(());
            }
            lobby.sleepers.insert(member, context.waker().clone());
            Poll::Pending
        })
    }

    fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    fn view_mut(&mut self) -> &mut LobbyView {
        mem::take(&mut self.sleepers).into_values().for_each(Waker::wake);
        Arc::make_mut(&mut self.view)
    }

    /// Moves a visitor on, and gives up whatever seat they had.
    fn turn_to(&mut self, member: MemberId, activity: Activity) {
        if let Some(place) = self.places.remove(&member).filter(|place| place.table.is_some()) {
            place.live_match.lock().stand(place.seat);
        }
        self.view_mut().turn_to(member, activity);
    }

    fn seat_in_match(&mut self, member: MemberId, place: MatchSeat) {
        self.turn_to(member, Activity::Playing(place.entry, place.table));
        if place.table.is_some() {
            place.live_match.lock().sit(place.seat);
        }
        self.places.insert(member, place);
    }
}
