//! Packs ratatui's cells, and keeps the symbols that are too long to pack.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use ratatui_core::buffer::{Cell, CellDiffOption, CellWidth};
use ratatui_core::style::Color;

use crate::cell::{Glyph, PackedCell, pixel_mask};
use crate::grid::Grid;
use crate::pen::{Effects, PackedColor, Pen};

/// The table may grow by this many bytes before it is worth looking for symbols to drop.
const SLACK_BYTES: usize = 1 << 16;

const UPPER_HALF: &[u8] = "▀".as_bytes();

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub text: Arc<str>,
    pub width: u16,
    /// Whether it holds an escape sequence, such as a link or an image, whose effect is unknown.
    pub is_opaque: bool,
}

#[derive(Debug, Default)]
pub struct Symbols {
    list: Vec<Symbol>,
    places: HashMap<Symbol, u32>,
    bytes: usize,
    bytes_when_tidied: usize,
    /// Whether any symbol in the table is opaque.
    pub has_opaque: bool,
    /// Whether colours are dropped, as `NO_COLOR` asks.
    pub is_colorless: bool,
}

impl Symbols {
    pub fn get(&self, index: u32) -> &Symbol {
        &self.list[index as usize]
    }

    /// The columns that a cell takes.
    pub fn width(&self, cell: PackedCell) -> usize {
        match cell.glyph() {
            Glyph::Wide(_) => 2,
            Glyph::Listed(index) => self.get(index).width.into(),
            _ => 1,
        }
    }

    pub fn is_opaque(&self, cell: PackedCell) -> bool {
        matches!(cell.glyph(), Glyph::Listed(index) if self.get(index).is_opaque)
    }

    /// Packs a cell of the commonest kinds, for which nothing else needs doing.
    #[inline]
    pub fn pack_plain(cell: &Cell) -> Option<PackedCell> {
        #[expect(deprecated, reason = "widgets still set `skip`, and ratatui still honours it")]
        if !cell.modifier.is_empty() | !matches!(cell.diff_option, CellDiffOption::None) | cell.skip
        {
            return None;
        }
        // Most cells of a picture are one of these two.
        let indexed = PackedColor::indexed;
        match (cell.symbol().as_bytes(), cell.fg, cell.bg) {
            (b" ", _, Color::Indexed(paper)) => Some(PackedCell::blank(indexed(paper))),
            (UPPER_HALF, Color::Indexed(ink), Color::Indexed(paper)) if ink != paper => {
                Some(PackedCell::new(Glyph::Pixels(0x0f), Pen::new(indexed(ink), indexed(paper))))
            }
            _ => Self::pack_narrow(cell),
        }
    }

    /// Packs a cell that has no effects, if its symbol is quickly seen to take one column.
    #[inline(never)]
    fn pack_narrow(cell: &Cell) -> Option<PackedCell> {
        let ink = || PackedColor::new(cell.fg, PackedColor::DEFAULT_INK);
        let paper = PackedColor::new(cell.bg, PackedColor::DEFAULT_PAPER);
        let letter = match *cell.symbol().as_bytes() {
            [b' '] => return Some(PackedCell::blank(paper)),
            [ascii @ b'!'..=b'~'] => {
                return Some(PackedCell::new(Glyph::Narrow(ascii.into()), Pen::new(ink(), paper)));
            }
            // The middle dot, and a few others that a status line is apt to have: ○ to ●, ♠ to ♧.
            [0xc2, 0xb7] => '·',
            [0xe2, high @ 0x97, low @ 0x8b..=0x8f] | [0xe2, high @ 0x99, low @ 0xa0..=0xa7] => {
                decode(0x2000, high, low)?
            }
            // Arrows, lines, blocks, shapes and Braille, which are all narrow.
            [0xe2, high @ (0x86 | 0x94..=0x96 | 0xa0..=0xa3), low] => decode(0x2000, high, low)?,
            // So are the octants, and the older blocks that complete them.
            [0xf0, 0x9c, high @ 0xb4..=0xba, low] => decode(0x1_c000, high, low)?,
            [0xf0, 0x9f, high @ 0xac..=0xaf, low] => decode(0x1_f000, high, low)?,
            _ => return None,
        };
        Some(match pixel_mask(letter) {
            Some(mask) => PackedCell::pixels(mask, ink(), paper),
            None => PackedCell::new(Glyph::Narrow(letter), Pen::new(ink(), paper)),
        })
    }

    pub fn pack(&mut self, cell: &Cell) -> PackedCell {
        let mut pen = Pen { effects: Effects::of(cell, !self.is_colorless), ..Pen::DEFAULT };
        if !self.is_colorless {
            pen.ink = PackedColor::new(cell.fg, pen.ink);
            pen.paper = PackedColor::new(cell.bg, pen.paper);
        }
        let text = cell.symbol();
        let is_opaque = text.contains(char::is_control);
        let natural = if is_opaque { 1 } else { text.cell_width() };
        let width = match cell.diff_option {
            CellDiffOption::ForcedWidth(width) => width.get(),
            _ => natural,
        };
        match (text.parse().ok().filter(|_| !is_opaque && width == natural), width) {
            (Some(letter), 1) => PackedCell::narrow(letter, pen),
            (Some(letter), 2) => PackedCell::new(Glyph::Wide(letter), pen),
            _ if text.is_empty() => PackedCell::narrow(' ', pen),
            // A mark with no letter would join the cell before it.
            (_, 0) => {
                self.add(Symbol { text: format!(" {text}").into(), width: 1, is_opaque }, pen)
            }
            _ => self.add(Symbol { text: text.into(), width, is_opaque }, pen),
        }
    }

    fn add(&mut self, symbol: Symbol, pen: Pen) -> PackedCell {
        let next = self.list.len() as u32;
        if next >> Glyph::PAYLOAD_BITS != 0 {
            return PackedCell::narrow(char::REPLACEMENT_CHARACTER, pen);
        }
        let index = *self.places.entry(symbol).or_insert_with_key(|symbol| {
            self.bytes += symbol.text.len() + size_of::<Symbol>();
            self.has_opaque |= symbol.is_opaque;
            self.list.push(symbol.clone());
            next
        });
        PackedCell::new(Glyph::Listed(index), pen)
    }

    /// Drops the symbols that neither grid uses, once the table has doubled.
    pub fn tidy(&mut self, grids: [&mut Grid; 2]) {
        if self.bytes < 2 * self.bytes_when_tidied + SLACK_BYTES {
            return;
        }
        let old = mem::replace(self, Self { is_colorless: self.is_colorless, ..Self::default() });
        for grid in grids {
            for place in 0..grid.cells().len() {
                let cell = grid.cells()[place];
                if let Glyph::Listed(index) = cell.glyph() {
                    grid.set(place, self.add(old.get(index).clone(), cell.pen()));
                }
            }
        }
        self.bytes_when_tidied = self.bytes;
    }
}

/// The character at `base` plus what the last two bytes of its UTF-8 say.
#[inline]
fn decode(base: u32, high: u8, low: u8) -> Option<char> {
    char::from_u32(base | u32::from(high & 0x3f) << 6 | u32::from(low & 0x3f))
}
