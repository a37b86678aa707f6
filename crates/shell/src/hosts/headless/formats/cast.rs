//! Frames as an asciicast, version 2: the bytes that a terminal would be sent, with times.

use std::io::{self, Write};
use std::mem;

use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use serde_json::json;
use tuicade_backend::{CompactBackend, draw_direct};
use tuicade_engine::Ticks;

/// Clears the screen and turns wrapping off.
const BEGIN: &str = "\x1b[m\x1b[2J\x1b[?7l";
const END: &str = "\x1b[m\x1b[?7h\x1b[?25h";

#[derive(Default)]
pub struct Cast {
    /// Made afresh for each size of frame.
    terminal: Option<(Size, Terminal<CompactBackend<Vec<u8>>>)>,
}

impl Cast {
    pub fn add(&mut self, out: &mut dyn Write, time: Ticks, frame: &Buffer) -> io::Result<()> {
        let size @ Size { width, height } = frame.area.as_size();
        let mut terminal = match self.terminal.take() {
            Some((old, terminal)) if old == size => terminal,
            Some(_) => {
                write_event(out, time, "r", &size.to_string())?;
                open_terminal(size)?
            }
            None => {
                writeln!(out, "{{\"version\": 2, \"width\": {width}, \"height\": {height}}}")?;
                open_terminal(size)?
            }
        };
        draw_direct(&mut terminal, |target| {
            target.buffer_mut().content.clone_from(&frame.content);
            None
        })?;
        let bytes = mem::take(terminal.backend_mut().writer_mut());
        self.terminal = Some((size, terminal));
        if bytes.is_empty() {
            return Ok(());
        }
        write_event(out, time, "o", &String::from_utf8_lossy(&bytes))
    }

    /// Leaves the `last` frame whole. Its bottom row is written again with wrapping on, so that
    /// nothing scrolls until a prompt follows, and that starts on a new line.
    pub fn finish(out: &mut dyn Write, length: Ticks, last: &Buffer) -> io::Result<()> {
        let lines = tuicade_snapshot::ansi(last);
        let (row, bottom) = (last.area.height.max(1), lines.lines().last().unwrap_or_default());
        write_event(out, length, "o", &format!("{END}\x1b[{row}H{bottom}"))
    }
}

fn open_terminal(size: Size) -> io::Result<Terminal<CompactBackend<Vec<u8>>>> {
    let mut backend = CompactBackend::with_size(BEGIN.into(), size);
    backend.set_exclusive(true);
    backend.set_window_larger(true);
    Terminal::new(backend)
}

fn write_event(out: &mut dyn Write, time: Ticks, kind: &str, data: &str) -> io::Result<()> {
    let seconds = f64::from(time.0) / f64::from(Ticks::PER_SECOND);
    writeln!(out, "[{seconds:.3}, \"{kind}\", {}]", json!(data))
}
