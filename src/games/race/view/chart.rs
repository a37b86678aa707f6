//! The mini-map.

use glam::{IVec2, Vec2};

use super::{Scene, art};
use crate::draw::{Ansi, Canvas, Role};
use crate::games::race::map::{Feature, Water};
use crate::sim::Ticks;

/// The most of the view's width and height that the chart takes.
const SHARE: Vec2 = Vec2::new(0.23, 0.29);
const LAND: Role = Role::ground(234, Ansi::Black, '.');
const WATER: Role = Role::ground(60, Ansi::DarkGrey, ' ');
const PYLON: Role = Role::ground(103, Ansi::Grey, '\'');
const PIT: Role = Role::figure(231, Ansi::White, 'P');

impl Scene<'_> {
    /// Draws at the lower right, and says how many cells that took.
    pub fn draw_chart(&self, canvas: &mut Canvas) -> IVec2 {
        let (water, extent) = (&self.course.water, canvas.extent());
        let world = water.size().as_vec2();
        let scale = (extent.as_vec2() * SHARE / world).min_element();
        let cells = (world * scale / Vec2::new(1.0, 2.0)).round().as_ivec2();
        let size = cells * IVec2::new(1, 2);
        let (corner, scale) = (extent - size, size.as_vec2() / world);
        for y in 0..size.y {
            for (x, pixel) in (0..).zip(canvas.screen_span(corner.y + y, corner.x..extent.x)) {
                let place = (IVec2::new(x, y).as_vec2() + 0.5) / scale;
                *pixel = if water.node_depth(Water::node_at(place)) > -3.0 { WATER } else { LAND };
            }
        }
        let zoom = canvas.zoom();
        let mut plot = |place: Vec2, side: i32, role: Role| {
            let at = corner + ((place * scale).as_ivec2() - (side - 1) / 2).max(IVec2::ZERO);
            (at.y..at.y + side).for_each(|y| canvas.screen_span(y, at.x..at.x + side).fill(role));
        };
        self.course.pylons.iter().for_each(|pylon| plot(pylon.place, 1, PYLON));
        self.course.all(Feature::Pit).for_each(|pit| plot(pit, zoom, PIT));
        let next = self.next_gate();
        plot(next.place, zoom, next.pylon.map_or(PIT, |pylon| art::pylon_role(pylon.color)));
        for boat in self.race.others(self.boat.seat) {
            plot(boat.place, zoom, art::livery(boat.seat).paint);
        }
        let own = art::livery(self.boat.seat);
        let is_lit = self.idle_time.blinks(Ticks::millis(400));
        plot(self.boat.place, zoom, if is_lit { own.paint } else { own.gleam });
        canvas.pin(canvas.origin() + corner / zoom, canvas.size());
        cells
    }
}
