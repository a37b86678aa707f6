//! One picture of the whole screen, for one viewer's terminal.
//!
//! A cell here is a [`Look`], a tenth of the size of one of ratatui's. Its widgets are
//! [put](Frame::put) on a frame, and a frame becomes its [`Buffer`] for whoever asks.

use glam::IVec2;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::look::{Colors, Glyph, Look};
use super::palette::{self, Tint};
use super::{ColorMode, GlyphMode, Palette, Role, theme};
use crate::text::symbols;

/// Stands for whatever must not reach a terminal, or has no room.
const UNFIT: char = '?';

/// Where a scrolling part of the screen looks. From two of these an encoder knows the shift
/// between any two frames, however many it skipped. A wrong one costs bytes, never correctness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub area: Rect,
    /// The world's column and row at the area's top left.
    pub origin: IVec2,
    /// A part of the area that stays put, such as a mini-map.
    pub pinned: Option<Rect>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    palette: Palette,
    looks: Vec<Look>,
    /// The symbols that are too large for a look.
    rare: Vec<Box<str>>,
    pub scroll: Option<Scroll>,
}

impl Frame {
    /// Starts a new picture in the last one's memory. Every cell is still to be drawn.
    pub fn reset(&mut self, size: Size, palette: Palette) {
        (self.size, self.palette, self.scroll) = (size, palette, None);
        self.rare.clear();
        self.looks.clear();
        self.looks.resize(usize::from(size.width) * usize::from(size.height), Look::UNKNOWN);
    }

    pub fn area(&self) -> Rect {
        self.size.into()
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn rare_symbols(&self) -> &[Box<str>] {
        &self.rare
    }

    /// Every cell, row by row.
    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    pub fn row(&self, y: usize) -> &[Look] {
        let width = usize::from(self.size.width);
        &self.looks[y * width..][..width]
    }

    /// The cells of a row from `start` up to column `end`, as far as they exist.
    pub fn span_mut(&mut self, start: Position, end: u16) -> &mut [Look] {
        let row = usize::from(start.y) * usize::from(self.size.width);
        let columns = row + usize::from(start.x)..row + usize::from(end.min(self.size.width));
        self.looks.get_mut(columns).unwrap_or_default()
    }

    pub fn fill(&mut self, area: Rect, paper: Role) {
        let blank = Look::letter(' ', self.palette.colors(theme::TEXT, paper));
        area.rows().for_each(|row| self.span_mut(row.as_position(), row.right()).fill(blank));
    }

    /// Writes as much of `text` as fits from `start` up to column `end`, and gives the column
    /// after it.
    pub fn write(&mut self, start: Position, end: u16, text: &str, colors: Colors) -> u16 {
        let mut place = start;
        for symbol in symbols(text) {
            let (look, covered) = self.looks_of(symbol, colors);
            match (self.span_mut(place, end), covered) {
                ([cell, ..], None) => *cell = look,
                ([left, right, ..], Some(covered)) => (*left, *right) = (look, covered),
                _ => break,
            }
            place.x += 1 + u16::from(covered.is_some());
        }
        place.x
    }

    /// A symbol as this terminal can show it, and its right half if it is wide.
    fn looks_of(&mut self, symbol: &str, colors: Colors) -> (Look, Option<Look>) {
        let letter = |letter| Look::letter(letter, colors);
        if let [ascii @ b' '..=b'~'] = *symbol.as_bytes() {
            return (letter(ascii.into()), None);
        }
        let width = if symbol.contains(char::is_control) { 0 } else { symbol.width() };
        let is_wide = width == 2;
        match symbol.parse() {
            _ if self.palette.glyphs == GlyphMode::Ascii => {
                let stand_in = letter(palette::stand_in(symbol).unwrap_or(UNFIT));
                (stand_in, is_wide.then_some(stand_in))
            }
            Ok(common) if width == 1 && Glyph::is_common(common) => (letter(common), None),
            _ if matches!(width, 1 | 2) && self.rare.len() < Glyph::MOST_RARE => {
                let glyph = Glyph::Rare { index: self.rare.len() as u16, is_wide };
                self.rare.push(symbol.into());
                (Look::new(glyph, colors), is_wide.then(|| Look::new(Glyph::Covered, colors)))
            }
            _ => (letter(UNFIT), None),
        }
    }

    /// Draws a ratatui widget whose styles come from [`Palette::style`]. What it leaves unstyled
    /// is see-through.
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        let mut drawn = Buffer::empty(area.intersection(self.area()));
        widget.render(drawn.area, &mut drawn);
        for (place, cell) in drawn.area.positions().zip(&drawn.content) {
            if let Some(colors) = palette::colors_of(cell) {
                self.write(place, drawn.area.right(), cell.symbol(), colors);
            }
        }
    }

    /// Fades all that has been drawn to dark greys, where there are greys to fade to.
    pub fn dim(&mut self) {
        if matches!(self.palette.color, ColorMode::Xterm256 | ColorMode::TrueColor) {
            for look in &mut self.looks {
                let colors = look.colors();
                let (ink, paper) = (colors.ink.dimmed(), colors.paper.dimmed());
                *look = Look::new(look.glyph(), Colors { ink, paper, ..colors });
            }
        }
    }

    /// Blanks what is left of any wide symbol that has been partly drawn over.
    pub fn finish(&mut self) {
        if self.rare.is_empty() {
            return;
        }
        let is_one_symbol =
            |left: &Look, right: &Look| left.is_wide() && right.glyph() == Glyph::Covered;
        for symbol in self.looks.chunk_by_mut(is_one_symbol) {
            if let [half] = symbol
                && (half.is_wide() || half.glyph() == Glyph::Covered)
            {
                *half = Look::letter(' ', half.colors());
            }
        }
    }

    /// Makes `buffer` show this frame.
    pub fn copy_to(&self, buffer: &mut Buffer) {
        buffer.resize(self.area());
        buffer
            .content
            .iter_mut()
            .zip(&self.looks)
            .for_each(|(cell, &look)| *cell = self.cell(look));
    }

    fn cell(&self, look: Look) -> Cell {
        let (Colors { ink, paper, is_reversed }, mode) = (look.colors(), self.palette.color);
        let mut cell = match (look.glyph(), mode, ink, paper) {
            (Glyph::Covered, ..) => return Cell::EMPTY,
            (Glyph::Letter(letter), ..) => letter.into(),
            (Glyph::Rare { index, .. }, ..) => {
                Cell::EMPTY.clone().set_symbol(&self.rare[usize::from(index)]).clone()
            }
            (Glyph::Pixels, ColorMode::None, Tint::INK, Tint::INK) => const { Cell::new("█") },
            (Glyph::Pixels, ColorMode::None, Tint::PAPER, Tint::INK) => const { Cell::new("▄") },
            (Glyph::Pixels, ..) if ink == paper => Cell::EMPTY,
            (Glyph::Pixels, ..) => const { Cell::new("▀") },
        };
        (cell.fg, cell.bg) = (mode.color(ink), mode.color(paper));
        cell.modifier.set(Modifier::REVERSED, is_reversed);
        cell
    }
}

impl Frame {
    pub fn to_buffer(&self) -> Buffer {
        let mut buffer = Buffer::default();
        self.copy_to(&mut buffer);
        buffer
    }

    /// The glyphs of each row.
    pub fn lines(&self) -> Vec<String> {
        let line =
            |y| self.row(y).iter().map(|&look| self.cell(look).symbol().to_owned()).collect();
        (0..self.size.height.into()).map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::text::Line;

    use super::*;

    /// What each cell of a row shows once `texts` have been written from their columns.
    fn row(glyphs: GlyphMode, texts: &[(u16, &str)]) -> Vec<String> {
        let (mut frame, palette) = (Frame::default(), Palette { glyphs, ..Palette::default() });
        frame.reset(Size::new(5, 1), palette);
        frame.put(Line::styled(".....", palette.style(theme::TEXT, theme::NIGHT)), frame.area());
        for &(x, text) in texts {
            frame.write(Position::new(x, 0), 5, text, palette.colors(theme::TEXT, theme::NIGHT));
        }
        frame.finish();
        frame.to_buffer().content.iter().map(|cell| cell.symbol().to_owned()).collect()
    }

    #[test]
    fn an_accent_stays_with_its_letter_and_no_control_character_gets_in() {
        let shown =
            row(GlyphMode::Unicode, &[(0, "e\u{301}\x1b\u{9b}"), (3, "\u{301}"), (4, "船")]);
        assert_eq!(shown, ["e\u{301}", "?", "?", "?", "."]);
    }

    #[test]
    fn a_wide_symbol_that_is_half_drawn_over_leaves_a_blank() {
        let shown = row(GlyphMode::Unicode, &[(0, "船船"), (1, "名")]);
        assert_eq!(shown, [" ", "名", " ", " ", "."]);
    }

    #[test]
    fn a_lower_half_block_in_text_keeps_its_ink_below() {
        let (mut frame, palette) = (Frame::default(), Palette::default());
        let colors = palette.colors(theme::TEXT, theme::NIGHT);
        frame.reset(Size::new(1, 1), palette);
        frame.write(Position::ORIGIN, 1, "▄", colors);
        assert_eq!(frame.looks(), [Look::pixels(colors.paper, colors.ink)]);
    }

    #[test]
    fn a_frame_that_is_drawn_again_and_again_never_runs_out_of_rare_symbols() {
        let (mut frame, palette) = (Frame::default(), Palette::default());
        for _ in 0..=Glyph::MOST_RARE {
            frame.reset(Size::new(2, 1), palette);
            frame.write(Position::ORIGIN, 2, "船", palette.colors(theme::TEXT, theme::NIGHT));
        }
        assert_eq!(frame.lines(), ["船 "]);
    }

    #[test]
    fn ascii_stand_ins_keep_every_column_in_place() {
        assert_eq!(row(GlyphMode::Ascii, &[(0, "船→█")]), ["?", "?", ">", "#", "."]);
    }
}
