//! What a terminal emulator makes of a session's output.

use std::num::NonZeroU16;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use tuicade_snapshot::snap;

pub struct Screen(vt100::Parser);

impl Screen {
    pub fn new(size: Size) -> Self {
        Self(vt100::Parser::new(side(size.height), side(size.width), 0))
    }

    pub fn resize(&mut self, size: Size) {
        self.0.set_size(side(size.height), side(size.width));
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.process(bytes);
    }

    pub fn paper_at(&self, place: Position) -> Color {
        color(self.0.screen().cell(place.y, place.x).unwrap().bgcolor())
    }

    /// Compares snapshots, which are the same however a block or a blank was drawn.
    #[track_caller]
    pub fn assert_shows(&self, wanted: &Buffer) {
        let mut shown = Buffer::empty(wanted.area);
        for place in wanted.area.positions() {
            let (cell, own) = (self.0.screen().cell(place.y, place.x).unwrap(), &mut shown[place]);
            own.set_symbol(if cell.has_contents() { cell.contents() } else { " " });
            (own.fg, own.bg) = (color(cell.fgcolor()), color(cell.bgcolor()));
            own.modifier.set(Modifier::BOLD, cell.bold());
            own.modifier.set(Modifier::UNDERLINED, cell.underline());
            own.modifier.set(Modifier::REVERSED, cell.inverse());
        }
        assert_eq!(snap(&shown), snap(wanted));
    }
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

fn color(color: vt100::Color) -> Color {
    match color {
        vt100::Color::Default => Color::Reset,
        vt100::Color::Idx(index) => Color::Indexed(index),
        vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    }
}
