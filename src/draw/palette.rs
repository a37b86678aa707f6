//! Turns colour roles into what one viewer's terminal can show.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use strum::{Display, EnumString, VariantArray, VariantNames};
use unicode_width::UnicodeWidthStr;

use super::frame::cell_of;
use super::role::{Layer, Role};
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

/// The colours of [`Ansi`](super::Ansi), in its order.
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
    #[inline]
    pub fn color(self, role: Role) -> Color {
        match self.color {
            ColorMode::Xterm256 => Color::Indexed(role.xterm),
            ColorMode::TrueColor => {
                let [red, green, blue] = xterm_rgb(role.xterm);
                Color::Rgb(red, green, blue)
            }
            ColorMode::Ansi16 => ANSI_COLORS[role.ansi as usize],
            ColorMode::None => Color::Reset,
        }
    }

    /// The style of text. Where bright paper can't be relied on, a figure as paper is reverse video.
    pub fn style(self, ink: Role, paper: Role) -> Style {
        let few_colors = matches!(self.color, ColorMode::None | ColorMode::Ansi16);
        let (ink_color, paper_color) = (self.color(ink), self.color(paper));
        if few_colors && paper.layer == Layer::Figure {
            Style::reset().fg(paper_color).bg(ink_color).add_modifier(Modifier::REVERSED)
        } else {
            Style::reset().fg(ink_color).bg(paper_color)
        }
    }

    /// Makes `cell` show two pixels, one above the other.
    #[inline]
    pub fn paint(self, cell: &mut Cell, top: Role, bottom: Role) {
        let (glyph, ink, paper) = match (self.glyphs, self.color) {
            (GlyphMode::Ascii, _) => self.lettered(top, bottom),
            (GlyphMode::Unicode, ColorMode::None) => (silhouette(top, bottom), top, bottom),
            (GlyphMode::Unicode, _) if self.color(top) == self.color(bottom) => (' ', top, top),
            (GlyphMode::Unicode, _) => ('▀', top, bottom),
        };
        *cell = cell_of(glyph);
        (cell.fg, cell.bg) = (self.color(ink), self.color(paper));
    }

    /// The character, ink and paper that stand for two pixels.
    fn lettered(self, top: Role, bottom: Role) -> (char, Role, Role) {
        let (front, back) = if rank(bottom) > rank(top) { (bottom, top) } else { (top, bottom) };
        let glyph = char::from(front.ascii);
        if self.color == ColorMode::None || self.color(front) != self.color(back) {
            (glyph, front, back)
        } else if front.layer == Layer::Ground {
            (' ', front, front)
        } else {
            (glyph, theme::SHADOW, front)
        }
    }

    /// Replaces whatever this terminal can't show in a finished buffer's text.
    pub fn restrict_glyphs(self, buffer: &mut Buffer) {
        if self.glyphs == GlyphMode::Unicode {
            return;
        }
        for index in 0..buffer.content.len() {
            let cell = &mut buffer.content[index];
            let symbol = cell.symbol();
            if symbol.is_ascii() {
                continue;
            }
            let is_wide = symbol.width() > 1;
            let stand_in = ASCII_STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(symbol));
            let cell = cell.set_char(stand_in.map_or('?', |&(ascii, _)| ascii)).clone();
            if is_wide && let Some(covered) = buffer.content.get_mut(index + 1) {
                *covered = cell;
            }
        }
    }
}

/// Fades a finished buffer to dark greys, where there are greys to fade to.
pub fn dim(buffer: &mut Buffer) {
    let grey = |[red, green, blue]: [u8; 3]| 232 + red / 128 + green / 48 + blue / 160;
    for color in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
        *color = match *color {
            Color::Indexed(index) => Color::Indexed(grey(xterm_rgb(index))),
            Color::Rgb(red, green, blue) => xterm_rgb(grey([red, green, blue])).into(),
            other => other,
        };
    }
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

/// The entry from 16 up that [`xterm_rgb`] gives this colour for.
pub fn xterm_index(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(|level| level.saturating_sub(35) / 40);
    let is_in_cube = LEVELS[usize::from(red)] == rgb[0];
    if is_in_cube {
        16 + 36 * red + 6 * green + blue
    } else {
        232 + (rgb[0].clamp(8, 238) - 8) / 10
    }
}
