//! A plan of a maze that does not fit. It has a panel of its own at the right, so it hides nothing.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Canvas, Layer, Role, theme};

use super::actors;
use super::art::{HULL, OIL, POWER};
use super::lens::Lens;
use crate::games::tube::map::{Item, Maze};
use crate::games::tube::rules::round::Round;

/// The most of the picture's width that the plan may take.
const WIDEST: f32 = 0.32;
/// In pixels from one block to the next.
const LARGEST_SCALE: f32 = 3.0;
/// The pixels around the plan, with the border among those on its left.
const PADDING: i32 = 3;

const BORDER: Role = Role::ground(240, Ansi::DarkGrey, '|');
const IN_VIEW: Role = Role::ground(234, Ansi::Black, ' ');
const PIPE: Role = Role::ground(239, Ansi::Blue, '.');
const PART: Role = Role::ground(100, Ansi::Yellow, ':');

#[derive(Clone, Copy)]
pub struct MiniMap {
    /// The panel's width in pixels, which is a whole number of cells.
    pub width: i32,
    /// Pixels for each block. It is a whole number, unless the maze is so large that it is below 1.
    scale: f32,
    /// The screen pixel of the maze's first column and row.
    anchor: IVec2,
}

impl MiniMap {
    pub fn new(maze: &Maze, canvas: &Canvas) -> Self {
        let (size, cell) = (canvas.size(), canvas.cell_size().x);
        let room = size.as_vec2() * Vec2::new(WIDEST, 1.0);
        let scale = (room / maze.size.as_vec2()).min_element().min(LARGEST_SCALE);
        let scale = if scale >= 1.0 { scale.floor() } else { scale };
        let plan = ((maze.size - 1).as_vec2() * scale).as_ivec2() + 1;
        let width = ((plan.x + PADDING + cell - 1) / cell * cell).min(size.x);
        Self { width, scale, anchor: IVec2::new(size.x - plan.x - 1, (size.y - plan.y) / 2) }
    }

    fn pixel(self, place: Vec2) -> IVec2 {
        self.anchor + (place * self.scale).round().as_ivec2()
    }

    /// `in_view` is the first and the last column and row that the main picture shows.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        lens: Lens,
        round: &Round,
        in_view: (IVec2, IVec2),
        reduced_motion: bool,
    ) {
        let maze = &*round.maze;
        canvas.side_panel(self.width, theme::SHADOW, BORDER);
        let [first, last] = [in_view.0, in_view.1]
            .map(|place| self.pixel(place.clamp(IVec2::ZERO, maze.size - 1).as_vec2()));
        canvas.rect(first, last - first + 1, IN_VIEW);
        self.draw_maze(canvas, lens, round);

        let mut mark = |place, role: Role| {
            let pixel = self.pixel(place);
            if lens.is_lettered() {
                canvas.label(pixel, &char::from(role.ascii).to_string(), theme::SHADOW, Some(role));
            } else {
                canvas.rect(pixel - 1, IVec2::splat(2 + i32::from(self.scale > 1.0)), role);
            }
        };
        if round.oil_can.is_out() {
            mark(maze[maze.oil_can].place.as_vec2(), OIL.body);
        }
        for monster in round.monsters.iter().filter(|monster| monster.is_loose()) {
            mark(monster.track.place(maze), actors::skin(round, monster, reduced_motion).body);
        }
        mark(round.robot.track.place(maze), HULL.body);
    }

    fn draw_maze(self, canvas: &mut Canvas, lens: Lens, round: &Round) {
        let maze = &*round.maze;
        // Without colour, only a figure is solid. With it, that would crowd out the actors.
        let part =
            if lens.palette.is_monochrome() { Role { layer: Layer::Figure, ..PART } } else { PART };
        for id in maze.ids() {
            let middle = self.pixel(maze[id].place.as_vec2());
            let role = match round.stock.at(id) {
                Some(Item::PowerCell) => POWER.body,
                Some(Item::Nut | Item::Bolt) => part,
                None => PIPE,
            };
            canvas.dot(middle, role);
            for (way, _) in maze[id].ways() {
                let end = middle + way.offset() * (self.scale / 2.0) as i32;
                canvas.rect(middle.min(end), (end - middle).abs() + 1, role);
            }
        }
    }
}
