//! Turns the bytes that a terminal sends into keys, pointer moves and answers to our queries.

mod keyboard;
mod layouts;
mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Position;
use termina::escape::csi::{Csi, Cursor, Device};
use termina::event::{MouseButton, MouseEvent, MouseEventKind};
use termina::{Event, Parser};
use tuicade_engine::KeyAction;

use self::keyboard::Keyboard;
use self::sequences::Sequences;
use crate::app::InputEvent;

/// One thing that a terminal sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Received {
    Event(InputEvent),
    /// A key that types `typed` in the player's layout, and `base` on a US keyboard.
    Remapped {
        typed: char,
        base: char,
        action: KeyAction,
    },
    Answer(Answer),
}

/// A terminal's answer to a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The cursor's position (CPR).
    Cursor(Position),
    /// Primary device attributes (DA1).
    Attributes,
    /// "No malfunction" (DSR 5).
    Status,
    /// Its name and version (XTVERSION).
    Version(String),
}

/// Reads one terminal's input, however it is split up.
#[derive(Debug, Default)]
pub struct Reader {
    sequences: Sequences,
    decoder: Decoder,
}

impl Reader {
    pub fn read(&mut self, bytes: &[u8], now: Duration) -> Vec<Received> {
        let mut received = Vec::new();
        for &byte in bytes {
            self.sequences
                .push(byte, now, &mut |whole| received.extend(self.decoder.decode(whole)));
        }
        received
    }

    /// Reads a character that came as an event, and not as bytes.
    #[cfg(windows)]
    pub fn read_character(&mut self, typed: char, has_ctrl: bool) -> Option<Received> {
        self.decoder.keyboard.character(typed, None, has_ctrl, KeyAction::Typed)
    }

    /// When to call [`expire`](Self::expire), if nothing more arrives first.
    pub fn deadline(&self) -> Option<Duration> {
        self.sequences.deadline()
    }

    /// Gives up waiting for the rest of a sequence, which turns a lone Esc into a key.
    pub fn expire(&mut self, now: Duration) -> Option<Received> {
        let mut received = None;
        self.sequences.expire(now, &mut |whole| received = self.decoder.decode(whole).pop());
        received
    }
}

/// Says what a whole sequence means.
#[derive(Debug, Default)]
struct Decoder {
    parser: Parser,
    keyboard: Keyboard,
}

impl Decoder {
    fn decode(&mut self, sequence: &[u8]) -> Vec<Received> {
        let sequence = &*keyboard::canonical(sequence);
        let received = match sequence {
            b"\x1b[0n" => Some(Received::Answer(Answer::Status)),
            [0x1b, b'P', b'>', b'|', version @ ..] => {
                Some(Received::Answer(Answer::Version(String::from_utf8_lossy(version).into())))
            }
            // termina gives up part way through these, and would read the rest as typing.
            [0x1b, b'[', b' '..=b'/' | b':' | b';' | b'=' | b'>', ..]
            | [0x1b, b'O', _, _, ..]
            | [0x1b, b']' | b'P' | b'_' | b'^' | b'X', ..] => None,
            _ => match self.parse(sequence) {
                Some(Event::Key(key)) => return self.keyboard.read(key, sequence),
                event => event.as_ref().and_then(other_event),
            },
        };
        Vec::from_iter(received)
    }

    fn parse(&mut self, sequence: &[u8]) -> Option<Event> {
        self.parser.parse(sequence, false);
        self.parser.pop().or_else(|| {
            // It may be waiting for more of a sequence that it does not know.
            self.parser = Parser::default();
            None
        })
    }
}

fn other_event(event: &Event) -> Option<Received> {
    Some(match event {
        Event::Mouse(mouse) => Received::Event(pointer(*mouse)?),
        Event::FocusOut => Received::Event(InputEvent::FocusLost),
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { line, col })) => Received::Answer(
            Answer::Cursor(Position::new(col.get_zero_based(), line.get_zero_based())),
        ),
        Event::Csi(Csi::Device(Device::DeviceAttributes(()))) => {
            Received::Answer(Answer::Attributes)
        }
        _ => return None,
    })
}

fn pointer(mouse: MouseEvent) -> Option<InputEvent> {
    let place = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(InputEvent::Clicked(place)),
        MouseEventKind::Drag(MouseButton::Left) => Some(InputEvent::Dragged(place)),
        MouseEventKind::Up(MouseButton::Left) => Some(InputEvent::Dropped),
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(InputEvent::PointerMoved(place)),
        _ => None,
    }
}
