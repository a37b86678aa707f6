//! Has the terminal move what it already shows, wherever that leaves less to repaint.
//!
//! A frame's hint only says which shift to try. Every choice is made by comparing cells, and the
//! record of the screen is moved just as the screen is, so a wrong hint can't spoil the picture.

use std::mem;
use std::ops::Range;

use tuicade_engine::draw::look::Look;
use tuicade_engine::draw::{Frame, Scroll};

use super::Screen;
use super::wire::Wire;

// Rough prices, in bytes.
/// A cell like the one on its left.
const RUN_CELL: i32 = 2;
/// A cell that probably starts a stroke.
const EDGE_CELL: i32 = 8;
/// Reaching a place in a row, and deleting or inserting there.
const ROW_EDIT: i32 = 6;
/// Setting a region, scrolling it, and setting it back.
const REGION_SCROLL: i32 = 20;

/// Moves the screen to follow the camera, from the last frame to the one that is `wanted`.
pub fn follow(wire: &mut Wire, shown: &mut Screen, wanted: &Frame) {
    let before = mem::replace(&mut shown.scroll, wanted.scroll);
    let Some((before, now)) = before.zip(wanted.scroll) else { return };
    let area = now.area.intersection(wanted.area());
    let shift = now.origin.saturating_sub(before.origin);
    let (across, down) = (shift.x as isize, shift.y as isize);
    let in_reach =
        across.unsigned_abs() < area.width.into() && down.unsigned_abs() < area.height.into();
    if !in_reach || (across, down) == (0, 0) {
        return;
    }
    let rows = usize::from(area.top())..usize::from(area.bottom());
    let camera = Camera { hint: Scroll { area, ..now }, across };
    if down != 0 {
        let staying: Vec<_> =
            rows.clone().map(|y| camera.best(y, shown.row(y), wanted.row(y)).0).collect();
        let saving = |y: usize, from: Option<usize>| {
            let cost = |from| camera.best(y, shown.row(from), wanted.row(y)).0;
            staying[y - rows.start] - from.map_or_else(|| fresh_cost(wanted.row(y)), cost)
        };
        if let Some(region) = best_region(rows.clone(), down, saving) {
            wire.scroll(region.start, region.end, down);
            let width = usize::from(shown.size.width);
            shift_looks(shown.rows_mut(region), down * width as isize);
        }
    }
    if across != 0 {
        let worthwhile = |y| Some((y, camera.best(y, shown.row(y), wanted.row(y)).1?));
        let spans: Vec<_> = rows.filter_map(worthwhile).collect();
        slide(wire, &spans, across, shown.size.width.into());
        for (y, span) in spans {
            shift_looks(&mut shown.rows_mut(y..y + 1)[span], across);
        }
    }
}

/// The run of `rows` that gains most from scrolling by `down`, if any gains. `saving` prices a row
/// being replaced by another, or by a blank one.
fn best_region(
    rows: Range<usize>,
    down: isize,
    saving: impl Fn(usize, Option<usize>) -> i32,
) -> Option<Range<usize>> {
    // Rows are taken in the direction that they are fetched from, so a region ends in its blanks.
    let nth = |n: usize| if down > 0 { rows.start + n } else { rows.end - 1 - n };
    let distance = down.unsigned_abs();
    let blanked: Vec<i32> = (0..rows.len()).map(|n| saving(nth(n), None)).collect();
    let (mut best, mut most) = (None, REGION_SCROLL);
    let (mut first, mut run) = (0, 0);
    for n in 0..rows.len() - distance {
        if run < 0 {
            (first, run) = (n, 0);
        }
        run += saving(nth(n), Some(nth(n + distance)));
        let total = run + blanked[n + 1..=n + distance].iter().sum::<i32>();
        if total > most {
            (best, most) = (Some((nth(first), nth(n + distance))), total);
        }
    }
    best.map(|(one_end, other)| one_end.min(other)..one_end.max(other) + 1)
}

/// The sideways part of a camera's move.
struct Camera {
    hint: Scroll,
    across: isize,
}

impl Camera {
    /// The columns of row `y` that move with the world: the wider side of any pinned panel.
    fn span(&self, y: usize) -> Range<usize> {
        let area = self.hint.area;
        let panel = self.hint.pinned.map(|panel| panel.intersection(area));
        let beside = panel.filter(|panel| (panel.top()..panel.bottom()).contains(&(y as u16)));
        let (from, to) = match beside.filter(|panel| !panel.is_empty()) {
            Some(panel) if panel.left() - area.left() >= area.right() - panel.right() => {
                (area.left(), panel.left())
            }
            Some(panel) => (panel.right(), area.right()),
            None => (area.left(), area.right()),
        };
        from.into()..to.into()
    }

    /// The price of turning `shown` into `wanted`, and the span to slide first if that is cheaper.
    fn best(&self, y: usize, shown: &[Look], wanted: &[Look]) -> (i32, Option<Range<usize>>) {
        let staying = cost(shown, wanted);
        let (span, distance) = (self.span(y), self.across.unsigned_abs());
        // Terminals differ on what becomes of a wide character that is cut in two.
        let has_wide = || shown.iter().any(|look| look.is_wide());
        if distance == 0 || distance >= span.len() || staying <= ROW_EDIT + EDGE_CELL {
            return (staying, None);
        }
        let (left, right) = (span.start..span.end - distance, span.start + distance..span.end);
        let (from, to, exposed) = if self.across > 0 {
            (right, left.clone(), left.end..span.end)
        } else {
            (left, right.clone(), span.start..right.start)
        };
        let sliding = ROW_EDIT * if span.end < shown.len() { 2 } else { 1 }
            + cost(&shown[..span.start], &wanted[..span.start])
            + cost(&shown[from], &wanted[to])
            + fresh_cost(&wanted[exposed])
            + cost(&shown[span.end..], &wanted[span.end..]);
        if sliding < staying && !has_wide() { (sliding, Some(span)) } else { (staying, None) }
    }
}

/// Slides a span of each of some rows left by `across`, or right if negative, and leaves the rest
/// in place. That takes a deletion at one end and an insertion at the other, unless the screen's
/// edge is there. Going down one end and then the other keeps the cursor's moves short.
fn slide(wire: &mut Wire, spans: &[(usize, Range<usize>)], across: isize, width: usize) {
    let distance = across.unsigned_abs();
    let near = |span: &Range<usize>| Some(span.start);
    let far = |span: &Range<usize>| (span.end < width).then_some(span.end - distance);
    for (y, span) in spans {
        if let Some(x) = if across > 0 { near(span) } else { far(span) } {
            wire.move_to(x, *y);
            wire.delete_cells(distance);
        }
    }
    for (y, span) in spans {
        if let Some(x) = if across > 0 { far(span) } else { near(span) } {
            wire.move_to(x, *y);
            wire.insert_cells(distance);
        }
    }
}

/// Moves `looks` towards the start, or the end if negative. Terminals differ on the colour of
/// the cells that this exposes.
fn shift_looks(looks: &mut [Look], by: isize) {
    let (distance, kept) = (by.unsigned_abs(), looks.len() - by.unsigned_abs());
    if by > 0 {
        looks.copy_within(distance.., 0);
        looks[kept..].fill(Look::UNKNOWN);
    } else {
        looks.copy_within(..kept, distance);
        looks[..distance].fill(Look::UNKNOWN);
    }
}

/// The price of painting `wanted` over `shown`. It has no branches, so many cells go at once.
fn cost(shown: &[Look], wanted: &[Look]) -> i32 {
    let (Some((old, shown)), Some((new, rest))) = (shown.split_first(), wanted.split_first())
    else {
        return 0;
    };
    let cells = shown.iter().zip(rest).zip(wanted);
    let prices = cells.map(|((old, new), left)| i32::from(old != new) * price(*left, *new));
    i32::from(old != new) * EDGE_CELL + prices.sum::<i32>()
}

/// The price of painting `wanted` on blank cells.
fn fresh_cost(wanted: &[Look]) -> i32 {
    let pairs = wanted.iter().zip(wanted.iter().skip(1));
    EDGE_CELL + pairs.map(|(&left, &look)| price(left, look)).sum::<i32>()
}

fn price(left: Look, look: Look) -> i32 {
    if look == left { RUN_CELL } else { EDGE_CELL }
}
