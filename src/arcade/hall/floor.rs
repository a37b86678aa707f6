//! All that can be seen of the hall at one moment.

use std::collections::BTreeMap;

use super::{Identity, Table, TableId};
use crate::games::Cabinet;

/// One login. A player may have several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VisitorId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Browsing,
    Waiting(TableId),
    /// Alone, or with the others from a table.
    Playing(&'static Cabinet, Option<TableId>),
}

#[derive(Clone, Debug)]
pub struct Presence {
    pub identity: Identity,
    /// Plain text, marked if it is a guest's.
    pub name: String,
    pub doing: Doing,
}

#[derive(Clone, Debug, Default)]
pub struct Floor {
    /// In order of arrival.
    pub visitors: BTreeMap<VisitorId, Presence>,
    pub tables: BTreeMap<TableId, Table>,
}

impl Floor {
    pub fn name(&self, visitor: VisitorId) -> &str {
        self.visitors.get(&visitor).map_or("", |presence| &presence.name)
    }

    /// The table that a visitor is waiting at.
    pub fn table_of(&self, visitor: VisitorId) -> Option<(TableId, &Table)> {
        let Doing::Waiting(id) = self.visitors.get(&visitor)?.doing else { return None };
        Some((id, self.tables.get(&id)?))
    }

    /// Everyone who is in a match that began at this table.
    pub fn players_from(&self, table: TableId) -> impl Iterator<Item = VisitorId> {
        let is_from = move |doing| matches!(doing, Doing::Playing(_, from) if from == Some(table));
        self.visitors.iter().filter(move |(_, them)| is_from(them.doing)).map(|(&id, _)| id)
    }

    /// Each match in play, with its players.
    pub fn matches(&self) -> Vec<(&'static Cabinet, Vec<VisitorId>)> {
        let (mut between_people, mut solo) = (BTreeMap::new(), Vec::new());
        for (&id, presence) in &self.visitors {
            match presence.doing {
                Doing::Playing(cabinet, Some(table)) => {
                    between_people.entry(table).or_insert((cabinet, Vec::new())).1.push(id);
                }
                Doing::Playing(cabinet, None) => solo.push((cabinet, vec![id])),
                Doing::Browsing | Doing::Waiting(_) => {}
            }
        }
        between_people.into_values().chain(solo).collect()
    }

    /// A table that its last sitter leaves is cleared away.
    pub(super) fn turn_to(&mut self, visitor: VisitorId, doing: Doing) {
        let Some(presence) = self.visitors.get_mut(&visitor) else { return };
        if let Doing::Waiting(id) = std::mem::replace(&mut presence.doing, doing)
            && let Some(table) = self.tables.get_mut(&id)
        {
            table.leave(visitor);
            if table.host().is_none() {
                self.tables.remove(&id);
            }
        }
    }
}
