//! One player's terminal, without any I/O: bytes to keys, frames to bytes, and pacing.
//!
//! A host makes a [`Session`] for each player, and then goes round this loop:
//!
//! 1. [`advance`](Session::advance) it to the present, and carry out the requests that come back.
//! 2. Write as much [`output`](Session::output) as the link will take, and say how much was
//!    [`sent`](Session::sent).
//! 3. Sleep until [`next_wake`](Session::next_wake), until there is input to
//!    [`receive`](Session::receive), or until unsent output can go.
//!
//! Times are durations since any moment that the host likes.

mod capabilities;
mod console_font;
mod encoder;
mod glyph_probe;
mod input;
mod link;
pub mod modes;
mod queries;
#[cfg(test)]
mod tests;
mod tick_schedule;

use std::mem;
use std::time::Duration;

use ratatui::layout::Size;
use tuicade_backend::Economy;
use tuicade_engine::draw::{GlyphMode, Palette};
use tuicade_engine::{KeyAction, MapError, REPEAT_GAP, Ticks};

pub use self::capabilities::{Capabilities, InputForm, is_under_ssh};
pub use self::encoder::{FrameEncoder, local_economy};
use self::input::{Answer, Reader, Received};
use self::queries::Queries;
pub use self::tick_schedule::TICK;
use self::tick_schedule::TickSchedule;
use crate::app::{App, AppConfig, InputEvent, Key, Request};

/// What to assume of a terminal that gives its size as nothing, as serial lines do.
const USUAL_SIZE: Size = Size::new(80, 24);

/// One player's [`App`], with their terminal's input, output and timing.
pub struct Session {
    pub app: App,
    capabilities: Capabilities,
    /// The glyphs that the app was last told suit the terminal.
    glyphs: GlyphMode,
    largest: Size,
    /// Whether the window is larger than what is drawn in it.
    has_margins: bool,
    /// Whether the next frame must not rely on anything that the terminal shows.
    must_repaint: bool,
    reader: Reader,
    last_key: Option<(Key, Duration)>,
    schedule: TickSchedule,
    queries: Queries,
    encoder: FrameEncoder,
    /// When the screen is next to be brought up to date, if it may be out of date.
    redraw_at: Option<Duration>,
    drawn_at: Duration,
    /// The ticks that may still pass before the last frame is out of date.
    held_for: Ticks,
    /// The bell goes with the next frame, so that rings can't pile up on a stalled link.
    bell_is_due: bool,
    /// Since when the terminal has been handed back, if it has.
    left_at: Option<Duration>,
    output: Vec<u8>,
}

impl Session {
    /// Takes the terminal over and draws the first frame, no bigger than `largest`.
    pub fn new(
        mut config: AppConfig,
        capabilities: Capabilities,
        largest: Size,
        now: Duration,
    ) -> Result<Self, MapError> {
        let window = config.size;
        config.size = drawn_size(window, largest);
        config.detected = capabilities.palette;
        let mut session = Self {
            capabilities,
            glyphs: capabilities.palette.glyphs,
            encoder: FrameEncoder::new(config.size)
                .with_console_font(capabilities.has_console_font),
            app: App::new(config)?,
            largest,
            has_margins: false,
            must_repaint: true,
            reader: Reader::default(),
            last_key: None,
            schedule: TickSchedule::new(now),
            queries: Queries::new(capabilities),
            redraw_at: None,
            drawn_at: now,
            held_for: Ticks::ZERO,
            bell_is_due: false,
            left_at: None,
            output: modes::enter(capabilities.input).into_bytes(),
        };
        let glyphs = session.app.palette().glyphs;
        session.queries.before_first_frame(capabilities, glyphs, now, &mut session.output);
        session.resize(window, now);
        session.draw(now);
        session.queries.after_first_frame(session.app.size(), &mut session.output);
        Ok(session)
    }

    /// Chooses what frames are encoded to save. Until then it is bytes.
    pub fn set_economy(&mut self, economy: Economy) {
        self.encoder.backend().set_economy(economy);
    }

    /// Takes the terminal over again after [`leave`](Self::leave).
    pub fn resume(&mut self, window: Size, now: Duration) {
        self.left_at = None;
        self.output.extend(modes::enter(self.capabilities.input).bytes());
        self.queries.mark(now, &mut self.output);
        self.resize(window, now);
        self.draw(now);
    }

    /// Hands the terminal back, and pauses solo play. So that no answer spills into the shell, a
    /// host goes on receiving for as long as there is a [`next_wake`](Self::next_wake).
    pub fn leave(&mut self, now: Duration) {
        self.app.handle(InputEvent::FocusLost);
        self.left_at = Some(now);
        self.output.extend(modes::leave(self.capabilities.input).bytes());
        self.queries.before_leaving(now, &mut self.output);
    }

    pub fn resize(&mut self, window: Size, now: Duration) {
        let size = drawn_size(window, self.largest);
        self.has_margins = window.width > size.width || window.height > size.height;
        self.handle(InputEvent::Resized(size), now);
        // A window that has shrunk and grown again since the last frame has lost cells.
        self.repaint(now);
    }

    /// Takes in bytes from the player's terminal.
    #[cfg_attr(windows, allow(dead_code, reason = "its own console gives events, not bytes"))]
    pub fn receive(&mut self, bytes: &[u8], now: Duration) {
        for received in self.reader.read(bytes, now) {
            self.handle_received(received, now);
        }
    }

    /// Takes in a character from a console that gives events, and not bytes.
    #[cfg(windows)]
    pub fn receive_character(&mut self, typed: char, has_ctrl: bool, now: Duration) {
        if let Some(received) = self.reader.read_character(typed, has_ctrl) {
            self.handle_received(received, now);
        }
    }

    /// Passes on something that the player did.
    pub fn handle(&mut self, event: InputEvent, now: Duration) {
        if self.left_at.is_some() {
            return;
        }
        self.run_ticks(now, now);
        self.held_for = Ticks::ZERO;
        self.app.set_clock(now);
        self.app.handle(event);
        if matches!(event, InputEvent::Key(..)) {
            self.queries.take_key(now, &mut self.output);
        }
        if self.is_fresh_key(event, now) && self.app.is_moving() {
            // The key's tick runs now, a little ahead of its time, so the answer shows at once.
            self.schedule.hurry();
            self.run_ticks(now + TICK, now);
            self.schedule.even_out(now);
        } else if !self.app.is_moving() {
            self.refresh();
        }
    }

    /// Asks for a frame soon, for a host that has changed something in the [`app`](Self::app).
    pub fn refresh(&mut self) {
        self.redraw_at = self.redraw_at.or(Some(self.drawn_at + TICK));
    }

    /// Runs the ticks that are due, and adds a frame to the output if one is due and can go.
    /// Returns what the app wants of the host: to quit, to suspend, or to use the store.
    pub fn advance(&mut self, now: Duration) -> Vec<Request> {
        if let Some(received) = self.reader.expire(now) {
            self.handle_received(received, now);
        }
        if self.left_at.is_none() {
            self.run_ticks(now, now);
        }
        let mut requests = self.app.take_requests();
        requests.retain(|request| !self.carries_out(request, now));
        if self.next_draw().is_some_and(|due| due <= now) {
            self.draw(now);
        }
        requests
    }

    /// When to [`advance`](Self::advance) next, if anything will happen without input.
    pub fn next_wake(&self) -> Option<Duration> {
        if let Some(left_at) = self.left_at {
            return self.queries.goodbye_deadline(left_at);
        }
        let next_frame = self.app.is_moving().then(|| self.schedule.next_frame());
        [next_frame, self.next_draw(), self.reader.deadline()].into_iter().flatten().min()
    }

    /// Bytes for the player's terminal. No frame is added until all of them have been sent.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    pub fn sent(&mut self, count: usize) {
        self.output.drain(..count);
    }

    fn handle_received(&mut self, received: Received, now: Duration) {
        match received {
            Received::Event(event) => self.handle(event, now),
            Received::Remapped { typed, base, action } => {
                self.handle(InputEvent::Key(self.app.key_for(typed, base), action), now);
            }
            Received::Answer(answer) => self.take_answer(&answer, now),
        }
    }

    fn take_answer(&mut self, answer: &Answer, now: Duration) {
        self.queries.take_answer(answer, now);
        self.update_glyphs(now);
    }

    fn update_glyphs(&mut self, now: Duration) {
        let glyphs = self.queries.glyph_probe.glyphs();
        if mem::replace(&mut self.glyphs, glyphs) != glyphs {
            self.app.detect(Palette { glyphs, ..self.capabilities.palette });
            // Glyphs that the terminal misread may have landed anywhere.
            self.must_repaint |= glyphs == GlyphMode::Ascii;
            self.redraw_at = Some(now);
        }
    }

    /// Auto-repeat is not worth an extra frame.
    fn is_fresh_key(&mut self, event: InputEvent, now: Duration) -> bool {
        let InputEvent::Key(key, KeyAction::Typed | KeyAction::Pressed) = event else {
            return false;
        };
        self.last_key
            .replace((key, now))
            .is_none_or(|(last, at)| last != key || now > at + TICK * REPEAT_GAP.0)
    }

    fn run_ticks(&mut self, due_by: Duration, now: Duration) {
        if !self.app.is_moving() {
            return self.schedule.rest(now);
        }
        self.schedule.set_frame_rate(self.app.settings().fps.into());
        let (ticks, completes_a_frame) = self.schedule.take_ticks(due_by);
        (0..ticks).for_each(|_| self.app.tick());
        self.held_for = self.held_for - Ticks(ticks);
        if completes_a_frame {
            self.queries.glyph_probe.count_frame(self.redraw_at.is_some_and(|due| due < now));
            self.update_glyphs(now);
        }
        if completes_a_frame && self.held_for == Ticks::ZERO || !self.app.is_moving() {
            self.redraw_at = Some(now);
        }
    }

    fn carries_out(&mut self, request: &Request, now: Duration) -> bool {
        match request {
            Request::Repaint => self.repaint(now),
            Request::Bell => self.bell_is_due = true,
            _ => return false,
        }
        true
    }

    fn repaint(&mut self, now: Duration) {
        self.must_repaint = true;
        self.redraw_at = Some(now);
    }

    fn next_draw(&self) -> Option<Duration> {
        let due = self.redraw_at.filter(|_| self.output.is_empty() && self.left_at.is_none())?;
        Some(self.queries.held_until().map_or(due, |deadline| deadline.max(due)))
    }

    fn draw(&mut self, now: Duration) {
        (self.redraw_at, self.drawn_at) = (None, now);
        if mem::take(&mut self.must_repaint) {
            self.encoder.backend().set_window_larger(self.has_margins);
            self.encoder.backend().invalidate();
            if self.has_margins {
                self.output.extend(modes::clear().bytes());
            }
        }
        self.held_for = self.encoder.encode(&self.app, &mut self.output);
        if mem::take(&mut self.bell_is_due) {
            self.output.push(modes::BELL);
        }
        if !self.output.is_empty() {
            self.queries.send(now, &mut self.output);
        }
    }
}

/// What a server needs, to tell a player who is idle or cut off from one who is still there.
#[cfg(feature = "serve")]
impl Session {
    pub fn last_key_at(&self) -> Option<Duration> {
        self.last_key.map(|(_, at)| at)
    }

    /// Asks the terminal for an answer, and says whether it is one that gives any.
    pub fn ping(&mut self, now: Duration) -> bool {
        if self.queries.has_answered() && self.output.is_empty() {
            self.queries.mark(now, &mut self.output);
        }
        self.queries.has_answered()
    }

    /// Like [`receive`](Self::receive), for bytes so late that their keys would do harm.
    pub fn receive_only_answers(&mut self, bytes: &[u8], now: Duration) {
        for received in self.reader.read(bytes, now) {
            if let Received::Answer(answer) = received {
                self.take_answer(&answer, now);
            }
        }
    }
}

fn drawn_size(window: Size, largest: Size) -> Size {
    let window = if window == Size::ZERO { USUAL_SIZE } else { window };
    Size::new(window.width.min(largest.width), window.height.min(largest.height))
}
