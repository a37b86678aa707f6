//! The backend's answers to ratatui.

use std::io::{self, Write};

use ratatui_core::backend::{Backend, ClearType, WindowSize};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Rect, Size};

use super::{CompactBackend, Phase};
use crate::pen::Pen;
use crate::wire::Known;

impl<W: Write> CompactBackend<W> {
    /// Takes the cells that ratatui found changed, and gives the place after the last.
    fn take<'a>(
        &mut self,
        content: impl Iterator<Item = (u16, u16, &'a Cell)>,
    ) -> Option<Position> {
        let (mut left, mut top, mut right, mut bottom) = (u16::MAX, u16::MAX, 0, 0);
        let (mut last, mut after) = (Position::ORIGIN, 0);
        for (x, y, cell) in content {
            let size = self.encoder.size();
            // The symbol may be wide, and needs a second column.
            let is_inside = x.saturating_add(1) < size.width && y < size.height;
            if !is_inside && !self.admits(x, y) || y == last.y && last.x < x && x < after {
                continue;
            }
            after = x + self.encoder.wanted.put(x.into(), y.into(), cell) as u16;
            last = Position::new(x, y);
            (left, top, right, bottom) =
                (left.min(x), top.min(y), right.max(after), bottom.max(y + 1));
        }
        (left < right).then(|| {
            self.encoder.wanted.include(Rect::new(left, top, right - left, bottom - top));
            Position::new(after, last.y)
        })
    }

    /// Whether a cell in the last column or beyond can be drawn.
    #[cold]
    fn admits(&mut self, x: u16, y: u16) -> bool {
        let is_in_window = Rect::from(self.fitted).contains(Position::new(x, y));
        is_in_window || self.grow_to(x.saturating_add(1), y)
    }

    fn set_cursor_shown(&mut self, is_shown: bool) -> io::Result<()> {
        match self.phase {
            Phase::Deferred { .. } => return Ok(()),
            Phase::Drawing if self.is_cursor_shown == Some(is_shown) => return Ok(()),
            // This is the last that a backend hears from a terminal that is dropped.
            Phase::Idle if is_shown => self.encoder.wire.take_pen(Pen::DEFAULT),
            _ => {}
        }
        self.is_cursor_shown = Some(is_shown);
        self.encoder.wire.send(if is_shown { "\x1b[?25h" } else { "\x1b[?25l" });
        self.send()
    }
}

/// Passes bytes straight to the writer, so that crossterm's `execute!` works on the backend.
///
/// Anything but a change of mode may be drawing in cells that ratatui skips, so after it the
/// backend scrolls nothing until the screen is cleared. Use [`CompactBackend::writer_mut`] to avoid
/// that.
impl<W: Write> Write for CompactBackend<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_mode = bytes.starts_with(b"\x1b[?") && matches!(bytes.last(), Some(b'h' | b'l'));
        self.encoder.has_foreign_cells |= !is_mode && !self.encoder.wanted.drawn.is_empty();
        self.encoder.wire.doubt(Known::Nothing);
        self.is_cursor_shown = None;
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl<W: Write> Backend for CompactBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        if matches!(self.phase, Phase::Deferred { .. }) {
            return Ok(());
        }
        self.fit();
        let end = self.take(content);
        self.present(end)
    }

    fn append_lines(&mut self, count: u16) -> io::Result<()> {
        self.window.is_inline = true;
        self.encoder.forget();
        self.encoder.wire.take_pen(Pen::DEFAULT);
        let (wire, last_row) =
            (&mut self.encoder.wire, self.window.last_size().height.saturating_sub(1));
        let (x, y) = wire.cursor();
        wire.send(&"\n".repeat(count.into()));
        wire.assume_cursor(x, (y + usize::from(count)).min(last_row.into()));
        wire.doubt(Known::Nothing);
        self.phase = Phase::Idle;
        self.send()
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(false)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(true)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        if let Some(queries) = self.window.queries {
            self.writer.flush()?;
            return (queries.cursor)();
        }
        let (x, y) = self.encoder.wire.cursor();
        Ok(Position::new((x as u16).min(self.window.last_size().width.saturating_sub(1)), y as u16))
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let position = position.into();
        if let Phase::Deferred { cursor } = &mut self.phase {
            *cursor = Some(position);
            return Ok(());
        }
        let (x, y) = (position.x.into(), position.y.into());
        // A terminal stops the cursor at its edge, and a line feed there would scroll.
        let is_inside = Rect::from(self.window.last_size()).contains(position);
        let wire = &mut self.encoder.wire;
        if self.phase == Phase::Idle || !is_inside {
            wire.doubt(Known::Nothing);
        }
        wire.move_to(x, y);
        if !is_inside {
            wire.doubt(Known::Nothing);
        }
        self.send()
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.fit();
        self.encoder.clear(region);
        // Apps clear after another program has had the terminal.
        (self.is_cursor_shown, self.phase) = (None, Phase::Idle);
        self.send()
    }

    fn size(&self) -> io::Result<Size> {
        match self.phase {
            Phase::Deferred { .. } => Ok(self.window.last_size()),
            _ => self.window.ask_size(),
        }
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        let given = WindowSize { columns_rows: self.window.last_size(), pixels: Size::ZERO };
        self.window.queries.map_or(Ok(given), |queries| (queries.window_size)())
    }

    fn flush(&mut self) -> io::Result<()> {
        if matches!(self.phase, Phase::Deferred { .. }) {
            return Ok(());
        }
        self.phase = Phase::Idle;
        self.writer.flush()
    }

    #[cfg(feature = "scrolling-regions")]
    fn scroll_region_up(&mut self, rows: std::ops::Range<u16>, count: u16) -> io::Result<()> {
        self.fit();
        self.encoder.scroll_region(rows, count as isize);
        self.send()
    }

    #[cfg(feature = "scrolling-regions")]
    fn scroll_region_down(&mut self, rows: std::ops::Range<u16>, count: u16) -> io::Result<()> {
        self.fit();
        self.encoder.scroll_region(rows, -(count as isize));
        self.send()
    }
}
