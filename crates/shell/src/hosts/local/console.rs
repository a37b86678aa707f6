//! This process's terminal. crossterm does what is the same everywhere.

use std::io;
use std::time::{Duration, Instant};

use crossterm::terminal;
use ratatui::layout::Size;

use super::Leaving;
use super::platform::Platform;
use crate::session::Session;

pub fn size() -> Size {
    terminal::size().map_or(Size::ZERO, Size::from)
}

/// Dropping it puts the terminal's settings back.
pub struct Console {
    pub platform: Platform,
    is_raw: bool,
    is_gone: bool,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self { platform: Platform::new()?, is_raw: false, is_gone: false })
    }

    pub fn is_raw(&self) -> bool {
        self.is_raw
    }

    /// Whether the terminal has hung up.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub fn make_raw(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_raw = true;
        self.platform.set_up()
    }

    pub fn restore(&mut self) {
        if std::mem::take(&mut self.is_raw) {
            self.platform.restore();
            // This fails only when there is no terminal left to put back.
            _ = terminal::disable_raw_mode();
        }
    }

    /// Writes as much of the session's output as the terminal will take.
    pub fn write(&mut self, session: &mut Session) {
        if !session.output().is_empty() {
            match Platform::write(session.output()) {
                Ok(count) => session.sent(count),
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
        if self.is_gone {
            return Ok(Some(Leaving::HungUp));
        }
        let timeout = until.map(|until| until.saturating_sub(started.elapsed()));
        let leaving = self.platform.wait(session, started, timeout)?;
        self.is_gone = leaving == Some(Leaving::HungUp);
        Ok(leaving)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.restore();
    }
}
