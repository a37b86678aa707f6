//! Small ratatui widgets that work on what a buffer already holds.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::ColorMode;
use super::palette::xterm_rgb;

/// Every glyph beyond ASCII that the arcade's own text uses, by the character that stands in.
const ASCII_STAND_INS: [(char, &str); 12] = [
    ('^', "↑▲"),
    ('v', "↓▼"),
    ('<', "←◄"),
    ('>', "→►"),
    ('/', "↗↙"),
    ('\\', "↖↘"),
    ('-', "─"),
    ('|', "│"),
    ('+', "┌┐└┘├┤"),
    ('#', "█▀▄■"),
    ('.', "·░○"),
    ('*', "♥♦●•"),
];

/// Blanks an area in a style, which unstyled text then takes on.
///
/// Unlike ratatui's `Clear`, it leaves no half of a wide symbol at its edges.
#[derive(Clone, Copy, Debug)]
pub struct Panel(pub Style);

impl Widget for Panel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.0);
        for row in area.intersection(buf.area).rows().filter(|row| !row.is_empty()) {
            split_wide_symbol(buf, row.x, row.y);
            split_wide_symbol(buf, row.right(), row.y);
            let start = buf.index_of(row.x, row.y);
            buf.content[start..][..row.width.into()].fill(blank.clone());
        }
    }
}

/// Turns a wide symbol whose right half is in this column into two blanks.
fn split_wide_symbol(buf: &mut Buffer, x: u16, y: u16) {
    if x > buf.area.x && x < buf.area.right() && buf[(x - 1, y)].cell_width() > 1 {
        buf[(x, y)] = buf[(x - 1, y)].set_symbol(" ").clone();
    }
}

/// Fades an area to dark greys, where there are greys to fade to.
#[derive(Clone, Copy, Debug)]
pub struct Dimmed(pub ColorMode);

impl Widget for Dimmed {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const DARKEST_GREY: u8 = 232;
        let dimmed = |color| {
            let [red, green, blue] = match color {
                Color::Indexed(index) => xterm_rgb(index),
                Color::Rgb(red, green, blue) => [red, green, blue],
                _ => return color,
            };
            self.0.color(DARKEST_GREY + red / 128 + green / 48 + blue / 160)
        };
        for place in area.intersection(buf.area).positions() {
            let cell = &mut buf[place];
            (cell.fg, cell.bg) = (dimmed(cell.fg), dimmed(cell.bg));
        }
    }
}

/// Replaces every symbol beyond ASCII with a look-alike, or else with `?`.
#[derive(Clone, Copy, Debug)]
pub struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        for place in area.positions() {
            let cell = &mut buf[place];
            if cell.symbol().is_ascii() {
                continue;
            }
            let stand_in =
                ASCII_STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(cell.symbol()));
            let is_wide = cell.cell_width() > 1;
            cell.set_char(stand_in.map_or('?', |&(ascii, _)| ascii));
            if is_wide && place.x + 1 < area.right() {
                buf[(place.x + 1, place.y)] = cell.clone();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_over_halves_of_wide_symbols_leaves_blanks() {
        let mut buffer = Buffer::with_lines(["船船船."]);
        Panel(Style::new()).render(Rect::new(1, 0, 2, 1), &mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["    船."]));
    }

    #[test]
    fn ascii_stand_ins_keep_every_column_in_place() {
        let mut buffer = Buffer::with_lines(["船→█e\u{301}."]);
        AsciiOnly.render(buffer.area, &mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["??>#?."]));
    }
}
