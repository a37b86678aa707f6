//! What screens want done outside themselves: requests to the host, sounds and a notice.

use std::mem;

use tuicade_engine::Ticks;
use tuicade_engine::text::sanitized;

use crate::app::{Audio, Request, StoreRequest, UiSound};

/// A notice stays for long enough to be noticed, and then to be read.
const TIME_TO_NOTICE: Ticks = Ticks::secs(2);
const TIME_PER_LETTER: Ticks = Ticks(4);

#[derive(Default)]
pub struct Outbox {
    pub audio: Audio,
    requests: Vec<Request>,
    /// A line for the player over whichever screen is showing, and how long it has left.
    notice: Option<(String, Ticks)>,
}

impl Outbox {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn ask_store(&mut self, request: StoreRequest) {
        self.ask(Request::Store(request));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    pub fn play_sound(&mut self, sound: UiSound) {
        self.audio.play_sound(sound);
    }

    pub fn notify(&mut self, text: &str) {
        let life = TIME_TO_NOTICE + TIME_PER_LETTER * text.chars().count() as u32;
        self.notice = Some((sanitized(text), life));
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Counts one tick off the notice's life.
    pub fn age_notice(&mut self) {
        self.notice.take_if(|(_, life)| {
            *life = *life - Ticks::ONE;
            *life == Ticks::ZERO
        });
    }
}
