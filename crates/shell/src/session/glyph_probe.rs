//! Asks a terminal which glyphs it can draw, without making the first frame wait.
//!
//! Before that frame go two glyphs with a query for the cursor, and a query for the terminal's
//! version. After it goes a query for attributes. The time between the first answer and the last
//! is what the link took to carry the frame, whatever its round trip.

use std::time::Duration;

use ratatui::layout::{Position, Size};
use tuicade_engine::draw::GlyphMode;

/// Prints two glyphs of ambiguous width, for the first frame to paint over. It uses the second
/// row because a cursor report from the first looks just like Shift-F3.
pub const WIDTH_PROBE: &str = "\x1b[2H▀→";
pub const VERSION_QUERY: &str = "\x1b[>0q";

/// How the XTVERSION answer starts in each terminal that draws octants without a font, and the
/// first version that does. VTE gives one number, with two digits for each part.
const OCTANT_TERMINALS: [(&str, &[u32]); 4] =
    [("kitty(", &[0, 40]), ("ghostty ", &[1, 2]), ("foot(", &[1, 20]), ("VTE(", &[7800])];

/// What a race in octants may send each second, for each cell of the window.
const OCTANT_BYTES_PER_CELL: f32 = 35.0;
/// Allowed for the terminal's own work on the first frame.
const TERMINAL_DELAY: Duration = Duration::from_millis(60);
/// The link is judged again over each run of this many frames...
const FRAMES_JUDGED: u32 = 300;
/// ...and is too slow if it had no room for more than this many of them.
const MOST_SKIPPED: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Speed {
    Unknown,
    /// The first frame is on its way, and a fast link carries it within `allowed`.
    Timing {
        allowed: Duration,
        first_answer: Option<Duration>,
    },
    Fast,
    Slow,
}

#[derive(Debug)]
pub struct GlyphProbe {
    reads_unicode: bool,
    draws_octants: bool,
    speed: Speed,
    frames: u32,
    skipped: u32,
}

impl GlyphProbe {
    /// Starts from what the environment suggests.
    pub fn new(glyphs: GlyphMode) -> Self {
        let reads_unicode = glyphs != GlyphMode::Ascii;
        Self { reads_unicode, draws_octants: false, speed: Speed::Unknown, frames: 0, skipped: 0 }
    }

    /// The best glyphs, on the evidence so far.
    pub fn glyphs(&self) -> GlyphMode {
        if !self.reads_unicode {
            GlyphMode::Ascii
        } else if self.draws_octants && self.speed == Speed::Fast {
            GlyphMode::Octants
        } else {
            GlyphMode::Unicode
        }
    }

    /// Notes that the first frame has gone out, with a query for attributes behind it.
    pub fn time_frame(&mut self, bytes: usize, window: Size) {
        let cells = f32::from(window.width.max(1)) * f32::from(window.height.max(1));
        let carrying = Duration::from_secs_f32(bytes as f32 / (cells * OCTANT_BYTES_PER_CELL));
        self.speed = Speed::Timing { allowed: carrying + TERMINAL_DELAY, first_answer: None };
    }

    /// Takes the cursor's place after the [`WIDTH_PROBE`]. If it went too far, the terminal draws
    /// such glyphs double, or does not read UTF-8.
    pub fn take_cursor(&mut self, cursor: Position, now: Duration) {
        self.reads_unicode &= cursor.y != 1 || cursor.x <= 2;
        self.start_clock(now);
    }

    pub fn take_version(&mut self, version: &str, now: Duration) {
        self.draws_octants = draws_octants(version);
        self.start_clock(now);
    }

    /// Takes an answer about attributes, and says whether it was the one behind the first frame.
    pub fn take_attributes(&mut self, now: Duration) -> bool {
        let Speed::Timing { allowed, first_answer } = self.speed else { return false };
        let is_fast = first_answer.is_none_or(|first| now <= first + allowed);
        self.speed = if is_fast { Speed::Fast } else { Speed::Slow };
        true
    }

    /// Counts a frame that has fallen due. A link can pass a first burst quickly and still be slow.
    pub fn count_frame(&mut self, last_was_skipped: bool) {
        self.frames += 1;
        self.skipped += u32::from(last_was_skipped);
        if self.frames == FRAMES_JUDGED {
            if self.speed == Speed::Fast && self.skipped > MOST_SKIPPED {
                self.speed = Speed::Slow;
            }
            (self.frames, self.skipped) = (0, 0);
        }
    }

    fn start_clock(&mut self, now: Duration) {
        if let Speed::Timing { first_answer, .. } = &mut self.speed {
            first_answer.get_or_insert(now);
        }
    }
}

fn draws_octants(answer: &str) -> bool {
    OCTANT_TERMINALS.iter().any(|&(name, first)| {
        let Some(version) = answer.strip_prefix(name) else { return false };
        let numbers = version.split(['.', '-', '+', ')']).map_while(|part| part.parse().ok());
        numbers.collect::<Vec<u32>>().as_slice() >= first
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_terminal_of_a_late_enough_version_draws_octants() {
        for known in [
            "kitty(0.40.0)",
            "kitty(1.0.0)",
            "ghostty 1.2.0",
            "ghostty 1.10.1-arch2",
            "foot(1.20.0)",
            "foot(1.28.0-36-g7db8e06f)",
            "VTE(7800)",
            "VTE(10002)",
        ] {
            assert!(draws_octants(known), "{known}");
        }
        for other in [
            "kitty(0.39.1)",
            "kitty(0.5.0)",
            "kitty()",
            "ghostty 1.1.3",
            "libghostty",
            "foot(1.9.2)",
            "VTE(7604)",
            "tmux 3.5a",
            "XTerm(400)",
            "Zellij(4300)",
            "",
        ] {
            assert!(!draws_octants(other), "{other}");
        }
    }
}
