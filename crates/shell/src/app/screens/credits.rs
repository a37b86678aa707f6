//! Who made it, and with what.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Text};
use tuicade_engine::draw::{Role, theme};

use super::{Navigation, Screen};
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuRow, ScreenInput, Ui};

const LINES: [(&str, Role); 11] = [
    ("", theme::TEXT),
    ("tuicade", theme::ACCENT),
    ("Code, art, maps and sounds by its maintainers.", theme::TEXT),
    ("Free software under the MIT licence.", theme::TEXT),
    ("", theme::TEXT),
    ("Built in Rust on", theme::QUIET),
    ("ratatui, crossterm, termina, rodio,", theme::TEXT),
    ("russh, tokio, glam, rand, serde and clap,", theme::TEXT),
    ("with thanks to all who keep them.", theme::QUIET),
    ("", theme::TEXT),
    ("", theme::TEXT),
];

#[derive(Default)]
pub struct Credits {
    menu: Menu,
}

fn rows() -> [MenuRow<()>; 1] {
    [MenuRow::button((), "Back")]
}

impl Screen for Credits {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        self.menu.handle(input, &rows(), context).map_or(Navigation::Stay, |_| Navigation::Back)
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let inside = ui.dialog("Credits", theme::ACCENT, Size::new(50, LINES.len() as u16));
        let lines = LINES.map(|(text, role)| Line::styled(text, ui.style(role)).centered());
        ui.render(Text::from_iter(lines), inside);
        let last_row = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        self.menu.render_across(ui, last_row, &rows(), theme::ACCENT);
    }
}
