//! Draws an app through a ratatui `Terminal`, and gives the bytes for a screen that is elsewhere.

use std::cell::Cell;
use std::mem;

use ratatui::layout::Size;
use ratatui::{Frame, Terminal, buffer};
use tuicade_backend::{CompactBackend, Economy, ScrollHint, draw_direct};
use tuicade_engine::Ticks;
use tuicade_engine::text::sanitized;

use super::{console_font, is_under_ssh};
use crate::app::App;

const IN_MEMORY: &str = "writing to memory can't fail";

type Backend = CompactBackend<Vec<u8>>;

thread_local! {
    /// Blank cells, lent to whichever session is drawing. `draw_direct` needs nothing of the last
    /// frame, so a thread's sessions share these, which then stay in the processor's cache.
    static CELLS: Cell<Vec<buffer::Cell>> = const { Cell::new(Vec::new()) };
}

pub struct FrameEncoder {
    /// Between frames, its buffers have no cells.
    terminal: Terminal<Backend>,
    has_console_font: bool,
}

impl FrameEncoder {
    pub fn new(size: Size) -> Self {
        let mut encoder = Self { terminal: hollow_terminal(size), has_console_font: false };
        encoder.backend().set_exclusive(true);
        encoder
    }

    /// Says whether to keep to the symbols that the Linux console has.
    pub(super) fn with_console_font(self, has_console_font: bool) -> Self {
        Self { has_console_font, ..self }
    }

    pub fn backend(&mut self) -> &mut Backend {
        self.terminal.backend_mut()
    }

    /// Appends the bytes that take the screen from the last frame to the app's present one, and
    /// says for how long that frame will do.
    pub fn encode(&mut self, app: &App, out: &mut Vec<u8>) -> Ticks {
        let (has_console_font, mut held_for) = (self.has_console_font, Ticks::ZERO);
        // The settings show a sample of octants to every terminal.
        self.backend().set_may_lack_octants(!app.palette().has_octants());
        self.draw(app.size(), |frame| {
            let hints = app.draw(frame);
            if has_console_font {
                console_font::substitute(frame.buffer_mut());
            }
            held_for = hints.held_for;
            hints.scroll
        });
        out.append(self.backend().writer_mut());
        held_for
    }

    fn draw(&mut self, size: Size, render: impl FnOnce(&mut Frame) -> Option<ScrollHint>) {
        if self.terminal.get_frame().area().as_size() != size {
            // Resizing a terminal would clear the screen, so the backend moves to a new one.
            let mut old = mem::replace(&mut self.terminal, hollow_terminal(size));
            mem::swap(old.backend_mut(), self.backend());
            self.backend().set_size(size);
        }
        // Taken out, so that a panic can't leave one player's screen for the next.
        let buffer = self.terminal.current_buffer_mut();
        buffer.content = CELLS.take();
        buffer.resize(size.into());
        draw_direct(&mut self.terminal, render).expect(IN_MEMORY);
        // This turns back to the buffer that was drawn on, and blanks it.
        self.terminal.swap_buffers();
        CELLS.set(mem::take(&mut self.terminal.current_buffer_mut().content));
    }
}

fn hollow_terminal(size: Size) -> Terminal<Backend> {
    let mut terminal = Terminal::new(Backend::with_size(Vec::new(), size)).expect(IN_MEMORY);
    for _ in 0..2 {
        terminal.current_buffer_mut().content = Vec::new();
        terminal.swap_buffers();
    }
    terminal
}

/// What is scarce for the terminal that this process runs in. `variable` looks one up in the
/// environment.
///
/// Saving a terminal's work takes three times the bytes, so it needs a sign that the screen is on
/// this machine. A serial line or a container's terminal gives none. Nothing tells a shell whether
/// its link compresses, so the player can say.
pub fn local_economy(variable: impl Fn(&str) -> Option<String>) -> Result<Economy, UnknownLink> {
    match variable("TUICADE_LINK").unwrap_or_default().as_str() {
        "" => Ok(likely_economy(variable)),
        "local" => Ok(Economy::TerminalWork),
        "plain" => Ok(Economy::Bytes),
        "compressed" => Ok(Economy::CompressedBytes),
        other => Err(UnknownLink(sanitized(other))),
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("TUICADE_LINK is '{0}', and must be local, plain or compressed")]
pub struct UnknownLink(String);

fn likely_economy(variable: impl Fn(&str) -> Option<String>) -> Economy {
    let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
    let has_screen = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set)
        || variable("TERM").is_some_and(|term| term == "linux");
    if has_screen && !is_under_ssh(variable) { Economy::TerminalWork } else { Economy::Bytes }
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
            String::from_utf8(mem::take(encoder.backend().writer_mut())).unwrap()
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
            ("TERM=vt220 TUICADE_LINK=local", Economy::TerminalWork),
            ("DISPLAY=:0 TUICADE_LINK=plain", Economy::Bytes),
            ("SSH_TTY=/dev/pts/3 TUICADE_LINK=compressed", Economy::CompressedBytes),
        ] {
            let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
            let variable = |name: &str| pairs().find(|it| it.0 == name).map(|it| it.1.to_owned());
            assert_eq!(local_economy(variable), Ok(economy), "{environment}");
        }
        assert_eq!(local_economy(|_| Some("fast".into())), Err(UnknownLink("fast".into())));
    }
}
