//! The colours and characters that one viewer's terminal can show.

use glam::IVec2;
use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray, VariantNames};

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
            Self::TrueColor => xterm_rgb(index).into(),
            Self::Xterm256 => Color::Indexed(index),
            Self::Ansi16 => ANSI_COLORS[usize::from(index)],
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

/// The colours of [`Ansi`](super::Ansi), in its order.
const ANSI_COLORS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

/// The steps along each side of the colour cube.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The red, green and blue of an entry in xterm's default table.
pub(super) const fn xterm_rgb(index: u8) -> [u8; 3] {
    const BASIC: [u32; 16] = [
        0x00_0000, 0xcd_0000, 0x00_cd00, 0xcd_cd00, 0x00_00ee, 0xcd_00cd, 0x00_cdcd, 0xe5_e5e5,
        0x7f_7f7f, 0xff_0000, 0x00_ff00, 0xff_ff00, 0x5c_5cff, 0xff_00ff, 0x00_ffff, 0xff_ffff,
    ];
    match index {
        0..16 => {
            let [_, red, green, blue] = BASIC[index as usize].to_be_bytes();
            [red, green, blue]
        }
        16..232 => {
            let cube = index as usize - 16;
            [LEVELS[cube / 36], LEVELS[cube / 6 % 6], LEVELS[cube % 6]]
        }
        232.. => [8 + 10 * (index - 232); 3],
    }
}
