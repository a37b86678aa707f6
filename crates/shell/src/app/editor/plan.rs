//! The pictures of the map: its plan, with faults and the cursor, and the game's own view.

use glam::{IVec2, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;
use tuicade_engine::GameEntry;
use tuicade_engine::draw::{
    AsciiOnly, Canvas, GlyphMode, Layer, Palette, Panel, Role, Zoom, theme,
};
use tuicade_engine::editing::{Editing, Grid, MapText};

use super::Editor;
use super::layout::Areas;
use super::review::Review;
use super::stroke::rectangle;
use super::viewport::Viewport;
use crate::app::widgets::{Ui, wrapped};

/// The rows that `check` gives a map that has no picture.
const SCENE_ROWS: u16 = 22;

/// The squares across and down a map, as far as the game allows.
pub fn squares(editing: &Editing, map: &MapText) -> IVec2 {
    ((map.size() + editing.spacing - 1) / editing.spacing).min(editing.largest)
}

/// A map from above. The game draws it as it was last reviewed, and any newer marks go on top.
struct Plan<'a> {
    editing: &'a Editing,
    map: &'a MapText,
    review: &'a Review,
    viewport: Viewport,
    cursor: Option<(IVec2, Role)>,
    palette: Palette,
}

impl Plan<'_> {
    fn mark(&self, map: &MapText, square: IVec2) -> char {
        map.at(square * self.editing.spacing)
    }

    /// Draws marks in the colours of their tools: all of them, or those that differ from `drawn`.
    fn draw_marks(&self, drawn: Option<&MapText>, grid: Grid, canvas: &mut Canvas) {
        let [first, last] = [IVec2::ZERO, canvas.extent()].map(|it| grid.locate(it).as_ivec2());
        let last = last.min(squares(self.editing, self.map) - 1);
        for square in rectangle(first.max(IVec2::ZERO), last) {
            let mark = self.mark(self.map, square);
            if drawn.is_some_and(|drawn| self.mark(drawn, square) == mark) {
                continue;
            }
            let tool = self.editing.tools.iter().find(|tool| tool.mark == mark);
            let color = tool.map_or(theme::NIGHT, |tool| tool.color);
            grid.fill(square, color, canvas);
            match tool {
                Some(tool) if tool.color.layer == Layer::Ground => {}
                Some(_) => grid.label(square, mark, theme::SHADOW, color, canvas),
                None => grid.label(square, mark, theme::TEXT, color, canvas),
            }
        }
    }

    /// Puts a pair of signs on either side of a square, or just inside it if it is large.
    fn flank(square: IVec2, signs: [char; 2], role: Role, grid: Grid, canvas: &mut Canvas) {
        let cell = canvas.cell_size().x as f32;
        let reach = Vec2::X * ((grid.pitch.x - cell) / 2.0).max(cell);
        for (side, sign) in [-reach, reach].into_iter().zip(signs) {
            let beside = Grid { origin: grid.origin + side, ..grid };
            beside.label(square, sign, theme::SHADOW, role, canvas);
        }
    }

    fn draw_faults(&self, grid: Grid, canvas: &mut Canvas) {
        let squares = || self.review.faults.iter().filter_map(|fault| fault.square);
        squares().for_each(|square| Self::flank(square, ['>', '<'], theme::DANGER, grid, canvas));
        // Small squares show their marks, which a neighbour's signs would otherwise hide.
        if grid.pitch.x < 3.0 * canvas.cell_size().x as f32 {
            for square in squares() {
                grid.label(
                    square,
                    self.mark(self.map, square),
                    theme::SHADOW,
                    theme::DANGER,
                    canvas,
                );
            }
        }
    }
}

impl Widget for Plan<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = &mut Canvas::new(area.as_size(), self.palette, Zoom::Far);
        let (grid, reviewed) = (self.viewport.grid(canvas), &self.review.map);
        if !self.review.preview.draw_plan(grid, canvas) {
            self.draw_marks(None, grid, canvas);
        } else if reviewed != self.map {
            self.draw_marks(Some(reviewed), grid, canvas);
        }
        self.draw_faults(grid, canvas);
        if let Some((square, role)) = self.cursor {
            Self::flank(square, ['[', ']'], role, grid, canvas);
        }
        canvas.render(area, buf);
    }
}

/// The map as a player will see it, if it is whole enough for that.
struct Scene<'a> {
    review: &'a Review,
    focus: IVec2,
    palette: Palette,
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = &mut Canvas::new(area.as_size(), self.palette, Zoom::Auto);
        if self.review.preview.draw_scene(self.focus, canvas) {
            return canvas.render(area, buf);
        }
        let style = self.palette.style(theme::QUIET, theme::SHADOW);
        Panel(style).render(area, buf);
        let lines = wrapped("The game can't show this map until it is mended.", area.width, style);
        Text::from(lines).centered().render(area.centered_vertically(Constraint::Length(3)), buf);
    }
}

impl Editor {
    pub(super) fn render_pictures(&self, areas: &Areas, ui: &mut Ui) {
        let (editing, review, palette) = (self.editing, &self.review, ui.palette);
        if !areas.plan.is_empty() {
            let whole = || Viewport::whole(editing, self.squares(), areas.plan);
            let viewport = if self.has_side_panel() { whole() } else { self.viewport };
            let role = if self.stroke.is_some() { theme::GOOD } else { theme::ACCENT };
            let cursor = self.panel.is_none().then_some((self.cursor, role));
            ui.render(
                Plan { editing, map: self.map(), review, viewport, cursor, palette },
                areas.plan,
            );
        }
        if !areas.scene.is_empty() {
            ui.render(Scene { review, focus: self.cursor, palette }, areas.scene);
        }
    }
}

/// A whole map with its faults marked, in up to `width` columns. None if its game has no editor.
pub fn whole_map(
    entry: &'static GameEntry,
    text: &str,
    width: u16,
    palette: Palette,
) -> Option<Buffer> {
    let (editing, map) = (entry.info.editing?, &MapText::new(text));
    let (review, squares) = (&Review::of(entry, editing, map), squares(editing, map));
    let mut buffer = Buffer::empty(Size::new(width, SCENE_ROWS).into());
    if editing.tools.is_empty() {
        Scene { review, focus: IVec2::ZERO, palette }.render(buffer.area, &mut buffer);
    } else {
        let fitted = Viewport::whole(editing, squares, Size::new(width, width).into());
        let size = fitted.span(squares).max(IVec2::ONE);
        buffer = Buffer::empty(Size::new(size.x as u16, size.y as u16).into());
        let viewport = Viewport::whole(editing, squares, buffer.area);
        Plan { editing, map, review, viewport, cursor: None, palette }
            .render(buffer.area, &mut buffer);
    }
    if palette.glyphs == GlyphMode::Ascii {
        AsciiOnly.render(buffer.area, &mut buffer);
    }
    Some(buffer)
}
