//! Frames as an asciicast, version 2: the very bytes that a terminal would be sent, with times.

use ratatui::layout::Size;
use serde_json::json;

use crate::draw::{Frame, GlyphMode};
use crate::sim::Ticks;
use crate::terminal::Encoder;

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
    pub fn add(&mut self, time: Ticks, frame: &Frame, glyphs: GlyphMode) {
        let size = frame.buffer.area.as_size();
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
        self.encoder.encode(frame, glyphs, &mut bytes);
        if !bytes.is_empty() {
            self.event(time, "o", &String::from_utf8_lossy(&bytes));
        }
    }

    pub fn bytes(&self) -> usize {
        self.lines.len()
    }

    /// Leaves the last frame showing, with the cursor ready at its foot.
    pub fn finish(mut self, length: Ticks) -> String {
        let Size { width, height } = self.size.unwrap_or_default();
        self.event(length, "o", &format!("\x1b[{height};{width}H{END}"));
        self.lines
    }

    fn event(&mut self, time: Ticks, kind: &str, data: &str) {
        let seconds = f64::from(time.0) / f64::from(Ticks::PER_SECOND);
        self.lines.extend([format!("[{seconds:.3}, \"{kind}\", {}]\n", json!(data))]);
    }
}
