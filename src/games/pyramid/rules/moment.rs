//! What every actor needs to take its step.

use glam::IVec2;

use super::timer::{Hop, Timer};
use crate::games::pyramid::happening::Happening;
use crate::games::pyramid::map::Terrain;
use crate::sim::{Event, Ticks};

pub struct Moment<'a> {
    pub terrain: &'a Terrain,
    pub now: Ticks,
    pub events: &'a mut Vec<Event>,
}

impl Moment<'_> {
    pub fn timer(&self, lasts: Ticks) -> Timer {
        Timer::new(self.now, lasts)
    }

    pub fn hop(&self, from: IVec2, to: IVec2, lasts: Ticks) -> Hop {
        Hop { from, to, timer: self.timer(lasts) }
    }

    pub fn report(&mut self, happening: Happening, place: IVec2) {
        self.events.push(happening.event().at(place.as_vec2()));
    }
}
