//! Everything that a session asks its terminal, and what follows from the answers.

use std::time::Duration;

use ratatui::layout::Size;
use tuicade_engine::draw::GlyphMode;

use super::glyph_probe::{GlyphProbe, VERSION_QUERY, WIDTH_PROBE};
use super::input::Answer;
use super::link::{Link, Passthrough, RECEIPT_QUERY};
use super::{Capabilities, InputForm};

/// The longest that leaving waits for a terminal's last answer.
const LAST_ANSWER_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Queries {
    can_ask: bool,
    /// To whatever reads our output, which may be a multiplexer.
    link: Link,
    /// From a multiplexer on to the player.
    passthrough: Option<Passthrough>,
    pub glyph_probe: GlyphProbe,
}

impl Queries {
    pub fn new(capabilities: Capabilities) -> Self {
        Self {
            can_ask: capabilities.input == InputForm::Bytes,
            link: Link::new(),
            passthrough: None,
            glyph_probe: GlyphProbe::new(capabilities.palette.glyphs),
        }
    }

    /// Asks what goes ahead of the first frame, which is drawn in `glyphs`.
    pub fn before_first_frame(
        &mut self,
        capabilities: Capabilities,
        glyphs: GlyphMode,
        now: Duration,
        out: &mut Vec<u8>,
    ) {
        if !self.can_ask {
            return;
        }
        if glyphs != GlyphMode::Ascii {
            out.extend(WIDTH_PROBE.bytes());
        }
        self.link.ask_for_mark(now, out);
        // The console never draws octants, and older ones print this query.
        if !capabilities.has_console_font {
            out.extend(VERSION_QUERY.bytes());
        }
        self.passthrough =
            capabilities.remote_multiplexer.map(|it| Passthrough::start(it, now, out));
    }

    pub fn after_first_frame(&mut self, window: Size, out: &mut Vec<u8>) {
        if self.can_ask {
            self.glyph_probe.time_frame(out.len(), window);
            out.extend(RECEIPT_QUERY.bytes());
        }
    }

    /// Asks for an answer from which receipts are counted again.
    pub fn mark(&mut self, now: Duration, out: &mut Vec<u8>) {
        if self.can_ask {
            self.link.ask_for_mark(now, out);
        }
    }

    /// Counts the frame that `out` holds, and adds any query that is due.
    pub fn send(&mut self, now: Duration, out: &mut Vec<u8>) {
        if let Some(passthrough) = &mut self.passthrough {
            passthrough.send(now, out);
        }
        if self.can_ask {
            self.link.send(now, out);
        }
    }

    /// If frames must wait for an answer, when to stop waiting for it.
    pub fn held_until(&self) -> Option<Duration> {
        self.link.held_until().max(self.passthrough.as_ref().and_then(Passthrough::held_until))
    }

    pub fn take_key(&mut self, now: Duration, out: &mut Vec<u8>) {
        if let Some(passthrough) = &mut self.passthrough {
            passthrough.take_key(now, out);
        }
    }

    pub fn take_answer(&mut self, answer: &Answer, now: Duration) {
        match answer {
            Answer::Cursor(place) => {
                if !self.link.has_answered() {
                    self.glyph_probe.take_cursor(*place, now);
                }
                self.link.take_mark(now);
            }
            Answer::Attributes => {
                if !self.glyph_probe.take_attributes(now) {
                    self.link.take_receipt(now);
                }
            }
            Answer::Version(version) => self.glyph_probe.take_version(version, now),
            Answer::Status => self.passthrough.iter_mut().for_each(|it| it.take_answer(now)),
        }
    }

    /// Asks for one last answer, which comes after all the others, unless answers have stopped.
    pub fn before_leaving(&mut self, now: Duration, out: &mut Vec<u8>) {
        if self.link.has_answered() && self.link.mark_deadline().is_none_or(|late| now < late) {
            self.link.ask_for_mark(now, out);
        }
    }

    /// If an answer may still come after leaving, when to stop waiting for it.
    pub fn goodbye_deadline(&self, left_at: Duration) -> Option<Duration> {
        let latest = left_at + LAST_ANSWER_TIMEOUT;
        if self.passthrough.as_ref().is_some_and(Passthrough::awaits_answer) {
            return Some(latest);
        }
        self.link.mark_deadline().map(|late| late.min(latest))
    }

    /// Whether the terminal has ever answered a query.
    #[cfg(feature = "serve")]
    pub fn has_answered(&self) -> bool {
        self.link.has_answered()
    }
}
