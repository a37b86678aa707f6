//! One finished picture of the whole screen.

use glam::IVec2;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

/// Where a scrolling part of the screen looks. From two of these an encoder knows the shift
/// between any two frames, however many it skipped. A wrong one costs bytes, never correctness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub area: Rect,
    /// The world's column and row at the area's top left.
    pub origin: IVec2,
    /// A part of the area that stays put, such as a mini-map.
    pub pinned: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub buffer: Buffer,
    pub scroll: Option<Scroll>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { buffer: Buffer::empty(size.into()), scroll: None }
    }
}

/// An unstyled cell. For the commonest glyphs this is many times quicker than `Cell::set_char`.
#[inline]
pub fn cell_of(glyph: char) -> Cell {
    const PRINTABLE: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;
    match glyph {
        ' ' => Cell::EMPTY,
        '▀' => const { Cell::new("▀") },
        '!'..='~' => Cell::new(&PRINTABLE[glyph as usize - '!' as usize..][..1]),
        _ => glyph.into(),
    }
}

/// Writes as much of `text` as fits from `start` up to column `end`, and gives the column after
/// it. Plain ASCII, which is most text, is spared the search for graphemes and their widths.
pub fn write(buffer: &mut Buffer, start: Position, end: u16, text: &str, style: Style) -> u16 {
    let room = usize::from(end.saturating_sub(start.x));
    if !text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return buffer.set_stringn(start.x, start.y, text, room, style).0;
    }
    let length = text.len().min(room) as u16;
    for (x, letter) in (start.x..start.x + length).zip(text.bytes()) {
        let cell = &mut buffer[(x, start.y)];
        *cell = cell_of(letter.into());
        cell.set_style(style);
    }
    start.x + length
}
