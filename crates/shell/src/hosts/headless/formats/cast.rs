//! Frames as an asciicast, version 2: the bytes that a terminal would be sent, with times.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use serde_json::json;
use tuicade_engine::Ticks;

use crate::app::App;
use crate::session::FrameEncoder;

/// Clears the screen and turns wrapping off.
const BEGIN: &str = "\x1b[m\x1b[2J\x1b[?7l";
const END: &str = "\x1b[m\x1b[?7h\x1b[?25h";

#[derive(Default)]
pub struct Cast {
    /// Made afresh for each size of frame.
    encoder: Option<(Size, FrameEncoder)>,
}

impl Cast {
    pub fn add(&mut self, out: &mut dyn Write, time: Ticks, app: &App) -> io::Result<()> {
        let size @ Size { width, height } = app.size();
        let mut bytes = Vec::new();
        let mut encoder = match self.encoder.take() {
            Some((old, encoder)) if old == size => encoder,
            old => {
                match old {
                    Some(_) => write_event(out, time, "r", &size.to_string()),
                    None => {
                        writeln!(out, r#"{{"version": 2, "width": {width}, "height": {height}}}"#)
                    }
                }?;
                bytes.extend(BEGIN.bytes());
                let mut encoder = FrameEncoder::new(size);
                encoder.backend().set_window_larger(true);
                encoder
            }
        };
        encoder.encode(app, &mut bytes);
        self.encoder = Some((size, encoder));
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

fn write_event(out: &mut dyn Write, time: Ticks, kind: &str, data: &str) -> io::Result<()> {
    let seconds = f64::from(time.0) / f64::from(Ticks::PER_SECOND);
    writeln!(out, "[{seconds:.3}, \"{kind}\", {}]", json!(data))
}
