//! What a frame looks like, whichever glyphs and attributes were used to get that look.

use std::fmt;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use tuicade_engine::draw::palette::{ANSI_COLORS, xterm_rgb};
use unicode_width::UnicodeWidthStr;

use super::{rows, shown};

/// A colour as seen. The terminal's own two are told apart, which `Color::Reset` does not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Ink,
    Paper,
    Color(Color),
}

impl Tone {
    /// A cell's foreground and background, after any reverse video.
    pub fn of(cell: &Cell) -> (Self, Self) {
        let or = |color, default| if color == Color::Reset { default } else { Self::Color(color) };
        let (ink, paper) = (or(cell.fg, Self::Ink), or(cell.bg, Self::Paper));
        if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
    }

    /// As an xterm shows it, in light grey on black.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Ink => xterm_rgb(7),
            Self::Paper => xterm_rgb(0),
            Self::Color(Color::Rgb(red, green, blue)) => [red, green, blue],
            Self::Color(Color::Indexed(index)) => xterm_rgb(index),
            Self::Color(basic) => xterm_rgb(basic_index(basic).unwrap_or_default()),
        }
    }

    pub fn hex(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// `ink`, `paper`, `lightred`, `220` or `#ffd700`, according to the frame's colour mode.
impl fmt::Display for Tone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ink => f.write_str("ink"),
            Self::Paper => f.write_str("paper"),
            Self::Color(color) => f.write_str(&color.to_string().to_lowercase()),
        }
    }
}

/// Where one of the sixteen basic colours is in the terminal's table.
pub fn basic_index(color: Color) -> Option<u8> {
    ANSI_COLORS.iter().position(|&basic| basic == color).map(|index| index as u8)
}

/// The names of the attributes that change a letter's shape, such as `bold`.
pub fn effect_names(effects: Modifier) -> impl Iterator<Item = String> {
    (effects - Modifier::REVERSED).iter_names().map(|(name, _)| name.to_lowercase())
}

/// Any glyph but a space or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter<'a> {
    /// Empty in the second cell of a wide glyph.
    pub glyph: &'a str,
    pub ink: Tone,
    pub effects: Modifier,
}

/// One cell: an upper and a lower pixel, and perhaps a letter over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot<'a> {
    pub pixels: [Tone; 2],
    pub letter: Option<Letter<'a>>,
}

impl<'a> Spot<'a> {
    fn of(cell: &'a Cell) -> Self {
        let (ink, paper) = Tone::of(cell);
        let (pixels, letter) = match cell.symbol() {
            " " => ([paper, paper], None),
            "▀" => ([ink, paper], None),
            "▄" => ([paper, ink], None),
            "█" => ([ink, ink], None),
            glyph => ([paper, paper], Some(Letter { glyph, ink, effects: cell.modifier })),
        };
        Self { pixels, letter }
    }

    /// This spot, and the one that it covers if its glyph is wide.
    fn with_covered(self) -> impl Iterator<Item = Self> {
        let wide = self.letter.filter(|letter| letter.glyph.width() > 1);
        let covered = wide.map(|wide| Self { letter: Some(Letter { glyph: "", ..wide }), ..self });
        [self].into_iter().chain(covered)
    }
}

/// Every spot of a frame, row by row.
pub fn picture(buffer: &Buffer) -> Vec<Vec<Spot<'_>>> {
    rows(buffer)
        .map(|row| shown(row).map(Spot::of).flat_map(Spot::with_covered).take(row.len()).collect())
        .collect()
}
