//! Play in the terminal that the program was started from.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod console;
mod panics;
#[cfg(all(test, unix))]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::layout::Size;

use self::console::Console;
use super::audio::Speaker;
use super::store::{Places, Scribe, Store};
use crate::arcade::shared::Shared;
use crate::arcade::{Arcade, Opening, Reply, Request};
use crate::sim::text::plain;
use crate::terminal::{Terminal, detect_palette};

/// A larger window gets margins.
const LARGEST: Size = Size::new(1000, 400);
/// How long a terminal that has stopped reading can hold up the exit.
const LAST_WRITE: Duration = Duration::from_secs(2);

const NO_HOME: &str = "Nothing is being saved: there is no home folder";
const NO_TERMINAL: &str = "playing needs a terminal; `tuicade render` draws the games without one";

/// Why the terminal is being handed back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leaving {
    ForGood,
    ForNow,
}

/// The menu, as this terminal can show it.
pub fn opening() -> Result<Opening> {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let detected = detect_palette(console::variable).filter(|_| is_terminal);
    Ok(Opening {
        detected: detected.context(NO_TERMINAL)?,
        size: console::size(),
        seed: RandomState::new().hash_one(()),
        ..Opening::default()
    })
}

/// Plays until the player quits or is cut off. However that comes about, the terminal is put back,
/// what was earned is kept, and `at_end` is given the arcade.
pub fn play(opening: Opening, at_end: impl FnOnce(&Arcade) -> Result<()>) -> Result<()> {
    host(opening, Visit::run, at_end)
}

fn host(
    mut opening: Opening,
    run: fn(&mut Visit) -> Result<()>,
    at_end: impl FnOnce(&Arcade) -> Result<()>,
) -> Result<()> {
    let started = Instant::now();
    let store = open_store(&mut opening);
    let terminal = Terminal::new(opening, LARGEST, started.elapsed())?;
    let mut visit =
        Visit { console: Console::new()?, speaker: Speaker::default(), terminal, store, started };
    if visit.store.is_none() {
        visit.tell(Reply::Trouble(NO_HOME.into()));
    }
    let (outcome, reports) = panics::hold_back(|| run(&mut visit));
    visit.hand_back();
    _ = io::stderr().write_all(reports.as_bytes());
    visit.terminal.arcade.close();
    visit.advance();
    visit.finish_saving();
    let kept = at_end(&visit.terminal.arcade);
    visit.console.obey_signal();
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(kept)
}

/// Fills in what the player has stored, if they have a home folder.
fn open_store(opening: &mut Opening) -> Option<Store> {
    let store = Store::new(Places::usual()?, Scribe::default());
    store.check_writable();
    opening.saves_replays = true;
    (opening.profile, opening.scores) = (store.load_profile(), Shared::new(store.load_scores()));
    Some(store)
}

struct Visit {
    console: Console,
    terminal: Terminal,
    speaker: Speaker,
    store: Option<Store>,
    started: Instant,
}

impl Visit {
    fn run(&mut self) -> Result<()> {
        self.console.take().context("can't set up the terminal")?;
        while self.play()? == Leaving::ForNow {
            self.hand_back();
            if self.console.suspend() == Leaving::ForGood {
                break;
            }
            self.console.take().context("can't set up the terminal again")?;
            self.terminal.enter(console::size(), self.started.elapsed());
        }
        Ok(())
    }

    fn play(&mut self) -> Result<Leaving> {
        loop {
            if let Some(leaving) = self.advance() {
                return Ok(leaving);
            }
            self.console.write(&mut self.terminal);
            self.speaker.attend(&mut self.terminal.arcade);
            let until = self.terminal.next_wake();
            if let Some(leaving) = self.console.wait(&mut self.terminal, self.started, until)? {
                return Ok(leaving);
            }
        }
    }

    /// Brings the arcade up to the present, and does what it asks.
    fn advance(&mut self) -> Option<Leaving> {
        let mut leaving = None;
        for request in self.terminal.advance(self.started.elapsed()) {
            match request {
                Request::Quit => leaving = Some(Leaving::ForGood),
                Request::Suspend => leaving = leaving.or(Some(Leaving::ForNow)),
                Request::Store(errand) => {
                    if let Some(reply) = self.store.as_ref().and_then(|store| store.run(errand)) {
                        self.tell(reply);
                    }
                }
                Request::SaveReplay(recording, size, palette) => {
                    if let Some(store) = &self.store {
                        self.tell(store.save_replay(&recording, size, palette));
                    }
                }
                _ => {}
            }
        }
        if self.console.is_taken()
            && let Some(troubles) = self.store.as_ref().and_then(Store::take_troubles)
        {
            self.tell(Reply::Trouble(troubles));
        }
        leaving
    }

    fn tell(&mut self, reply: Reply) {
        self.terminal.arcade.receive(reply);
        self.terminal.refresh();
    }

    /// Waits for the last saves, and reports any trouble that the screen had no time to show.
    fn finish_saving(&self) {
        let Some(store) = &self.store else { return };
        store.flush();
        if let Some(troubles) = store.take_troubles() {
            _ = writeln!(io::stderr(), "warning: {}", plain(&troubles));
        }
    }

    /// Puts the terminal back as it was found, once it has answered all that it was asked.
    fn hand_back(&mut self) {
        if !self.console.is_taken() {
            return;
        }
        let began = self.started.elapsed();
        self.terminal.leave(began);
        loop {
            self.console.write(&mut self.terminal);
            let unwritten = (!self.terminal.output().is_empty()).then_some(began + LAST_WRITE);
            let until = unwritten.or(self.terminal.next_wake());
            let is_done =
                self.console.is_gone() || until.is_none_or(|end| end <= self.started.elapsed());
            if is_done || self.console.wait(&mut self.terminal, self.started, until).is_err() {
                break;
            }
        }
        self.console.release();
    }
}
