//! What is special to a Windows console: its input comes as crossterm's events, and not as bytes.

use std::env;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;
use tuicade_engine::KeyAction;

use super::{Leaving, console};
use crate::app::{InputEvent, Key};
use crate::session::{Capabilities, InputForm, Session};

pub fn capabilities() -> Option<Capabilities> {
    // Windows sets no TERM, but its consoles have all that this one promises.
    let default = |name: &str| (name == "TERM").then(|| "xterm-256color".into());
    let found = Capabilities::detect(|name| env::var(name).ok().or_else(|| default(name)))?;
    let found = Capabilities { input: InputForm::Events, remote_multiplexer: None, ..found };
    crossterm::ansi_support::supports_ansi().then_some(found)
}

pub struct Platform;

#[expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "the signatures are Unix's")]
impl Platform {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn set_up(&self) -> io::Result<()> {
        execute!(io::stdout(), EnableMouseCapture)
    }

    pub fn restore(&self) {
        _ = execute!(io::stdout(), DisableMouseCapture);
    }

    pub fn write(bytes: &[u8]) -> io::Result<usize> {
        // Here a line feed would also return the cursor.
        let text = String::from_utf8_lossy(bytes).replace('\n', "\x1bD");
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map(|()| bytes.len())
    }

    pub fn wait(
        &mut self,
        session: &mut Session,
        started: Instant,
        timeout: Option<Duration>,
    ) -> io::Result<Option<Leaving>> {
        if timeout.map_or(Ok(true), event::poll)? {
            pass_on(&event::read()?, session, started.elapsed());
        }
        Ok(None)
    }

    /// There are no jobs to stop, so Ctrl-Z only pauses.
    pub fn suspend(&mut self) -> bool {
        true
    }

    pub fn raise_fatal_signal(&self) {}
}

fn pass_on(event: &Event, session: &mut Session, now: Duration) {
    match *event {
        Event::Resize(..) => session.resize(console::size(), now),
        Event::Key(KeyEvent {
            code: KeyCode::Char(typed),
            kind: KeyEventKind::Press,
            modifiers,
            ..
        }) => {
            // AltGr comes as Ctrl with Alt.
            let has_ctrl = modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
            session.receive_character(typed, has_ctrl, now);
        }
        _ => input_event(event).into_iter().for_each(|event| session.handle(event, now)),
    }
}

fn input_event(event: &Event) -> Option<InputEvent> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => {
            Some(InputEvent::Key(named_key(key.code)?, KeyAction::Typed))
        }
        Event::Mouse(mouse) => {
            let place = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(InputEvent::Clicked(place)),
                MouseEventKind::Drag(MouseButton::Left) => Some(InputEvent::Dragged(place)),
                MouseEventKind::Up(MouseButton::Left) => Some(InputEvent::Dropped),
                MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                    Some(InputEvent::PointerMoved(place))
                }
                _ => None,
            }
        }
        Event::FocusLost => Some(InputEvent::FocusLost),
        _ => None,
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}
