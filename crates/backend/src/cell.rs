//! What one cell looks like, in two words.
//!
//! Two cells that look the same are equal, whichever glyph and colours were used to get them.

use ratatui_core::symbols::pixel::OCTANTS;

use crate::pen::{Effects, PackedColor, Pen};

/// What a cell holds, apart from its pen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// A bit for each of 2x4 pixels that is ink. A blank has none, and any other has the first.
    Pixels(u8),
    /// A character that takes one column.
    Narrow(char),
    /// A cell that the app has never drawn, and that may be someone else's.
    Untouched,
    /// A cell on the screen that might show anything.
    Unknown,
    /// A character that takes two columns.
    Wide(char),
    /// Any other symbol, by its place in the [table](crate::symbols::Symbols).
    Listed(u32),
    /// A column that belongs to a symbol on its left.
    Covered,
}

impl Glyph {
    /// The bits that hold a character or an index. The kind is above them.
    pub const PAYLOAD_BITS: u32 = 21;
    const BITS: u32 = 24;
    /// Set in the kinds that may be part of something wider than a column.
    const COMPLEX: u64 = 4 << Self::PAYLOAD_BITS;

    #[inline]
    const fn bits(self) -> u64 {
        let (kind, payload) = match self {
            Self::Pixels(mask) => (0, mask as u32),
            Self::Narrow(letter) => (1, letter as u32),
            Self::Untouched => (2, 0),
            Self::Unknown => (3, 0),
            Self::Wide(letter) => (4, letter as u32),
            Self::Listed(index) => (5, index),
            Self::Covered => (6, 0),
        };
        (kind << Self::PAYLOAD_BITS | payload) as u64
    }

    #[inline]
    fn from_bits(bits: u32) -> Self {
        let payload = bits % (1 << Self::PAYLOAD_BITS);
        let letter = || char::from_u32(payload).unwrap_or(char::REPLACEMENT_CHARACTER);
        match bits >> Self::PAYLOAD_BITS {
            0 => Self::Pixels(payload as u8),
            1 => Self::Narrow(letter()),
            2 => Self::Untouched,
            3 => Self::Unknown,
            4 => Self::Wide(letter()),
            5 => Self::Listed(payload),
            _ => Self::Covered,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedCell {
    /// The ink, with the paper above it.
    colors: u64,
    /// The glyph, with the effects above it.
    shape: u64,
}

impl PackedCell {
    pub const BLANK: Self = Self::blank(PackedColor::DEFAULT_PAPER);
    pub const UNTOUCHED: Self = Self::new(Glyph::Untouched, Self::BLANK.pen());
    pub const UNKNOWN: Self = Self::new(Glyph::Unknown, Pen::DEFAULT);

    #[inline]
    pub const fn new(glyph: Glyph, pen: Pen) -> Self {
        Self { colors: pen.colors(), shape: pen.effects.0 << Glyph::BITS | glyph.bits() }
    }

    #[inline]
    pub const fn blank(paper: PackedColor) -> Self {
        Self::new(Glyph::Pixels(0), Pen::new(PackedColor::ANY, paper))
    }

    /// The pixels of `mask` in `ink`, and the rest in `paper`.
    #[inline]
    pub fn pixels(mask: u8, ink: PackedColor, paper: PackedColor) -> Self {
        if ink == paper && ink.suits_paper() {
            // A space is best, since many fonts' full block leaves a rim of paper showing.
            Self::blank(ink)
        } else if ink == paper || mask == u8::MAX {
            Self::new(Glyph::Narrow('█'), Pen::new(ink, paper))
        } else if mask & 1 == 0 {
            Self::new(Glyph::Pixels(!mask), Pen::new(paper, ink))
        } else {
            Self::new(Glyph::Pixels(mask), Pen::new(ink, paper))
        }
    }

    /// A character that takes one column, or the pixels that it amounts to.
    pub fn narrow(letter: char, pen: Pen) -> Self {
        match pixel_mask(letter) {
            Some(0) if !pen.effects.show_on_blank() => Self::blank(pen.paper),
            Some(mask) if pen.effects == Effects::NONE => Self::pixels(mask, pen.ink, pen.paper),
            _ => Self::new(Glyph::Narrow(letter), pen),
        }
    }

    #[inline]
    pub fn glyph(self) -> Glyph {
        Glyph::from_bits(self.shape as u32 % (1 << Glyph::BITS))
    }

    #[inline]
    pub const fn pen(self) -> Pen {
        Pen::from_colors(self.colors, Effects(self.shape >> Glyph::BITS))
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.shape == 0
    }

    /// The mask of a blank, or of pixels in two colours.
    #[inline]
    pub fn mask(self) -> Option<u8> {
        self.shape.try_into().ok()
    }

    /// Whether this is sure to be no part of a wide symbol.
    #[inline]
    pub fn is_simple(self) -> bool {
        self.shape & Glyph::COMPLEX == 0
    }

    /// The bytes that it takes to print this, if it is one character in one column.
    #[inline]
    pub fn narrow_bytes(self) -> Option<usize> {
        match self.glyph() {
            Glyph::Pixels(mask) => Some(OCTANTS[usize::from(mask)].len_utf8()),
            Glyph::Narrow(letter) => Some(letter.len_utf8()),
            _ => None,
        }
    }

    pub fn is_covered(self) -> bool {
        self.glyph() == Glyph::Covered
    }

    #[inline]
    pub fn fingerprint(self) -> Fingerprint {
        // An untouched cell has the print of a blank.
        let glyph = (self.shape ^ self.shape >> 7) as u16 & Fingerprint::GLYPH;
        Fingerprint((self.pen().hash() >> 48) as u16 & !Fingerprint::GLYPH | glyph)
    }
}

/// A hash of a cell, for estimates only. A processor compares eight or more of these at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u16);

impl Fingerprint {
    const GLYPH: u16 = 0x7f;

    #[inline]
    pub fn has_pen_of(self, other: Self) -> bool {
        (self.0 ^ other.0) & !Self::GLYPH == 0
    }
}

/// Unicode's blocks of pixels: the old halves and quadrants, the octants, and two strays.
const BLOCKS: u32 = 0x2580;
const BLOCK_MASKS: [u8; 0x20] = masks_from(BLOCKS);
const NEW_BLOCKS: u32 = 0x1_cd00;
const NEW_BLOCK_MASKS: [u8; 0x1b0] = masks_from(NEW_BLOCKS);
const STRAYS: u32 = 0x1_fbe6;
const STRAY_MASKS: [u8; 2] = masks_from(STRAYS);

/// The mask of each character from `first` on, or zero if it has none.
const fn masks_from<const N: usize>(first: u32) -> [u8; N] {
    let (mut masks, mut mask) = ([0; N], 0);
    while mask < OCTANTS.len() {
        let place = (OCTANTS[mask] as u32).wrapping_sub(first) as usize;
        // The inverses of these two are in few fonts.
        if place < N && !matches!(OCTANTS[mask], '▂' | '▆') {
            masks[place] = mask as u8;
        }
        mask += 1;
    }
    masks
}

/// The pixels of a character, if any terminal that can draw it can draw its inverse too.
#[inline]
pub fn pixel_mask(letter: char) -> Option<u8> {
    let find = |first: u32, masks: &[u8]| {
        masks.get(u32::from(letter).wrapping_sub(first) as usize).copied().filter(|&mask| mask != 0)
    };
    let block = || {
        find(BLOCKS, &BLOCK_MASKS)
            .or_else(|| find(NEW_BLOCKS, &NEW_BLOCK_MASKS))
            .or_else(|| find(STRAYS, &STRAY_MASKS))
    };
    if letter == ' ' { Some(0) } else { block() }
}
