//! Colours and text styles as they are seen, and how they are spelled.

use std::fmt;

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier};

use crate::{underline, xterm};

const UNDERLINE_PREFIX: &str = "underline:";

/// A colour as it is seen. Unlike `Color::Reset`, it tells the terminal's own two colours apart.
///
/// It displays as a snapshot spells it: `ink`, `paper`, `lightred`, `220` or `#ffd700`.
///
/// ```
/// use ratatui::{buffer::Cell, style::Style};
/// use tuicade_snapshot::CellColor;
///
/// let mut cell = Cell::new("a");
/// cell.set_style(Style::new().light_red().reversed());
/// let (foreground, background) = CellColor::of(&cell);
/// assert_eq!(format!("{foreground} on {background}"), "paper on lightred");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellColor {
    /// The terminal's default foreground.
    Ink,
    /// The terminal's default background.
    Paper,
    /// Any colour but `Color::Reset`.
    Set(Color),
}

impl CellColor {
    /// A cell's foreground and background, after any reverse video.
    pub fn of(cell: &Cell) -> (Self, Self) {
        let or = |color, default| if color == Color::Reset { default } else { Self::Set(color) };
        let (fg, bg) = (or(cell.fg, Self::Ink), or(cell.bg, Self::Paper));
        if cell.modifier.contains(Modifier::REVERSED) { (bg, fg) } else { (fg, bg) }
    }

    pub(crate) fn parse(name: &str) -> Option<Self> {
        match name {
            "ink" => Some(Self::Ink),
            "paper" => Some(Self::Paper),
            _ => name.parse().ok().filter(|&color| color != Color::Reset).map(Self::Set),
        }
    }

    pub(crate) fn to_color(self) -> Color {
        match self {
            Self::Ink | Self::Paper => Color::Reset,
            Self::Set(color) => color,
        }
    }

    /// As xterm shows it, in light grey on black.
    pub(crate) fn rgb(self) -> [u8; 3] {
        let index = match self {
            Self::Set(Color::Rgb(red, green, blue)) => return [red, green, blue],
            Self::Set(Color::Indexed(index)) => index,
            Self::Set(basic) => basic_index(basic).unwrap_or_default(),
            Self::Ink => 7,
            Self::Paper => 0,
        };
        xterm::rgb(index)
    }
}

impl fmt::Display for CellColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ink => f.write_str("ink"),
            Self::Paper => f.write_str("paper"),
            Self::Set(Color::Indexed(index)) => write!(f, "{index}"),
            Self::Set(Color::Rgb(red, green, blue)) => Hex([red, green, blue]).fmt(f),
            Self::Set(basic) => f.write_str(&basic.to_string().to_lowercase()),
        }
    }
}

/// Displays as `#ffd700`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hex(pub [u8; 3]);

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}

/// Where one of the sixteen basic colours is in the terminal's table.
pub fn basic_index(color: Color) -> Option<u8> {
    xterm::BASIC_COLORS.iter().position(|&basic| basic == color).map(|index| index as u8)
}

/// The names that a snapshot gives to modifiers, such as `bold` and `crossed_out`.
pub fn modifier_names(modifiers: Modifier) -> impl Iterator<Item = String> {
    modifiers.iter_names().map(|(name, _)| name.to_lowercase())
}

/// How a symbol is drawn. It is spelled like `220+bold+underlined+underline:red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    pub color: CellColor,
    pub modifiers: Modifier,
    /// `Color::Reset` unless there is an underline with a colour of its own.
    pub underline: Color,
}

impl TextStyle {
    pub const PLAIN: Self = Self::colored(CellColor::Ink);

    pub const fn colored(color: CellColor) -> Self {
        Self { color, modifiers: Modifier::empty(), underline: Color::Reset }
    }

    /// Reverse video only swaps the colours, and is dropped. On a dim cell it stays, because some
    /// terminals then dim the background instead of the symbol.
    pub fn of(cell: &Cell) -> Self {
        let mut style = Self { modifiers: cell.modifier, ..Self::colored(CellColor::of(cell).0) };
        if !cell.modifier.contains(Modifier::DIM) {
            style.modifiers.remove(Modifier::REVERSED);
        }
        if cell.modifier.contains(Modifier::UNDERLINED) {
            style.underline = underline::color(cell);
        }
        style
    }

    /// The inverse of [`of`](Self::of): makes `cell` show this style on `background`.
    pub fn apply(self, background: CellColor, cell: &mut Cell) {
        let is_reversed = self.modifiers.contains(Modifier::REVERSED)
            || self.color == CellColor::Paper
            || background == CellColor::Ink;
        let (fg, bg) =
            if is_reversed { (background, self.color) } else { (self.color, background) };
        cell.set_fg(fg.to_color()).set_bg(bg.to_color()).modifier = self.modifiers;
        cell.modifier.set(Modifier::REVERSED, is_reversed);
        underline::set_color(cell, self.underline);
    }

    /// Whether a space in this style looks any different from its bare background.
    pub fn shows_on_space(self) -> bool {
        !(Modifier::BOLD | Modifier::DIM | Modifier::ITALIC | Modifier::HIDDEN)
            .contains(self.modifiers)
    }

    pub fn parse(name: &str) -> Option<Self> {
        let mut parts = name.split('+');
        let mut style = Self::colored(CellColor::parse(parts.next()?)?);
        for part in parts {
            match part.strip_prefix(UNDERLINE_PREFIX) {
                Some(color) => style.underline = color.parse().ok()?,
                None => style.modifiers |= Modifier::from_name(&part.to_uppercase())?,
            }
        }
        Some(style)
    }
}

impl fmt::Display for TextStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.color.fmt(f)?;
        modifier_names(self.modifiers).try_for_each(|name| write!(f, "+{name}"))?;
        match self.underline {
            Color::Reset => Ok(()),
            color => write!(f, "+{UNDERLINE_PREFIX}{}", CellColor::Set(color)),
        }
    }
}
