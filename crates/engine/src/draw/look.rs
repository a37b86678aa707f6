//! What one cell of the screen looks like, in one word.

use super::palette::Tint;

/// The colours of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    pub ink: Tint,
    pub paper: Tint,
    /// Whether the terminal is to swap the two.
    pub is_reversed: bool,
}

/// What a cell holds, apart from its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Two pixels, which any of four characters might show.
    Pixels,
    /// A narrow character that is [common](Self::is_common).
    Letter(char),
    /// Any other symbol, by its place in the frame's own list.
    Rare { index: u16, is_wide: bool },
    /// The right half of a wide symbol.
    Covered,
}

impl Glyph {
    pub const MOST_RARE: usize = Self::WIDE as usize;
    const PIXELS: u16 = 0;
    const COVERED: u16 = 1;
    const RARE: u16 = 1 << 14;
    const WIDE: u16 = 1 << 13;

    /// Whether a letter fits in a look. Every alphabet before Chinese does, as do arrows and boxes.
    pub const fn is_common(letter: char) -> bool {
        (letter as u32) < Self::RARE as u32
    }

    const fn bits(self) -> u16 {
        match self {
            Self::Pixels => Self::PIXELS,
            Self::Covered => Self::COVERED,
            Self::Letter(letter) => letter as u16,
            Self::Rare { index, is_wide } => Self::RARE | (Self::WIDE * is_wide as u16) | index,
        }
    }

    fn from_bits(bits: u16) -> Self {
        match bits {
            Self::PIXELS => Self::Pixels,
            Self::COVERED => Self::Covered,
            Self::RARE.. => {
                Self::Rare { index: bits % Self::WIDE, is_wide: bits & Self::WIDE != 0 }
            }
            letter => Self::Letter(char::from_u32(letter.into()).unwrap_or('?')),
        }
    }
}

/// Two cells that look the same are equal, whichever glyphs and colours were used to get them there.
/// Comparing cells is most of an encoder's work, and a processor compares several of these at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u32);

impl Look {
    /// A cell that might show anything. It holds a control character, which no frame does.
    pub const UNKNOWN: Self = Self(0x7f << 16);
    const REVERSED: u32 = 1 << 31;

    pub const fn new(glyph: Glyph, colors: Colors) -> Self {
        let tints = Self::pixels(colors.ink, colors.paper).0;
        Self((Self::REVERSED * colors.is_reversed as u32) | (glyph.bits() as u32) << 16 | tints)
    }

    /// The top pixel is the ink, and the bottom one is the paper.
    pub const fn pixels(top: Tint, bottom: Tint) -> Self {
        Self((top.0 as u32) << 8 | bottom.0 as u32)
    }

    /// A common letter, or the pixels that it amounts to if it is a space or a block.
    pub const fn letter(letter: char, colors: Colors) -> Self {
        let Colors { ink, paper, is_reversed } = colors;
        match (letter, is_reversed) {
            (' ', false) => Self::pixels(paper, paper),
            ('▀', false) => Self::pixels(ink, paper),
            ('▄', false) => Self::pixels(paper, ink),
            ('█', false) => Self::pixels(ink, ink),
            _ => Self::new(Glyph::Letter(letter), colors),
        }
    }

    #[inline]
    pub fn glyph(self) -> Glyph {
        Glyph::from_bits(((self.0 & !Self::REVERSED) >> 16) as u16)
    }

    pub const fn colors(self) -> Colors {
        let (ink, paper) = (Tint((self.0 >> 8) as u8), Tint(self.0 as u8));
        Colors { ink, paper, is_reversed: self.0 & Self::REVERSED != 0 }
    }

    /// Whether any of some cells differ. Not stopping at the first lets several go at once.
    #[inline]
    pub fn differ(old: &[Self], new: &[Self]) -> bool {
        old.iter().zip(new).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0)) != 0
    }

    pub fn is_wide(self) -> bool {
        matches!(self.glyph(), Glyph::Rare { is_wide: true, .. })
    }

    /// The colour of a cell that is all one colour.
    pub fn solid(self) -> Option<Tint> {
        let paper = self.colors().paper;
        (self == Self::pixels(paper, paper)).then_some(paper)
    }
}
