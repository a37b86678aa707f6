//! What a cell looks like, whichever glyph and colours were used to get it there.

use std::hash::Hasher;

use fnv::FnvHasher;
use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::draw::palette::{ANSI_COLORS, xterm_index, xterm_rgb};

/// One of the colours that a palette paints with: its kind in the high byte, its number in the low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint(u16);

/// How a [`Tint`] is asked for.
pub enum Code {
    Indexed(u8),
    Rgb([u8; 3]),
    Basic(u8),
    Default,
}

impl Tint {
    const INDEXED: u8 = 0;
    const RGB: u8 = 1;
    const SPECIAL: u8 = 2;
    /// The terminal's own text colour, which can't be asked for as a background.
    pub const DEFAULT_INK: Self = Self::new(Self::SPECIAL, 16);
    /// The terminal's own background, which can't be asked for as a text colour.
    pub const DEFAULT_PAPER: Self = Self::new(Self::SPECIAL, 17);
    /// Whatever ink the pen already holds.
    pub const ANY: Self = Self::new(Self::SPECIAL, 18);
    pub const COUNT: usize = Self::ANY.index() + 1;

    const fn new(kind: u8, number: u8) -> Self {
        Self(u16::from_be_bytes([kind, number]))
    }

    #[inline]
    fn of(color: Color, default: Self) -> Self {
        match color {
            Color::Indexed(index) => Self::new(Self::INDEXED, index),
            rarer => Self::of_rarer(rarer).unwrap_or(default),
        }
    }

    fn of_rarer(color: Color) -> Option<Self> {
        if let Color::Rgb(red, green, blue) = color {
            return Some(Self::new(Self::RGB, xterm_index([red, green, blue])));
        }
        let basic = ANSI_COLORS.iter().position(|&known| known == color)?;
        Some(Self::new(Self::SPECIAL, basic as u8))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn code(self) -> Code {
        match self.0.to_be_bytes() {
            [Self::INDEXED, index] => Code::Indexed(index),
            [Self::RGB, index] => Code::Rgb(xterm_rgb(index)),
            [_, basic @ ..16] => Code::Basic(basic),
            _ => Code::Default,
        }
    }

    /// The Linux console shows a bright background as its dark twin.
    pub fn suits_paper(self) -> bool {
        !matches!(self.0.to_be_bytes(), [Self::SPECIAL, 8..=16])
    }
}

/// A character, or the hash of a longer symbol, with marks above Unicode's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(u32);

impl Glyph {
    /// Two pixels, which any of four characters might show.
    pub const PIXELS: Self = Self(0);
    /// The right half of a wide character.
    pub const COVERED: Self = Self(1);
    const UNKNOWN: Self = Self(2);
    const BITS: u32 = 23;
    const WIDE: u32 = 1 << 22;
    const HASHED: u32 = 1 << 21;

    /// Control characters and stray accents must not reach the terminal, so they get a stand-in.
    fn of(symbol: &str, is_last_in_row: bool) -> Self {
        let hash = |_| {
            let mut hasher = FnvHasher::default();
            hasher.write(symbol.as_bytes());
            (hasher.finish() as u32 % Self::HASHED) | Self::HASHED
        };
        let code = symbol.parse::<char>().map_or_else(hash, u32::from);
        match (!symbol.contains(char::is_control)).then(|| symbol.cell_width()) {
            Some(1) => Self(code),
            Some(2) if !is_last_in_row => Self(code | Self::WIDE),
            _ => Self('?'.into()),
        }
    }

    /// The character, if it is a single narrow one.
    pub fn as_char(self) -> Option<char> {
        char::from_u32(self.0)
    }

    pub fn is_wide(self) -> bool {
        self.0 & Self::WIDE != 0
    }
}

/// A cell in one word, since comparing cells is most of the encoder's work. Two that look the same
/// are equal. For [`Glyph::PIXELS`], the ink is the top pixel and the paper is the bottom one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u64);

impl Look {
    /// A cell that might show anything, and so equals no cell of a frame.
    pub const UNKNOWN: Self = Self::new(Glyph::UNKNOWN, Tint::ANY, Tint::ANY, Modifier::empty());

    const fn new(glyph: Glyph, ink: Tint, paper: Tint, modifier: Modifier) -> Self {
        let face = (modifier.bits() as u64) << Glyph::BITS | glyph.0 as u64;
        Self(face << 32 | (ink.0 as u64) << 16 | paper.0 as u64)
    }

    const fn pixels(top: Tint, bottom: Tint) -> Self {
        Self::new(Glyph::PIXELS, top, bottom, Modifier::empty())
    }

    pub fn glyph(self) -> Glyph {
        Glyph((self.0 >> 32) as u32 % (1 << Glyph::BITS))
    }

    pub fn ink(self) -> Tint {
        Tint((self.0 >> 16) as u16)
    }

    pub fn paper(self) -> Tint {
        Tint(self.0 as u16)
    }

    pub fn modifier(self) -> Modifier {
        Modifier::from_bits_retain((self.0 >> (32 + Glyph::BITS)) as u16)
    }

    /// The colour of a cell that is all one colour.
    pub fn solid(self) -> Option<Tint> {
        (self == Self::pixels(self.paper(), self.paper())).then(|| self.paper())
    }

    #[inline]
    fn of(cell: &Cell, is_last_in_row: bool) -> Self {
        let ink = Tint::of(cell.fg, Tint::DEFAULT_INK);
        let paper = Tint::of(cell.bg, Tint::DEFAULT_PAPER);
        let text = |glyph| Self::new(glyph, ink, paper, cell.modifier);
        match (cell.symbol(), cell.modifier.is_empty()) {
            (" ", true) => Self::pixels(paper, paper),
            ("▀", true) => Self::pixels(ink, paper),
            ("▄", true) => Self::pixels(paper, ink),
            ("█", true) => Self::pixels(ink, ink),
            (symbol, _) => match *symbol.as_bytes() {
                [ascii @ b' '..=b'~'] => text(Glyph(ascii.into())),
                _ => text(Glyph::of(symbol, is_last_in_row)),
            },
        }
    }

    /// Calls `found` with the column and the new look of each cell that differs.
    #[inline]
    pub fn differences(old: &[Self], new: &[Self], mut found: impl FnMut(usize, Self)) {
        // Most cells are the same, and a whole block of them is compared in a few instructions.
        const BLOCK: usize = 8;
        let (old_blocks, _) = old.as_chunks::<BLOCK>();
        let (new_blocks, _) = new.as_chunks::<BLOCK>();
        let mut search = |from: usize, old: &[Self], new: &[Self]| {
            let pairs = (from..).zip(old.iter().zip(new));
            pairs.filter(|(_, (old, new))| old != new).for_each(|(x, (_, &new))| found(x, new));
        };
        for (nth, (old, new)) in old_blocks.iter().zip(new_blocks).enumerate() {
            if old.iter().zip(new).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0)) != 0 {
                search(nth * BLOCK, old, new);
            }
        }
        let rest = old_blocks.len() * BLOCK;
        search(rest, &old[rest..], &new[rest..]);
    }

    /// Fills `looks` from one row of a frame.
    pub fn read_row(cells: &[Cell], looks: &mut [Self]) {
        let mut places = cells.iter().zip(looks);
        while let Some((cell, look)) = places.next() {
            *look = Self::of(cell, places.len() == 0);
            if look.glyph().is_wide()
                && let Some((_, covered)) = places.next()
            {
                *covered = Self::new(Glyph::COVERED, look.ink(), look.paper(), look.modifier());
            }
        }
    }
}
