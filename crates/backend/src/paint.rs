//! Paints runs, in reading order or one pen at a time.

use ratatui_core::symbols::pixel::OCTANTS;

use crate::batches::Batches;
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
/// No older terminal is sure to know the blocks from here on.
const FIRST_OCTANT: char = '\u{1cd00}';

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
            // A pen and the glyphs that follow it recur together, so they compress best with no
            // move between them. A short gap is left for the pen to print over.
            let (x, y) = (run.columns().start, run.row());
            if self.wire.column_in(y).is_none_or(|from| !(from..=from + BRIDGE).contains(&x)) {
                self.wire.move_to(x, y);
            }
            self.wire.take_pen(run.pen.cheapest_after(self.wire.pen(), run.can_swap).0);
            self.paint(run);
        }
    }

    pub fn paint_by_pen(&mut self, runs: &[Run], batches: &mut Batches) {
        if !batches.group(runs) {
            return self.paint_in_order(runs);
        }
        while let Some(pen) = batches.next_pen(runs, self.wire.pen(), self.wire.rough_cursor()) {
            self.wire.take_pen(pen);
            while let Some(place) = batches.next_run(self.wire.rough_cursor()) {
                self.paint(runs[place]);
            }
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
            return self.print_narrow(OCTANTS[usize::from(if is_swapped { !mask } else { mask })]);
        }
        match cell.glyph() {
            Glyph::Narrow(letter) => self.print_narrow(letter),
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

    #[inline]
    fn print_narrow(&mut self, letter: char) {
        if self.wire.may_lack_octants && letter >= FIRST_OCTANT {
            self.print_octant_warily(letter);
        } else {
            self.wire.print_char(letter, 1);
        }
    }

    /// A terminal that does not know an octant may drop it, and not move on.
    #[cold]
    fn print_octant_warily(&mut self, letter: char) {
        self.blank_ahead(1);
        self.wire.print_char(letter, 1);
        self.wire.doubt(Known::Row);
    }

    /// Blanks the columns of a symbol that may not fill them, and comes back.
    fn blank_ahead(&mut self, width: usize) {
        let (x, y) = self.wire.cursor();
        self.wire.print(&" ".repeat(width), width);
        self.wire.doubt(Known::Row);
        self.wire.move_to(x, y);
    }

    fn print_listed(&mut self, symbol: &Symbol) {
        let width = symbol.width.into();
        if width > 1 && symbol.text.contains('\u{fe0f}') && !symbol.is_opaque {
            // Some terminals give such an emoji one column.
            self.blank_ahead(width);
        }
        self.wire.print(&symbol.text, width);
        self.wire.doubt(match width {
            _ if symbol.is_opaque => Known::Nothing,
            1 => Known::ProbablyColumn,
            _ => Known::Row,
        });
    }
}
