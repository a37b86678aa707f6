//! What is special to a Windows console: its input comes as crossterm's events, and not as bytes.

use std::io::{self, Write};
use std::os::windows::io::AsRawHandle;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;
use tuicade_engine::KeyAction;
use windows_sys::Win32::System::Console::{
    FOCUS_EVENT, INPUT_RECORD, SetConsoleCtrlHandler, WriteConsoleInputW,
};
use windows_sys::core::BOOL;

use super::{Leaving, console};
use crate::app::{InputEvent, Key};
use crate::session::{Capabilities, InputForm, Session};

/// Set by Ctrl-Break, and when the window is closed.
static MUST_QUIT: AtomicBool = AtomicBool::new(false);

pub fn capabilities() -> Option<Capabilities> {
    // Windows sets no TERM, but its consoles have all that this one promises.
    let default = |name: &str| (name == "TERM").then(|| "xterm-256color".into());
    let found = Capabilities::detect(|name| env::var(name).ok().or_else(|| default(name)))?;
    let found = Capabilities { input: InputForm::Events, remote_multiplexer: None, ..found };
    crossterm::ansi_support::supports_ansi().then_some(found)
}

pub struct Platform;

#[expect(clippy::unused_self, reason = "the signatures are Unix's")]
impl Platform {
    #[expect(unsafe_code, reason = "the safe wrappers let a closing window kill us before we save")]
    pub fn new() -> io::Result<Self> {
        // SAFETY: the handler has the signature that Windows calls, and may run on any thread.
        match unsafe { SetConsoleCtrlHandler(Some(ask_to_quit), true.into()) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self),
        }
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
        Ok(MUST_QUIT.swap(false, Ordering::Relaxed).then_some(Leaving::Quit))
    }

    /// There are no jobs to stop, so Ctrl-Z only pauses.
    pub fn suspend(&mut self) -> bool {
        true
    }

    pub fn raise_fatal_signal(&self) {}
}

/// Windows calls this on a new thread. If the window is closing, it ends the process as soon as
/// this returns, or else after five seconds. So this waits for the main thread to save and exit.
#[expect(unsafe_code, reason = "crossterm has no way to wake its own wait")]
extern "system" fn ask_to_quit(_cause: u32) -> BOOL {
    MUST_QUIT.store(true, Ordering::Relaxed);
    let wake_up = INPUT_RECORD { EventType: FOCUS_EVENT as u16, ..INPUT_RECORD::default() };
    let (input, mut written) = (io::stdin().as_raw_handle(), 0);
    // SAFETY: both pointers are to live values, and the count is of the one record.
    unsafe { WriteConsoleInputW(input, &raw const wake_up, 1, &raw mut written) };
    loop {
        thread::park();
    }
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
