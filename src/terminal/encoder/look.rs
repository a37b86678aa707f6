//! What a cell looks like, whichever glyph and colours were used to get it there.

use std::hash::Hasher;

use fnv::FnvHasher;
use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::draw::palette::ANSI_COLORS;

/// A colour in one word: its kind in the top byte, and its number or channels below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tint(u32);

/// How a [`Tint`] is asked for.
pub enum Code {
    Indexed(u8),
    Rgb([u8; 3]),
    Basic(u8),
    Default,
}

impl Tint {
    const RGB: u8 = 1;
    const BASIC: u8 = 2;
    const DEFAULT: u8 = 3;
    /// The terminal's own text colour, which can't be asked for as a background.
    pub const DEFAULT_INK: Self = Self::new(Self::DEFAULT, [0, 0, 0]);
    /// The terminal's own background, which can't be asked for as a text colour.
    pub const DEFAULT_PAPER: Self = Self::new(Self::DEFAULT, [0, 0, 1]);

    const fn new(kind: u8, [high, middle, low]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([kind, high, middle, low]))
    }

    #[inline]
    fn of(color: Color, default: Self) -> Self {
        match color {
            Color::Indexed(index) => Self(index.into()),
            Color::Rgb(red, green, blue) => Self::new(Self::RGB, [red, green, blue]),
            Color::Reset => default,
            basic => Self::basic(basic),
        }
    }

    fn basic(color: Color) -> Self {
        let number = ANSI_COLORS.iter().position(|&known| known == color).unwrap_or_default();
        Self::new(Self::BASIC, [0, 0, number as u8])
    }

    pub fn code(self) -> Code {
        match self.0.to_be_bytes() {
            [Self::RGB, red, green, blue] => Code::Rgb([red, green, blue]),
            [Self::BASIC, .., number] => Code::Basic(number),
            [Self::DEFAULT, ..] => Code::Default,
            [.., index] => Code::Indexed(index),
        }
    }

    pub fn suits_ink(self) -> bool {
        self != Self::DEFAULT_PAPER
    }

    /// The Linux console shows a bright background as its dark twin.
    pub fn suits_paper(self) -> bool {
        self != Self::DEFAULT_INK && !matches!(self.code(), Code::Basic(8..))
    }
}

/// A character, or one of the markers below, which lie outside Unicode's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(u32);

impl Glyph {
    /// Two pixels, which any of four characters might show.
    pub const PIXELS: Self = Self(1 << 24);
    /// The right half of a wide character.
    pub const COVERED: Self = Self(2 << 24);
    const UNKNOWN: Self = Self(3 << 24);
    /// Marks the hash of a symbol that is wide or made of several characters.
    const COMPLEX: u32 = 1 << 31;
    const WIDE: u32 = 1 << 30;

    /// Control characters and stray accents must not reach the terminal, so they get a stand-in.
    fn of(symbol: &str, is_last_in_row: bool) -> Self {
        if symbol.contains(char::is_control) {
            return Self('?'.into());
        }
        let mut hasher = FnvHasher::default();
        hasher.write(symbol.as_bytes());
        let complex = hasher.finish() as u32 & !Self::WIDE | Self::COMPLEX;
        match symbol.cell_width() {
            1 => Self(symbol.parse::<char>().map_or(complex, u32::from)),
            2 if !is_last_in_row => Self(complex | Self::WIDE),
            _ => Self('?'.into()),
        }
    }

    pub fn as_char(self) -> Option<char> {
        char::from_u32(self.0)
    }

    pub fn is_wide(self) -> bool {
        self.0 & Self::WIDE != 0
    }
}

/// Two cells that look the same are equal. For [`Glyph::PIXELS`], the ink is the top pixel and the
/// paper is the bottom one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub glyph: Glyph,
    pub ink: Tint,
    pub paper: Tint,
    pub modifier: Modifier,
}

impl Look {
    /// A cell that might show anything, and so equals no cell of a frame.
    pub const UNKNOWN: Self =
        Self { glyph: Glyph::UNKNOWN, ..Self::pixels(Tint::DEFAULT_INK, Tint::DEFAULT_PAPER) };

    const fn pixels(top: Tint, bottom: Tint) -> Self {
        Self { glyph: Glyph::PIXELS, ink: top, paper: bottom, modifier: Modifier::empty() }
    }

    #[inline]
    fn of(cell: &Cell, is_last_in_row: bool) -> Self {
        let ink = Tint::of(cell.fg, Tint::DEFAULT_INK);
        let paper = Tint::of(cell.bg, Tint::DEFAULT_PAPER);
        let text = |glyph| Self { glyph, ink, paper, modifier: cell.modifier };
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

    /// Fills `looks` from one row of a frame.
    pub fn read_row(cells: &[Cell], looks: &mut [Self]) {
        let mut wide = None;
        for (x, (cell, look)) in cells.iter().zip(looks).enumerate() {
            *look = match wide {
                Some(left_half) => Self { glyph: Glyph::COVERED, ..left_half },
                None => Self::of(cell, x + 1 == cells.len()),
            };
            wide = look.glyph.is_wide().then_some(*look);
        }
    }

    /// The colour of a cell that is all one colour.
    pub fn solid(self) -> Option<Tint> {
        (self.glyph == Glyph::PIXELS && self.ink == self.paper).then_some(self.paper)
    }
}
