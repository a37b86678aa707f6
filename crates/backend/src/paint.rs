//! Paints runs, in reading order or one pen at a time.
//!
//! A change of colour costs two or three times as much as a move of the cursor, so the fewest bytes
//! come from painting all the runs of one pen together, then whichever pen is cheapest to take up.

use std::cmp::Reverse;
use std::iter;

use ratatui_core::symbols::pixel::OCTANTS;

use crate::cell::{Glyph, PackedCell};
use crate::pen::Pen;
use crate::picture::Picture;
use crate::runs::Run;
use crate::symbols::Symbol;
use crate::wire::{Known, Wire};

/// A gap up to this wide is cheaper to print over than to jump.
const BRIDGE: usize = 3;
/// Erasing this many blanks, and moving past them, is cheaper than printing them.
const ERASE: usize = 10;
/// Roughly the bytes of a move, and of a change of pen apart from its colours.
const MOVE_BYTES: isize = 6;
const PEN_BYTES: usize = 2;
/// The estimate of which order is better is too rough for this many runs, or fewer.
const FEW_RUNS: usize = 16;
/// How many batches are weighed as the next, which bounds the work for a frame of many colours.
const NEXT_BATCHES: usize = 32;
/// Stands for no run or batch, in a list of their places.
const NONE: u32 = u32::MAX;

/// All the runs of one pen.
#[derive(Clone, Copy, Debug)]
struct Batch {
    pen: Pen,
    first: u32,
    last: u32,
    can_swap: bool,
}

/// Runs grouped by pen. Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Batches {
    list: Vec<Batch>,
    /// For each run, the next of its batch.
    next_runs: Vec<u32>,
    /// A hash table of places in `list`.
    slots: Vec<u32>,
}

impl Batches {
    fn group(&mut self, runs: &[Run]) {
        let size = (2 * runs.len()).next_power_of_two();
        self.list.clear();
        self.next_runs.clear();
        self.next_runs.resize(runs.len(), NONE);
        self.slots.clear();
        self.slots.resize(size, NONE);
        for (place, run) in (0..).zip(runs) {
            let mut slot = (run.pen.hash() >> 40) as usize & (size - 1);
            while self.list.get(self.slots[slot] as usize).is_some_and(|it| it.pen != run.pen) {
                slot = (slot + 1) & (size - 1);
            }
            if let Some(batch) = self.list.get_mut(self.slots[slot] as usize) {
                self.next_runs[batch.last as usize] = place;
                (batch.last, batch.can_swap) = (place, batch.can_swap && run.can_swap);
            } else {
                self.slots[slot] = self.list.len() as u32;
                let (pen, can_swap) = (run.pen, run.can_swap);
                self.list.push(Batch { pen, first: place, last: place, can_swap });
            }
        }
        // They are taken from the end, so that little has to close up.
        self.list.sort_unstable_by_key(|batch| Reverse(batch.pen));
    }

    /// Whether the changes of pen that batches save outweigh the moves that they add.
    fn are_worthwhile(&self, runs: &[Run]) -> bool {
        let papers = self.list.chunk_by(|one, next| one.pen.paper == next.pen.paper);
        let by_pen = papers.map(|same| {
            same[0].pen.paper.cost() + same.len() * (same[0].pen.ink.cost() + PEN_BYTES)
        });
        let mut balance = -(by_pen.sum::<usize>() as isize);
        let mut held = Pen::DEFAULT;
        for (before, run) in runs.iter().zip(runs.iter().skip(1)) {
            let is_adjacent =
                (before.columns().end, before.row()) == (run.columns().start, run.row());
            let (pen, bytes) = best_pen(run.pen, run.can_swap, held);
            let saved = if bytes > 0 { bytes + PEN_BYTES } else { 0 };
            balance += saved as isize - if is_adjacent { MOVE_BYTES } else { 1 };
            held = pen;
        }
        balance >= 0 || runs.len() <= FEW_RUNS
    }

    /// Removes the batch that is cheapest to start on, and gives it with the pen to use.
    fn take_cheapest(&mut self, runs: &[Run], wire: &Wire) -> Option<(Batch, Pen)> {
        let (mut best, mut least) = (None, usize::MAX);
        for (place, batch) in self.list.iter().enumerate().rev().take(NEXT_BATCHES) {
            let (pen, pen_bytes) = best_pen(batch.pen, batch.can_swap, wire.pen());
            // Blanks come free after any other batch on their paper, so they are worth putting off.
            let pen_bytes = if batch.pen.is_for_blanks() { 2 * pen_bytes } else { pen_bytes };
            if pen_bytes < least {
                let first = runs[batch.first as usize];
                let bytes = pen_bytes + wire.move_cost(first.columns().start, first.row());
                if bytes < least {
                    (best, least) = (Some((place, pen)), bytes);
                }
            }
        }
        best.map(|(place, pen)| (self.list.remove(place), pen))
    }
}

/// The way to hold `needed` that is cheapest after `held`, and roughly the bytes that it costs.
#[inline]
fn best_pen(needed: Pen, can_swap: bool, held: Pen) -> (Pen, usize) {
    let cost = |pen: Pen| {
        usize::from(pen.ink != held.ink) * pen.ink.cost()
            + usize::from(pen.paper != held.paper) * pen.paper.cost()
            + usize::from(pen.effects != held.effects) * 3
    };
    let straight = needed.or(held);
    let (swapped, bytes) = (straight.swapped(), cost(straight));
    if can_swap && cost(swapped) < bytes { (swapped, cost(swapped)) } else { (straight, bytes) }
}

pub struct Painter<'a> {
    pub wire: &'a mut Wire,
    pub wanted: &'a Picture,
    /// Whether cells that have not changed may be printed again.
    pub can_reprint: bool,
    /// The first column that the window may not have.
    pub edge: usize,
}

impl Painter<'_> {
    pub fn paint_in_order(&mut self, runs: &[Run]) {
        for &run in runs {
            self.wire.take_pen(best_pen(run.pen, run.can_swap, self.wire.pen()).0);
            self.paint(run);
        }
    }

    pub fn paint_by_pen(&mut self, runs: &[Run], batches: &mut Batches) {
        batches.group(runs);
        if !batches.are_worthwhile(runs) {
            return self.paint_in_order(runs);
        }

        while let Some((batch, pen)) = batches.take_cheapest(runs, self.wire) {
            self.wire.take_pen(pen);
            let next = |&run: &u32| Some(batches.next_runs[run as usize]).filter(|&it| it != NONE);
            iter::successors(Some(batch.first), next)
                .for_each(|run| self.paint(runs[run as usize]));
        }
    }

    fn paint(&mut self, run: Run) {
        let (y, columns, pen) = (run.row(), run.columns(), self.wire.pen());
        let row = self.wanted.grid.row(y);
        let is_one_byte = |cell: &PackedCell| match cell.mask() {
            Some(mask) => mask == 0 && pen.prints_blank(cell.pen().paper),
            None => cell.pen() == pen && matches!(cell.glyph(), Glyph::Narrow(' '..='~')),
        };
        let mut x = match self.wire.column_in(y).and_then(|from| row.get(from..columns.start)) {
            Some(gap) if gap.len() <= BRIDGE && self.can_reprint && gap.iter().all(is_one_byte) => {
                columns.start - gap.len()
            }
            _ => columns.start,
        };
        let can_erase = pen.erases_cleanly();
        while x < columns.end {
            self.wire.move_to(x, y);
            let is_blank = |cell: &&PackedCell| **cell == PackedCell::BLANK;
            let blanks =
                if can_erase { row[x..columns.end].iter().take_while(is_blank).count() } else { 0 };
            if blanks >= ERASE {
                self.wire.erase_cells(blanks);
                x += blanks;
            } else {
                self.print(row[x], pen);
                x += 1;
            }
        }
        if self.wire.cursor().0 >= self.edge {
            self.wire.doubt(Known::Row);
        }
    }

    #[inline]
    fn print(&mut self, cell: PackedCell, pen: Pen) {
        if let Some(mask) = cell.mask() {
            let is_swapped = cell.pen().paper != pen.paper;
            return self
                .wire
                .print_char(OCTANTS[usize::from(if is_swapped { !mask } else { mask })], 1);
        }
        match cell.glyph() {
            Glyph::Narrow(letter) => self.wire.print_char(letter, 1),
            Glyph::Wide(letter) => {
                self.wire.print_char(letter, 2);
                // Terminals agree on Chinese, Japanese and Korean, but not on emoji.
                let is_agreed = matches!(letter, '\u{3000}'..='\u{4dbf}' | '\u{4e00}'..='\u{ffff}');
                self.wire.doubt(if is_agreed { Known::ProbablyColumn } else { Known::Row });
            }
            Glyph::Listed(index) => self.print_listed(self.wanted.symbols.get(index)),
            _ => {}
        }
    }

    fn print_listed(&mut self, symbol: &Symbol) {
        let width = symbol.width.into();
        if width > 1 && symbol.text.contains('\u{fe0f}') && !symbol.is_opaque {
            // Some terminals give such an emoji one column, and would leave the other as it was.
            let (x, y) = self.wire.cursor();
            self.wire.print(&" ".repeat(width), width);
            self.wire.doubt(Known::Row);
            self.wire.move_to(x, y);
        }
        self.wire.print(&symbol.text, width);
        self.wire.doubt(match width {
            _ if symbol.is_opaque => Known::Nothing,
            1 => Known::ProbablyColumn,
            _ => Known::Row,
        });
    }
}
