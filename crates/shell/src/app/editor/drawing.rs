//! The cursor and the pen, worked by keys or by mouse.

use glam::IVec2;
use ratatui::layout::Position;
use tuicade_engine::Direction;
use tuicade_engine::editing::Reach;

use super::Editor;
use super::stroke::{Pen, Shape, Stroke};
use crate::app::context::Context;
use crate::app::{InputEvent, Key};

/// The cells that a capital H, J, K or L moves.
const LEAP: IVec2 = IVec2::new(8, 4);
/// The cells kept in view round the cursor.
const KEY_MARGIN: IVec2 = IVec2::new(4, 2);

/// The way that a key moves the cursor, and whether it leaps.
fn movement(key: Key) -> Option<(Direction, bool)> {
    let way = match key.unshifted() {
        Key::Left | Key::Char('h') => Direction::Left,
        Key::Down | Key::Char('j') => Direction::Down,
        Key::Up | Key::Char('k') => Direction::Up,
        Key::Right | Key::Char('l') => Direction::Right,
        _ => return None,
    };
    Some((way, key != key.unshifted()))
}

impl Editor {
    pub(super) fn handle_drawing(&mut self, event: InputEvent, context: &Context) {
        let pen = self.stroke.as_ref().map(|stroke| stroke.pen);
        match (event, pen) {
            (InputEvent::Clicked(place), _) => {
                self.lift_pen();
                if self.point_at(place, context) {
                    self.lower_pen(Pen::Mouse);
                }
            }
            (InputEvent::Dragged(place), Some(Pen::Mouse)) => self.drag_to(place, context),
            // A release outside the window may never be reported.
            (InputEvent::Dropped | InputEvent::PointerMoved(_), Some(Pen::Mouse))
            | (InputEvent::FocusLost, _) => self.lift_pen(),
            (InputEvent::PointerMoved(place), None) => _ = self.point_at(place, context),
            _ => {
                if let Some((way, leaps)) = event.typed().and_then(movement) {
                    let stride = if leaps { LEAP / self.editing.cells } else { IVec2::ONE };
                    self.go_to(self.cursor + way.offset() * stride.max(IVec2::ONE), context);
                }
            }
        }
    }

    /// Moves the cursor, with the pen if it is down, and keeps it in view.
    pub(super) fn go_to(&mut self, square: IVec2, context: &Context) {
        self.move_cursor(square);
        let margin = if self.viewport.is_whole { IVec2::ZERO } else { KEY_MARGIN };
        self.viewport.follow(self.cursor, margin, self.plan_area(context));
    }

    fn move_cursor(&mut self, square: IVec2) {
        self.cursor = square.clamp(IVec2::ZERO, self.editing.largest - 1);
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.end() != self.cursor) {
            stroke.extend_to(self.cursor);
            self.show_stroke();
        }
    }

    fn square_under(&self, place: Position, context: &Context) -> IVec2 {
        let plan = self.plan_area(context);
        let cell = |position: Position| IVec2::new(position.x.into(), position.y.into());
        self.viewport.square_at(cell(place) - cell(plan.as_position()))
    }

    /// Says whether the pointer is over a square that can be drawn on.
    fn point_at(&mut self, place: Position, context: &Context) -> bool {
        let square = self.square_under(place, context);
        let is_allowed = square.min_element() >= 0 && square.cmplt(self.editing.largest).all();
        let is_on_plan = is_allowed && self.plan_area(context).contains(place);
        if is_on_plan {
            self.cursor = square;
        }
        is_on_plan
    }

    /// The plan scrolls while a drag is at its side, or above or below it.
    fn drag_to(&mut self, place: Position, context: &Context) {
        self.move_cursor(self.square_under(place, context));
        if !self.viewport.is_whole {
            self.viewport.follow(self.cursor, IVec2::X, self.plan_area(context));
        }
    }

    fn lower_pen(&mut self, pen: Pen) {
        self.stroke = Some(Stroke::new(pen, self.cursor));
        self.show_stroke();
    }

    fn show_stroke(&mut self) {
        let (editing, tool) = (self.editing, self.tool());
        if let Some(stroke) = &self.stroke {
            let shape = self.shape.for_tool(tool);
            self.document.try_edit(|map| stroke.apply(editing, tool, shape, map));
        }
    }

    pub(super) fn lift_pen(&mut self) {
        if self.stroke.take().is_some() {
            self.document.commit();
        }
    }

    pub(super) fn toggle_pen(&mut self) {
        if self.stroke.is_some() { self.lift_pen() } else { self.lower_pen(Pen::Keys) }
    }

    /// Uses the tool on one square, unless it needs more: then this is as [`Self::toggle_pen`].
    pub(super) fn dab(&mut self) {
        let is_long = matches!(self.shape.for_tool(self.tool()), Shape::Line | Shape::Box);
        self.toggle_pen();
        if !is_long && self.tool().reach != Reach::Path {
            self.lift_pen();
        }
    }

    pub(super) fn erase(&mut self) {
        let (editing, stroke) = (self.editing, Stroke::new(Pen::Keys, self.cursor));
        if let Some(eraser) = editing.tools.last() {
            self.document.edit(|map| stroke.apply(editing, eraser, Shape::Brush, map));
        }
    }
}
