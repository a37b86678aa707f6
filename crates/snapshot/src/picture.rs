//! What a buffer looks like, whichever symbols and attributes were used to get that look.
//!
//! A red `▀` on blue, a blue `▄` on red and a reversed red `▄` on blue are one picture. Snapshots,
//! differences and SVG all start from here.

use std::sync::LazyLock;

use ratatui_core::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui_core::layout::{Position, Size};
use ratatui_core::symbols::pixel::OCTANTS;

use crate::style::{CellColor, TextStyle};

/// Shown in place of a symbol that is not safe to print.
pub const REPLACEMENT: &str = "\u{fffd}";

/// How finely a cell is divided into pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resolution {
    Cells,
    HalfBlocks,
    Octants,
}

impl Resolution {
    /// The pixels across and down one cell.
    pub const fn per_cell(self) -> (usize, usize) {
        match self {
            Self::Cells => (1, 1),
            Self::HalfBlocks => (1, 2),
            Self::Octants => (2, 4),
        }
    }

    /// The coarsest resolution at which the block with this mask counts as pixels.
    pub fn of_mask(mask: u8) -> Self {
        match mask {
            0 => Self::Cells,
            0x0f | 0xf0 | 0xff => Self::HalfBlocks,
            _ => Self::Octants,
        }
    }
}

/// Which eighths of its cell a block symbol fills. Bit `2 * y + x` is the pixel at `x`, `y`.
pub fn block_mask(symbol: &str) -> Option<u8> {
    static MASKS: LazyLock<Vec<(char, u8)>> = LazyLock::new(|| {
        let mut masks: Vec<_> = OCTANTS.into_iter().zip(0..=u8::MAX).collect();
        masks.sort_unstable();
        masks
    });
    if symbol.len() == 1 {
        return (symbol == " ").then_some(0);
    }
    let block = symbol.parse::<char>().ok().filter(|&block| block >= '▀')?;
    MASKS.binary_search_by_key(&block, |&(block, _)| block).ok().map(|index| MASKS[index].1)
}

/// The eight pixels of a cell, in a form that is equal whenever the look is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// The colour at the top left.
    first: CellColor,
    /// The other colour, or `first` again.
    second: CellColor,
    /// The pixels that are not `first`.
    mask: u8,
}

impl Pixels {
    pub const fn solid(color: CellColor) -> Self {
        Self { first: color, second: color, mask: 0 }
    }

    pub fn new(mask: u8, fg: CellColor, bg: CellColor) -> Self {
        let (first, second, mask) = if mask & 1 == 1 { (fg, bg, !mask) } else { (bg, fg, mask) };
        if mask == 0 || fg == bg { Self::solid(first) } else { Self { first, second, mask } }
    }

    /// `None` if there are more than the two colours that a cell can show.
    pub fn from_colors(colors: [CellColor; 8]) -> Option<Self> {
        let first = colors[0];
        let second = colors.into_iter().find(|&color| color != first).unwrap_or(first);
        let mask = colors.iter().rev().fold(0, |mask, &color| mask << 1 | u8::from(color != first));
        let fits = colors.iter().all(|&color| color == first || color == second);
        fits.then_some(Self { first, second, mask })
    }

    /// The colour of one eighth, numbered as in [`block_mask`].
    pub fn color(self, index: usize) -> CellColor {
        if self.mask >> index & 1 == 1 { self.second } else { self.first }
    }

    pub fn is_solid(self) -> bool {
        self.mask == 0
    }

    pub fn resolution(self) -> Resolution {
        Resolution::of_mask(self.mask)
    }

    /// Makes `cell` show these pixels.
    pub fn apply(self, cell: &mut Cell) {
        let Self { first, second, mask } = self;
        // Where it can, this keeps ink in front and paper behind, which needs no reverse video.
        let (mask, fg, bg) = match (first, second) {
            (CellColor::Ink, _) if mask == 0 => (0, CellColor::Paper, first),
            _ if mask == 0 => (0, CellColor::Ink, first),
            (CellColor::Paper, _) | (_, CellColor::Ink) => (mask, second, first),
            _ => (!mask, first, second),
        };
        TextStyle::colored(fg).apply(bg, cell.set_char(OCTANTS[usize::from(mask)]));
    }
}

/// A symbol that is not taken as pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    pub symbol: &'a str,
    /// The columns that it takes. In a cell under a wide symbol this is 0, and `symbol` is empty.
    pub width: u16,
    pub style: TextStyle,
}

impl<'a> Glyph<'a> {
    /// Whether the symbol can be printed as it is, and then takes exactly its columns.
    pub fn is_printable(self) -> bool {
        let is_control = |c: char| {
            c.is_control()
                || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
                || matches!(c, '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        };
        self.is_simple()
            || !self.symbol.contains(is_control) && symbol_width(self.symbol) == self.width
    }

    /// ASCII, box lines and blocks, which fill most screens and need no Unicode tables.
    pub fn is_simple(self) -> bool {
        self.width == 1 && self.symbol.parse().is_ok_and(|c| matches!(c, ' '..='~' | '─'..='▟'))
    }

    /// The symbol, or a replacement of the same width if it is not printable.
    pub fn printed(self) -> impl Iterator<Item = &'a str> {
        if self.is_printable() {
            std::iter::repeat_n(self.symbol, 1)
        } else {
            std::iter::repeat_n(REPLACEMENT, self.width.into())
        }
    }
}

/// One cell as it is seen: pixels, and perhaps a glyph over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCell<'a> {
    pub pixels: Pixels,
    pub glyph: Option<Glyph<'a>>,
}

impl<'a> SeenCell<'a> {
    fn of(cell: &'a Cell, width: u16, resolution: Resolution) -> Self {
        let (symbol, style, bg) = (cell.symbol(), TextStyle::of(cell), CellColor::of(cell).1);
        let is_pixels = |&mask: &u8| match mask {
            0 => !style.shows_on_space(),
            _ => style.modifiers.is_empty() && Resolution::of_mask(mask) <= resolution,
        };
        match block_mask(symbol).filter(|_| width == 1).filter(is_pixels) {
            Some(mask) => Self { pixels: Pixels::new(mask, style.color, bg), glyph: None },
            None => Self { pixels: Pixels::solid(bg), glyph: Some(Glyph { symbol, width, style }) },
        }
    }

    pub fn style(&self) -> Option<TextStyle> {
        self.glyph.map(|glyph| glyph.style)
    }

    pub fn is_covered(&self) -> bool {
        self.glyph.is_some_and(|glyph| glyph.width == 0)
    }
}

/// A whole buffer as it is seen.
#[derive(Debug, PartialEq, Eq)]
pub struct Picture<'a> {
    pub size: Size,
    pub cells: Vec<SeenCell<'a>>,
}

impl<'a> Picture<'a> {
    pub fn of(buffer: &'a Buffer) -> Self {
        Self::at(Resolution::Octants, buffer)
    }

    /// Blocks that are finer than `resolution` stay glyphs.
    pub fn at(resolution: Resolution, buffer: &'a Buffer) -> Self {
        let mut cells = Vec::with_capacity(buffer.content.len());
        for (cell, width) in rows(buffer).flat_map(uncovered) {
            let seen = SeenCell::of(cell, width, resolution);
            cells.push(seen);
            for _ in 1..width {
                let glyph = seen.glyph.map(|glyph| Glyph { symbol: "", width: 0, ..glyph });
                cells.push(SeenCell { glyph, ..seen });
            }
        }
        Self { size: buffer.area.as_size(), cells }
    }

    pub fn get(&self, at: Position) -> Option<&SeenCell<'a>> {
        self.rows().nth(at.y.into())?.get(usize::from(at.x))
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, SeenCell<'a>> {
        self.cells.chunks(usize::from(self.size.width).max(1))
    }
}

/// The colours along line `y` of a row's pixels.
pub fn pixel_line(
    row: &[SeenCell],
    resolution: Resolution,
    y: usize,
) -> impl Iterator<Item = CellColor> {
    let (across, down) = resolution.per_cell();
    row.iter().flat_map(move |cell| (0..across).map(move |x| cell.pixels.color(y * 8 / down + x)))
}

/// The text of some cells, safe to print. Pixels are spaces.
pub fn printed_text(cells: &[SeenCell]) -> String {
    let mut text = String::new();
    for cell in cells {
        match cell.glyph {
            Some(glyph) => text.extend(glyph.printed()),
            None => text.push(' '),
        }
    }
    text
}

pub fn rows(buffer: &Buffer) -> std::slice::Chunks<'_, Cell> {
    buffer.content.chunks(usize::from(buffer.area.width).max(1))
}

/// The cells of a row that no wide symbol covers, each with the columns that it takes.
pub fn uncovered(mut row: &[Cell]) -> impl Iterator<Item = (&Cell, u16)> {
    std::iter::from_fn(move || {
        let cell = row.first()?;
        let wanted = match cell.diff_option {
            CellDiffOption::ForcedWidth(width) => width.get(),
            _ => symbol_width(cell.symbol()),
        };
        let width = usize::from(wanted).clamp(1, row.len());
        row = &row[width..];
        Some((cell, width as u16))
    })
}

/// As ratatui measures it, but without its debug assertion against control characters.
pub fn symbol_width(symbol: &str) -> u16 {
    if symbol.len() == 1 { 1 } else { symbol.cell_width() }
}

/// The first few words of some cells, to remind a reader what is there.
pub fn excerpt(cells: &[SeenCell]) -> String {
    const MOST_CELLS: usize = 32;
    let is_gap = |cell: &SeenCell| cell.glyph.is_none();
    let mut squeezed = cells.chunk_by(|a, b| is_gap(a) && is_gap(b)).map(|run| run[0]);
    let shown: Vec<_> = squeezed.by_ref().take(MOST_CELLS).collect();
    printed_text(&shown) + if squeezed.next().is_some() { "…" } else { "" }
}
