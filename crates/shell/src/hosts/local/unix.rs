//! A Unix terminal: raw bytes both ways, and signals, all waited for in one `poll`.

use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};
use std::{env, io};

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;
use rustix::process::{self, getpgrp, getsid};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, OptionalActions, QueueSelector, Termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Leaving;
use crate::app::InputEvent;
use crate::session::Session;

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok()
}

pub fn size() -> Size {
    termios::tcgetwinsize(stdout()).map_or(Size::ZERO, |size| Size::new(size.ws_col, size.ws_row))
}

/// The terminal's settings as they were found.
struct Found {
    line: Termios,
    flags: OFlags,
}

pub struct Console {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// Set while the terminal is ours.
    found: Option<Found>,
    is_gone: bool,
    fatal_signal: Option<i32>,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        // A background job stops here, before it can take the shell's settings for the usual ones.
        termios::tcdrain(stdin())?;
        let (read, write) = UnixStream::pair()?;
        let watched = FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        Ok(Self { signals, found: None, is_gone: false, fatal_signal: None })
    }

    pub fn is_taken(&self) -> bool {
        self.found.is_some()
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Makes input raw, and output non-blocking so that a stalled terminal can't stall the game.
    pub fn take(&mut self) -> io::Result<()> {
        let found = match self.found.take() {
            Some(found) => found,
            None => Found { line: termios::tcgetattr(stdin())?, flags: fcntl_getfl(stdout())? },
        };
        let (mut raw, flags) = (found.line.clone(), found.flags);
        self.found = Some(found);
        raw.make_raw();
        termios::tcsetattr(stdin(), OptionalActions::Now, &raw)?;
        Ok(fcntl_setfl(stdout(), flags | OFlags::NONBLOCK)?)
    }

    pub fn release(&mut self) {
        // These fail only when there is no terminal left to put back.
        if let Some(Found { line, flags }) = self.found.take() {
            let _ = fcntl_setfl(stdout(), flags);
            let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
            let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &line);
        }
    }

    /// Writes as much as the terminal will take without waiting.
    pub fn write(&mut self, session: &mut Session) {
        if !session.output().is_empty() {
            match rustix::io::write(stdout(), session.output()) {
                Ok(count) => session.sent(count),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Err(_) => self.is_gone = true,
            }
        }
    }

    /// Sleeps until `until` after `started`, or until something happens, and passes that on.
    pub fn wait(
        &mut self,
        session: &mut Session,
        started: Instant,
        until: Option<Duration>,
    ) -> io::Result<Option<Leaving>> {
        let mut watched = [
            PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::from_borrowed_fd(stdout(), PollFlags::OUT),
        ];
        let count = if session.output().is_empty() { 2 } else { 3 };
        let left = until.map(|until| until.saturating_sub(started.elapsed()));
        let timeout = left.and_then(|left| Timespec::try_from(left).ok());
        if !self.is_gone {
            match poll(&mut watched[..count], timeout.as_ref()) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let [has_input, has_signals, _] = watched.map(|fd| !fd.revents().is_empty());
        if has_input {
            self.read(session, started.elapsed());
        }
        let leaving =
            if has_signals { self.take_signals(session, started.elapsed())? } else { None };
        Ok(if self.is_gone { Some(Leaving::ForGood) } else { leaving })
    }

    fn read(&mut self, session: &mut Session, now: Duration) {
        let mut bytes = [0; 4096];
        match rustix::io::read(stdin(), &mut bytes) {
            Ok(count @ 1..) => session.receive(&bytes[..count], now),
            Err(Errno::AGAIN | Errno::INTR) => {}
            Ok(0) | Err(_) => self.is_gone = true,
        }
    }

    fn take_signals(
        &mut self,
        session: &mut Session,
        now: Duration,
    ) -> io::Result<Option<Leaving>> {
        let mut leaving = None;
        for signal in self.signals.pending() {
            match signal {
                SIGWINCH => session.resize(size(), now),
                SIGTSTP => leaving = Some(Leaving::ForNow),
                // We were stopped without warning, and the shell has had the terminal since.
                SIGCONT => {
                    self.take()?;
                    session.handle(InputEvent::FocusLost, now);
                    session.resize(size(), now);
                }
                fatal => self.fatal_signal = Some(fatal),
            }
        }
        Ok(self.fatal_signal.map(|_| Leaving::ForGood).or(leaving))
    }

    /// Stops the job until the shell gives it the terminal again, and says whether to carry on.
    pub fn suspend(&mut self) -> Leaving {
        // With no shell above us, as under `xterm -e`, nothing could ever resume the job.
        let mut must_stop = getsid(None).is_ok_and(|leader| leader != getpgrp());
        while must_stop && self.fatal_signal.is_none() {
            let _ = process::kill_current_process_group(process::Signal::STOP);
            self.fatal_signal = self.signals.pending().filter(|it| FATAL.contains(it)).last();
            must_stop = termios::tcgetpgrp(stdin()).is_ok_and(|owner| owner != getpgrp());
        }
        if self.fatal_signal.is_some() { Leaving::ForGood } else { Leaving::ForNow }
    }

    /// Dies of the signal that ended play, if one did, so that the shell knows why.
    pub fn obey_signal(&self) {
        if let Some(signal) = self.fatal_signal {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.release();
    }
}
