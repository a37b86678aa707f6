//! Two independent terminal emulators, which say what a user would see.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::pixel::OCTANTS;

pub const NAMED: [Color; 16] = [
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

/// The modifiers that each emulator keeps. Both hold only one of bold and dim at a time.
const VT100: Modifier =
    Modifier::BOLD.union(Modifier::ITALIC).union(Modifier::UNDERLINED).union(Modifier::REVERSED);
const AVT: Modifier = VT100.union(Modifier::SLOW_BLINK).union(Modifier::CROSSED_OUT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shade {
    DefaultInk,
    DefaultPaper,
    Indexed(u8),
    Rgb(u8, u8, u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Seen {
    Pixels([Shade; 8]),
    Text { symbol: String, ink: Shade, paper: Shade, modifiers: Modifier },
}

fn seen(symbol: &str, ink: Option<Shade>, paper: Option<Shade>, modifiers: Modifier) -> Seen {
    let (ink, paper) = (ink.unwrap_or(Shade::DefaultInk), paper.unwrap_or(Shade::DefaultPaper));
    let symbol = if symbol.is_empty() { " " } else { symbol };
    let lines = Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT;
    let mask = symbol.parse().ok().and_then(|it: char| OCTANTS.iter().position(|&own| own == it));
    match mask {
        Some(mask) if modifiers.is_empty() || mask == 0 && !modifiers.intersects(lines) => {
            Seen::Pixels(std::array::from_fn(|bit| if mask >> bit & 1 == 1 { ink } else { paper }))
        }
        _ => Seen::Text { symbol: symbol.into(), ink, paper, modifiers },
    }
}

/// vt100 gives exposed cells the default colour, and avt the pen's, as real terminals differ.
pub struct Emulators {
    vt100: vt100::Parser,
    avt: avt::Terminal,
}

impl Emulators {
    pub fn new(size: impl Into<Size>) -> Self {
        let size = size.into();
        Self {
            vt100: vt100::Parser::new(nonzero(size.height), nonzero(size.width), 0),
            avt: avt::Terminal::new(size.width.into(), size.height.into()).unwrap(),
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.vt100.set_size(nonzero(size.height), nonzero(size.width));
        self.avt.resize(size.width.into(), size.height.into());
    }

    pub fn feed(&mut self, text: &str) {
        self.vt100.process(text.as_bytes());
        // avt would give an accent a cell of its own.
        self.avt.feed(text.replace(|it| ('\u{300}'..'\u{370}').contains(&it), ""));
    }

    /// Where the cursor is, if it is shown.
    pub fn cursor(&self) -> Option<Position> {
        let screen = self.vt100.screen();
        let (y, x) = screen.cursor_position();
        (!screen.hide_cursor()).then_some(Position::new(x, y))
    }

    /// Checks every cell of the buffer that is not to be skipped.
    #[track_caller]
    pub fn assert_shows(&self, buffer: &Buffer) {
        for row in buffer.area.rows() {
            let mut x = row.x;
            while let Some(cell) = buffer.cell((x, row.y)) {
                let wanted = |symbol, kept| {
                    seen(symbol, shade(cell.fg), shade(cell.bg), cell.modifier & kept)
                };
                let (symbol, at) = (cell.symbol(), Position::new(x, row.y));
                if cell.diff_option != CellDiffOption::Skip {
                    assert_eq!(self.by_vt100(at), wanted(symbol, VT100), "vt100 at {at}");

                    let first = &symbol[..symbol.ceil_char_boundary(1)];
                    assert_eq!(self.by_avt(at), wanted(first, AVT), "avt at {at}");
                }
                x += cell.cell_width();
            }
        }
    }

    fn by_vt100(&self, at: Position) -> Seen {
        let shade = |color| match color {
            vt100::Color::Default => None,
            vt100::Color::Idx(index) => Some(Shade::Indexed(index)),
            vt100::Color::Rgb(red, green, blue) => Some(Shade::Rgb(red, green, blue)),
        };
        let cell = self.vt100.screen().cell(at.y, at.x).unwrap();
        let set = [cell.bold(), cell.italic(), cell.underline(), cell.inverse()];
        seen(cell.contents(), shade(cell.fgcolor()), shade(cell.bgcolor()), chosen(VT100, &set))
    }

    fn by_avt(&self, at: Position) -> Seen {
        let shade = |color| match color {
            avt::Color::Indexed(index) => Shade::Indexed(index),
            avt::Color::RGB(rgb) => Shade::Rgb(rgb.r, rgb.g, rgb.b),
        };
        let cell = self.avt.screen().row(at.y.into()).unwrap().cells()[usize::from(at.x)];
        let pen = cell.pen();
        let set = [
            pen.is_bold(),
            pen.is_italic(),
            pen.is_underline(),
            pen.is_blink(),
            pen.is_inverse(),
            pen.is_strikethrough(),
        ];
        let (ink, paper) = (pen.foreground().map(shade), pen.background().map(shade));
        seen(&cell.char().to_string(), ink, paper, chosen(AVT, &set))
    }
}

fn chosen(modifiers: Modifier, set: &[bool]) -> Modifier {
    modifiers.iter().zip(set).filter(|(_, is_set)| **is_set).map(|(modifier, _)| modifier).collect()
}

fn nonzero(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

fn shade(color: Color) -> Option<Shade> {
    match color {
        Color::Indexed(index) => Some(Shade::Indexed(index)),
        Color::Rgb(red, green, blue) => Some(Shade::Rgb(red, green, blue)),
        _ => NAMED.iter().position(|&named| named == color).map(|n| Shade::Indexed(n as u8)),
    }
}
