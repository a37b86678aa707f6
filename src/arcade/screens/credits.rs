//! Who made it, and with what.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{Move, Screen};
use crate::arcade::Signal;
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Menu, Row, Stage};
use crate::draw::{Role, theme};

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

fn rows() -> [Row<()>; 1] {
    [Row::button((), "Back")]
}

impl Screen for Credits {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        self.menu.handle(signal, &rows(), booth).map_or(Move::Stay, |_| Move::Back)
    }

    fn draw(&mut self, stage: &mut Stage, _booth: &mut Booth) {
        let inside = stage.dialog("Credits", theme::ACCENT, Size::new(50, LINES.len() as u16));
        stage.lines(inside, LINES.map(|(text, ink)| Line::from(stage.text(text, ink)).centered()));
        let last_row = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        self.menu.draw_across(stage, last_row, &rows(), theme::ACCENT);
    }
}
