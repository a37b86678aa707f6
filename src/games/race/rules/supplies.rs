//! What a boat carries: its fuel and floats, and a record of the pickups that it has taken.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::checksum::hash_floats;

use super::{Boat, IncidentLog};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Pickup};

/// The share of the course that a tank lasts for. Fuel is burnt by distance, and measured against
/// the course, so any map needs one stop.
const TANK_RANGE: f32 = 0.66;

#[derive(Clone, Debug)]
pub struct Supplies {
    /// The share of a tank.
    pub fuel: f32,
    pub floats: usize,
    /// When this boat took each of the course's pickups. Every boat has its own.
    pub(super) taken: Vec<Option<Ticks>>,
}

impl Supplies {
    pub fn new(course: &Course, floats: usize) -> Self {
        let taken = vec![None; course.pickups.len()];
        Self { fuel: 1.0, floats, taken }
    }

    pub fn is_dry(&self) -> bool {
        self.fuel <= 0.0
    }

    /// The places of the pickups of one kind that are there for this boat.
    pub fn offers_of(&self, wanted: Pickup, course: &Course) -> impl Iterator<Item = Vec2> {
        self.on_offer(course).filter(move |&(pickup, _)| pickup == wanted).map(|(_, place)| place)
    }

    /// The pickups that are there for this boat.
    pub fn on_offer(&self, course: &Course) -> impl Iterator<Item = (Pickup, Vec2)> {
        let pickups = course.pickups.iter().zip(&self.taken);
        pickups.filter(|(_, taken)| taken.is_none()).map(|(&pickup, _)| pickup)
    }
}

impl Hash for Supplies {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.floats, &self.taken).hash(hasher);
        hash_floats([self.fuel], hasher);
    }
}

impl Boat {
    /// The tanks of fuel that the rest of the race takes along the driving line.
    pub fn fuel_to_finish(&self, course: &Course) -> f32 {
        tanks_for(course.route.length() - self.card.along, course)
    }

    /// Burns the fuel for a move from `from`. A tow is free.
    pub fn burn_fuel(&mut self, from: Vec2, course: &Course, log: &mut IncidentLog) {
        if self.pit_stop.is_some() || self.supplies.is_dry() {
            return;
        }
        self.supplies.fuel =
            (self.supplies.fuel - tanks_for(from.distance(self.place), course)).max(0.0);
        if self.supplies.is_dry() {
            log.note(EventKind::OutOfFuel, self);
        }
    }
}

/// The tanks of fuel that a distance in pixels takes.
pub fn tanks_for(distance: f32, course: &Course) -> f32 {
    distance / (TANK_RANGE * course.route.length())
}
