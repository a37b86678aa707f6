//! The colours and characters that one viewer's terminal can show.

use glam::IVec2;
use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray, VariantNames};
use tuicade_snapshot::xterm;

use super::{Layer, Role};

/// The colours that a terminal is sent.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum ColorMode {
    /// The 256-colour picture as 24-bit codes, for terminals whose table has been changed.
    #[strum(serialize = "truecolor")]
    TrueColor,
    /// The colour cube and greys that all art is made from.
    #[default]
    #[strum(serialize = "256")]
    Xterm256,
    /// The sixteen basic colours.
    #[strum(serialize = "16")]
    Ansi16,
    /// The terminal's own ink and paper.
    #[strum(serialize = "none")]
    None,
}

impl ColorMode {
    /// The entry of the terminal's colour table that a role takes.
    #[inline]
    pub(super) fn index(self, role: Role) -> u8 {
        if self == Self::Ansi16 { role.ansi as u8 } else { role.xterm }
    }

    #[inline]
    pub(super) fn color(self, index: u8) -> Color {
        match self {
            Self::TrueColor => xterm::rgb(index).into(),
            Self::Xterm256 => Color::Indexed(index),
            Self::Ansi16 => xterm::BASIC_COLORS[usize::from(index)],
            Self::None => Color::Reset,
        }
    }
}

/// The characters that a terminal is sent.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GlyphMode {
    /// Half blocks, arrows and box lines.
    #[default]
    Unicode,
    /// Printable ASCII alone.
    Ascii,
    /// Like `Unicode`, with four times the pixels. Only some terminals can draw them.
    Octants,
}

impl GlyphMode {
    /// The pixels across and down one character cell. Nothing else may assume them.
    pub(super) const fn cell(self) -> IVec2 {
        match self {
            Self::Unicode | Self::Ascii => IVec2::new(1, 2),
            Self::Octants => IVec2::new(2, 4),
        }
    }
}

/// How pictures and text are shown to one viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    /// The colours.
    pub color: ColorMode,
    /// The characters.
    pub glyphs: GlyphMode,
}

impl Palette {
    /// Whether there is no colour, so that only shapes and characters tell things apart.
    pub fn is_monochrome(self) -> bool {
        self.color == ColorMode::None
    }

    /// Whether each cell shows the character of a [`Role`] in place of its pixels.
    pub fn is_ascii(self) -> bool {
        self.glyphs == GlyphMode::Ascii
    }

    /// Whether a cell has eight pixels, which must share two colours.
    pub fn has_octants(self) -> bool {
        self.glyphs == GlyphMode::Octants
    }

    /// The style of text in one role on a background of another.
    ///
    /// With few colours, a figure as the background is reverse video: the Linux console has no
    /// bright backgrounds, and without colour nothing else would mark it.
    pub fn style(self, text: Role, background: Role) -> Style {
        let color = |role| self.color.color(self.color.index(role));
        let has_few_colors = matches!(self.color, ColorMode::None | ColorMode::Ansi16);
        if has_few_colors && background.layer == Layer::Figure {
            Style::reset().fg(color(background)).bg(color(text)).add_modifier(Modifier::REVERSED)
        } else {
            Style::reset().fg(color(text)).bg(color(background))
        }
    }
}
