//! Text that is laid over a canvas's pixels.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::Widget;

use super::Canvas;
use crate::draw::widgets::{columns_of, plain_columns, write_text};
use crate::draw::{Layer, Panel, Role};
use crate::text::symbols;

#[derive(Clone, Debug)]
pub(super) struct Label {
    cell: IVec2,
    text: String,
    ink: Role,
    paper: Option<Role>,
}

impl Canvas {
    /// Lays text over the picture, centred on a world pixel. With no `paper`, each letter keeps
    /// the colour beneath it.
    pub fn label(&mut self, centre: IVec2, text: &str, ink: Role, paper: Option<Role>) {
        let cell = self.cell_at(centre) - IVec2::X * (columns_of(text) as i32 / 2);
        self.label_cell(cell, text, ink, paper);
    }

    /// Lays text over the picture, from a column and row of the screen.
    pub fn label_cell(&mut self, cell: IVec2, text: &str, ink: Role, paper: Option<Role>) {
        if (0..self.cells().y).contains(&cell.y) && cell.x < self.cells().x {
            self.labels.push(Label { cell, text: text.to_owned(), ink, paper });
        }
    }

    pub(super) fn render_label(&self, label: &Label, area: Rect, buf: &mut Buffer) {
        let mut write = |text: &str, cell: IVec2, width: usize| {
            let place = Rect { width: width as u16, height: 1, ..area };
            let place = place.offset(Offset::new(cell.x, cell.y));
            let beneath = self.screen_pixel(cell * self.cell_size());
            let Some(beneath) = beneath.filter(|_| place.intersection(area) == place) else {
                return false;
            };
            let paper = label.paper.unwrap_or(Role { layer: Layer::Ground, ..beneath });
            let style = self.palette.style(label.ink, paper);
            Panel(style).render(place, buf);
            write_text(text, style, place, buf);
            true
        };
        // It goes in one piece, unless its paper varies or an edge cuts it.
        let whole = label.paper.and(plain_columns(&label.text));
        if !whole.is_some_and(|width| write(&label.text, label.cell, width)) {
            let mut cell = label.cell;
            for symbol in symbols(&label.text) {
                let width = columns_of(symbol);
                write(symbol, cell, width);
                cell.x += width as i32;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::super::tests::shown;
    use super::*;
    use crate::draw::{Palette, Zoom, theme};

    #[test]
    fn labels_keep_accents_drop_controls_and_never_leave_half_a_symbol() {
        let mut canvas = Canvas::new(Size::new(6, 1), Palette::default(), Zoom::Auto);
        for (x, text) in [(0, "船船"), (1, "名"), (4, "e\u{301}"), (5, "\x1b"), (5, "船")] {
            canvas.label_cell(IVec2::new(x, 0), text, theme::TEXT, None);
        }
        let buffer = shown(&canvas);
        let symbols: Vec<_> = buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect();
        assert_eq!(symbols, [" ", "名", " ", " ", "e\u{301}", " "]);
    }
}
