//! The backend itself, and its settings.

mod traits;

use std::io::{self, Write};

use ratatui_core::layout::{Position, Size};

use crate::encoder::{Economy, Encoder};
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
        self.encoder.wire.avoids_line_feeds = economy == Economy::TerminalWork;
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

    /// Says that the terminal may not know Unicode 16's octants, as old versions of tmux do not.
    /// Each then takes about ten bytes more, and one that is dropped leaves a blank in its place.
    ///
    /// ```
    /// # use {ratatui::layout::Size, tuicade_backend::CompactBackend};
    /// let mut backend = CompactBackend::with_size(Vec::new(), Size::new(80, 24));
    /// backend.set_may_lack_octants(std::env::var_os("TMUX").is_some());
    /// ```
    pub fn set_may_lack_octants(&mut self, may_lack: bool) {
        self.encoder.wire.may_lack_octants = may_lack;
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
        let grown =
            |old: u16, place: u16| if place < old { old } else { (place + 1).next_multiple_of(32) };
        let size = Size::new(grown(old.width, x), grown(old.height, y));
        if size != old {
            self.encoder.resize(size);
        }
        true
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
}
