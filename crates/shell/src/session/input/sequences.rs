//! Cuts a stream of bytes into whole characters and escape sequences.
//!
//! termina says what a sequence means, but given the raw stream it would buffer an unfinished one
//! without limit, and spill the tail of an unknown one as keys. Here every state ends, by a byte
//! or by the clock, and what is too long to matter is dropped as it comes.

use std::time::Duration;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// `ESC [` and `ESC O` as single bytes, from a terminal in 8-bit mode.
const CSI: u8 = 0x9b;
const SS3: u8 = 0x8f;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Longer than any key, mouse report or answer that we have a use for.
const LONGEST: usize = 128;
/// An Esc with nothing after it for this long is the Esc key.
const LONE_ESC: Duration = Duration::from_millis(50);
/// Anything else that is left unfinished for this long is forgotten.
const UNFINISHED: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Between,
    /// Inside a UTF-8 character.
    Character,
    Escape,
    /// Esc was taken for the key, but a slow link may yet bring the rest of a sequence.
    AfterLoneEsc,
    /// After `ESC [`, until a final byte.
    Control,
    /// After `ESC O`, until a byte that is no parameter.
    SingleShift,
    /// This many more bytes end the sequence, whatever they are.
    Fixed(u8),
    /// Inside a control string, which is passed on without its terminator.
    String,
    /// After an Esc inside a string.
    StringEnd,
    /// Inside a paste, having seen this much of its end.
    Paste(usize),
}

#[derive(Debug, Default)]
pub struct Sequences {
    state: State,
    bytes: Vec<u8>,
    /// When the present sequence began, or a paste last grew.
    since: Duration,
}

impl Sequences {
    /// Takes one byte, and hands `whole` whatever that completes.
    pub fn push(&mut self, byte: u8, now: Duration, whole: &mut impl FnMut(&[u8])) {
        self.state = match (self.state, byte) {
            (State::Paste(seen), _) => self.paste(seen, byte, now),
            (State::Escape | State::StringEnd | State::AfterLoneEsc, b'[') => {
                self.keep(byte, State::Control)
            }
            (State::Escape | State::StringEnd, b'O') | (State::SingleShift, b'0'..=b'9' | b';') => {
                self.keep(byte, State::SingleShift)
            }
            (State::Escape, b']' | b'P' | b'_' | b'^' | b'X') | (State::String, b' '..) => {
                self.keep(byte, State::String)
            }
            (State::String, ESC) => {
                whole(&self.bytes);
                self.begin(byte, now, whole);
                State::StringEnd
            }
            (State::String, BEL) => {
                whole(&self.bytes);
                State::Between
            }
            (State::StringEnd, b'\\') => State::Between,
            (State::Escape | State::StringEnd, _) => {
                whole(&[ESC]);
                self.begin(byte, now, whole)
            }
            // The oldest form of mouse report, and the Linux console's function keys.
            (State::Control, b'M') if self.bytes.len() == 2 => self.keep(byte, State::Fixed(3)),
            (State::Control, b'[') if self.bytes.len() == 2 => self.keep(byte, State::Fixed(1)),
            (State::Control, b' '..=b'?') => self.keep(byte, State::Control),
            (State::Control, b'@'..=b'~') | (State::Fixed(1) | State::SingleShift, b' '..) => {
                self.finish(byte, whole)
            }
            (State::Fixed(left), b' '..) => self.keep(byte, State::Fixed(left - 1)),
            (State::Character, 0x80..0xc0) => {
                if self.bytes.len() + 1 < self.bytes[0].leading_ones() as usize {
                    self.keep(byte, State::Character)
                } else {
                    self.finish(byte, whole)
                }
            }
            _ => self.begin(byte, now, whole),
        };
    }

    /// When [`expire`](Self::expire) next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.state {
            State::Between => None,
            State::Escape => Some(self.since + LONE_ESC),
            _ => Some(self.since + UNFINISHED),
        }
    }

    /// Gives up on whatever has waited too long for its end.
    pub fn expire(&mut self, now: Duration, whole: &mut impl FnMut(&[u8])) {
        while self.deadline().is_some_and(|deadline| now >= deadline) {
            self.state = if self.state == State::Escape {
                whole(&[ESC]);
                State::AfterLoneEsc
            } else {
                State::Between
            };
        }
    }

    fn begin(&mut self, byte: u8, now: Duration, whole: &mut impl FnMut(&[u8])) -> State {
        self.bytes.clear();
        self.since = now;
        match byte {
            ESC => self.keep(byte, State::Escape),
            CSI | SS3 => {
                self.bytes.extend([ESC, byte - 0x40]);
                if byte == CSI { State::Control } else { State::SingleShift }
            }
            0xc0.. => self.keep(byte, State::Character),
            _ => self.finish(byte, whole),
        }
    }

    fn keep(&mut self, byte: u8, next: State) -> State {
        if self.bytes.len() < LONGEST {
            self.bytes.push(byte);
        }
        next
    }

    fn finish(&mut self, byte: u8, whole: &mut impl FnMut(&[u8])) -> State {
        self.bytes.push(byte);
        if self.bytes == PASTE_START {
            return State::Paste(0);
        }
        if self.bytes.len() <= LONGEST {
            whole(&self.bytes);
        }
        State::Between
    }

    fn paste(&mut self, seen: usize, byte: u8, now: Duration) -> State {
        self.since = now;
        match if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == ESC) } {
            all if all == PASTE_END.len() => State::Between,
            seen => State::Paste(seen),
        }
    }
}
