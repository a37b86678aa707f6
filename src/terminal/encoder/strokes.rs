//! Gathers the cells that differ into strokes: cells side by side that one pen can paint.

use std::ops::Range;

use super::Grid;
use super::look::{Glyph, Look, Tint};
use super::wire::Pen;

/// Up to this many full blocks, at three bytes each, are cheaper than another stroke of spaces.
const BLOCK_RUN: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its ink or its paper may be [`Tint::ANY`].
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
        let pen = (self.pen.paper.index() << 16 | self.pen.ink.index()) as u64;
        pen << 32 | u64::from(self.y) << 16 | u64::from(self.from)
    }
}

/// Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Strokes {
    /// The column and row of each cell that differs.
    changed: Vec<(u16, u16)>,
    /// For each tint, how many changed cells it fills. As paper, it fills them with spaces.
    fills: Vec<u32>,
    gathered: Vec<Stroke>,
}

impl Strokes {
    /// The strokes that turn `shown` into `wanted`, with those of each pen together.
    pub fn between(&mut self, shown: &Grid, wanted: &Grid, has_blocks: bool) -> &[Stroke] {
        self.compare(shown, wanted);
        self.gather(wanted, has_blocks);
        self.gathered.sort_unstable_by_key(|stroke| stroke.order());
        &self.gathered
    }

    fn compare(&mut self, shown: &Grid, wanted: &Grid) {
        self.changed.clear();
        self.fills.clear();
        self.fills.resize(Tint::COUNT, 0);
        for y in 0..wanted.size.height {
            Look::differences(shown.row(y.into()), wanted.row(y.into()), |x, look| {
                self.changed.push((x as u16, y));
                self.fills[look.paper().index()] += u32::from(look.solid().is_some());
            });
        }
    }

    fn gather(&mut self, wanted: &Grid, has_blocks: bool) {
        self.gathered.clear();
        for &(x, y) in &self.changed {
            let ahead = &wanted.row(y.into())[x.into()..];
            if ahead[0].glyph() == Glyph::COVERED {
                continue;
            }
            let mut pen = self.pen_for(ahead[0], has_blocks);
            if let Some(last) = self.gathered.last_mut().filter(|last| last.y == y) {
                if last.to == x
                    && let Some(both) = joined(*last, pen, ahead, has_blocks)
                {
                    (last.pen, last.to) = (both, x + 1);
                    continue;
                }
                // Going with a pen that is already in this row makes for a short move.
                pen = if last.pen.covers(pen) { last.pen } else { pen };
            }
            self.gathered.push(Stroke { pen, y, from: x, to: x + 1 });
        }
    }

    fn pen_for(&self, look: Look, has_blocks: bool) -> Pen {
        let (top, bottom) = (look.ink(), look.paper());
        let merit = |paper: Tint| {
            let must_be = (paper == Tint::DEFAULT_PAPER, paper.suits_paper());
            (must_be, self.fills[paper.index()], paper.index())
        };
        let (ink, paper) = match look.solid() {
            Some(tint) if has_blocks && !tint.suits_paper() => (tint, Tint::ANY),
            Some(tint) => (Tint::ANY, tint),
            None if look.glyph() == Glyph::PIXELS && merit(top) > merit(bottom) => (bottom, top),
            None => (top, bottom),
        };
        Pen { ink, paper, modifier: look.modifier() }
    }
}

/// A pen that paints `stroke` and also the first cell of `ahead`, which alone would take `next`.
fn joined(stroke: Stroke, next: Pen, ahead: &[Look], has_blocks: bool) -> Option<Pen> {
    let fills_with_ink = |pen: Pen, solid: Pen| {
        has_blocks && pen.modifier.is_empty() && solid.ink == Tint::ANY && solid.paper == pen.ink
    };
    let ends_soon = || ahead.get(BLOCK_RUN).is_none_or(|&later| later != ahead[0]);
    let is_short = stroke.columns().len() <= BLOCK_RUN;
    if stroke.pen.covers(next) || fills_with_ink(stroke.pen, next) && ends_soon() {
        Some(stroke.pen)
    } else {
        (next.covers(stroke.pen) || fills_with_ink(next, stroke.pen) && is_short).then_some(next)
    }
}
