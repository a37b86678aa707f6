//! The backend as an app uses it, checked by what terminals make of its bytes.

mod any_buffer;
mod apps;
mod drop_in;
mod emulators;
mod savings;

use std::mem;

use ratatui::layout::Size;
use ratatui::{Frame, Terminal};
use tuicade_backend::CompactBackend;

type Compact = Terminal<CompactBackend<Vec<u8>>>;

fn terminal(size: impl Into<Size>) -> Compact {
    Terminal::new(CompactBackend::with_size(Vec::new(), size.into())).unwrap()
}

/// Takes the bytes that have been written since the last time.
fn sent(terminal: &mut Compact) -> String {
    String::from_utf8(mem::take(terminal.backend_mut().writer_mut())).unwrap()
}

fn draw(terminal: &mut Compact, render: impl FnOnce(&mut Frame)) -> String {
    terminal.draw(render).unwrap();
    sent(terminal)
}
