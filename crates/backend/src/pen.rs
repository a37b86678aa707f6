//! Colours and effects, packed so that they are quick to compare.

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier};

/// A colour of any kind. The terminal's own ink and paper are two different colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedColor(u32);

/// A [`PackedColor`] as a terminal is told it.
pub enum ColorCode {
    Default,
    Named(u8),
    Indexed(u8),
    Rgb([u8; 3]),
}

impl PackedColor {
    const NAMED: u32 = 256;
    const BRIGHT: u32 = Self::NAMED + 8;
    const RGB: u32 = 1 << 24;
    pub const DEFAULT_INK: Self = Self(Self::NAMED + 16);
    pub const DEFAULT_PAPER: Self = Self(Self::NAMED + 17);
    /// The ink of a blank, which any pen's will do for.
    pub const ANY: Self = Self(Self::NAMED + 18);

    #[inline]
    pub fn indexed(index: u8) -> Self {
        Self(index.into())
    }

    #[inline]
    pub fn new(color: Color, default: Self) -> Self {
        // Pictures are mostly of this kind, and one test is quicker than a jump through a table.
        if let Color::Indexed(index) = color {
            return Self::indexed(index);
        }
        Self::from_any(color, default)
    }

    #[inline(never)]
    fn from_any(color: Color, default: Self) -> Self {
        let named = |number: u32| Self(Self::NAMED + number);
        match color {
            Color::Reset => default,
            Color::Indexed(index) => Self::indexed(index),
            Color::Rgb(red, green, blue) => Self(u32::from_be_bytes([1, red, green, blue])),
            Color::Black => named(0),
            Color::Red => named(1),
            Color::Green => named(2),
            Color::Yellow => named(3),
            Color::Blue => named(4),
            Color::Magenta => named(5),
            Color::Cyan => named(6),
            Color::Gray => named(7),
            Color::DarkGray => named(8),
            Color::LightRed => named(9),
            Color::LightGreen => named(10),
            Color::LightYellow => named(11),
            Color::LightBlue => named(12),
            Color::LightMagenta => named(13),
            Color::LightCyan => named(14),
            Color::White => named(15),
        }
    }

    #[inline]
    pub fn code(self) -> ColorCode {
        let [_, red, green, low] = self.0.to_be_bytes();
        match self.0 {
            ..Self::NAMED => ColorCode::Indexed(low),
            Self::RGB.. => ColorCode::Rgb([red, green, low]),
            _ if self < Self::DEFAULT_INK => ColorCode::Named(low),
            _ => ColorCode::Default,
        }
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// Whether this can be relied on as a background. The Linux console shows a bright named
    /// colour there as its dark twin.
    #[inline]
    pub fn suits_paper(self) -> bool {
        !(Self::BRIGHT..=Self::DEFAULT_INK.0).contains(&self.0)
    }

    /// Roughly the bytes that it takes to change to this colour.
    #[inline]
    pub fn cost(self) -> usize {
        match self.0 {
            ..Self::NAMED => 9,
            Self::RGB.. => 16,
            _ => 4,
        }
    }
}

/// A cell's modifiers, with its underline's colour above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effects(pub u64);

impl Effects {
    pub const NONE: Self = Self(0);
    const MODIFIER_BITS: u32 = 12;
    const VISIBLE_ON_BLANK: Modifier =
        Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

    pub fn of(cell: &Cell, has_color: bool) -> Self {
        #[cfg(feature = "underline-color")]
        let color = cell.underline_color;
        #[cfg(not(feature = "underline-color"))]
        let color = Color::Reset;
        let is_seen = has_color && cell.modifier.contains(Modifier::UNDERLINED);
        let default = PackedColor::DEFAULT_INK;
        let underline = if is_seen { PackedColor::new(color, default) } else { default };
        // The default colour is stored as zero.
        let underline = u64::from(underline.0 ^ default.0);
        Self(underline << Self::MODIFIER_BITS | u64::from(cell.modifier.bits()))
    }

    pub fn modifiers(self) -> Modifier {
        Modifier::from_bits_truncate(self.0 as u16)
    }

    pub fn underline(self) -> PackedColor {
        PackedColor((self.0 >> Self::MODIFIER_BITS) as u32 ^ PackedColor::DEFAULT_INK.0)
    }

    #[inline]
    pub fn show_on_blank(self) -> bool {
        self.0 & u64::from(Self::VISIBLE_ON_BLANK.bits()) != 0
    }
}

/// What the terminal gives the next character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pen {
    // In this order, sorting keeps each paper together.
    pub effects: Effects,
    pub paper: PackedColor,
    pub ink: PackedColor,
}

impl Pen {
    pub const DEFAULT: Self = Self::new(PackedColor::DEFAULT_INK, PackedColor::DEFAULT_PAPER);

    pub const fn new(ink: PackedColor, paper: PackedColor) -> Self {
        Self { effects: Effects::NONE, paper, ink }
    }

    /// The ink and paper in one word.
    #[inline]
    pub const fn colors(self) -> u64 {
        self.ink.0 as u64 | (self.paper.0 as u64) << 32
    }

    #[inline]
    pub const fn from_colors(colors: u64, effects: Effects) -> Self {
        Self { effects, paper: PackedColor((colors >> 32) as u32), ink: PackedColor(colors as u32) }
    }

    #[inline]
    pub fn is_for_blanks(self) -> bool {
        self.ink == PackedColor::ANY
    }

    /// Whether this pen can print what `needed` can.
    #[inline]
    pub fn covers(self, needed: Self) -> bool {
        if needed.is_for_blanks() { self.prints_blank(needed.paper) } else { self == needed }
    }

    /// Whether a space in this pen is a plain cell of `paper`.
    #[inline]
    pub fn prints_blank(self, paper: PackedColor) -> bool {
        self.paper == paper && !self.effects.show_on_blank()
    }

    /// Whether the cells that an erase or a scroll leaves are default blanks on every terminal.
    /// Some give them the pen's paper, and some its other effects too.
    pub fn erases_cleanly(self) -> bool {
        self.paper == PackedColor::DEFAULT_PAPER && self.effects == Effects::NONE
    }

    /// This pen, with what it leaves open taken from `held`.
    #[inline]
    pub fn or(self, held: Self) -> Self {
        if !self.is_for_blanks() {
            return self;
        }
        let effects = if held.effects.show_on_blank() { Effects::NONE } else { held.effects };
        Self { effects, paper: self.paper, ink: held.ink }
    }

    #[inline]
    pub fn swapped(self) -> Self {
        Self { ink: self.paper, paper: self.ink, ..self }
    }

    /// Whether pixels can be printed as well with ink and paper swapped.
    #[inline]
    pub fn can_swap(self) -> bool {
        self.ink.suits_paper() && self.paper != PackedColor::DEFAULT_PAPER && !self.is_for_blanks()
    }

    /// The way to hold this pen that is cheapest after `held`, and roughly the bytes that it costs.
    #[inline]
    pub fn cheapest_after(self, held: Self, can_swap: bool) -> (Self, usize) {
        let cost = |pen: Self| {
            usize::from(pen.ink != held.ink) * pen.ink.cost()
                + usize::from(pen.paper != held.paper) * pen.paper.cost()
                + usize::from(pen.effects != held.effects) * 3
        };
        let straight = self.or(held);
        let (swapped, bytes) = (straight.swapped(), cost(straight));
        if can_swap && cost(swapped) < bytes { (swapped, cost(swapped)) } else { (straight, bytes) }
    }

    /// Well-mixed bits, of which the highest are the best.
    #[inline]
    pub fn hash(self) -> u64 {
        (self.colors() ^ self.effects.0 << 17).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
