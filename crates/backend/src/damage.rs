//! Where a picture may differ from the screen, so that nothing else need be compared.

use std::mem;
use std::ops::Range;

/// For each row, the columns from the first that may differ to the last.
#[derive(Debug, Default)]
pub struct Damage {
    rows: Vec<Range<usize>>,
    width: usize,
}

impl Damage {
    /// Every cell of a grid.
    pub fn all(width: usize, height: usize) -> Self {
        Self { rows: vec![0..width; height], width }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(Range::is_empty)
    }

    pub fn has_row(&self, y: usize) -> bool {
        !self.rows[y].is_empty()
    }

    #[inline]
    pub fn add(&mut self, y: usize, columns: Range<usize>) {
        let row = &mut self.rows[y];
        if Range::is_empty(row) {
            *row = columns;
        } else if !columns.is_empty() {
            *row = row.start.min(columns.start)..row.end.max(columns.end);
        }
    }

    pub fn add_rows(&mut self, rows: Range<usize>) {
        self.rows[rows].fill(0..self.width);
    }

    /// Empties it, and gives each row that had damage with its columns.
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.rows.iter_mut().map(mem::take).enumerate().filter(|(_, columns)| !columns.is_empty())
    }
}
