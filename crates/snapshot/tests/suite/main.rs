//! The crate as its users call it.

mod differences;
mod format;
mod pictures;
mod properties;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

fn indexed(fg: u8, bg: u8) -> Style {
    Style::new().fg(Color::Indexed(fg)).bg(Color::Indexed(bg))
}

/// A line of text with a wide symbol and markup in it, over a row of half blocks.
fn sample() -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 2));
    buffer.set_string(0, 0, "<名> ", indexed(231, 233));
    buffer.set_string(5, 0, "a|&", indexed(220, 233).bold());
    buffer.set_string(0, 1, "  ▀▀▄█  ", indexed(220, 24));
    buffer
}

/// One octant with its top left and bottom right pixels lit, and then a half block.
fn octants() -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 2, 1));
    let symbols = [0b1000_0001, 0b1111].map(|mask| ratatui::symbols::pixel::OCTANTS[mask]);
    buffer.set_string(0, 0, String::from_iter(symbols), indexed(220, 24));
    buffer
}
