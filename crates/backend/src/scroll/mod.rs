//! Has the terminal move what it already shows, wherever that leaves less to repaint.
//!
//! A hint or a [search] only says which shift to try. The record of the screen is moved just as the
//! screen is, and compared cell by cell afterwards, so a wrong shift can't spoil the picture.

mod cost;
mod search;

use std::ops::Range;

use ratatui_core::layout::Rect;

use self::cost::{EDGE_CELL, REGION_SCROLL, ROW_EDIT, Row};
pub use self::search::Search;
use crate::cell::{Fingerprint, PackedCell};
use crate::grid::Grid;
use crate::pen::Pen;
use crate::picture::Picture;
use crate::window::Bounds;
use crate::wire::Wire;

/// Where a scrolling part of the screen is looking.
///
/// From the hints of two frames in a row, the backend knows the shift between them without
/// searching for it. A wrong hint costs bytes, never correctness.
///
/// ```
/// use ratatui::layout::Rect;
/// use tuicade_backend::ScrollHint;
///
/// // A map under a title, 120 columns and 35 rows from its corner, with a legend on top.
/// let hint = ScrollHint {
///     area: Rect::new(0, 1, 80, 23),
///     origin: (120, 35),
///     pinned: Some(Rect::new(64, 18, 16, 6)),
/// };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollHint {
    /// The part of the screen that scrolls.
    pub area: Rect,
    /// The column and row of the content that is at the area's top left.
    pub origin: (i32, i32),
    /// A part of the area that stays put, such as a mini-map.
    pub pinned: Option<Rect>,
}

/// How far a view has moved over its content, which moves the other way on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shift {
    pub across: isize,
    pub down: isize,
}

pub struct Scroller<'a> {
    pub wire: &'a mut Wire,
    pub shown: &'a mut Grid,
    pub wanted: &'a mut Picture,
    pub bounds: Bounds,
    /// Whether a part of a row may slide, where that is cheaper than all that is in view.
    pub slides_parts: bool,
}

impl Scroller<'_> {
    /// Follows a view from one hint to the next, and says whether anything was moved.
    pub fn follow(&mut self, before: ScrollHint, now: ScrollHint) -> bool {
        let across = now.origin.0.saturating_sub(before.origin.0) as isize;
        let down = now.origin.1.saturating_sub(before.origin.1) as isize;
        let area = now.area.intersection(self.bounds.area);
        self.try_shift(Shift { across, down }, area, now.pinned)
    }

    /// Finds the parts of the screen that have scrolled, and says whether any were moved.
    pub fn find(&mut self, search: &mut Search) -> bool {
        /// How many parts that scroll their own ways are looked for.
        const PARTS: usize = 3;
        let area = self.bounds.area;
        let found = (0..PARTS).take_while(|_| {
            let shifts = search.likely_shifts(self.shown, self.wanted, area);
            shifts.into_iter().any(|shift| self.try_shift(shift, area, None))
        });
        found.count() > 0
    }

    fn try_shift(&mut self, shift: Shift, area: Rect, pinned: Option<Rect>) -> bool {
        let Shift { across, down } = shift;
        if across.unsigned_abs() >= area.width.into() || down.unsigned_abs() >= area.height.into() {
            return false;
        }
        let view = View { area, pinned, across };
        let has_scrolled = down != 0 && self.bounds.has_whole_rows && self.scroll(&view, down);
        let has_slid = across != 0 && self.slide(&view);
        has_scrolled || has_slid
    }

    /// What a scroll or a slide leaves behind it.
    fn exposed(&self) -> PackedCell {
        if self.wire.pen().erases_cleanly() { PackedCell::BLANK } else { PackedCell::UNKNOWN }
    }

    /// Row `y` as it is wanted, against row `from` as it is shown.
    fn row(&self, y: usize, from: usize) -> Row<'_> {
        let exposed: Fingerprint = self.exposed().fingerprint();
        Row { shown: self.shown.prints(from), wanted: self.wanted.grid.prints(y), exposed }
    }

    /// Scrolls the rows of a view that gain by it, if any do.
    fn scroll(&mut self, view: &View, down: isize) -> bool {
        let cost = |y, from| {
            let row = self.row(y, from);
            let staying = row.cost();
            if view.across == 0 || staying <= ROW_EDIT + EDGE_CELL {
                return staying;
            }
            let span = view.span(y);
            staying.min(row.cost_after_slide(&span, view.across) + self.edit_cost(&span))
        };
        let staying: Vec<_> = view.rows().map(|y| cost(y, y)).collect();
        let saving = |y: usize, from: Option<usize>| {
            let moved = from.map_or_else(|| self.row(y, y).cost_when_exposed(), |it| cost(y, it));
            staying[y - view.rows().start] - moved
        };
        let Some(rows) = best_region(view.rows(), down, saving) else { return false };
        if !(self.bounds.is_at_right || self.wire.pen().erases_cleanly()) {
            // The new rows would be coloured in the spare columns too.
            self.wire.take_pen(Pen::DEFAULT);
        }
        // As in a slide, the deletion goes first, and the window's edge does the work of one end.
        let is_open_ended =
            self.bounds.is_at_bottom && rows.end == usize::from(self.bounds.area.bottom());
        let distance = down.unsigned_abs();
        let (top, bottom) = (Some(rows.start), (!is_open_ended).then_some(rows.end - distance));
        let (deleted, inserted) = if down > 0 { (top, bottom) } else { (bottom, top) };
        if let Some(y) = deleted {
            self.wire.delete_rows(y, distance);
        }
        if let Some(y) = inserted {
            self.wire.insert_rows(y, distance);
        }
        self.wanted.damage.add_rows(rows.clone());
        self.shown.scroll(rows, down, self.exposed());
        true
    }

    /// Whether the end of a span is the window's, where cells come and go by themselves.
    fn is_open_ended(&self, span: &Range<usize>) -> bool {
        self.bounds.is_at_right && span.end == usize::from(self.bounds.area.right())
    }

    fn edit_cost(&self, span: &Range<usize>) -> i32 {
        if self.is_open_ended(span) { ROW_EDIT } else { 2 * ROW_EDIT }
    }

    /// The columns of row `y` that gain most by sliding, if any gain.
    fn best_span(&self, view: &View, y: usize) -> Option<Range<usize>> {
        let (row, whole) = (self.row(y, y), view.span(y));
        let staying = row.cost();
        if staying <= ROW_EDIT + EDGE_CELL {
            return None;
        }
        let cost =
            |span: &Range<usize>| row.cost_after_slide(span, view.across) + self.edit_cost(span);
        let mut best = (cost(&whole), whole.clone());
        // Much left to repaint suggests that only a part of the row has moved.
        if self.slides_parts && best.0 > 4 * ROW_EDIT + EDGE_CELL {
            let part = row.best_part(&whole, view.across);
            for span in [part.start..whole.end, part].into_iter().filter(|span| *span != whole) {
                let bytes = cost(&span);
                best = if bytes < best.0 { (bytes, span) } else { best };
            }
        }
        let (bytes, span) = best;
        // Terminals differ on what becomes of a wide character that is cut in two.
        let distance = view.across.unsigned_abs();
        let cuts_wide = || {
            let inner = if view.across > 0 { span.start + distance } else { span.end - distance };
            let is_covered =
                |x| self.shown.row(y).get(x).is_some_and(|it: &PackedCell| it.is_covered());
            [span.start, inner, span.end].into_iter().any(is_covered)
        };
        (bytes < staying && !cuts_wide()).then_some(span)
    }

    /// Slides a span of each row that gains by it, and leaves the rest in place. That takes a
    /// deletion at one end and an insertion at the other, unless the window's edge is there. All the
    /// deletions go first, so that the cursor's moves are short and nothing falls off a row.
    fn slide(&mut self, view: &View) -> bool {
        let spans: Vec<_> =
            view.rows().filter_map(|y| Some((y, self.best_span(view, y)?))).collect();
        let distance = view.across.unsigned_abs();
        for is_deleting in [true, false] {
            for (y, span) in &spans {
                match is_deleting == (view.across > 0) {
                    true => self.wire.move_to(span.start, *y),
                    false if self.is_open_ended(span) => continue,
                    false => self.wire.move_to(span.end - distance, *y),
                }
                if is_deleting {
                    self.wire.delete_cells(distance);
                } else {
                    self.wire.insert_cells(distance);
                }
            }
        }
        for (y, span) in &spans {
            let places = self.shown.place(span.start, *y)..self.shown.place(span.end, *y);
            self.shown.shift(places, view.across, self.exposed());
            self.wanted.damage.add(*y, span.clone());
        }
        !spans.is_empty()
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

/// The part of the screen that may have moved, and how far sideways.
struct View {
    area: Rect,
    pinned: Option<Rect>,
    across: isize,
}

impl View {
    fn rows(&self) -> Range<usize> {
        self.area.top().into()..self.area.bottom().into()
    }

    /// The columns of row `y` that may move: the wider side of any pinned panel.
    fn span(&self, y: usize) -> Range<usize> {
        let area = self.area;
        let panel = self.pinned.map(|panel| panel.intersection(area));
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
}
