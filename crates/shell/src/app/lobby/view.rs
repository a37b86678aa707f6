//! All that can be seen of the lobby at one moment.

use std::collections::BTreeMap;
use std::sync::Arc;

use tuicade_engine::GameEntry;

use super::chat::Chat;
use super::{Code, Identity, Table, TableCup, TableId};

/// One login. A player may have several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Browsing,
    Waiting(TableId),
    /// Alone, or with the others from a table.
    Playing(&'static GameEntry, Option<TableId>),
}

#[derive(Clone, Debug)]
pub struct Presence {
    pub identity: Identity,
    /// Plain text, marked if it is a guest's.
    pub name: String,
    pub activity: Activity,
    /// They have said "play me", and have not been in a match with others since.
    pub wants_match: bool,
    /// The table that they were last let in to, and may go back to even if it is private.
    pub(super) last_table: Option<TableId>,
}

#[derive(Clone, Debug, Default)]
pub struct LobbyView {
    /// In order of arrival.
    pub members: BTreeMap<MemberId, Presence>,
    pub tables: BTreeMap<TableId, Table>,
    /// The codes of private tables, which hold for their matches and rematches too.
    pub codes: BTreeMap<TableId, Code>,
    /// The cup that each table is playing, or has just finished.
    pub cups: BTreeMap<TableId, Arc<TableCup>>,
    pub chat: Chat,
}

impl LobbyView {
    pub fn name(&self, member: MemberId) -> &str {
        self.members.get(&member).map_or("", |presence| &presence.name)
    }

    /// The table that a member is waiting at.
    pub fn table_of(&self, member: MemberId) -> Option<(TableId, &Table)> {
        let Activity::Waiting(id) = self.members.get(&member)?.activity else { return None };
        Some((id, self.tables.get(&id)?))
    }

    /// Everyone who is in a match that began at this table.
    pub fn players_from(&self, table: TableId) -> impl Iterator<Item = MemberId> {
        let is_from =
            move |activity| matches!(activity, Activity::Playing(_, from) if from == Some(table));
        self.members.iter().filter(move |(_, them)| is_from(them.activity)).map(|(&id, _)| id)
    }

    /// The tables that anyone may see and join.
    pub fn open_tables(&self) -> impl Iterator<Item = (TableId, &Table)> {
        let tables = self.tables.iter().map(|(&id, table)| (id, table));
        let is_open = |id| !self.codes.contains_key(&id) && self.cup_under_way(id).is_none();
        tables.filter(move |&(id, table)| is_open(id) && table.free_seats().count() > 0)
    }

    /// Whether a member is in a match that others may watch.
    pub fn can_watch(&self, member: MemberId) -> bool {
        self.members.get(&member).is_some_and(|presence| {
            matches!(presence.activity, Activity::Playing(_, table)
                if table.is_none_or(|table| !self.codes.contains_key(&table)))
        })
    }

    /// Each match that may be watched, with its players.
    pub fn matches(&self) -> Vec<(&'static GameEntry, Vec<MemberId>)> {
        let (mut between_people, mut solo) = (BTreeMap::new(), Vec::new());
        for (&id, presence) in self.members.iter().filter(|&(&id, _)| self.can_watch(id)) {
            match presence.activity {
                Activity::Playing(entry, Some(table)) => {
                    between_people.entry(table).or_insert((entry, Vec::new())).1.push(id);
                }
                Activity::Playing(entry, None) => solo.push((entry, vec![id])),
                Activity::Browsing | Activity::Waiting(_) => {}
            }
        }
        between_people.into_values().chain(solo).collect()
    }

    /// A table that its last player leaves is cleared away.
    pub(super) fn set_activity(&mut self, member: MemberId, activity: Activity) {
        let Some(presence) = self.members.get_mut(&member) else { return };
        if let Activity::Waiting(table) | Activity::Playing(_, Some(table)) = activity {
            presence.last_table = Some(table);
        }
        presence.wants_match &= !matches!(activity, Activity::Playing(_, Some(_)));
        if let Activity::Waiting(id) = std::mem::replace(&mut presence.activity, activity)
            && let Some(table) = self.tables.get_mut(&id)
        {
            table.leave(member);
            if table.host().is_none() {
                self.tables.remove(&id);
            }
        }
    }

    /// Drops the codes of tables that nobody can come back to.
    pub(super) fn drop_unused_codes(&mut self) {
        let Self { members, cups, codes, .. } = self;
        codes.retain(|table, _| {
            cups.contains_key(table) || members.values().any(|it| it.last_table == Some(*table))
        });
    }
}
