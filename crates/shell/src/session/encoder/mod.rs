//! Turns frames into as few bytes as it can, using only sequences that every terminal knows.
//!
//! The encoder keeps a record of what the terminal shows. For each frame it first has the
//! terminal [`scroll`] that picture after the camera, then gathers the cells that still differ
//! into [`strokes`], and [`paint`]s those.

#[cfg(test)]
pub mod judges;
mod paint;
mod scroll;
mod strokes;
#[cfg(test)]
mod tests;
mod wire;

use std::ops::Range;

use ratatui::layout::Size;
use tuicade_engine::draw::look::{Glyph, Look};
use tuicade_engine::draw::{Frame, Palette, Scroll};

use self::strokes::Strokes;
use self::wire::Wire;

/// Asks the terminal to show nothing until the frame is whole. Harmless where it is unknown.
const HOLD_DISPLAY: &[u8] = b"\x1b[?2026h";
const RELEASE_DISPLAY: &[u8] = b"\x1b[?2026l";
/// A frame this short that scrolls nothing arrives in one piece, and is not worth holding for.
const SHORT_FRAME_BYTES: usize = 1000;

/// What a terminal is thought to show.
#[derive(Debug, Default)]
struct Screen {
    size: Size,
    palette: Palette,
    looks: Vec<Look>,
    rare_symbols: Vec<Box<str>>,
    scroll: Option<Scroll>,
}

impl Screen {
    /// A screen that might show anything, and is ready to be painted with `frame`.
    fn unknown(frame: &Frame) -> Self {
        let (size, palette) = (frame.area().as_size(), frame.palette());
        Self { size, palette, looks: vec![Look::UNKNOWN; frame.looks().len()], ..Self::default() }
    }

    /// Rare symbols go by their place in a frame's list, which means nothing in another list.
    fn take_rare_symbols(&mut self, frame: &Frame) {
        if self.rare_symbols != frame.rare_symbols() {
            let is_rare = |look: &&mut Look| matches!(look.glyph(), Glyph::Rare { .. });
            self.looks.iter_mut().filter(is_rare).for_each(|look| *look = Look::UNKNOWN);
            self.rare_symbols = frame.rare_symbols().into();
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
    shown: Screen,
}

impl Encoder {
    /// Whether the next frame is the first.
    pub(crate) fn is_new(&self) -> bool {
        self.shown.looks.is_empty()
    }

    /// Appends to `out` the bytes that take the screen from the last frame to this one: none if
    /// they look the same. The first frame, and one of a new size or palette, is painted whole.
    pub(crate) fn encode(&mut self, frame: &Frame, out: &mut Vec<u8>) {
        self.wire.bytes.clear();
        if (frame.area().as_size(), frame.palette()) != (self.shown.size, self.shown.palette) {
            self.shown = Screen::unknown(frame);
            self.wire.reset(frame.palette().color);
        }
        let unmoved = self.wire.bytes.len();
        scroll::follow(&mut self.wire, &mut self.shown, frame);
        let has_moved = self.wire.bytes.len() > unmoved;
        self.shown.take_rare_symbols(frame);
        let strokes = self.strokes.between(&mut self.shown, frame);
        paint::paint(&mut self.wire, strokes, frame);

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
