//! What is special to a Unix terminal: input as bytes, writes that never block, and signals, all
//! waited for in one `poll`.

use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};
use std::{env, io};

use crossterm::terminal;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;
use rustix::process::{self, getpgrp, getsid};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, QueueSelector};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::{Leaving, console};
use crate::app::InputEvent;
use crate::session::{Capabilities, Session};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub fn capabilities() -> Option<Capabilities> {
    Capabilities::detect(|name| env::var(name).ok())
}

pub struct Platform {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// Standard output's flags as they were found.
    flags: OFlags,
    fatal_signal: Option<i32>,
}

impl Platform {
    pub fn new() -> io::Result<Self> {
        // A background job stops here, before it can take the shell's settings for the usual ones.
        termios::tcdrain(stdin())?;
        let (read, write) = UnixStream::pair()?;
        let watched = FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        Ok(Self { signals, flags: fcntl_getfl(stdout())?, fatal_signal: None })
    }

    /// Makes output non-blocking, so that a stalled terminal can't stall the game.
    pub fn set_up(&self) -> io::Result<()> {
        Ok(fcntl_setfl(stdout(), self.flags | OFlags::NONBLOCK)?)
    }

    pub fn restore(&self) {
        _ = fcntl_setfl(stdout(), self.flags);
        _ = termios::tcflush(stdin(), QueueSelector::IFlush);
    }

    pub fn write(bytes: &[u8]) -> io::Result<usize> {
        match rustix::io::write(stdout(), bytes) {
            Err(Errno::AGAIN | Errno::INTR) => Ok(0),
            written => Ok(written?),
        }
    }

    pub fn wait(
        &mut self,
        session: &mut Session,
        started: Instant,
        timeout: Option<Duration>,
    ) -> io::Result<Option<Leaving>> {
        let mut watched = [
            PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::from_borrowed_fd(stdout(), PollFlags::OUT),
        ];
        let count = if session.output().is_empty() { 2 } else { 3 };
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        match poll(&mut watched[..count], timeout.as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [has_input, has_signals, _] = watched.map(|fd| !fd.revents().is_empty());
        let hang_up = if has_input { read(session, started.elapsed()) } else { None };
        let leaving =
            if has_signals { self.take_signals(session, started.elapsed())? } else { None };
        Ok(hang_up.or(leaving))
    }

    fn take_signals(
        &mut self,
        session: &mut Session,
        now: Duration,
    ) -> io::Result<Option<Leaving>> {
        let mut leaving = None;
        for signal in self.signals.pending() {
            match signal {
                SIGWINCH => session.resize(console::size(), now),
                SIGTSTP => leaving = Some(Leaving::Suspended),
                // We were stopped without warning, and the shell has had the terminal since.
                SIGCONT => {
                    // crossterm does nothing while it believes that raw mode is on.
                    terminal::disable_raw_mode()?;
                    terminal::enable_raw_mode()?;
                    self.set_up()?;
                    session.handle(InputEvent::FocusLost, now);
                    session.resize(console::size(), now);
                }
                fatal => self.fatal_signal = Some(fatal),
            }
        }
        Ok(self.fatal_signal.map(|_| Leaving::Quit).or(leaving))
    }

    /// Stops the job until the shell gives it the terminal again, and says whether to carry on.
    pub fn suspend(&mut self) -> bool {
        // With no shell above us, as under `xterm -e`, nothing could ever resume the job.
        let mut must_stop = getsid(None).is_ok_and(|leader| leader != getpgrp());
        loop {
            let fatal = self.signals.pending().filter(|signal| FATAL.contains(signal)).last();
            self.fatal_signal = self.fatal_signal.or(fatal);
            if !must_stop || self.fatal_signal.is_some() {
                return self.fatal_signal.is_none();
            }
            _ = process::kill_current_process_group(process::Signal::STOP);
            must_stop = termios::tcgetpgrp(stdin()).is_ok_and(|owner| owner != getpgrp());
        }
    }

    /// Dies of the signal that ended play, if one did, so that the shell knows why.
    pub fn raise_fatal_signal(&self) {
        if let Some(signal) = self.fatal_signal {
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

fn read(session: &mut Session, now: Duration) -> Option<Leaving> {
    let mut bytes = [0; 4096];
    match rustix::io::read(stdin(), &mut bytes) {
        Ok(count @ 1..) => session.receive(&bytes[..count], now),
        Err(Errno::AGAIN | Errno::INTR) => {}
        Ok(0) | Err(_) => return Some(Leaving::HungUp),
    }
    None
}
