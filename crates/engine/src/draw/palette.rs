//! Turns colour roles into what one viewer's terminal can show.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::look::{Colors, Look};
use super::role::{Ansi, Layer, Role};
use super::theme;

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
    pub fn color(self, tint: Tint) -> Color {
        match self {
            Self::TrueColor => xterm_rgb(tint.0).into(),
            Self::Xterm256 => Color::Indexed(tint.0),
            Self::Ansi16 => ANSI_COLORS[usize::from(tint.0)],
            Self::None => Color::Reset,
        }
    }

    /// Whether a tint can be relied on as a background. The Linux console shows a bright one as
    /// its dark twin.
    pub fn suits_paper(self, tint: Tint) -> bool {
        match self {
            Self::TrueColor | Self::Xterm256 => true,
            Self::Ansi16 => tint.0 < Ansi::DarkGrey as u8,
            Self::None => tint == Tint::PAPER,
        }
    }
}

/// A colour's place in the terminal's table, or with no colours one of the terminal's own two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tint(pub u8);

impl Tint {
    pub const PAPER: Self = Self(0);
    pub const INK: Self = Self(1);

    /// One of the darkest greys, by how bright this is.
    pub(super) fn dimmed(self) -> Self {
        let [red, green, blue] = xterm_rgb(self.0);
        Self(232 + red / 128 + green / 48 + blue / 160)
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub color: ColorMode,
    pub glyphs: GlyphMode,
}

/// The colours of [`Ansi`], in its order.
pub const ANSI_COLORS: [Color; 16] = [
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

/// Every glyph beyond ASCII that the arcade's own text uses, by the character that stands in.
const ASCII_STAND_INS: [(char, &str); 12] = [
    ('^', "↑▲"),
    ('v', "↓▼"),
    ('<', "←◄"),
    ('>', "→►"),
    ('/', "↗↙"),
    ('\\', "↖↘"),
    ('-', "─"),
    ('|', "│"),
    ('+', "┌┐└┘├┤"),
    ('#', "█▀▄■"),
    ('.', "·░○"),
    ('*', "♥♦●•"),
];

impl Palette {
    /// Ink and paper, as they are in the picture.
    #[inline]
    fn plain_colors(self, ink: Role, paper: Role) -> Colors {
        let (ink, paper) = match self.color {
            ColorMode::TrueColor | ColorMode::Xterm256 => (Tint(ink.xterm), Tint(paper.xterm)),
            ColorMode::Ansi16 => (Tint(ink.ansi as u8), Tint(paper.ansi as u8)),
            ColorMode::None => (Tint::INK, Tint::PAPER),
        };
        Colors { ink, paper, is_reversed: false }
    }

    /// The colours of text. Where bright paper can't be relied on, a figure as paper is reverse video.
    pub fn colors(self, ink: Role, paper: Role) -> Colors {
        let few_colors = matches!(self.color, ColorMode::None | ColorMode::Ansi16);
        if few_colors && paper.layer == Layer::Figure {
            Colors { is_reversed: true, ..self.plain_colors(paper, ink) }
        } else {
            self.plain_colors(ink, paper)
        }
    }

    /// The same colours, for a ratatui widget to carry to a [frame](super::Frame::put).
    pub fn style(self, ink: Role, paper: Role) -> Style {
        let Colors { ink, paper, is_reversed } = self.colors(ink, paper);
        let style = Style::reset().fg(Color::Indexed(ink.0)).bg(Color::Indexed(paper.0));
        if is_reversed { style.add_modifier(Modifier::REVERSED) } else { style }
    }

    /// Makes a row of cells show two rows of pixels.
    pub fn paint(self, cells: &mut [Look], tops: &[Role], bottoms: &[Role]) {
        let pairs = cells.iter_mut().zip(tops.iter().zip(bottoms));
        // The mode is settled outside the loops, so that the first does several cells at once.
        match (self.glyphs, self.color) {
            (GlyphMode::Unicode, ColorMode::None) => pairs.for_each(|(cell, (&top, &bottom))| {
                *cell = Look::letter(silhouette(top, bottom), self.plain_colors(top, bottom));
            }),
            (GlyphMode::Unicode, _) => pairs.for_each(|(cell, (&top, &bottom))| {
                let Colors { ink, paper, .. } = self.plain_colors(top, bottom);
                *cell = Look::pixels(ink, paper);
            }),
            (GlyphMode::Ascii, _) => {
                pairs.for_each(|(cell, (&top, &bottom))| *cell = self.lettered(top, bottom));
            }
        }
    }

    /// The character that stands for two pixels.
    fn lettered(self, top: Role, bottom: Role) -> Look {
        let (front, back) = if rank(bottom) > rank(top) { (bottom, top) } else { (top, bottom) };
        let (glyph, colors) = (char::from(front.ascii), self.plain_colors(front, back));
        // Two shades of one thing make one solid cell, since one lettered on the other is noise.
        let is_one_thing =
            self.color != ColorMode::None && (front.layer, front.ascii) == (back.layer, back.ascii);
        if colors.ink != colors.paper && !is_one_thing {
            Look::letter(glyph, colors)
        } else if front.layer == Layer::Ground {
            Look::letter(' ', colors)
        } else {
            Look::letter(glyph, self.plain_colors(theme::SHADOW, front))
        }
    }
}

/// What a cell was given by [`Palette::style`], if it was given anything.
pub(super) fn colors_of(cell: &Cell) -> Option<Colors> {
    let (Color::Indexed(ink), Color::Indexed(paper)) = (cell.fg, cell.bg) else { return None };
    let is_reversed = cell.modifier.contains(Modifier::REVERSED);
    Some(Colors { ink: Tint(ink), paper: Tint(paper), is_reversed })
}

pub(super) fn stand_in(symbol: &str) -> Option<char> {
    ASCII_STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(symbol)).map(|&(ascii, _)| ascii)
}

/// Which of two pixels gets to show its character: thin lines must survive beside blank ground.
fn rank(role: Role) -> (Layer, bool) {
    (role.layer, role.ascii != b' ')
}

/// Two pixels without colour: figures are solid, and the rest is texture.
fn silhouette(top: Role, bottom: Role) -> char {
    match (top.layer == Layer::Figure, bottom.layer == Layer::Figure) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) if rank(bottom) > rank(top) => bottom.ascii.into(),
        (false, false) => top.ascii.into(),
    }
}

/// The steps along each side of the colour cube.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The red, green and blue of an entry in xterm's default table.
pub const fn xterm_rgb(index: u8) -> [u8; 3] {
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
