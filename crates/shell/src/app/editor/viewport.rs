//! Which part of the map is on the screen, and how large.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use tuicade_engine::draw::Canvas;
use tuicade_engine::editing::{Editing, Grid};

/// A whole map is shown with squares up to this many times their usual size.
const MOST_ENLARGED: f32 = 2.0;
/// The most cells to the left of a small map, and above it.
const MARGIN: IVec2 = IVec2::new(4, 2);
/// From this many pixels a square, a fraction of one more would only make squares uneven.
const EVEN_PITCH: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The cells across and down a square.
    pitch: Vec2,
    /// The map's cell at the top left of the plan.
    scroll: IVec2,
    pub is_whole: bool,
}

fn cells(area: Rect) -> IVec2 {
    IVec2::new(area.width.into(), area.height.into())
}

impl Viewport {
    pub fn new(editing: &Editing) -> Self {
        Self { pitch: editing.cells.as_vec2(), scroll: IVec2::ZERO, is_whole: false }
    }

    /// All of a map of `squares`, in the middle of an area.
    pub fn whole(editing: &Editing, squares: IVec2, area: Rect) -> Self {
        let usual = editing.cells.as_vec2();
        let fitting = cells(area).max(IVec2::ONE).as_vec2() / squares.max(IVec2::ONE).as_vec2();
        let across = (fitting / usual).min_element().min(MOST_ENLARGED) * usual.x;
        let across = match across {
            ..1.0 => across,
            _ if across < EVEN_PITCH && usual.x > 2.0 => across,
            _ => across.floor(),
        };
        let mut view =
            Self { pitch: usual * across / usual.x, scroll: IVec2::ZERO, is_whole: true };
        view.centre(IVec2::ZERO, squares, area);
        view
    }

    /// The cells that a map of `squares` takes.
    pub fn span(self, squares: IVec2) -> IVec2 {
        (squares.as_vec2() * self.pitch - 0.01).ceil().as_ivec2()
    }

    /// Puts a square in the middle, as far as the map's edges allow.
    pub fn centre(&mut self, square: IVec2, squares: IVec2, area: Rect) {
        let slack = self.span(squares) - cells(area);
        let centred = (self.span(square) - cells(area) / 2).min(slack).max(IVec2::ZERO);
        // A map grows to the right and downward, so that is where the spare room goes.
        let inset = if self.is_whole { slack / 2 } else { (slack / 2).max(-MARGIN) };
        self.scroll = IVec2::select(slack.cmplt(IVec2::ZERO), inset, centred);
    }

    /// Scrolls as little as will show a square with `margin` cells round it.
    pub fn follow(&mut self, square: IVec2, margin: IVec2, area: Rect) {
        let first = (square.as_vec2() * self.pitch).as_ivec2() - margin;
        let last = self.span(square + 1) + margin;
        self.scroll = self.scroll.max(last - cells(area)).min(first);
    }

    /// The square under a cell, which counts from the plan's top left.
    pub fn square_at(self, cell: IVec2) -> IVec2 {
        (((cell + self.scroll).as_vec2() + 0.5) / self.pitch).floor().as_ivec2()
    }

    pub fn grid(self, canvas: &Canvas) -> Grid {
        let cell = canvas.cell_size();
        Grid { origin: (-self.scroll * cell).as_vec2(), pitch: self.pitch * cell.as_vec2() }
    }
}
