//! The land and the blocks as world pixels, with a note of which block each pixel shows.

use std::ops::Range;

use glam::IVec2;
use tuicade_engine::draw::{Canvas, Role, theme};

/// A block that has been drawn.
#[derive(Clone, Copy, Debug)]
pub struct Owner {
    pub block: IVec2,
    /// The colour of a shadow on it.
    pub shadow: Role,
}

pub struct Surface {
    pub origin: IVec2,
    pub size: IVec2,
    pixels: Vec<Role>,
    /// For each pixel, a place in `owners` counted from 1, or 0 for the land.
    owned_by: Vec<u16>,
    owners: Vec<Owner>,
}

impl Surface {
    /// Covers all that the canvas has in view.
    pub fn new(canvas: &Canvas) -> Self {
        let (origin, size) = (canvas.origin(), canvas.size());
        let area = size.element_product() as usize;
        Self {
            origin,
            size,
            pixels: vec![theme::NIGHT; area],
            owned_by: vec![0; area],
            owners: Vec::new(),
        }
    }

    pub fn rows(&self) -> Range<i32> {
        self.origin.y..self.origin.y + self.size.y
    }

    pub fn columns(&self) -> Range<i32> {
        self.origin.x..self.origin.x + self.size.x
    }

    /// Whatever is printed from now on belongs to this block.
    pub fn begin(&mut self, owner: Owner) {
        self.owners.push(owner);
    }

    /// Where the part of a row that is in view comes among the pixels.
    #[inline]
    fn span(&self, y: i32, columns: Range<i32>) -> Range<usize> {
        let (y, from) = (y - self.origin.y, (columns.start - self.origin.x).max(0));
        let to = (columns.end - self.origin.x).min(self.size.x);
        let is_in_view = from < to && (0..self.size.y).contains(&y);
        if is_in_view {
            (y * self.size.x + from) as usize..(y * self.size.x + to) as usize
        } else {
            0..0
        }
    }

    /// Paints part of a row of the land, which must be done before any block is begun.
    #[inline]
    pub fn fill(&mut self, y: i32, columns: Range<i32>, role: Role) {
        let span = self.span(y, columns);
        self.pixels[span].fill(role);
    }

    #[inline]
    pub fn dot(&mut self, pixel: IVec2, role: Role) {
        self.fill(pixel.y, pixel.x..pixel.x + 1, role);
    }

    /// Paints each column of the land from its own `top` down to `bottom`.
    pub fn fill_columns(&mut self, top: impl Fn(i32) -> i32, bottom: i32, role: Role) {
        let row_start = |y: i32| ((y - self.origin.y).clamp(0, self.size.y) * self.size.x) as usize;
        for (column, x) in self.columns().enumerate() {
            let pixels =
                self.pixels[..row_start(bottom)].iter_mut().skip(row_start(top(x)) + column);
            pixels.step_by(self.size.x as usize).for_each(|pixel| *pixel = role);
        }
    }

    /// Paints part of a row of the block that was last begun.
    #[inline]
    pub fn print(&mut self, y: i32, columns: Range<i32>, role: Role) {
        let (span, number) = (self.span(y, columns), self.owners.len() as u16);
        self.pixels[span.clone()].fill(role);
        self.owned_by[span].fill(number);
    }

    /// The block that a world pixel shows, if it is in view and shows one.
    #[inline]
    pub fn owner(&self, pixel: IVec2) -> Option<Owner> {
        let at = pixel - self.origin;
        let is_in_view = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        let number = is_in_view.then(|| self.owned_by[(at.y * self.size.x + at.x) as usize])?;
        Some(self.owners[usize::from(number.checked_sub(1)?)])
    }

    pub fn copy_to(&self, canvas: &mut Canvas) {
        canvas.backdrop(|left, row| {
            let start = ((left.y - self.origin.y) * self.size.x) as usize;
            row.copy_from_slice(&self.pixels[start..][..row.len()]);
        });
    }
}
