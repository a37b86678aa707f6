//! A screenful of packed cells, each with its fingerprint.

use std::ops::Range;

use ratatui_core::layout::{Rect, Size};

use crate::cell::{Fingerprint, PackedCell};

#[derive(Debug, Default)]
pub struct Grid {
    size: Size,
    cells: Vec<PackedCell>,
    prints: Vec<Fingerprint>,
}

impl Grid {
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.size.width.into()
    }

    #[inline]
    pub fn cells(&self) -> &[PackedCell] {
        &self.cells
    }

    /// The place in [`Self::cells`] of a column and row.
    #[inline]
    pub fn place(&self, x: usize, y: usize) -> usize {
        y * self.width() + x
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[PackedCell] {
        &self.cells[self.place(0, y)..][..self.width()]
    }

    #[inline]
    pub fn prints(&self, y: usize) -> &[Fingerprint] {
        &self.prints[self.place(0, y)..][..self.width()]
    }

    /// The caller must keep each fingerprint in step with its cell.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> (&mut [PackedCell], &mut [Fingerprint]) {
        let places = self.place(0, y)..self.place(0, y + 1);
        (&mut self.cells[places.clone()], &mut self.prints[places])
    }

    #[inline]
    pub fn set(&mut self, place: usize, cell: PackedCell) {
        (self.cells[place], self.prints[place]) = (cell, cell.fingerprint());
    }

    pub fn fill(&mut self, places: Range<usize>, cell: PackedCell) {
        self.cells[places.clone()].fill(cell);
        self.prints[places].fill(cell.fingerprint());
    }

    /// Puts `new` in each cell of `area` that is `chosen`.
    pub fn replace(&mut self, area: Rect, chosen: impl Fn(PackedCell) -> bool, new: PackedCell) {
        for position in area.positions() {
            let place = self.place(position.x.into(), position.y.into());
            if chosen(self.cells[place]) {
                self.set(place, new);
            }
        }
    }

    /// Keeps the cells that both sizes have. The others are untouched.
    pub fn resize(&mut self, size: Size) {
        let (count, fresh) = (Rect::from(size).area() as usize, PackedCell::UNTOUCHED);
        let mut new =
            Self { size, cells: vec![fresh; count], prints: vec![fresh.fingerprint(); count] };
        let width = self.width().min(new.width());
        for y in 0..self.size.height.min(size.height).into() {
            let (cells, prints) = new.row_mut(y);
            cells[..width].copy_from_slice(&self.row(y)[..width]);
            prints[..width].copy_from_slice(&self.prints(y)[..width]);
        }
        *self = new;
    }

    /// Moves `rows` up by `distance`, or down if that is negative.
    pub fn scroll(&mut self, rows: Range<usize>, distance: isize, exposed: PackedCell) {
        let places = self.place(0, rows.start)..self.place(0, rows.end);
        self.shift(places, distance * self.width() as isize, exposed);
    }

    /// Moves the cells at `places` towards the start, or the end if `by` is negative.
    pub fn shift(&mut self, places: Range<usize>, by: isize, exposed: PackedCell) {
        let distance = by.unsigned_abs().min(places.len());
        let Range { start, end } = places;
        let (kept, to, gap) = if by > 0 {
            (start + distance..end, start, end - distance..end)
        } else {
            (start..end - distance, start + distance, start..start + distance)
        };
        self.cells.copy_within(kept.clone(), to);
        self.prints.copy_within(kept, to);
        self.fill(gap, exposed);
    }
}
