//! Turns the bytes that a terminal sends into keys, pointer moves and answers to our queries.

mod sequences;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Position;
use termina::escape::csi::{Csi, Cursor, Device};
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyEventState, Modifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use termina::{Event, Parser};
use tuicade_engine::KeyAction;

use self::sequences::Sequences;
use crate::app::{InputEvent, Key};

/// One thing that a terminal said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    Event(InputEvent),
    /// The answer to a query for the cursor's position.
    Cursor(Position),
    /// The answer to a query for the terminal's attributes.
    Attributes,
}

/// Reads one terminal's input, however it is split up.
#[derive(Debug, Default)]
pub struct Reader {
    sequences: Sequences,
    meanings: Meanings,
}

impl Reader {
    pub fn read(&mut self, bytes: &[u8], now: Duration) -> Vec<Received> {
        let mut reports = Vec::new();
        for &byte in bytes {
            self.sequences.push(byte, now, &mut |whole| reports.extend(self.meanings.of(whole)));
        }
        reports
    }

    /// When to call [`expire`](Self::expire), if nothing more arrives first.
    pub fn deadline(&self) -> Option<Duration> {
        self.sequences.deadline()
    }

    /// Gives up waiting for the rest of a sequence, which turns a lone Esc into a key.
    pub fn expire(&mut self, now: Duration) -> Option<Received> {
        let mut received = None;
        self.sequences.expire(now, &mut |whole| received = self.meanings.of(whole));
        received
    }
}

#[derive(Debug, Default)]
struct Meanings {
    parser: Parser,
    /// We ask every terminal for releases, and believe in them once one has come.
    reports_releases: bool,
}

impl Meanings {
    fn of(&mut self, sequence: &[u8]) -> Option<Received> {
        // The parser gives up on these at once, and would read the rest as typing.
        if matches!(sequence, [b'\x1b', b'[', b' '..=b'/' | b':' | b';' | b'=' | b'>', ..]) {
            return None;
        }
        self.parser.parse(sequence, false);
        let Some(event) = self.parser.pop() else {
            // It may be waiting for more of a sequence that it does not know.
            self.parser = Parser::default();
            return None;
        };
        match event {
            Event::Key(key) => self.key(key).map(Received::Event),
            Event::Mouse(mouse) => pointer(mouse).map(Received::Event),
            Event::FocusOut => Some(Received::Event(InputEvent::FocusLost)),
            Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { line, col })) => {
                Some(Received::Cursor(Position::new(col.get_zero_based(), line.get_zero_based())))
            }
            Event::Csi(Csi::Device(Device::DeviceAttributes(()))) => Some(Received::Attributes),
            _ => None,
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<InputEvent> {
        self.reports_releases |= event.kind != KeyEventKind::Press;
        let action = match event.kind {
            KeyEventKind::Press if self.reports_releases => KeyAction::Pressed,
            KeyEventKind::Press => KeyAction::Typed,
            KeyEventKind::Repeat => KeyAction::Repeated,
            KeyEventKind::Release => KeyAction::Released,
        };
        let key = match event.code {
            KeyCode::Char(letter) => character(letter, event)?,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            KeyCode::Escape => Key::Esc,
            KeyCode::Tab | KeyCode::BackTab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            _ => return None,
        };
        Some(InputEvent::Key(key, action))
    }
}

fn character(letter: char, event: KeyEvent) -> Option<Key> {
    if event.modifiers.contains(Modifiers::CONTROL) {
        return match letter.to_ascii_lowercase() {
            'h' => Some(Key::Backspace),
            'j' => Some(Key::Enter),
            letter => letter.is_ascii_lowercase().then_some(Key::Ctrl(letter)),
        };
    }
    // The kitty protocol names the key, and leaves its case to us.
    let is_capital = event.modifiers.contains(Modifiers::SHIFT)
        || event.state.contains(KeyEventState::CAPS_LOCK);
    let letter = if is_capital { letter.to_uppercase().next()? } else { letter };
    (!letter.is_control()).then_some(Key::Char(letter))
}

fn pointer(mouse: MouseEvent) -> Option<InputEvent> {
    let place = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(InputEvent::Clicked(place)),
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(InputEvent::PointerMoved(place)),
        _ => None,
    }
}
