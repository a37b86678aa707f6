//! A picture as lines for a terminal, with or without colour.

use std::fmt::Write;
use std::ops::Range;

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier};

use crate::AsBuffer;
use crate::picture::{Glyph, rows, uncovered};
use crate::style::{TextStyle, basic_index};

const MODIFIER_CODES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const UNDERLINE: u8 = 50;

/// The symbols alone, a line to a row.
///
/// ```
/// let buffer = ratatui::buffer::Buffer::with_lines(["名前", "name"]);
/// assert_eq!(tuicade_snapshot::text(&buffer), "名前\nname\n");
/// ```
pub fn text(screen: &impl AsBuffer) -> String {
    let mut text = String::new();
    for row in rows(screen.as_buffer()) {
        text.extend(uncovered(row).flat_map(|(cell, width)| glyph(cell, width).printed()));
        text.push('\n');
    }
    text
}

/// Coloured lines to print in a terminal or a CI log.
///
/// Each line sets and clears its own colours. No newline follows the last, which would scroll the
/// first off a terminal of the picture's size. Control characters in cells are replaced.
///
/// ```
/// use ratatui::{buffer::Buffer, style::Stylize};
///
/// let buffer = Buffer::with_lines(["ok".green()]);
/// assert_eq!(tuicade_snapshot::ansi(&buffer), "\x1b[0;32mok\x1b[0m");
/// ```
pub fn ansi(screen: &impl AsBuffer) -> String {
    let lines = rows(screen.as_buffer()).map(|row| line(row, 0..row.len()));
    lines.collect::<Vec<_>>().join("\n")
}

/// Exactly these `columns` of a row, with spaces past its end and for half of a wide symbol.
pub fn line(row: &[Cell], columns: Range<usize>) -> String {
    let mut line = String::new();
    let (mut x, mut filled, mut current) = (0, 0, Attributes::default());
    for (cell, width) in uncovered(row) {
        let span = x..x + usize::from(width);
        x = span.end;
        let shown = (span.start.max(columns.start)..span.end.min(columns.end)).len();
        if shown == 0 {
            continue;
        }
        current.change_to(Attributes::of(cell), &mut line);
        if shown == span.len() {
            line.extend(glyph(cell, width).printed());
        } else {
            line += &" ".repeat(shown);
        }
        filled += shown;
    }
    current.change_to(Attributes::default(), &mut line);
    line + &" ".repeat(columns.len() - filled)
}

fn glyph(cell: &Cell, width: u16) -> Glyph<'_> {
    Glyph { symbol: cell.symbol(), width, style: TextStyle::PLAIN }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Attributes {
    modifiers: Modifier,
    fg: Color,
    bg: Color,
    underline: Color,
}

impl Attributes {
    fn of(cell: &Cell) -> Self {
        let underline = TextStyle::of(cell).underline;
        Self { modifiers: cell.modifier, fg: cell.fg, bg: cell.bg, underline }
    }

    fn change_to(&mut self, wanted: Self, out: &mut String) {
        if std::mem::replace(self, wanted) == wanted {
            return;
        }
        out.push_str("\x1b[0");
        for (_, code) in MODIFIER_CODES.iter().filter(|(flag, _)| self.modifiers.contains(*flag)) {
            let _ = write!(out, ";{code}");
        }
        write_color(out, self.fg, FOREGROUND);
        write_color(out, self.bg, BACKGROUND);
        // Underlines have no short codes for the basic colours.
        write_color(
            out,
            basic_index(self.underline).map_or(self.underline, Color::Indexed),
            UNDERLINE,
        );
        out.push('m');
    }
}

fn write_color(out: &mut String, color: Color, base: u8) {
    let _ = match color {
        Color::Rgb(red, green, blue) => write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8),
        _ => match basic_index(color) {
            Some(dark @ 0..8) => write!(out, ";{}", base + dark),
            Some(bright) => write!(out, ";{}", base + 60 + bright - 8),
            None => Ok(()),
        },
    };
}
