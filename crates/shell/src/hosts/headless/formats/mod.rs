//! The ways to write a frame down. Each is a pure function of a ratatui `Buffer`.

mod ansi;
mod cast;
mod json;
mod movie;
mod picture;
pub mod snap;
mod svg;

pub use ansi::ansi;
pub use cast::Cast;
pub use json::{json, json_album};
pub use movie::Movie;
use ratatui::buffer::{Buffer, Cell};
pub use snap::snap;
pub use svg::svg;
use unicode_width::UnicodeWidthStr;

/// The glyphs alone, a line to a row. Only a frame drawn without colour is a picture this way.
pub fn text(buffer: &Buffer) -> String {
    rows(buffer).flat_map(|row| shown(row).map(Cell::symbol).chain(["\n"])).collect()
}

/// What starts the line that names each frame of an [`album`].
pub const HEADING: &str = "=== ";

/// Several named frames, one below another.
pub fn album(frames: &[(String, String)]) -> String {
    let headed = frames.iter().map(|(name, frame)| {
        format!("{HEADING}{name}\n{}\n", frame.strip_suffix('\n').unwrap_or(frame))
    });
    headed.collect::<Vec<_>>().join("\n")
}

fn rows(buffer: &Buffer) -> impl Iterator<Item = &[Cell]> {
    buffer.content.chunks(usize::from(buffer.area.width).max(1))
}

/// A row's cells, less any that the wide glyph before it covers.
fn shown(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    let mut covered = false;
    row.iter().filter(move |cell| {
        let shows = !covered;
        covered = shows && cell.symbol().width() > 1;
        shows
    })
}

#[cfg(test)]
pub mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;

    /// A line of text with a wide glyph and markup in it, over a row of pixels.
    pub fn sample() -> Buffer {
        let style = |ink, paper| Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper));
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 2));
        buffer.set_string(0, 0, "<名> ", style(231, 233));
        buffer.set_string(5, 0, "a|&", style(220, 233).bold());
        buffer.set_string(0, 1, "  ▀▀▄█  ", style(220, 24));
        buffer
    }

    #[test]
    fn text_gives_a_wide_glyph_its_two_columns() {
        assert_eq!(text(&sample()), "<名> a|&\n  ▀▀▄█  \n");
    }
}
