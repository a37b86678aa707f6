//! The mini-map.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Canvas, Role, theme};

use super::{Scene, art};
use crate::games::race::map::{Feature, SPACING, Water};

/// The most of the view's width and height that the chart takes.
const SHARE: Vec2 = Vec2::new(0.23, 0.29);
/// Screen pixels in a character cell.
pub const CELL: IVec2 = IVec2::new(1, 2);
/// The shore is drawn this far inland, so that narrow rivers stay unbroken.
const SHORE: f32 = -3.0;
const LAND: Role = Role::ground(233, Ansi::Black, '.');
const WATER: Role = Role::ground(24, Ansi::Blue, ' ');
const PYLON: Role = Role::ground(31, Ansi::BrightBlue, ' ');

/// Where the chart is: at the lower right.
#[derive(Clone, Copy)]
pub struct Chart {
    pub cells: IVec2,
    /// Its top left, in screen pixels.
    corner: IVec2,
    /// Screen pixels for each world pixel.
    scale: Vec2,
}

impl Chart {
    pub fn fit(water: &Water, canvas: &Canvas) -> Self {
        let world = water.size().as_vec2();
        let scale = (canvas.extent().as_vec2() * SHARE / world).min_element();
        let cells = (world * scale / CELL.as_vec2()).round().as_ivec2();
        let size = cells * CELL;
        Self { cells, corner: canvas.extent() - size, scale: size.as_vec2() / world }
    }

    /// Whether it hides anything within `margin` pixels of a place in the world.
    pub fn covers(self, place: IVec2, margin: i32, canvas: &Canvas) -> bool {
        canvas.to_screen((place + margin).as_vec2()).as_ivec2().cmpge(self.corner).all()
    }

    fn pixel(self, place: Vec2) -> IVec2 {
        self.corner + (place * self.scale).as_ivec2()
    }

    fn draw_water(self, water: &Water, canvas: &mut Canvas) {
        let (size, step) = (self.cells * CELL, self.scale.recip());
        let nodes_per_pixel = step.x / SPACING as f32;
        for y in 0..size.y {
            let section = water.cross_section((y as f32 + 0.5) * step.y);
            let row = canvas.screen_span(self.corner.y + y, self.corner.x..self.corner.x + size.x);
            for (x, pixel) in (0..size.x).zip(row) {
                let depth = section(((x as f32 + 0.5) * nodes_per_pixel) as i32);
                *pixel = if depth > SHORE { WATER } else { LAND };
            }
        }
    }

    /// A square of `side` screen pixels.
    fn plot(self, place: Vec2, side: i32, role: Role, canvas: &mut Canvas) {
        let at = (self.pixel(place) - side / 2).max(self.corner);
        (at.y..at.y + side).for_each(|y| canvas.screen_span(y, at.x..at.x + side).fill(role));
    }
}

impl Scene<'_> {
    pub fn draw_chart(&self, chart: Chart, canvas: &mut Canvas) {
        let (zoom, cell) = (canvas.scale(), |place| chart.pixel(place) / CELL);
        chart.draw_water(&self.course.water, canvas);
        self.course.pylons.iter().for_each(|pylon| chart.plot(pylon.place, 1, PYLON, canvas));
        let next = self.next_gate();
        let color = next.pylon.map_or(theme::TEXT, |pylon| art::pylon_role(pylon.color));
        chart.plot(next.place, zoom, color, canvas);
        for boat in self.race.others(self.boat.seat) {
            chart.plot(boat.place, zoom, art::livery(boat.seat).paint, canvas);
        }
        for pit in self.course.all(Feature::Pit) {
            canvas.label_cell(cell(pit), "P", theme::TEXT, Some(WATER));
        }
        let own = art::livery(self.boat.seat).paint;
        canvas.label_cell(cell(self.boat.place), "@", theme::SHADOW, Some(own));
        canvas.pin(canvas.origin() + chart.corner / zoom, canvas.size());
    }
}
