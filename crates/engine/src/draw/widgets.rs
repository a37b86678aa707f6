//! Small ratatui widgets that work on what a buffer already holds.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use tuicade_snapshot::xterm;
use unicode_width::UnicodeWidthStr;

use super::ColorMode;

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

/// A slash can't say which way a slanting arrow points, so where there is room it takes two cells.
const SLANTING_ARROWS: [(&str, [char; 2]); 4] =
    [("↖", ['<', '^']), ("↗", ['^', '>']), ("↘", ['v', '>']), ("↙", ['<', 'v'])];

/// Blanks an area in a style, which unstyled text then takes on.
///
/// Unlike ratatui's `Clear`, it leaves no half of a wide symbol at its edges.
#[derive(Clone, Copy, Debug)]
pub struct Panel(pub Style);

impl Widget for Panel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut blank = Cell::EMPTY;
        let &mut Cell { fg, bg, modifier, .. } = blank.set_style(self.0);
        for row in area.intersection(buf.area).rows().filter(|row| !row.is_empty()) {
            split_wide_symbol(buf, row.x, row.y);
            split_wide_symbol(buf, row.right(), row.y);
            let start = buf.index_of(row.x, row.y);
            // A third of the work of cloning a cell.
            for cell in &mut buf.content[start..][..row.width.into()] {
                *cell = Cell::EMPTY;
                (cell.fg, cell.bg, cell.modifier) = (fg, bg, modifier);
            }
        }
    }
}

/// Turns a wide symbol whose right half is in this column into two blanks.
fn split_wide_symbol(buf: &mut Buffer, x: u16, y: u16) {
    // Whatever is beside a panel is mostly a picture's, which needs no look at Unicode's tables.
    let is_wide = |cell: &Cell| !matches!(cell.symbol(), " " | "▀") && cell.cell_width() > 1;
    if x > buf.area.x && x < buf.area.right() && is_wide(&buf[(x - 1, y)]) {
        buf[(x, y)] = buf[(x - 1, y)].set_symbol(" ").clone();
    }
}

/// The columns of `text`, if each of its characters is known to take one.
pub(super) fn plain_columns(text: &str) -> Option<usize> {
    let is_plain = |letter| matches!(letter, ' '..='~' | '·' | '←'..='↙' | '─'..='●' | '♥');
    text.chars().try_fold(0, |width, letter| is_plain(letter).then_some(width + 1))
}

/// The columns of any text. Plain text needs no look at Unicode's tables.
pub(super) fn columns_of(text: &str) -> usize {
    plain_columns(text).unwrap_or_else(|| text.width())
}

/// Writes `text` from the top left of `area`, as a [`Span`] in `style` does.
///
/// Plain text needs no search for graphemes or their widths, which is most of a span's work.
pub(super) fn write_text(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    if area.is_empty() || plain_columns(text).is_none() {
        return Span::styled(text, style).render(area, buf);
    }
    let start = buf.index_of(area.x, area.y);
    for (cell, letter) in buf.content[start..][..area.width.into()].iter_mut().zip(text.chars()) {
        cell.set_char(letter).set_style(style);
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
                Color::Indexed(index) => xterm::rgb(index),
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
            if buf[place].symbol().is_ascii() || spell_out_arrow(place, area, buf) {
                continue;
            }
            let cell = &mut buf[place];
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

/// Writes a slanting arrow over itself and a blank of its own style beside it, if there is one.
fn spell_out_arrow(place: Position, area: Rect, buf: &mut Buffer) -> bool {
    let Position { x, y } = place;
    let arrow = SLANTING_ARROWS.iter().find(|&&(arrow, _)| arrow == buf[place].symbol());
    let Some(&(_, letters)) = arrow else { return false };
    let is_spare = |&beside: &u16| {
        area.contains(Position::new(beside, y))
            && (buf[(beside, y)].symbol(), buf[(beside, y)].bg) == (" ", buf[place].bg)
    };
    let Some(beside) = [x + 1, x.wrapping_sub(1)].into_iter().find(is_spare) else { return false };
    let cell = buf[place].clone();
    for (x, letter) in (x.min(beside)..).zip(letters) {
        buf[(x, y)] = cell.clone();
        buf[(x, y)].set_char(letter);
    }
    true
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
    fn text_is_written_as_a_span_writes_it() {
        let style = Style::new().fg(Color::Red);
        for text in ["", "LAP 1/3", "←·● ─↙", "far too long to fit", "Zoe\u{308} 船", "a\tb"]
        {
            for area in [Rect::new(1, 1, 8, 1), Rect::new(7, 0, 9, 5), Rect::new(3, 2, 4, 1)] {
                let [mut ours, mut theirs] =
                    [(); 2].map(|()| Buffer::with_lines(["1234567890"; 2]));
                write_text(text, style, area, &mut ours);
                Span::styled(text, style).render(area, &mut theirs);
                assert_eq!(ours, theirs);
            }
        }
    }

    #[test]
    fn in_ascii_a_slanting_arrow_says_which_way_it_points_if_it_has_room() {
        let mut buffer = Buffer::with_lines([" 5 ↘ ", " 5 ↖ ", "PIT ↗", "a↙b↙ "]);
        AsciiOnly.render(buffer.area, &mut buffer);
        assert_eq!(buffer, Buffer::with_lines([" 5 v>", " 5 <^", "PIT^>", "a/b<v"]));
    }

    #[test]
    fn ascii_stand_ins_keep_every_column_in_place() {
        let mut buffer = Buffer::with_lines(["船→█e\u{301}."]);
        AsciiOnly.render(buffer.area, &mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["??>#?."]));
    }
}
