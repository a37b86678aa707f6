//! Draws an app through a ratatui `Terminal`, and gives the bytes for a screen that is elsewhere.

use ratatui::Terminal;
use ratatui::layout::Size;
use tuicade_backend::{CompactBackend, Economy, draw_direct};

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

/// What is scarce for the terminal that this process runs in. `variable` looks one up in the
/// environment.
///
/// Saving a terminal's work takes three times the bytes, so it needs a sign that the screen is on
/// this machine. A serial line or a container's terminal gives none.
pub fn local_economy(variable: impl Fn(&str) -> Option<String>) -> Economy {
    let has = |names: [&str; 2]| names.into_iter().filter_map(&variable).any(|it| !it.is_empty());
    let has_screen = cfg!(any(windows, target_os = "macos"))
        || has(["DISPLAY", "WAYLAND_DISPLAY"])
        || variable("TERM").is_some_and(|term| term == "linux");
    if has_screen && !has(["SSH_CONNECTION", "SSH_TTY"]) {
        Economy::TerminalWork
    } else {
        Economy::Bytes
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn bytes_are_saved_unless_the_screen_is_on_this_machine() {
        for (environment, economy) in [
            ("DISPLAY=:0", Economy::TerminalWork),
            ("WAYLAND_DISPLAY=wayland-0 SSH_CONNECTION=", Economy::TerminalWork),
            ("TERM=linux", Economy::TerminalWork),
            ("TERM=linux SSH_TTY=/dev/pts/3", Economy::Bytes),
            ("DISPLAY=localhost:10 SSH_CONNECTION=somewhere", Economy::Bytes),
            ("TERM=vt220", Economy::Bytes),
        ] {
            let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
            let variable = |name: &str| pairs().find(|it| it.0 == name).map(|it| it.1.to_owned());
            assert_eq!(local_economy(variable), economy, "{environment}");
        }
    }
}
