//! What a terminal emulator makes of a session's output.

use std::num::NonZeroU16;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::pixel::OCTANTS;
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

    /// Compares snapshots, which are the same whatever ink a blank has.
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
            if are_inverses(own.symbol(), wanted[place].symbol()) {
                own.set_symbol(wanted[place].symbol());
                (own.fg, own.bg) = (own.bg, own.fg);
            }
        }
        assert_eq!(snap(&shown), snap(wanted));
    }
}

/// A block may be sent as its inverse, with the colours swapped.
fn are_inverses(one: &str, other: &str) -> bool {
    let mask = |symbol: &str| OCTANTS.iter().position(|&block| symbol.starts_with(block));
    mask(one).zip(mask(other)).is_some_and(|(one, other)| one ^ other == 0xff)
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
