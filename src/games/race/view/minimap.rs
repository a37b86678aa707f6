//! The mini-map. It is drawn over the scenery, and everything that matters is drawn over it.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Canvas, Role, theme};

use super::{Scene, art, decks};
use crate::games::race::map::{Course, Feature, Line};
use crate::games::race::rules::Boat;

/// The most of the view's width and height that it takes.
const SHARE: Vec2 = Vec2::new(0.23, 0.28);
/// In a view narrower than this many pixels, it moves to keep out of the boat's way.
const CRAMPED: i32 = 120;
/// The stretch of the course that settles which way the boat is going, from behind it to ahead.
const HEADING_SPAN: (f32, f32) = (-50.0, 110.0);
/// The course runs through the lower right corner if its unit direction has an `x * y` over this.
const SLANT: f32 = 0.15;
/// The room left round the route, in world pixels.
const MARGIN: f32 = 30.0;
/// How far a boat is drawn from its middle, in world pixels.
const FIGURE_REACH: f32 = 6.0;

const PAPER: Role = Role::ground(233, Ansi::Black, ' ');
const ROUTE: Role = Role::ground(67, Ansi::Blue, '.');
const FINE_ROUTE: Role = Role::figure(67, Ansi::Blue, '.');
const GHOST: Role = Role::figure(252, Ansi::Grey, ':');
const LEVEL_BORDER: Role = Role::figure(239, Ansi::DarkGrey, '-');
const SIDE_BORDER: Role = Role::figure(239, Ansi::DarkGrey, '|');

#[derive(Clone, Copy)]
pub struct MiniMap {
    /// Its first cell, and its size in cells.
    first: IVec2,
    cells: IVec2,
    /// Where the world's top left would be, in screen pixels.
    origin: Vec2,
    /// Screen pixels for each world pixel.
    scale: f32,
}

impl MiniMap {
    /// An empty one, for when none is shown.
    pub const NONE: Self =
        Self { first: IVec2::ZERO, cells: IVec2::ZERO, origin: Vec2::ZERO, scale: 0.0 };

    /// Puts it at the lower right, or in a small view the upper right if the course runs through
    /// the lower.
    pub fn place(course: &Course, boat: &Boat, canvas: &Canvas) -> Self {
        let waypoints = course.route.waypoints.iter().map(|waypoint| waypoint.place);
        let shown = waypoints.chain(course.all(Feature::Pit));
        let (least, most) = shown.fold((Vec2::MAX, Vec2::MIN), |(a, b), at| (a.min(at), b.max(at)));
        let (world, cell) = (most - least + 2.0 * MARGIN, canvas.cell_size());
        let scale = (canvas.extent().as_vec2() * SHARE / world).min_element();
        let cells = ((world * scale + 2.0) / cell.as_vec2()).round().as_ivec2();

        let point = |offset| course.route.point(boat.card.along + offset, Line::Driving);
        let way = (point(HEADING_SPAN.1) - point(HEADING_SPAN.0)).normalize_or_zero();
        let is_in_the_way = way.element_product() > SLANT && canvas.size().x < CRAMPED;
        let first = (canvas.cells() - cells) * IVec2::new(1, i32::from(!is_in_the_way));
        let middle = ((2 * first + cells) * cell).as_vec2() / 2.0;
        Self { first, cells, origin: middle - (least + most) / 2.0 * scale, scale }
    }

    /// Whether it covers any of a run of `width` cells.
    pub fn covers(self, cell: IVec2, width: i32) -> bool {
        (cell + IVec2::X * (width - 1)).cmpge(self.first).all()
            && cell.cmplt(self.first + self.cells).all()
    }

    /// The nearest place along the edge of the view for a run of `width` cells that is clear of it.
    pub fn beside(self, cell: IVec2, width: i32) -> IVec2 {
        let (corner_row, clear_row) = match self.first.y {
            0 => (0, self.cells.y),
            first => (first + self.cells.y - 1, first - 1),
        };
        match cell {
            _ if !self.covers(cell, width) => cell,
            _ if cell.y == corner_row => cell.with_x(self.first.x - width),
            _ => cell.with_y(clear_row),
        }
    }

    fn pixel(self, place: Vec2) -> IVec2 {
        (self.origin + place * self.scale).as_ivec2()
    }

    /// A square of `side` screen pixels.
    fn plot(self, place: Vec2, side: i32, role: Role, canvas: &mut Canvas) {
        canvas.screen_rect(self.pixel(place) - side / 2, IVec2::splat(side), role);
    }

    fn draw_route(self, course: &Course, canvas: &mut Canvas) {
        let (corner, size) = (self.first * canvas.cell_size(), self.cells * canvas.cell_size());
        canvas.screen_rect(corner, size, PAPER);
        // The edges of the view close its other two sides.
        let edge = if self.first.y == 0 { size.y - 1 } else { corner.y };
        canvas.screen_rect(corner, size.with_x(1), SIDE_BORDER);
        canvas.screen_rect(corner.with_y(edge), size.with_y(1), LEVEL_BORDER);
        // Without colour, a solid line of coarse pixels would hide the boats on it.
        let role = if canvas.cell_size().x > 1 { FINE_ROUTE } else { ROUTE };
        for from in &course.route.waypoints {
            for to in course.route.successors(from).map(|next| next.place) {
                let steps = (from.place.distance(to) * self.scale) as u32 + 1;
                let stride = (to - from.place) / steps as f32;
                for step in 0..steps {
                    let IVec2 { x, y } = self.pixel(from.place + stride * step as f32);
                    canvas.screen_span(y, x..x + 1).fill(role);
                }
            }
        }
    }
}

impl Scene<'_> {
    pub fn draw_minimap(&self, map: MiniMap, canvas: &mut Canvas) {
        map.draw_route(self.course, canvas);
        let (dot, next) = ((canvas.extent().y / 40).clamp(1, 3), self.next_gate());
        let color = next.pylon().map_or(theme::TEXT, |pylon| art::pylon_role(pylon.color));
        map.plot(next.place, dot, color, canvas);
        if let Some(ghost) = self.view.ghost {
            map.plot(ghost.place, dot, GHOST, canvas);
        }
        for boat in self.race.others(self.boat.seat) {
            map.plot(boat.place, dot, decks::livery(boat.seat).paint, canvas);
        }
        self.letter_minimap(map, canvas);
        let (cell, scale) = (canvas.cell_size(), canvas.scale());
        canvas.pin(
            canvas.origin() + map.first * cell / scale,
            (map.cells * cell + scale - 1) / scale,
        );
    }

    /// Letters lie over every pixel, so they give way to a boat or a pylon that is over the map.
    fn letter_minimap(&self, map: MiniMap, canvas: &mut Canvas) {
        let pits = self.course.all(Feature::Pit).map(|pit| (pit, "P", art::PIT, PAPER));
        let own = (self.boat.place, "@", theme::SHADOW, decks::livery(self.boat.seat).paint);
        for (place, letter, ink, paper) in pits.chain([own]) {
            let cell = (map.pixel(place) / canvas.cell_size()).min(map.first + map.cells - 1);
            let cell = cell.max(map.first);
            if !self.has_figure_in(cell, canvas) {
                canvas.label_cell(cell, letter, ink, Some(paper));
            }
        }
    }

    /// Whether a boat or a pylon may reach into a cell of the screen.
    fn has_figure_in(&self, cell: IVec2, canvas: &Canvas) -> bool {
        let side = canvas.cell_size().as_vec2() / canvas.scale() as f32;
        let middle = canvas.origin().as_vec2() + (cell.as_vec2() + 0.5) * side;
        let boats = self.race.boats.iter().map(|boat| boat.place);
        let mut figures = boats.chain(self.course.pylons.iter().map(|pylon| pylon.place));
        figures.any(|place| place.distance(middle) < FIGURE_REACH + side.y)
    }
}
