//! A cup at a table. Its entrants keep their seats from the first round to the last, wherever they
//! go meanwhile, and the computer stands in for any who are away.

use std::collections::BTreeMap;
use std::sync::Arc;

use tuicade_engine::{Cup, Feed, GameEntry, Seat, Setup, Ticks};

use super::{Channel, Identity, Lobby, LobbyView, MatchSeat, MemberId, Table, TableId};
use crate::app::cup::CupState;
use crate::app::live_match::LiveMatch;
use crate::app::shared::Shared;

/// Someone who was away for more than one part in this many of a round gets no points for it, since
/// the computer that stands in may be the better player.
const LONGEST_ABSENCE: u32 = 3;
/// Cups wait for their entrants to come back. Beyond this many, the oldest deserted one goes.
const MOST_CUPS: usize = 100;

#[derive(Clone, Debug)]
pub struct TableCup {
    pub entry: &'static GameEntry,
    pub state: CupState,
    /// Whoever has this seat is the host, whenever they are at the table.
    pub host_seat: Seat,
    cup: &'static Cup,
    /// The people's seats.
    owners: BTreeMap<Seat, Identity>,
    /// The latest round, which has the choices of anyone who is away.
    setup: Setup,
}

/// For how long the computer has played a seat.
pub fn absence(live_match: &LiveMatch, seat: Seat) -> Ticks {
    let ticks = (0..live_match.game().now().0).map(Ticks);
    let absent = ticks.filter(|&at| live_match.input_log().feed(at, seat) == Feed::Autopilot);
    Ticks(absent.count() as u32)
}

impl TableCup {
    /// The seat that is kept for a member. A guest comes back as somebody new, and so may take the
    /// seat of any guest who has gone.
    pub fn seat_of(&self, member: MemberId, view: &LobbyView) -> Option<Seat> {
        let identity = &view.members.get(&member)?.identity;
        let is_vacant = |owner: &Identity| {
            identity.player().or(owner.player()).is_none() && !view.has_here(owner)
        };
        let own = self.owners.iter().find(|(_, owner)| *owner == identity);
        own.or_else(|| self.owners.iter().find(|(_, owner)| is_vacant(owner)))
            .map(|(&seat, _)| seat)
    }

    pub fn is_entrant(&self, identity: &Identity) -> bool {
        self.owners.values().any(|owner| owner == identity)
    }

    /// The people's seats that are empty at the table.
    pub fn absentees(&self, table: &Table) -> impl Iterator<Item = Seat> {
        self.owners.keys().copied().filter(|&seat| table.player_in(seat).is_none())
    }

    /// The next round as one seat's player last had it, with the computer in every other seat.
    pub fn setup_for(&self, seat: Seat) -> Setup {
        let mut setup = self.state.next_round(self.entry.info, self.cup, self.setup.clone());
        setup.seat_alone(seat, seat);
        setup
    }
}

impl LobbyView {
    /// The cup at a table, until its last round is over.
    pub fn cup_under_way(&self, table: TableId) -> Option<&TableCup> {
        self.cups.get(&table).map(Arc::as_ref).filter(|cup| !cup.state.is_over())
    }

    /// The cups that a member can go back to, latest first.
    pub fn cups_for(&self, member: MemberId) -> impl Iterator<Item = (TableId, &TableCup)> {
        let identity = self.members.get(&member).map(|it| &it.identity);
        let cups = self.cups.keys().rev().filter_map(|&id| Some((id, self.cup_under_way(id)?)));
        cups.filter(move |(id, cup)| {
            identity.is_some_and(|it| cup.is_entrant(it))
                || !self.codes.contains_key(id) && cup.seat_of(member, self).is_some()
        })
    }

    fn has_here(&self, identity: &Identity) -> bool {
        self.members.values().any(|it| it.identity == *identity)
    }
}

impl Lobby {
    /// What a table plays when its people start `setup`: that, or else the next round of their cup.
    pub(super) fn match_for(&mut self, id: TableId, table: &Table, mut setup: Setup) -> Setup {
        let info = table.entry.info;
        let mut table_cup = match (self.view.cup_under_way(id), setup.cup) {
            (Some(under_way), _) => under_way.clone(),
            (None, Some(cup)) => {
                self.make_room_for_a_cup();
                let (state, owners) = (CupState::new(info, cup, &setup), BTreeMap::new());
                let host_seat = table.players().next().map_or(Seat::FIRST, |(_, seat)| seat);
                TableCup { entry: table.entry, state, host_seat, cup, owners, setup: setup.clone() }
            }
            (None, None) => {
                self.end_cup(id);
                return setup;
            }
        };
        for seat in table_cup.absentees(table) {
            setup.seats[seat.index()] = table_cup.setup.seat(seat).clone();
        }
        let owner = |(member, seat)| (seat, self.view.members[&member].identity.clone());
        table_cup.owners.extend(table.players().map(owner));
        table_cup.state.update(info, table_cup.cup, &setup);
        table_cup.setup = table_cup.state.next_round(info, table_cup.cup, setup);
        let setup = table_cup.setup.clone();
        self.view_mut().cups.insert(id, Arc::new(table_cup));
        setup
    }

    fn make_room_for_a_cup(&mut self) {
        let view = self.view();
        let is_deserted = |cup: &TableCup| {
            cup.state.is_over() || !cup.owners.values().any(|owner| view.has_here(owner))
        };
        if view.cups.len() >= MOST_CUPS
            && let Some((&oldest, _)) = view.cups.iter().find(|(_, cup)| is_deserted(cup))
        {
            self.end_cup(oldest);
        }
    }

    pub(super) fn end_cup(&mut self, id: TableId) {
        self.rounds.remove(&id);
        self.view_mut().cups.remove(&id);
    }

    /// Gives the points for a table's round, once, if it is over.
    pub fn score_round(&mut self, id: TableId) {
        let is_over = |round: &&Shared<LiveMatch>| round.lock().game().is_over();
        let Some(round) = self.rounds.get(&id).filter(is_over).cloned() else { return };
        self.rounds.remove(&id);
        let (round, LobbyView { cups, chat, .. }) = (round.lock(), self.view_mut());
        let Some(cup) = cups.get_mut(&id).map(Arc::make_mut) else { return };
        let was_away = |&seat: &Seat| absence(&round, seat) * LONGEST_ABSENCE > round.game().now();
        let away: Vec<_> = cup.owners.keys().copied().filter(was_away).collect();
        cup.state.score(&round.game().results(Seat::FIRST), |seat| !away.contains(&seat));
        for seat in away {
            let text = format!("{} was away too long to get points", cup.state.name(seat));
            chat.announce(Channel::Table(id), text);
        }
    }

    /// Gives a member their seat in a table's cup, and says which it is. If a round is in play, even
    /// one that everybody had left, they are put into it.
    pub(super) fn rejoin_cup(
        &mut self,
        id: TableId,
        member: MemberId,
    ) -> Result<Seat, &'static str> {
        let view = self.view();
        let cup = view.cup_under_way(id).ok_or("That cup is over.")?;
        let seat = cup.seat_of(member, &view).ok_or("That table is in the middle of a cup.")?;
        let round = self.rounds.get(&id).cloned();
        let is_taken = round.as_ref().is_some_and(|round| round.lock().has_person_in(seat))
            || view.tables.get(&id).is_some_and(|table| table.player_in(seat).is_some());
        if is_taken {
            return Err("You are in that cup already, on another connection.");
        }
        let identity = view.members[&member].identity.clone();
        if let Some(cup) = self.view_mut().cups.get_mut(&id) {
            Arc::make_mut(cup).owners.insert(seat, identity);
        }
        if let Some(live_match) = round {
            self.seat_in_match(
                member,
                MatchSeat { entry: cup.entry, live_match, seat, table: Some(id) },
            );
        }
        Ok(seat)
    }
}
