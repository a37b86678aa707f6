//! A program in a terminal window: a pseudo-terminal with an emulator on the other end.

use std::ffi::OsStr;
use std::io::{ErrorKind, Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const TUICADE: &str = env!("CARGO_BIN_EXE_tuicade");

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";

// Text that only one screen has.
pub const MENU: &str = "Try next";
pub const OPENING: &str = "Any key skips";
pub const PLAYING: &str = "P pause";
pub const PAUSED: &str = "Paused";

/// Only a program that has hung takes this long, however busy the machine.
const HANG: Duration = Duration::from_mins(1);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Repeats `attempt` until it gives something, or fails with `complaint` after [`HANG`].
#[track_caller]
#[cfg_attr(not(feature = "serve"), allow(dead_code))]
pub fn eventually<T>(complaint: impl Fn() -> String, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(done) = attempt() {
            return done;
        }
        assert!(started.elapsed() < HANG, "{}", complaint());
        thread::sleep(POLL_INTERVAL);
    }
}

/// A program that is about to open in an 80x24 xterm, with an empty home folder.
pub struct Launch {
    command: Command,
    size: (u16, u16),
    home: TempDir,
}

impl Launch {
    /// `tuicade` with these arguments, separated by spaces.
    pub fn tuicade(arguments: &str) -> Self {
        Self::new(TUICADE, arguments.split_whitespace())
    }

    pub fn new(
        program: impl AsRef<OsStr>,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = Command::new(program);
        command.args(arguments).env_clear().env("HOME", home.path());
        command.env("PATH", env::var_os("PATH").unwrap_or_default());
        command.envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")]);
        // There is no such file, which keeps tests off the machine's own speakers.
        command.env("ALSA_CONFIG_PATH", home.path().join("alsa.conf"));
        Self { command, size: (80, 24), home }
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { size: (columns, rows), ..self }
    }

    pub fn open(self) -> Window {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        let (columns, rows) = self.size;
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let line_before = line_settings(&pts);
        let child =
            pty_process::blocking::Command::from(self.command).spawn_borrowed(&pts).unwrap();
        Window {
            pty: Some(pty),
            pts,
            child,
            emulator: vt100::Parser::new_with_callbacks(
                side(rows),
                side(columns),
                0,
                <_>::default(),
            ),
            line_before,
            is_answering: true,
            skips_opening: true,
            output: Vec::new(),
            _home: self.home,
        }
    }
}

/// Nothing is read from the program except while one of the waiting methods runs. The program is
/// killed when this is dropped.
pub struct Window {
    pty: Option<Pty>,
    pts: Pts,
    child: Child,
    emulator: vt100::Parser<Answers>,
    line_before: String,
    /// While this is false, answers to the program's queries are held back.
    pub is_answering: bool,
    /// Whether to press a key on seeing the opening of a first start.
    pub skips_opening: bool,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    _home: TempDir,
}

impl Window {
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Each cell's text and colours, or its top and bottom colours however they were drawn.
    pub fn picture(&self) -> Vec<(String, vt100::Color, vt100::Color)> {
        let (rows, columns) = self.screen().size();
        let places = (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |x| (row, x)));
        let cells = places.filter_map(|(row, column)| self.screen().cell(row, column));
        let look = |cell: &vt100::Cell| match (cell.contents(), cell.fgcolor(), cell.bgcolor()) {
            ("" | " ", _, solid) | ("█", solid, _) => (String::new(), solid, solid),
            ("▀", top, bottom) | ("▄", bottom, top) => (String::new(), top, bottom),
            (text, ink, paper) => (text.into(), ink, paper),
        };
        cells.map(look).collect()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Types `keys`, and keeps reading if the program is slow to take them.
    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        let (mut keys, started) = (keys.as_ref(), Instant::now());
        while let (Some(pty), false) = (&mut self.pty, keys.is_empty()) {
            match pty.write(keys) {
                Ok(count) => keys = &keys[count..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    assert!(started.elapsed() < HANG, "the program has stopped reading");
                    self.read(Duration::from_micros(100));
                }
                Err(error) => panic!("can't type: {error}"),
            }
        }
    }

    /// Waits for `text`, and clicks on it.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.wait_for(text);
        let place = self.text().lines().zip(1..).find_map(|(row, y)| {
            Some(format!("{};{y}", row[..row.find(text)?].chars().count() + 1))
        });
        self.press(format!("\x1b[<0;{}M", place.unwrap()));
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.set_size(side(rows), side(columns));
        self.pty.as_ref().unwrap().resize(pty_process::Size::new(rows, columns)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Takes the terminal away, as closing the window does.
    pub fn hang_up(&mut self) {
        self.pty = None;
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.text().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !is_so(self) {
            let has_ended = self.exit_status().is_some();
            let is_over = !self.exchange(POLL_INTERVAL) && has_ended && !is_so(self);
            assert!(!is_over && started.elapsed() < HANG, "never saw {what}:\n{}", self.text());
        }
    }

    /// Keeps the terminal running for a while.
    pub fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.exchange(left);
        }
    }

    /// Waits for the program to end, and reads the last of its output.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the program end", |window| window.exit_status().is_some());
        while self.exchange(POLL_INTERVAL) {}
        self.child.wait().unwrap()
    }

    /// Checks that the shell would find the terminal as it left it, with nothing typed.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.attributes_formatted(), "\x1b[m");
        let count = |code: &str| String::from_utf8_lossy(&self.output).matches(code).count();
        for (on, off) in [("[>31u", "[<1u"), ("[?1004h", "[?1004l"), ("[?7l", "[?7h")] {
            assert_eq!(count(on), count(off), "{on} is not undone");
        }
        assert_eq!(line_settings(&self.pts), self.line_before);
        self.press("\n");
        let mut line = [0; 256];
        let length = rustix::io::read(&self.pts, &mut line).unwrap();
        assert_eq!(String::from_utf8_lossy(&line[..length]), "\n", "input spilled into the shell");
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    /// Reads and answers once, and says whether anything came within `timeout`.
    fn exchange(&mut self, timeout: Duration) -> bool {
        let has_read = self.read(timeout);
        if self.skips_opening && self.is_answering && has_read && self.text().contains(OPENING) {
            self.skips_opening = false;
            self.press("\t");
        }
        if self.is_answering {
            let answers = mem::take(&mut self.emulator.callbacks_mut().0);
            self.press(answers);
        }
        has_read
    }

    fn read(&mut self, timeout: Duration) -> bool {
        let mut watched: Vec<_> =
            self.pty.iter().map(|pty| PollFd::new(pty, PollFlags::IN)).collect();
        let _ = poll(&mut watched, Timespec::try_from(timeout).ok().as_ref());
        let mut bytes = [0; 8192];
        let count = self.pty.as_mut().and_then(|pty| pty.read(&mut bytes).ok()).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What a plain xterm would say to the queries so far.
#[derive(Default)]
struct Answers(String);

impl vt100::Callbacks for Answers {
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        command: char,
    ) {
        let (row, column) = screen.cursor_position();
        let answer = match (prefix, parameters, command) {
            (None, _, 'c') => "\x1b[?62;22c".into(),
            (None, [[6]], 'n') => format!("\x1b[{};{}R", row + 1, column + 1),
            _ => return,
        };
        self.0 += &answer;
    }
}

/// The emulator needs at least a cell, though a pseudo-terminal may claim to have none.
fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}

fn line_settings(pts: &Pts) -> String {
    format!("{:?} {:?}", rustix::termios::tcgetattr(pts), rustix::fs::fcntl_getfl(pts))
}
