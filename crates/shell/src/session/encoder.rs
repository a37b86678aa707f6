//! Draws an app through a ratatui `Terminal`, and gives the bytes for a screen that is elsewhere.

use ratatui::Terminal;
use ratatui::layout::Size;
use tuicade_backend::{CompactBackend, draw_direct};

use crate::app::App;

const IN_MEMORY: &str = "writing to memory can't fail";

pub struct FrameEncoder {
    terminal: Terminal<CompactBackend<Vec<u8>>>,
}

impl FrameEncoder {
    pub fn new(size: Size) -> Self {
        let mut backend = CompactBackend::with_size(Vec::new(), size);
        backend.set_exclusive(true);
        Self { terminal: Terminal::new(backend).expect(IN_MEMORY) }
    }

    pub fn backend(&mut self) -> &mut CompactBackend<Vec<u8>> {
        self.terminal.backend_mut()
    }

    /// Appends the bytes that take the screen from the last frame to the app's present one.
    pub fn encode(&mut self, app: &App, out: &mut Vec<u8>) {
        self.backend().set_size(app.size());
        draw_direct(&mut self.terminal, |frame| app.draw(frame)).expect(IN_MEMORY);
        out.append(self.backend().writer_mut());
    }
}
