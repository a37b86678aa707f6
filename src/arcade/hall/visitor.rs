//! One arcade's presence in the hall.

use std::sync::Arc;

use super::floor::Presence;
use super::{Doing, Floor, Hall, Identity, Place, PlayerId, Table, TableId, VisitorId};
use crate::arcade::Launch;
use crate::arcade::shared::Shared;
use crate::arcade::sitting::Sitting;
use crate::games::Setup;
use crate::sim::MapError;

/// Dropping it gives up its seat, so even a panic leaves nobody waiting.
pub struct Visitor {
    pub id: VisitorId,
    pub identity: Identity,
    hall: Shared<Hall>,
}

impl Visitor {
    /// Comes in as a known player, or else as a guest.
    pub fn arrive(hall: &Shared<Hall>, player: Option<PlayerId>) -> Self {
        let mut inside = hall.lock();
        let id = VisitorId(inside.next_number());
        let identity = player.map_or(Identity::Guest(id.0), Identity::Known);
        let name = inside.names.of(&identity);
        let presence = Presence { identity: identity.clone(), name, doing: Doing::Browsing };
        inside.floor_mut().visitors.insert(id, presence);
        Self { id, identity, hall: hall.clone() }
    }

    pub fn floor(&self) -> Arc<Floor> {
        Arc::clone(&self.hall.lock().floor)
    }

    /// Whether anything has changed since the floor was `seen`.
    pub fn has_news(&self, seen: &Arc<Floor>) -> bool {
        !Arc::ptr_eq(&self.hall.lock().floor, seen)
    }

    pub fn name(&self) -> String {
        self.hall.lock().floor.name(self.id).to_owned()
    }

    /// Changes the name of every login of this player, or says why not.
    pub fn rename(&self, name: &str) -> Result<(), String> {
        let mut hall = self.hall.lock();
        let name = hall.names.choose(&self.identity, name)?;
        let everyone = hall.floor_mut().visitors.values_mut();
        everyone.filter(|it| it.identity == self.identity).for_each(|it| it.name.clone_from(&name));
        Ok(())
    }

    /// Leaves any table or match. In a match between people, the computer takes over.
    pub fn browse(&self) {
        self.hall.lock().turn_to(self.id, Doing::Browsing);
    }

    /// Takes a seat in a match, where others can watch.
    pub fn play(&self, place: Place) {
        self.hall.lock().seat_in_match(self.id, place);
    }

    /// Where any visitor is playing.
    pub fn place_of(&self, visitor: VisitorId) -> Option<Place> {
        self.hall.lock().places.get(&visitor).cloned()
    }

    /// Sits at the table named, which is set up again if it has been cleared, or else at a new one.
    /// Says whether there was a seat.
    pub fn sit_down(&self, table: Option<TableId>, wish: Launch) -> bool {
        let mut hall = self.hall.lock();
        hall.turn_to(self.id, Doing::Browsing);
        let has_started = |&id: &TableId| {
            !hall.floor.tables.contains_key(&id) && hall.floor.players_from(id).next().is_some()
        };
        let id = table.filter(|id| !has_started(id)).unwrap_or_else(|| TableId(hall.next_number()));
        let floor = hall.floor_mut();
        let table = floor.tables.entry(id).or_insert_with(|| Table::new(wish.cabinet));
        let is_seated = table.sit(self.id, wish.setup).is_some();
        if is_seated {
            floor.turn_to(self.id, Doing::Waiting(id));
        }
        is_seated
    }

    /// Changes this visitor's seat or choices at their table, and the match itself if they host.
    pub fn wish_for(&self, wish: Setup) {
        let mut hall = self.hall.lock();
        let Some((id, _)) = hall.floor.table_of(self.id) else { return };
        hall.floor_mut().tables.get_mut(&id).and_then(|table| table.sit(self.id, wish));
    }

    /// Starts the match at this visitor's table. Each sitter then finds that they have a place.
    pub fn start(&self, seed: u64) -> Result<(), MapError> {
        let mut hall = self.hall.lock();
        let floor = Arc::clone(&hall.floor);
        let Some((id, table)) = floor.table_of(self.id) else { return Ok(()) };
        let Some(setup) = table.setup(&floor) else { return Ok(()) };
        let cabinet = table.cabinet;
        let sitting = Shared::new(Sitting::new(cabinet.start(Setup { seed, ..setup })?));
        for (visitor, seat) in table.sitters() {
            let place = Place { cabinet, sitting: sitting.clone(), seat, table: Some(id) };
            hall.seat_in_match(visitor, place);
        }
        Ok(())
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.browse();
        self.hall.lock().floor_mut().visitors.remove(&self.id);
    }
}
