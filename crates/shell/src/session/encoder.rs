//! Draws an app through a ratatui `Terminal`, and gives the bytes for a screen that is elsewhere.

use ratatui::Terminal;
use ratatui::layout::Size;
use tuicade_backend::{CompactBackend, draw_direct};

use super::console_font;
use crate::app::App;

const IN_MEMORY: &str = "writing to memory can't fail";

pub struct FrameEncoder {
    terminal: Terminal<CompactBackend<Vec<u8>>>,
    has_console_font: bool,
}

impl FrameEncoder {
    pub fn new(size: Size) -> Self {
        let mut backend = CompactBackend::with_size(Vec::new(), size);
        backend.set_exclusive(true);
        Self { terminal: Terminal::new(backend).expect(IN_MEMORY), has_console_font: false }
    }

    /// Says whether to keep to the symbols that the Linux console has.
    pub(super) fn with_console_font(self, has_console_font: bool) -> Self {
        Self { has_console_font, ..self }
    }

    pub fn backend(&mut self) -> &mut CompactBackend<Vec<u8>> {
        self.terminal.backend_mut()
    }

    /// Appends the bytes that take the screen from the last frame to the app's present one.
    pub fn encode(&mut self, app: &App, out: &mut Vec<u8>) {
        self.backend().set_size(app.size());
        let drawn = draw_direct(&mut self.terminal, |frame| {
            let hint = app.draw(frame);
            if self.has_console_font {
                console_font::substitute(frame.buffer_mut());
            }
            hint
        });
        drawn.expect(IN_MEMORY);
        out.append(self.backend().writer_mut());
    }
}
