//! Gathers the cells that differ into runs: cells side by side that one pen can paint.

use std::ops::Range;

use crate::cell::PackedCell;
use crate::encoder::Economy;
use crate::grid::Grid;
use crate::pen::{PackedColor, Pen};
use crate::picture::Picture;

/// Cells are printed again to join two runs only if that is no longer than naming a place. It is
/// also about what xterm can draw in the time that it takes to start a run.
const JOIN_BYTES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub pen: Pen,
    y: u16,
    from: u16,
    to: u16,
    /// Whether it is all pixels in two colours, which either might be the ink of.
    pub can_swap: bool,
}

impl Run {
    #[inline]
    pub fn start(self) -> (u16, u16) {
        (self.from, self.y)
    }

    #[inline]
    pub fn row(self) -> usize {
        self.y.into()
    }

    #[inline]
    pub fn columns(self) -> Range<usize> {
        self.from.into()..self.to.into()
    }

    /// One run from the start of this to the end of `next`, if they are close and a pen suits all.
    fn joined_to(self, next: Self, wanted: &Grid) -> Option<Self> {
        if next.y != self.y {
            return None;
        }
        let (mut run, mut bytes) = (self, 0);
        for &cell in &wanted.row(self.row())[self.to.into()..next.from.into()] {
            bytes += cell.narrow_bytes().filter(|more| bytes + more <= JOIN_BYTES)?;
            run = run.with(Self::of(cell))?;
        }
        Some(Self { to: next.to, ..run.with(next)? })
    }

    /// A cell's pen, as a run that is nowhere.
    fn of(cell: PackedCell) -> Self {
        let can_swap = cell.mask().is_some_and(|mask| mask != 0) && cell.pen().can_swap();
        Self { pen: cell.pen(), y: 0, from: 0, to: 0, can_swap }
    }

    /// This run in a pen that can paint `other` too, if there is one.
    fn with(self, other: Self) -> Option<Self> {
        let ways = |run: Self| [Some(run.pen), run.can_swap.then(|| run.pen.swapped())];
        for own in ways(self).into_iter().flatten() {
            for theirs in ways(other).into_iter().flatten() {
                if own.covers(theirs) || theirs.covers(own) {
                    let pen = if own.is_for_blanks() { theirs } else { own };
                    return Some(Self { pen, can_swap: self.can_swap && other.can_swap, ..self });
                }
            }
        }
        None
    }
}

/// For each colour, how many changed cells it fills. As paper, it fills them with spaces.
struct Fills([u32; 256]);

impl Fills {
    /// Indexed colours have a slot each. Others may share one, which at worst costs bytes.
    #[inline]
    fn slot(color: PackedColor) -> usize {
        let [low, middle, high, _] = color.bits().to_le_bytes();
        (low ^ middle.wrapping_mul(37) ^ high.wrapping_mul(101)).into()
    }

    /// The pen for pixels, with the better of their two colours as paper.
    #[inline]
    fn orient(&self, pen: Pen) -> Pen {
        let merit = |color: PackedColor| (color.suits_paper(), self.0[Self::slot(color)], color);
        let must_swap =
            pen.ink == PackedColor::DEFAULT_PAPER || pen.paper == PackedColor::DEFAULT_INK;
        let must_stay =
            pen.paper == PackedColor::DEFAULT_PAPER || pen.ink == PackedColor::DEFAULT_INK;
        if must_swap || !must_stay && merit(pen.ink) > merit(pen.paper) {
            pen.swapped()
        } else {
            pen
        }
    }
}

/// Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Runs {
    /// The column, row and new look of each cell that differs.
    changed: Vec<(u16, u16, PackedCell)>,
    gathered: Vec<Run>,
}

impl Runs {
    /// Finds the runs that turn `shown` into `wanted`, in reading order. It is taken that they will
    /// be painted, so `shown` becomes `wanted`.
    pub fn find(&mut self, shown: &mut Grid, wanted: &mut Picture, economy: Economy) {
        self.compare(shown, wanted);
        let mut fills = Fills([0; _]);
        // A pair of colours that is always held the same way round compresses better.
        if economy != Economy::CompressedBytes {
            for (.., cell) in self.changed.iter().filter(|(.., cell)| cell.is_blank()) {
                fills.0[Fills::slot(cell.pen().paper)] += 1;
            }
        }
        self.gather(&fills);
    }

    pub fn list(&self) -> &[Run] {
        &self.gathered
    }

    fn compare(&mut self, shown: &mut Grid, wanted: &mut Picture) {
        self.changed.clear();
        for (y, columns) in wanted.damage.drain() {
            let (cells, prints) = shown.row_mut(y);
            prints[columns.clone()].copy_from_slice(&wanted.grid.prints(y)[columns.clone()]);
            let pairs = cells[columns.clone()].iter_mut().zip(&wanted.grid.row(y)[columns.clone()]);
            for (x, (old, &new)) in columns.zip(pairs) {
                if *old != new {
                    *old = new;
                    self.changed.push((x as u16, y as u16, new));
                }
            }
        }
    }

    /// Joins each run to the one before, where one pen can paint both and the few cells between.
    pub fn join(&mut self, wanted: &Grid) {
        self.gathered.dedup_by(|next, last| {
            let joined = last.joined_to(*next, wanted);
            *last = joined.unwrap_or(*last);
            joined.is_some()
        });
    }

    fn gather(&mut self, fills: &Fills) {
        self.gathered.clear();
        for &(x, y, cell) in &self.changed {
            let (mut pen, mut can_swap) = (cell.pen(), false);
            match cell.mask() {
                Some(0) => {}
                Some(_) => {
                    pen = fills.orient(pen);
                    can_swap = pen.can_swap();
                }
                None if cell == PackedCell::UNTOUCHED || cell.is_covered() => continue,
                None => {}
            }
            if let Some(last) = self.gathered.last_mut().filter(|last| last.y == y) {
                // Going with a pen that is already in this row makes for a short move, or none.
                pen = if last.pen.covers(pen) { last.pen } else { pen };
                if last.to == x && pen.covers(last.pen) {
                    (last.pen, last.to, last.can_swap) = (pen, x + 1, last.can_swap && can_swap);
                    continue;
                }
            }
            self.gathered.push(Run { pen, y, from: x, to: x + 1, can_swap });
        }
    }
}
