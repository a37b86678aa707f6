//! Gathers the cells that differ into strokes: cells side by side that one pen can paint.

use std::ops::Range;

use tuicade_engine::draw::look::{Colors, Glyph, Look};
use tuicade_engine::draw::palette::Tint;
use tuicade_engine::draw::{ColorMode, Frame, GlyphMode, Palette};

use super::Screen;
use super::wire::Pen;

/// Most cells are the same, and a block of this many is compared in a few instructions.
const BLOCK: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub pen: Pen,
    y: u16,
    from: u16,
    to: u16,
}

impl Stroke {
    pub fn row(self) -> usize {
        self.y.into()
    }

    pub fn columns(self) -> Range<usize> {
        self.from.into()..self.to.into()
    }

    /// Keeps each paper together, and within it each ink, in reading order.
    fn order(self) -> u64 {
        let number = |tint: Option<Tint>| tint.map_or(256, |tint| u64::from(tint.0));
        let Pen { ink, paper, is_reversed } = self.pen;
        let pen = u64::from(is_reversed) << 20 | number(paper) << 10 | number(ink);
        pen << 32 | u64::from(self.y) << 16 | u64::from(self.from)
    }
}

/// Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Strokes {
    /// The column, row and new look of each cell that differs.
    changed: Vec<(u16, u16, Look)>,
    gathered: Vec<Stroke>,
}

/// For each tint, how many changed cells it fills. As paper, it fills them with spaces.
type Fills = [u32; 256];

impl Strokes {
    /// The strokes that turn `shown` into `wanted`, with those of each pen together. It is
    /// taken that they will be painted, so `shown` becomes `wanted`.
    pub fn between(&mut self, shown: &mut Screen, wanted: &Frame) -> &[Stroke] {
        self.compare(shown, wanted);
        shown.looks.copy_from_slice(wanted.looks());
        self.gather(wanted.palette());
        self.gathered.sort_unstable_by_key(|stroke| stroke.order());
        &self.gathered
    }

    fn compare(&mut self, shown: &Screen, wanted: &Frame) {
        self.changed.clear();
        for y in 0..shown.size.height {
            let (old, new) = (shown.row(y.into()), wanted.row(y.into()));
            let blocks = old.chunks(BLOCK).zip(new.chunks(BLOCK));
            for (start, (old, new)) in (0..).step_by(BLOCK).zip(blocks) {
                if Look::differ(old, new) {
                    let cells = (start..).zip(old.iter().zip(new));
                    let changed = cells.filter(|(_, (old, new))| old != new);
                    changed.for_each(|(x, (_, &new))| self.changed.push((x, y, new)));
                }
            }
        }
    }

    fn gather(&mut self, palette: Palette) {
        let mut fills: Fills = [0; _];
        for (.., look) in &self.changed {
            fills[usize::from(look.colors().paper.0)] += u32::from(look.solid().is_some());
        }
        self.gathered.clear();
        for &(x, y, look) in self.changed.iter().filter(|(.., it)| it.glyph() != Glyph::Covered) {
            let mut pen = pen_for(look, palette, &fills);
            if let Some(last) = self.gathered.last_mut().filter(|last| last.y == y) {
                // Going with a pen that is already in this row makes for a short move, or none.
                pen = if last.pen.covers(pen) { last.pen } else { pen };
                if last.to == x && pen.covers(last.pen) {
                    (last.pen, last.to) = (pen, x + 1);
                    continue;
                }
            }
            self.gathered.push(Stroke { pen, y, from: x, to: x + 1 });
        }
    }
}

/// A plain cell is a space wherever it can be. Many fonts' full block leaves a rim of paper
/// showing, so using it to save a change of colour would streak open water.
fn pen_for(look: Look, palette: Palette, fills: &Fills) -> Pen {
    let Colors { ink: top, paper: bottom, is_reversed } = look.colors();
    let merit = |tint: Tint| (palette.color.suits_paper(tint), fills[usize::from(tint.0)], tint);
    let (ink, paper) = match look.solid() {
        _ if palette.color == ColorMode::None => (Some(Tint::INK), Tint::PAPER),
        Some(tint) if is_a_space(tint, palette) => (None, tint),
        None if look.glyph() == Glyph::Pixels && merit(top) > merit(bottom) => (Some(bottom), top),
        _ => (Some(top), bottom),
    };
    Pen { ink, paper: Some(paper), is_reversed }
}

/// Whether a cell of this one colour is sent as a space, and not as a full block.
pub fn is_a_space(tint: Tint, palette: Palette) -> bool {
    palette.color.suits_paper(tint) || palette.glyphs == GlyphMode::Ascii
}
