//! Gathers the cells that differ into strokes: cells side by side that one pen can paint.

use std::ops::Range;

use super::Grid;
use super::look::{Glyph, Look, Tint};
use super::wire::Pen;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its ink may be [`Tint::ANY`].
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
            let look = wanted.row(y.into())[usize::from(x)];
            if look.glyph() == Glyph::COVERED {
                continue;
            }
            let mut pen = self.pen_for(look, has_blocks);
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

    /// A plain cell is a space wherever it can be. Many fonts' full block leaves a rim of paper
    /// showing, so using it to save a change of colour would streak open water.
    fn pen_for(&self, look: Look, has_blocks: bool) -> Pen {
        let (top, bottom) = (look.ink(), look.paper());
        let merit = |paper: Tint| {
            let must_be = (paper == Tint::DEFAULT_PAPER, paper.suits_paper());
            (must_be, self.fills[paper.index()], paper.index())
        };
        let (ink, paper) = match look.solid() {
            Some(Tint::DEFAULT_INK) => (Tint::DEFAULT_INK, Tint::DEFAULT_PAPER),
            Some(tint) if has_blocks && !tint.suits_paper() => (tint, tint),
            Some(tint) => (Tint::ANY, tint),
            None if look.glyph() == Glyph::PIXELS && merit(top) > merit(bottom) => (bottom, top),
            None => (top, bottom),
        };
        Pen { ink, paper, modifier: look.modifier() }
    }
}
