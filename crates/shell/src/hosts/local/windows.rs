//! A Windows console, whose input comes as crossterm's events and not as bytes.

use std::env;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::{execute, terminal as mode};
use ratatui::layout::{Position, Size};
use tuicade_engine::KeyAction;

use super::Leaving;
use crate::app::{InputEvent, Key};
use crate::session::Session;

/// Windows sets neither of these, but its consoles have what they would promise.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().or_else(|| match name {
        "TERM" => Some("xterm-256color".into()),
        "LANG" => Some("C.UTF-8".into()),
        _ => None,
    })
}

pub fn size() -> Size {
    mode::size().map_or(Size::ZERO, Size::from)
}

pub struct Console {
    is_taken: bool,
    is_gone: bool,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other(super::NO_TERMINAL));
        }
        Ok(Self { is_taken: false, is_gone: false })
    }

    pub fn is_taken(&self) -> bool {
        self.is_taken
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub fn take(&mut self) -> io::Result<()> {
        mode::enable_raw_mode()?;
        self.is_taken = true;
        execute!(io::stdout(), EnableMouseCapture)
    }

    pub fn release(&mut self) {
        self.is_taken = false;
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = mode::disable_raw_mode();
    }

    pub fn write(&mut self, session: &mut Session) {
        // Here a line feed would also return the cursor, and answers would arrive as typing.
        let text = String::from_utf8_lossy(session.output()).replace('\n', "\x1bD");
        let text = text.replace(crate::session::MARK_QUERY, "");
        let mut out = io::stdout().lock();
        self.is_gone |= out.write_all(text.as_bytes()).and_then(|()| out.flush()).is_err();
        session.sent(session.output().len());
    }

    pub fn wait(
        &mut self,
        session: &mut Session,
        started: Instant,
        until: Option<Duration>,
    ) -> io::Result<Option<Leaving>> {
        if until.map_or(Ok(true), |until| event::poll(until.saturating_sub(started.elapsed())))? {
            match event::read()? {
                Event::Resize(..) => session.resize(size(), started.elapsed()),
                event => {
                    if let Some(signal) = signal(&event) {
                        session.handle(signal, started.elapsed());
                    }
                }
            }
        }
        Ok(self.is_gone.then_some(Leaving::ForGood))
    }

    /// There are no jobs to stop, so Ctrl-Z only pauses.
    pub fn suspend(&mut self) -> Leaving {
        if self.is_gone { Leaving::ForGood } else { Leaving::ForNow }
    }

    #[expect(clippy::unused_self, reason = "only Unix has signals to die of")]
    pub fn obey_signal(&self) {}
}

fn signal(event: &Event) -> Option<InputEvent> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => {
            Some(InputEvent::Key(typed(key)?, KeyAction::Typed))
        }
        Event::Mouse(mouse) => {
            let place = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(InputEvent::Clicked(place)),
                MouseEventKind::Moved => Some(InputEvent::PointerMoved(place)),
                _ => None,
            }
        }
        Event::FocusLost => Some(InputEvent::FocusLost),
        _ => None,
    }
}

fn typed(key: &KeyEvent) -> Option<Key> {
    Some(match key.code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}
