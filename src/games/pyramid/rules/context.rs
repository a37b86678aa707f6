//! What every actor needs to take its step.

use glam::IVec2;
use tuicade_engine::{Event, Ticks};

use super::timer::{Hop, Timer};
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::terrain::Terrain;

pub struct Context<'a> {
    pub terrain: &'a Terrain,
    pub now: Ticks,
    pub events: &'a mut Vec<Event>,
}

impl Context<'_> {
    pub fn timer(&self, lasts: Ticks) -> Timer {
        Timer::new(self.now, lasts)
    }

    pub fn hop(&self, from: IVec2, to: IVec2, lasts: Ticks) -> Hop {
        Hop { from, to, timer: self.timer(lasts) }
    }

    pub fn emit(&mut self, kind: EventKind, place: IVec2) {
        self.events.push(kind.event().at(place.as_vec2()));
    }
}
