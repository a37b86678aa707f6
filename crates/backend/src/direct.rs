//! Drawing without ratatui's own comparison of buffers.

use std::io::{self, Write};
use std::mem;

use ratatui_core::backend::Backend;
use ratatui_core::terminal::{Frame, Terminal};

use crate::backend::{CompactBackend, Phase};
use crate::picture::Picture;
use crate::scroll::ScrollHint;

/// Calls [`Terminal::draw`], and has the backend read the finished buffer itself.
///
/// ratatui compares each buffer with the last, and the backend then compares what is left with the
/// screen. This skips the first comparison, which is the dearer one for a screen full of blocks. It
/// also lets the backend see which cells are to be skipped, and lets `render` give a hint.
///
/// # Errors
///
/// Those of the writer, and of asking the terminal for its size.
///
/// ```
/// use ratatui::{Terminal, layout::Size};
/// use tuicade_backend::{CompactBackend, draw_direct};
///
/// let mut terminal = Terminal::new(CompactBackend::with_size(Vec::new(), Size::new(5, 1)))?;
/// draw_direct(&mut terminal, |frame| {
///     frame.render_widget("Hello", frame.area());
///     None
/// })?;
/// assert_eq!(terminal.backend().writer(), b"\x1b[HHello\x1b[?25l");
/// # std::io::Result::Ok(())
/// ```
pub fn draw_direct<W: Write>(
    terminal: &mut Terminal<CompactBackend<W>>,
    render: impl FnOnce(&mut Frame) -> Option<ScrollHint>,
) -> io::Result<()> {
    terminal.autoresize()?;
    let area = terminal.get_frame().area();
    let backend = terminal.backend_mut();
    backend.fit();
    backend.grow_to(area.right().saturating_sub(1), area.bottom().saturating_sub(1));

    let mut hint = None;
    let mut loan = Loan::new(terminal);
    loan.picture.read(loan.terminal.draw(|frame| hint = render(frame))?.buffer);
    let phase = loan.terminal.backend().phase;
    drop(loan);

    let backend = terminal.backend_mut();
    backend.encoder.hint = hint.or(backend.encoder.hint);
    backend.present(None)?;
    if let Phase::Deferred { cursor: Some(position) } = phase {
        backend.show_cursor()?;
        backend.set_cursor_position(position)?;
    } else {
        backend.hide_cursor()?;
    }
    Backend::flush(backend)
}

/// The finished buffer borrows the terminal, so the picture has to leave the backend to be filled.
/// It goes back when this is dropped, even by a panic.
struct Loan<'a, W: Write> {
    terminal: &'a mut Terminal<CompactBackend<W>>,
    picture: Picture,
}

impl<'a, W: Write> Loan<'a, W> {
    fn new(terminal: &'a mut Terminal<CompactBackend<W>>) -> Self {
        let backend = terminal.backend_mut();
        backend.phase = Phase::Deferred { cursor: None };
        Self { picture: mem::take(&mut backend.encoder.wanted), terminal }
    }
}

impl<W: Write> Drop for Loan<'_, W> {
    fn drop(&mut self) {
        let backend = self.terminal.backend_mut();
        mem::swap(&mut backend.encoder.wanted, &mut self.picture);
        backend.phase = Phase::Idle;
    }
}
