//! Rough prices, in bytes, of repainting a row. The loops have no branches, so many cells go at
//! once.

use std::ops::Range;

use crate::cell::Fingerprint;

/// A cell in the pen of the one on its left.
const RUN_CELL: i32 = 2;
/// A cell that probably starts a run.
pub const EDGE_CELL: i32 = 8;
/// Reaching a place in a row, and deleting or inserting there.
pub const ROW_EDIT: i32 = 6;
/// Deleting rows at one end of a region, and inserting them at the other.
pub const REGION_SCROLL: i32 = 20;
/// More than any row costs.
const IMPOSSIBLE: i32 = i32::MAX / 2;

/// A row that is wanted, and one on the screen that might become it.
pub struct Row<'a> {
    pub shown: &'a [Fingerprint],
    pub wanted: &'a [Fingerprint],
    /// What moving cells leaves behind.
    pub exposed: Fingerprint,
}

impl Row<'_> {
    pub fn cost(&self) -> i32 {
        cost(self.shown, self.wanted)
    }

    pub fn cost_when_exposed(&self) -> i32 {
        self.exposed_cost(self.wanted)
    }

    /// The price once `span` has slid left by `across`, or right if that is negative.
    pub fn cost_after_slide(&self, span: &Range<usize>, across: isize) -> i32 {
        let Some((from, to)) = overlap(span, across) else { return IMPOSSIBLE };
        let exposed = if across > 0 { to.end..span.end } else { span.start..to.start };
        cost(&self.shown[..span.start], &self.wanted[..span.start])
            + cost(&self.shown[from], &self.wanted[to])
            + self.exposed_cost(&self.wanted[exposed])
            + cost(&self.shown[span.end..], &self.wanted[span.end..])
    }

    /// The part of `span` in which sliding by `across` puts most cells right and fewest wrong.
    pub fn best_part(&self, span: &Range<usize>, across: isize) -> Range<usize> {
        let Some((from, to)) = overlap(span, across) else { return span.clone() };
        let cells = self.wanted[to.clone()].iter().zip(&self.shown[to]).zip(&self.shown[from]);
        let (mut best, mut most, mut first, mut gain) = (0..0, 0, 0, 0);
        for (n, ((wanted, staying), sliding)) in cells.enumerate() {
            gain += i32::from(wanted == sliding) - i32::from(wanted == staying);
            if gain <= 0 {
                (first, gain) = (n + 1, 0);
            } else if gain > most {
                (best, most) = (first..n + 1, gain);
            }
        }
        span.start + best.start..span.start + best.end + across.unsigned_abs()
    }

    fn exposed_cost(&self, wanted: &[Fingerprint]) -> i32 {
        let Some((&first, rest)) = wanted.split_first() else { return 0 };
        let prices = rest.iter().zip(wanted).map(|(&new, &left)| price(self.exposed, new, left));
        i32::from(first != self.exposed) * EDGE_CELL + total(prices)
    }
}

/// Where the cells that stay in a sliding span come from, and where they go.
fn overlap(span: &Range<usize>, across: isize) -> Option<(Range<usize>, Range<usize>)> {
    let distance = Some(across.unsigned_abs()).filter(|&distance| distance < span.len())?;
    let (left, right) = (span.start..span.end - distance, span.start + distance..span.end);
    Some(if across > 0 { (right, left) } else { (left, right) })
}

/// The price of painting `wanted` over `shown`.
fn cost(shown: &[Fingerprint], wanted: &[Fingerprint]) -> i32 {
    let (Some((old, shown)), Some((new, rest))) = (shown.split_first(), wanted.split_first())
    else {
        return 0;
    };
    let prices =
        shown.iter().zip(rest).zip(wanted).map(|((&old, &new), &left)| price(old, new, left));
    i32::from(old != new) * EDGE_CELL + total(prices)
}

#[inline]
fn price(old: Fingerprint, new: Fingerprint, left: Fingerprint) -> u16 {
    u16::from(old != new) * if new.has_pen_of(left) { RUN_CELL } else { EDGE_CELL } as u16
}

/// Sixteen bits are quickest, and hold the price of a row of 8,000 cells.
#[inline]
fn total(prices: impl Iterator<Item = u16>) -> i32 {
    prices.fold(0, u16::wrapping_add).into()
}
