//! Turns frames into as few bytes as it can, using only sequences that every terminal knows.
//!
//! The encoder keeps a record of what the terminal shows. For each frame it first has the
//! terminal [`scroll`] that picture after the camera, then gathers the cells that still differ
//! into [`strokes`], and [`paint`]s those.

#[cfg(test)]
pub mod judges;
mod look;
mod paint;
mod scroll;
mod strokes;
#[cfg(test)]
mod tests;
mod wire;

use std::mem;
use std::ops::Range;

use ratatui::layout::Size;

use self::look::Look;
use self::strokes::Strokes;
use self::wire::Wire;
use crate::draw::{Frame, GlyphMode, Scroll};

/// Asks the terminal to show nothing until the frame is whole. Harmless where it is unknown.
const HOLD_DISPLAY: &[u8] = b"\x1b[?2026h";
const RELEASE_DISPLAY: &[u8] = b"\x1b[?2026l";
/// A frame this short that scrolls nothing arrives in one piece, and is not worth holding for.
const SHORT_FRAME_BYTES: usize = 1000;

/// One screenful of looks.
#[derive(Debug, Default)]
struct Grid {
    size: Size,
    looks: Vec<Look>,
}

impl Grid {
    fn unknown(size: Size) -> Self {
        Self {
            size,
            looks: vec![Look::UNKNOWN; usize::from(size.width) * usize::from(size.height)],
        }
    }

    fn row(&self, y: usize) -> &[Look] {
        let width = usize::from(self.size.width);
        &self.looks[y * width..][..width]
    }

    fn rows_mut(&mut self, rows: Range<usize>) -> &mut [Look] {
        let width = usize::from(self.size.width);
        &mut self.looks[rows.start * width..rows.end * width]
    }
}

/// Encodes a series of frames for one terminal, which must be as large as they are.
#[derive(Debug, Default)]
pub struct Encoder {
    strokes: Strokes,
    wire: Wire,
    shown: Grid,
    wanted: Grid,
    scrolled_to: Option<Scroll>,
}

impl Encoder {
    /// Whether the next frame is the first.
    pub(crate) fn is_new(&self) -> bool {
        self.shown.looks.is_empty()
    }

    /// Appends to `out` the bytes that take the screen from the last frame to this one: none if
    /// they look the same. The first frame, and one of a new size, is painted whole.
    pub(crate) fn encode(&mut self, frame: &Frame, glyphs: GlyphMode, out: &mut Vec<u8>) {
        let size = frame.buffer.area.as_size();
        self.wire.bytes.clear();
        if size != self.shown.size {
            (self.shown, self.wanted) = (Grid::unknown(size), Grid::unknown(size));
            self.scrolled_to = None;
            self.wire.reset();
        }
        let rows = frame.buffer.content.chunks(usize::from(size.width).max(1)).enumerate();
        for (y, cells) in rows {
            Look::read_row(cells, self.wanted.rows_mut(y..y + 1));
        }
        let unmoved = self.wire.bytes.len();
        if let (Some(before), Some(now)) = (self.scrolled_to, frame.scroll) {
            scroll::follow(&mut self.wire, &mut self.shown, &self.wanted, before, now);
        }
        let has_moved = self.wire.bytes.len() > unmoved;
        let has_blocks = glyphs == GlyphMode::Unicode;
        let strokes = self.strokes.between(&self.shown, &self.wanted, has_blocks);
        paint::paint(&mut self.wire, strokes, &self.wanted, &frame.buffer.content, has_blocks);
        mem::swap(&mut self.shown, &mut self.wanted);
        self.scrolled_to = frame.scroll;

        let bytes = self.wire.bytes.as_slice();
        if has_moved || bytes.len() > SHORT_FRAME_BYTES {
            for part in [HOLD_DISPLAY, bytes, RELEASE_DISPLAY] {
                out.extend(part);
            }
        } else {
            out.extend(bytes);
        }
    }
}
