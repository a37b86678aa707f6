//! Draws an app through a ratatui `Terminal`, and gives the bytes for a screen that is elsewhere.

use std::cell::Cell;
use std::mem;

use ratatui::layout::Size;
use ratatui::{Frame, Terminal};
use tuicade_backend::{CompactBackend, Economy, ScrollHint, draw_direct};

use super::console_font;
use crate::app::App;

const IN_MEMORY: &str = "writing to memory can't fail";

type Backend = CompactBackend<Vec<u8>>;

thread_local! {
    /// `draw_direct` leaves nothing in a terminal's buffers, so a thread's sessions share one pair,
    /// which then stays in the processor's cache. Between frames it holds an idle backend.
    static TERMINAL: Cell<Option<Terminal<Backend>>> = const { Cell::new(None) };
}

pub struct FrameEncoder {
    backend: Backend,
    has_console_font: bool,
}

impl FrameEncoder {
    pub fn new(size: Size) -> Self {
        let mut backend = Backend::with_size(Vec::new(), size);
        backend.set_exclusive(true);
        Self { backend, has_console_font: false }
    }

    /// Says whether to keep to the symbols that the Linux console has.
    pub(super) fn with_console_font(self, has_console_font: bool) -> Self {
        Self { has_console_font, ..self }
    }

    pub fn backend(&mut self) -> &mut Backend {
        &mut self.backend
    }

    /// Appends the bytes that take the screen from the last frame to the app's present one.
    pub fn encode(&mut self, app: &App, out: &mut Vec<u8>) {
        let has_console_font = self.has_console_font;
        self.draw(app.size(), |frame| {
            let hint = app.draw(frame);
            if has_console_font {
                console_font::substitute(frame.buffer_mut());
            }
            hint
        });
        out.append(self.backend.writer_mut());
    }

    fn draw(&mut self, size: Size, render: impl FnOnce(&mut Frame) -> Option<ScrollHint>) {
        // Taken out, so that a panic can't leave one player's screen for the next.
        let idle = || Terminal::new(Backend::with_size(Vec::new(), Size::ZERO)).expect(IN_MEMORY);
        let mut terminal = TERMINAL.take().unwrap_or_else(idle);
        if terminal.get_frame().area().as_size() != size {
            // This clears the screen, so it is done to the idle backend.
            terminal.resize(size.into()).expect(IN_MEMORY);
            terminal.backend_mut().writer_mut().clear();
        }
        self.backend.set_size(size);
        mem::swap(terminal.backend_mut(), &mut self.backend);
        draw_direct(&mut terminal, render).expect(IN_MEMORY);
        mem::swap(terminal.backend_mut(), &mut self.backend);
        TERMINAL.set(Some(terminal));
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
    fn encoders_that_share_a_thread_send_nothing_of_each_other_even_after_a_panic() {
        let show = |encoder: &mut FrameEncoder, size, text: &str| {
            encoder.draw(size, |frame| {
                frame.render_widget(text, frame.area());
                assert_ne!(text, "a secret");
                None
            });
            String::from_utf8(mem::take(encoder.backend.writer_mut())).unwrap()
        };
        let (small, large) = (Size::new(9, 2), Size::new(20, 5));
        let [mut ada, mut bob] = [small, large].map(FrameEncoder::new);
        assert!(show(&mut ada, small, "Ada").contains("Ada"));
        assert!(!show(&mut bob, large, "").contains("Ada"));
        std::panic::catch_unwind(|| show(&mut FrameEncoder::new(small), small, "a secret"))
            .unwrap_err();
        assert_eq!(show(&mut ada, small, "Ada") + &show(&mut bob, large, ""), "");
    }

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
