//! The backend itself: its settings, and its answers to ratatui.

use std::io::{self, Write};

use ratatui_core::backend::{Backend, ClearType, WindowSize};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Rect, Size};

use crate::encoder::{Economy, Encoder};
use crate::pen::Pen;
use crate::scroll::ScrollHint;
use crate::window::Window;
use crate::wire::Known;

/// A fixed viewport may be for a window other than this process's, up to this many cells each way.
const LARGEST_SIDE: u16 = 4096;

/// Where the backend is in ratatui's sequence of calls for a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Between frames, where every request is sent at once.
    Idle,
    /// From `draw` to `flush`, where the cursor is left alone if it is already right.
    Drawing,
    /// Inside [`draw_direct`](crate::draw_direct), which has only the cursor's place to learn.
    Deferred { cursor: Option<Position> },
}

/// A ratatui backend that sends as few bytes as it can.
///
/// ```
/// use ratatui::{Terminal, layout::Size};
/// use tuicade_backend::CompactBackend;
///
/// let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(80, 24)))?;
/// terminal.draw(|frame| frame.render_widget("Hello", frame.area()))?;
/// assert_eq!(terminal.backend().writer(), b"\x1b[HHello\x1b[?25l");
/// # std::io::Result::Ok(())
/// ```
#[derive(Debug)]
pub struct CompactBackend<W: Write> {
    writer: W,
    pub(crate) encoder: Encoder,
    pub(crate) phase: Phase,
    window: Window,
    /// The window's size when the encoder last heard of it.
    fitted: Size,
    is_cursor_shown: Option<bool>,
}

impl<W: Write> CompactBackend<W> {
    /// A backend for this process's terminal, in place of `CrosstermBackend::new`.
    ///
    /// ```
    /// let backend = tuicade_backend::CompactBackend::new(std::io::stdout());
    /// ```
    #[cfg(feature = "crossterm")]
    pub fn new(writer: W) -> Self {
        // Asking is what turns escape sequences on.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        let mut backend = Self::with_size(writer, Size::ZERO);
        backend.window.queries = Some(crate::window::Queries::CROSSTERM);
        backend.encoder.wanted.symbols.is_colorless =
            crossterm::style::Colored::ansi_color_disabled_memoized();
        backend
    }

    /// A backend for some other terminal, such as an SSH client's. It never touches this process's.
    ///
    /// It can't ask where the cursor is, and takes it to start at the top left.
    ///
    /// ```
    /// # use {ratatui::{backend::Backend, layout::Size}, tuicade_backend::CompactBackend};
    /// let backend = CompactBackend::with_size(Vec::new(), Size::new(80, 24));
    /// assert_eq!(backend.size()?, Size::new(80, 24));
    /// # std::io::Result::Ok(())
    /// ```
    pub fn with_size(writer: W, size: Size) -> Self {
        let (encoder, window) = (Encoder::default(), Window::default());
        window.set_size(size);
        Self {
            writer,
            encoder,
            phase: Phase::Idle,
            window,
            fitted: Size::ZERO,
            is_cursor_shown: None,
        }
    }

    /// Gives the window's new size, which ratatui takes up at the next draw. From then on the
    /// backend asks no terminal for it.
    ///
    /// ```
    /// # use {ratatui::{Terminal, layout::Size}, tuicade_backend::CompactBackend};
    /// # let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(80, 24)))?;
    /// terminal.backend_mut().set_size(Size::new(120, 35));
    /// terminal.draw(|frame| assert_eq!(frame.area().width, 120))?;
    /// # std::io::Result::Ok(())
    /// ```
    pub fn set_size(&mut self, size: Size) {
        self.window.queries = None;
        self.window.set_size(size);
    }

    /// Chooses what to save. See [`Economy`] for an example.
    pub fn set_economy(&mut self, economy: Economy) {
        self.encoder.economy = economy;
    }

    /// Promises that the app has the whole window, in raw mode, and that nothing else moves the
    /// cursor or changes colours without a call to [`invalidate`](Self::invalidate).
    ///
    /// Each frame then starts where the last one ended, which saves some bytes, and the next is
    /// painted whole. Colours stay set after a frame, until the cursor is shown or the screen cleared.
    ///
    /// ```
    /// # use {ratatui::{Terminal, layout::Size}, tuicade_backend::CompactBackend};
    /// let mut backend = CompactBackend::with_size(Vec::new(), Size::new(80, 24));
    /// backend.set_exclusive(true);
    /// let mut terminal = Terminal::new(backend)?;
    /// terminal.draw(|frame| frame.render_widget("1", frame.area()))?;
    /// # std::io::Result::Ok(())
    /// ```
    pub fn set_exclusive(&mut self, is_exclusive: bool) {
        self.encoder.is_invalid |= is_exclusive && !self.window.is_exclusive;
        (self.window.is_exclusive, self.encoder.wire.is_raw) = (is_exclusive, is_exclusive);
    }

    /// Says that the real window may be larger than the backend's size, as when a recording is
    /// played back. Scrolling then costs a little more, and leaves the spare columns and rows blank.
    ///
    /// ```
    /// # use {ratatui::layout::Size, tuicade_backend::CompactBackend};
    /// let mut recording = CompactBackend::with_size(Vec::new(), Size::new(80, 24));
    /// recording.set_window_larger(true);
    /// ```
    pub fn set_window_larger(&mut self, may_be_larger: bool) {
        self.window.may_be_larger = may_be_larger;
    }

    /// Says where a scrolling view is looking in the next frame, which saves searching for it.
    ///
    /// ```
    /// # use {ratatui::{Terminal, layout::*, widgets::Paragraph}, tuicade_backend::*};
    /// # let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(80, 24)))?;
    /// let (area, text) = (Rect::new(0, 0, 80, 24), "one\ntwo\nthree");
    /// for top in 0..3 {
    ///     terminal.backend_mut().hint_scroll(ScrollHint { area, origin: (0, top), pinned: None });
    ///     let page = Paragraph::new(text).scroll((top as u16, 0));
    ///     terminal.draw(|frame| frame.render_widget(page, area))?;
    /// }
    /// # std::io::Result::Ok(())
    /// ```
    pub fn hint_scroll(&mut self, hint: ScrollHint) {
        self.encoder.hint = Some(hint);
    }

    /// Forgets what the screen shows, so that the next draw paints it whole. Unlike
    /// `Terminal::clear`, this does not flash.
    ///
    /// ```
    /// # use {ratatui::{Terminal, layout::Size}, tuicade_backend::CompactBackend};
    /// # let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(5, 1)))?;
    /// terminal.draw(|frame| frame.render_widget("Hello", frame.area()))?;
    /// terminal.backend_mut().writer_mut().clear();
    /// terminal.backend_mut().invalidate();
    /// terminal.draw(|frame| frame.render_widget("Hello", frame.area()))?;
    /// assert!(String::from_utf8_lossy(terminal.backend().writer()).contains("Hello"));
    /// # std::io::Result::Ok(())
    /// ```
    pub fn invalidate(&mut self) {
        (self.encoder.is_invalid, self.is_cursor_shown) = (true, None);
        self.encoder.wire.doubt(Known::Nothing);
    }

    /// Where the bytes go. See [`CompactBackend`] for an example.
    pub fn writer(&self) -> &W {
        &self.writer
    }

    /// Where the bytes go, to take them or to add some that leave the screen as it is.
    ///
    /// ```
    /// # use {ratatui::{Terminal, layout::Size}, tuicade_backend::CompactBackend};
    /// # let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(80, 24)))?;
    /// terminal.draw(|frame| frame.render_widget("Hello", frame.area()))?;
    /// let packet: Vec<u8> = std::mem::take(terminal.backend_mut().writer_mut());
    /// # std::io::Result::Ok(())
    /// ```
    pub fn writer_mut(&mut self) -> &mut W {
        &mut self.writer
    }

    /// Brings the encoder to the window's size.
    pub(crate) fn fit(&mut self) {
        let size = self.window.last_size();
        if size != self.fitted {
            // A terminal may rewrap or drop rows as it is resized.
            if self.fitted != Size::ZERO {
                self.invalidate();
            }
            self.fitted = size;
            self.encoder.resize(size);
        }
    }

    /// Makes room for a cell outside the window, and says whether it can be drawn.
    #[cold]
    pub(crate) fn grow_to(&mut self, x: u16, y: u16) -> bool {
        let (old, is_possible) = (self.encoder.size(), x < LARGEST_SIDE && y < LARGEST_SIDE);
        if self.window.queries.is_none() || !is_possible {
            return false;
        }
        let side =
            |old: u16, place: u16| if place < old { old } else { (place + 1).next_multiple_of(32) };
        let size = Size::new(side(old.width, x), side(old.height, y));
        if size != old {
            self.encoder.resize(size);
        }
        true
    }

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

    /// Sends the picture. `end` is where a backend that paints in reading order leaves the cursor.
    pub(crate) fn present(&mut self, end: Option<Position>) -> io::Result<()> {
        self.phase = Phase::Drawing;
        self.window.count_draw();
        let bounds = self.window.bounds(self.encoder.wanted.drawn);
        self.encoder.encode(bounds, self.window.is_exclusive);
        // ratatui finds an inline viewport again by the cursor, after a resize.
        let wire = &mut self.encoder.wire;
        if let Some(end) = end.filter(|_| self.window.is_inline && !wire.bytes.is_empty()) {
            wire.move_to(end.x.min(bounds.area.right().saturating_sub(1)).into(), end.y.into());
        }
        self.send()
    }

    /// Hands over what is on the wire, and flushes it unless the end of the frame will.
    fn send(&mut self) -> io::Result<()> {
        let written = self.writer.write_all(&self.encoder.wire.bytes);
        self.encoder.wire.bytes.clear();
        written.inspect_err(|_| self.invalidate())?;
        if self.phase == Phase::Idle { self.writer.flush() } else { Ok(()) }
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
/// Anything but a change of mode may be drawing in cells that ratatui skips, so after it the backend
/// scrolls nothing until the screen is cleared. Use [`CompactBackend::writer_mut`] to avoid that.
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
