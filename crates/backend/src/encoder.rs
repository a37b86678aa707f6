//! Turns pictures into bytes, using only sequences that every terminal knows.
//!
//! The encoder keeps a record of what the terminal shows. For each frame it first has the terminal
//! [scroll](crate::scroll) what has moved, then gathers the cells that still differ into
//! [runs](crate::runs), and [paints](crate::paint) those.

use std::cell::RefCell;
use std::mem;

use ratatui_core::backend::ClearType;
use ratatui_core::layout::{Rect, Size};

use crate::batches::Batches;
use crate::cell::PackedCell;
use crate::grid::Grid;
use crate::paint::Painter;
use crate::pen::Pen;
use crate::picture::Picture;
use crate::runs::Runs;
use crate::scroll::{ScrollHint, Scroller, Search};
use crate::window::Bounds;
use crate::wire::{Known, Wire};

/// Asks the terminal to show nothing until the frame is whole. Harmless where it is unknown.
const HOLD_DISPLAY: &str = "\x1b[?2026h";
const RELEASE_DISPLAY: &str = "\x1b[?2026l";
/// A frame this short that scrolls nothing arrives in one piece, and is not worth holding for.
const SHORT_FRAME_BYTES: usize = 1000;
/// The same for a terminal on this machine, which reads more at once.
const SHORT_LOCAL_FRAME_BYTES: usize = 4000;

/// What a [`CompactBackend`](crate::CompactBackend) tries to save. The picture is the same.
///
/// ```
/// use ratatui::layout::Size;
/// use tuicade_backend::{CompactBackend, Economy};
///
/// let is_remote = std::env::var_os("SSH_CONNECTION").is_some();
/// let mut backend = CompactBackend::with_size(Vec::new(), Size::new(80, 24));
/// backend.set_economy(if is_remote { Economy::Bytes } else { Economy::TerminalWork });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Economy {
    /// Bytes on a link. It scrolls, and paints all the cells of one colour together.
    #[default]
    Bytes,
    /// Bytes on a link that compresses, as `ssh -C` does. It scrolls, and paints in reading order,
    /// which repeats itself more.
    CompressedBytes,
    /// The work of a terminal on the same machine. It paints in reading order, in as few runs as
    /// it can, and never scrolls, since many terminals redraw all that a scroll has moved.
    TerminalWork,
}

#[derive(Debug, Default)]
pub struct Encoder {
    pub wire: Wire,
    pub wanted: Picture,
    pub economy: Economy,
    /// The hint for the next frame.
    pub hint: Option<ScrollHint>,
    /// Whether the screen may show anything, and must be painted whole.
    pub is_invalid: bool,
    /// Whether something may have been drawn past the backend, in cells that ratatui skips.
    pub has_foreign_cells: bool,
    last_hint: Option<ScrollHint>,
    had_holes: bool,
    shown: Grid,
    /// An area that is known to have no untouched cells.
    touched: Rect,
}

/// Lists that a frame needs only while it is encoded.
#[derive(Default)]
struct Scratch {
    runs: Runs,
    batches: Batches,
    search: Search,
}

thread_local! {
    /// A thread's backends share these, since a server may have hundreds.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl Encoder {
    pub fn size(&self) -> Size {
        self.shown.size()
    }

    pub fn resize(&mut self, size: Size) {
        self.wanted.resize(size);
        self.shown.resize(size);
        self.touched = Rect::ZERO;
    }

    /// Puts on the wire what takes the screen to the wanted picture: nothing if they look the same.
    /// Unless the backend `is_exclusive`, others may move the cursor and expect the default pen.
    pub fn encode(&mut self, bounds: Bounds, is_exclusive: bool) {
        let hints = mem::replace(&mut self.last_hint, self.hint).zip(self.hint.take());
        if !self.is_invalid && self.wanted.damage.is_empty() {
            return;
        }
        // An image covers cells that ratatui never mentions, so only those it names are safe.
        let has_holes = self.wanted.has_skipped || self.wanted.has_opaque();
        let is_shared =
            mem::replace(&mut self.had_holes, has_holes) || has_holes || self.has_foreign_cells;
        if is_shared {
            self.touched = Rect::ZERO;
        }
        let (start, known) = (self.wire.bytes.len(), self.wire.known);
        if !is_exclusive {
            self.wire.doubt(Known::Nothing);
        }
        let mut has_moved = false;
        if mem::take(&mut self.is_invalid) {
            self.start_afresh(bounds.area, is_shared);
        } else if !is_shared && self.economy != Economy::TerminalWork {
            has_moved = self.scroll(bounds, hints);
        }
        SCRATCH.with_borrow_mut(|scratch| self.paint(bounds, is_shared, scratch));
        if self.wire.bytes.len() == start {
            self.wire.known = known;
        } else if !is_exclusive {
            self.wire.take_pen(Pen::DEFAULT);
        }
        let is_local = self.economy == Economy::TerminalWork;
        let short = if is_local { SHORT_LOCAL_FRAME_BYTES } else { SHORT_FRAME_BYTES };
        if has_moved || self.wire.bytes.len() - start > short {
            self.wire.bytes.splice(start..start, HOLD_DISPLAY.bytes());
            self.wire.send(RELEASE_DISPLAY);
        }
        self.wanted.symbols.tidy([&mut self.wanted.grid, &mut self.shown]);
    }

    fn start_afresh(&mut self, area: Rect, is_shared: bool) {
        if !is_shared {
            self.assume_blank(area);
        }
        self.shown.replace(area, |_| true, PackedCell::UNKNOWN);
        self.wanted.damage.add_rows(0..self.size().height.into());
        self.wire.reset_pen();
        self.wire.doubt(Known::Nothing);
    }

    /// Takes the cells of `area` that were never drawn to be blank, as ratatui does.
    fn assume_blank(&mut self, area: Rect) {
        if mem::replace(&mut self.touched, area) != area {
            for grid in [&mut self.wanted.grid, &mut self.shown] {
                grid.replace(area, |cell| cell == PackedCell::UNTOUCHED, PackedCell::BLANK);
            }
        }
    }

    fn scroll(&mut self, bounds: Bounds, hints: Option<(ScrollHint, ScrollHint)>) -> bool {
        // A slide of the same span in every row compresses better than the best span in each.
        let slides_parts = self.economy == Economy::Bytes || hints.is_none();
        let Self { wire, shown, wanted, .. } = self;
        let mut scroller = Scroller { wire, shown, wanted, bounds, slides_parts };
        let has_moved = match hints {
            Some((before, now)) => scroller.follow(before, now),
            None => SCRATCH.with_borrow_mut(|scratch| scroller.find(&mut scratch.search)),
        };
        if has_moved {
            self.assume_blank(bounds.area);
        }
        has_moved
    }

    fn paint(
        &mut self,
        bounds: Bounds,
        is_shared: bool,
        Scratch { runs, batches, .. }: &mut Scratch,
    ) {
        for (x, y) in self.wanted.forced.drain(..) {
            self.shown.set(self.shown.place(x, y), PackedCell::UNKNOWN);
        }
        runs.find(&mut self.shown, &mut self.wanted, self.economy);
        if self.economy != Economy::Bytes && !is_shared {
            runs.join(&self.wanted.grid);
        }
        let runs = runs.list();
        let (wire, wanted, edge) = (&mut self.wire, &self.wanted, bounds.area.right().into());
        let mut painter = Painter { wire, wanted, can_reprint: !is_shared, edge };
        // An image may be sent in one cell and placed by later ones.
        if self.economy == Economy::Bytes && !is_shared {
            painter.paint_by_pen(runs, batches);
        } else {
            painter.paint_in_order(runs);
        }
    }

    pub fn clear(&mut self, region: ClearType) {
        let (width, end) = (self.shown.width(), self.shown.cells().len());
        let (x, y) = self.wire.cursor();
        let at = |x: usize| self.shown.place(x.min(width), y).min(end);
        let (sequence, places) = match region {
            ClearType::All => ("\x1b[2J", 0..end),
            ClearType::AfterCursor => ("\x1b[J", at(x)..end),
            ClearType::BeforeCursor => ("\x1b[1J", 0..at(x + 1)),
            ClearType::CurrentLine => ("\x1b[2K", at(0)..at(width)),
            ClearType::UntilNewLine => ("\x1b[K", at(x)..at(width)),
        };
        if self.is_invalid {
            self.wire.reset_pen();
        }
        self.wire.take_pen(Pen::DEFAULT);
        self.wire.send(sequence);
        if region != ClearType::All && self.wire.known != Known::Everything {
            return self.forget();
        }
        if places == (0..end) {
            (self.is_invalid, self.has_foreign_cells) = (false, false);
        }
        for cut in [places.start, places.end].into_iter().filter(|&cut| cut < end) {
            self.wanted.split_at(cut % width, cut / width);
        }
        self.wanted.grid.fill(places.clone(), PackedCell::BLANK);
        self.shown.fill(places, PackedCell::BLANK);
        self.wanted.drawn = Rect::ZERO;
    }

    /// Gives up all that was drawn, which has been moved or erased in a way that can't be followed.
    pub fn forget(&mut self) {
        for grid in [&mut self.wanted.grid, &mut self.shown] {
            grid.fill(0..grid.cells().len(), PackedCell::UNTOUCHED);
        }
        (self.wanted.drawn, self.touched) = (Rect::ZERO, Rect::ZERO);
    }

    /// Scrolls `rows` up by `distance`, or down if negative. What leaves the top of the window goes
    /// into the terminal's history.
    #[cfg(feature = "scrolling-regions")]
    pub fn scroll_region(&mut self, rows: std::ops::Range<u16>, distance: isize) {
        let rows = usize::from(rows.start)..usize::from(rows.end);
        if rows.is_empty() || distance == 0 {
            return;
        }

        self.wire.take_pen(Pen::DEFAULT);
        self.wire.scroll_region(&rows, distance);
        // Some terminals ignore margins around a single row.
        if rows.len() == 1 || rows.end > self.size().height.into() {
            return self.forget();
        }
        for grid in [&mut self.wanted.grid, &mut self.shown] {
            grid.scroll(rows.clone(), distance, PackedCell::BLANK);
        }
        self.touched = Rect::ZERO;
    }
}
