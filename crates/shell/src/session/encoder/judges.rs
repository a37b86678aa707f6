//! Two independent terminal emulators, which say what a player would see.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};
use tuicade_engine::draw::palette::ANSI_COLORS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shade {
    DefaultInk,
    DefaultPaper,
    Indexed(u8),
    Rgb(u8, u8, u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Seen {
    Pixels { top: Shade, bottom: Shade },
    Text { symbol: String, ink: Shade, paper: Shade, reversed: bool },
}

fn seen(symbol: &str, ink: Option<Shade>, paper: Option<Shade>, reversed: bool) -> Seen {
    let (ink, paper) = (ink.unwrap_or(Shade::DefaultInk), paper.unwrap_or(Shade::DefaultPaper));
    let pixels = |top, bottom| Seen::Pixels { top, bottom };
    match (if symbol.is_empty() { " " } else { symbol }, reversed) {
        (" ", false) => pixels(paper, paper),
        ("▀", false) => pixels(ink, paper),
        ("▄", false) => pixels(paper, ink),
        ("█", false) => pixels(ink, ink),
        (symbol, _) => Seen::Text { symbol: symbol.into(), ink, paper, reversed },
    }
}

/// vt100 gives exposed cells the default colour, and avt the pen's, as real terminals differ.
pub struct Judges {
    vt100: vt100::Parser,
    avt: avt::Terminal,
}

impl Judges {
    pub fn new(size: Size) -> Self {
        Self {
            vt100: vt100::Parser::new(nonzero(size.height), nonzero(size.width), 0),
            avt: avt::Terminal::new(size.width.into(), size.height.into()).unwrap(),
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.vt100.set_size(nonzero(size.height), nonzero(size.width));
        self.avt.resize(size.width.into(), size.height.into());
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.vt100.process(bytes);
        self.avt.feed(str::from_utf8(bytes).unwrap());
    }

    #[track_caller]
    pub fn assert_shows(&self, buffer: &Buffer) {
        for row in buffer.area.rows() {
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, row.y)) {
                let reversed = cell.modifier.contains(Modifier::REVERSED);
                let wanted = seen(cell.symbol(), shade(cell.fg), shade(cell.bg), reversed);
                assert_eq!(self.by_vt100(x, row.y), wanted, "vt100 at {x},{}", row.y);
                assert_eq!(self.by_avt(x, row.y), wanted, "avt at {x},{}", row.y);
                x += cell.cell_width();
            }
        }
    }

    fn by_vt100(&self, x: u16, y: u16) -> Seen {
        let shade = |color| match color {
            vt100::Color::Default => None,
            vt100::Color::Idx(index) => Some(Shade::Indexed(index)),
            vt100::Color::Rgb(red, green, blue) => Some(Shade::Rgb(red, green, blue)),
        };
        let cell = self.vt100.screen().cell(y, x).unwrap();
        seen(cell.contents(), shade(cell.fgcolor()), shade(cell.bgcolor()), cell.inverse())
    }

    fn by_avt(&self, x: u16, y: u16) -> Seen {
        let shade = |color| match color {
            avt::Color::Indexed(index) => Shade::Indexed(index),
            avt::Color::RGB(rgb) => Shade::Rgb(rgb.r, rgb.g, rgb.b),
        };
        let cell = self.avt.screen().row(y.into()).unwrap().cells()[usize::from(x)];
        let pen = cell.pen();
        let (ink, paper) = (pen.foreground().map(shade), pen.background().map(shade));
        seen(&cell.char().to_string(), ink, paper, pen.is_inverse())
    }
}

fn nonzero(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

fn shade(color: Color) -> Option<Shade> {
    match color {
        Color::Indexed(index) => Some(Shade::Indexed(index)),
        Color::Rgb(red, green, blue) => Some(Shade::Rgb(red, green, blue)),
        _ => ANSI_COLORS.iter().position(|&basic| basic == color).map(|n| Shade::Indexed(n as u8)),
    }
}
