//! What the app wants the screen to show, gathered from the cells that it draws.

use ratatui_core::buffer::{Buffer, Cell, CellDiffOption};
use ratatui_core::layout::{Rect, Size};

use crate::cell::{Glyph, PackedCell};
use crate::damage::Damage;
use crate::grid::Grid;
use crate::symbols::Symbols;

#[derive(Debug, Default)]
pub struct Picture {
    pub grid: Grid,
    pub symbols: Symbols,
    pub damage: Damage,
    /// The column and row of cells that must be sent even if the screen is thought to show them.
    pub forced: Vec<(usize, usize)>,
    /// The smallest area that holds all that has been drawn since the last clear.
    pub drawn: Rect,
    /// Whether the last buffer that was [read](Self::read) had cells to be skipped.
    pub has_skipped: bool,
}

impl Picture {
    pub fn resize(&mut self, size: Size) {
        for y in 0..self.grid.size().height.into() {
            self.split_at(size.width.into(), y);
        }
        self.grid.resize(size);
        self.damage = Damage::all(size.width.into(), size.height.into());
        self.drawn = self.drawn.intersection(size.into());
    }

    pub fn include(&mut self, area: Rect) {
        let area = area.intersection(self.grid.size().into());
        if !area.is_empty() {
            self.drawn = if self.drawn.is_empty() { area } else { self.drawn.union(area) };
        }
    }

    /// Whether an escape sequence is on show, which may have drawn over other cells.
    pub fn has_opaque(&self) -> bool {
        self.symbols.has_opaque && self.grid.cells().iter().any(|&it| self.symbols.is_opaque(it))
    }

    /// Takes one cell that ratatui found changed, and gives the columns that it takes.
    #[inline]
    pub fn put(&mut self, x: usize, y: usize, cell: &Cell) -> usize {
        let place = self.grid.place(x, y);
        match Symbols::pack_plain(cell) {
            Some(packed) if !self.symbols.is_colorless && self.grid.cells()[place].is_simple() => {
                self.grid.set(place, packed);
                self.damage.add(y, x..x + 1);
                1
            }
            _ => {
                let width = self.put_any(x, y, cell);
                // An image has to be sent again if ratatui says so, even if it is the same one.
                if self.symbols.is_opaque(self.grid.cells()[place]) {
                    self.forced.push((x, y));
                }
                width
            }
        }
    }

    /// Takes every cell of a buffer, which needs no comparing with the one before.
    pub fn read(&mut self, buffer: &Buffer) {
        let area = buffer.area.intersection(self.grid.size().into());
        self.include(area);
        self.has_skipped = false;
        let left = usize::from(area.x);
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        for (y, row) in (area.top().into()..area.bottom().into()).zip(rows) {
            let (row, mut done) = (&row[..area.width.into()], 0);
            while done < row.len() {
                done += self.read_plain(left + done, y, &row[done..]);
                if let Some(cell) = row.get(done) {
                    done += self.put_any(left + done, y, cell);
                }
            }
        }
    }

    /// Takes the cells up to the first that is not plain, and counts them.
    #[inline(never)] // On its own, the loop has registers for all that it needs.
    fn read_plain(&mut self, x: usize, y: usize, row: &[Cell]) -> usize {
        if self.symbols.is_colorless {
            return 0;
        }
        let (cells, prints) = self.grid.row_mut(y);
        let (cells, prints) = (&mut cells[x..][..row.len()], &mut prints[x..][..row.len()]);
        let (mut count, mut first, mut end) = (0, usize::MAX, 0);
        while let Some(new) = row.get(count).and_then(Symbols::pack_plain) {
            if new != cells[count] {
                if !cells[count].is_simple() {
                    break;
                }
                (cells[count], prints[count]) = (new, new.fingerprint());
                (first, end) = (first.min(x + count), x + count + 1);
            }
            count += 1;
        }
        self.damage.add(y, first..end);
        count
    }

    #[inline(never)]
    fn put_any(&mut self, x: usize, y: usize, cell: &Cell) -> usize {
        let place = self.grid.place(x, y);
        let mut packed = self.symbols.pack(cell);
        if is_skipped(cell) {
            (packed, self.has_skipped) = (PackedCell::UNTOUCHED, true);
        } else if cell.diff_option == CellDiffOption::AlwaysUpdate {
            self.forced.push((x, y));
        }
        let room = self.grid.width() - x;
        if self.symbols.width(packed) > room && !self.symbols.is_opaque(packed) {
            packed = PackedCell::blank(packed.pen().paper);
        }
        let width = self.symbols.width(packed).min(room);
        self.split_at(x, y);
        self.split_at(x + width, y);
        self.grid.set(place, packed);
        self.grid.fill(place + 1..place + width, PackedCell::new(Glyph::Covered, packed.pen()));
        self.damage.add(y, x..x + width);
        width
    }

    /// Blanks the wide symbol, if any, that reaches from the left into column `x`.
    pub fn split_at(&mut self, x: usize, y: usize) {
        let row = self.grid.row(y);
        if !row.get(x).is_some_and(|cell| cell.is_covered()) {
            return;
        }
        let start = row[..x].iter().rposition(|cell| !cell.is_covered()).unwrap_or(0);
        let end = x + row[x..].iter().take_while(|cell| cell.is_covered()).count();
        // ratatui says nothing of a column that was hidden and has not changed since. Such a
        // column is blank, with the paper of the area around it if that has one.
        let paper = row[x].pen().paper;
        let is_on_paper = row.get(end).is_none_or(|next| next.pen().paper == paper);
        let blank = if is_on_paper { PackedCell::blank(paper) } else { PackedCell::BLANK };
        self.grid.fill(self.grid.place(start, y)..self.grid.place(end, y), blank);
        self.damage.add(y, start..end);
    }
}

#[inline]
#[expect(deprecated, reason = "widgets still set `skip`, and ratatui still honours it")]
fn is_skipped(cell: &Cell) -> bool {
    match cell.diff_option {
        CellDiffOption::None => cell.skip,
        option => option == CellDiffOption::Skip,
    }
}
