//! The lobby that a server's players share: who is in, what they say, the tables where they gather
//! for a match, and the matches in play.
//!
//! Each app on a server holds a [`Member`], and does everything in the lobby through that. The
//! lobby is always locked before a match, never after.

mod chat;
mod code;
mod cup;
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

use tuicade_engine::{GameEntry, Seat, Ticks};

pub use self::chat::{Channel, Message};
pub use self::code::Code;
pub use self::cup::{TableCup, absence};
pub use self::member::Member;
use self::names::Names;
pub use self::names::{GUEST_MARK, Identity, PlayerId};
pub use self::table::{Table, TableId};
pub use self::view::{Activity, LobbyView, MemberId};
use super::live_match::LiveMatch;
use super::saved::Club;
use super::shared::Shared;

/// One member's seat in a match.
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
    /// Apart from the view, so that an old copy of that keeps no match alive.
    match_seats: BTreeMap<MemberId, MatchSeat>,
    /// The round that each cup is playing, until its points have been given.
    rounds: BTreeMap<TableId, Shared<LiveMatch>>,
    /// The members whose hosts are asleep until the view changes.
    sleepers: BTreeMap<MemberId, Waker>,
    names: Names,
    pub club: Club,
    last_number: u64,
}

impl Lobby {
    /// Keeps a name for a player who chose it in an earlier session.
    pub fn remember_name(&mut self, player: PlayerId, name: &str) {
        self.names.give(player, name);
    }

    /// Frees a known player's name.
    pub fn forget_name(&mut self, player: &PlayerId) {
        self.names.forget(player);
    }

    /// What a known player is called, whether or not they are here.
    pub fn name_of(&self, player: &PlayerId) -> String {
        self.names.of(&Identity::Known(player.clone()))
    }

    pub fn view(&self) -> Arc<LobbyView> {
        Arc::clone(&self.view)
    }

    /// Ends when the view next changes, so that the host of a still screen can sleep.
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

    /// Moves a member on, and gives up whatever seat they had.
    fn set_activity(&mut self, member: MemberId, activity: Activity) {
        if let Some(MatchSeat { live_match, seat, table: Some(table), .. }) =
            self.match_seats.remove(&member)
            && live_match.lock().hand_to_autopilot(seat)
        {
            let text = format!("{} has left, and the computer takes over", self.view.name(member));
            self.view_mut().chat.announce(Channel::Table(table), text);
        }
        self.view_mut().set_activity(member, activity);
    }

    fn seat_in_match(&mut self, member: MemberId, match_seat: MatchSeat) {
        let is_there = |old: &MatchSeat| old.live_match.is(&match_seat.live_match);
        if self.match_seats.get(&member).is_some_and(is_there) {
            return;
        }
        self.set_activity(member, Activity::Playing(match_seat.entry, match_seat.table));
        if let Some(table) = match_seat.table {
            let mut live_match = match_seat.live_match.lock();
            live_match.sit(match_seat.seat);
            if live_match.game().now() > Ticks::ZERO {
                let text = format!("{} is back", self.view.name(member));
                self.view_mut().chat.announce(Channel::Table(table), text);
            }
        }
        self.match_seats.insert(member, match_seat);
    }
}
