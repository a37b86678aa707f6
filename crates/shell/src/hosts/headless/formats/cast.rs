//! Frames as an asciicast, version 2: the very bytes that a terminal would be sent, with times.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use serde_json::json;
use tuicade_engine::Ticks;
use tuicade_engine::draw::Frame;

use super::{ansi, rows};
use crate::session::Encoder;

/// Clears the screen, hides the cursor and turns wrapping off, as the encoder expects.
const BEGIN: &str = "\x1b[m\x1b[2J\x1b[?25l\x1b[?7l";
const END: &str = "\x1b[m\x1b[?7h\x1b[?25h";

#[derive(Default)]
pub struct Cast {
    encoder: Encoder,
    size: Option<Size>,
    lines: String,
}

impl Cast {
    pub fn add(&mut self, time: Ticks, frame: &Frame) {
        let size = frame.area().as_size();
        let mut bytes = Vec::new();
        match self.size.replace(size) {
            Some(old) if old == size => {}
            Some(_) => {
                self.event(time, "r", &size.to_string());
                bytes.extend(BEGIN.bytes());
            }
            None => {
                let Size { width, height } = size;
                self.lines =
                    format!("{{\"version\": 2, \"width\": {width}, \"height\": {height}}}\n");
                bytes.extend(BEGIN.bytes());
            }
        }
        self.encoder.encode(frame, &mut bytes);
        if !bytes.is_empty() {
            self.event(time, "o", &String::from_utf8_lossy(&bytes));
        }
    }

    pub fn bytes(&self) -> usize {
        self.lines.len()
    }

    /// Leaves the `last` frame whole. Its bottom row is written again with wrapping on, so that
    /// nothing scrolls until a prompt follows, and that starts on a new line.
    pub fn finish(mut self, length: Ticks, last: &Buffer) -> String {
        let bottom = rows(last).last().map(ansi::line).unwrap_or_default();
        self.event(length, "o", &format!("{END}\x1b[{}H{bottom}", last.area.height.max(1)));
        self.lines
    }

    fn event(&mut self, time: Ticks, kind: &str, data: &str) {
        let seconds = f64::from(time.0) / f64::from(Ticks::PER_SECOND);
        self.lines.extend([format!("[{seconds:.3}, \"{kind}\", {}]\n", json!(data))]);
    }
}
