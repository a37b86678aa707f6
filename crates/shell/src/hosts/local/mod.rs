//! Play in the terminal that the program was started from.

mod console;
mod panics;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(all(test, unix))]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::layout::Size;
use tuicade_engine::Games;
use tuicade_engine::draw::Palette;
use tuicade_engine::text::sanitized;

use self::console::Console;
use super::audio::AudioOutput;
use super::calendar;
use super::store::{Store, StorePaths, WriterThread};
use crate::app::saved::Progress;
use crate::app::shared::Shared;
use crate::app::{App, AppConfig, Request, StoreReply};
use crate::session::{Capabilities, Session, local_economy};

/// A larger window gets margins.
const LARGEST: Size = Size::new(1000, 400);
/// How long a terminal that has stopped reading can hold up the exit.
const LAST_WRITE: Duration = Duration::from_secs(2);

/// A wait for the last saves is announced after this long, and given up after [`LONGEST_SAVE`].
const QUIET_SAVE: Duration = Duration::from_millis(500);
const LONGEST_SAVE: Duration = Duration::from_secs(15);

const SAVE_GIVEN_UP: &str = "the disk is not answering, so the last changes may not be saved";
const NO_HOME: &str = "Nothing is being saved: there is no home folder";
const NO_TERMINAL: &str = "playing needs a terminal; `tuicade render` draws the games without one";

/// Why the terminal is being handed back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leaving {
    Quit,
    Suspended,
    HungUp,
}

/// The menu, at this terminal's size. It fails where there is no terminal to play in.
pub fn config(games: Games) -> Result<AppConfig> {
    capabilities()?;
    let seed = RandomState::new().hash_one(());
    Ok(AppConfig { size: console::size(), seed, today: calendar::today(), ..AppConfig::new(games) })
}

/// The columns and the palette of the terminal that standard output goes to, if it goes to one.
pub fn output_terminal() -> Option<(u16, Palette)> {
    let width = Some(console::size().width).filter(|&it| it > 0 && io::stdout().is_terminal())?;
    Some((width.min(LARGEST.width), platform::capabilities()?.palette))
}

fn capabilities() -> Result<Capabilities> {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_terminal.then(platform::capabilities).flatten().context(NO_TERMINAL)
}

/// Plays until the player quits or is cut off. However that comes about, the terminal is put back,
/// what was earned is kept, and `at_end` is given the app.
pub fn play(config: AppConfig, at_end: impl FnOnce(&App) -> Result<()>) -> Result<()> {
    play_with(config, LocalHost::run, at_end)
}

fn play_with(
    mut config: AppConfig,
    run: fn(&mut LocalHost) -> Result<()>,
    at_end: impl FnOnce(&App) -> Result<()>,
) -> Result<()> {
    let started = Instant::now();
    let store = open_store(&mut config);
    let mut session = Session::new(config, capabilities()?, LARGEST, started.elapsed())?;
    session.set_economy(local_economy(|name| std::env::var(name).ok())?);
    let mut host = LocalHost {
        console: Console::new()?,
        audio: AudioOutput::default(),
        session,
        store,
        started,
    };
    if host.store.is_none() {
        host.reply(StoreReply::Warning(NO_HOME.into()));
    }
    let (outcome, reports) = panics::hold_back(|| run(&mut host));
    host.hand_back();
    _ = io::stderr().write_all(reports.as_bytes());
    host.session.app.close();
    host.advance();
    host.finish_saving();
    if let Some(line) = host.session.app.share_line() {
        _ = writeln!(io::stdout(), "{line}");
    }
    let kept = at_end(&host.session.app);
    host.console.platform.raise_fatal_signal();
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(kept)
}

/// Fills in what the player has stored, if they have a home folder.
fn open_store(config: &mut AppConfig) -> Option<Store> {
    let store = Store::new(StorePaths::usual()?, WriterThread::default()).with_games(config.games);
    store.check_writable();
    config.has_files = true;
    (config.profile, config.scores) = (store.load_profile(), Shared::new(store.load_scores()));
    config.is_first_start =
        config.profile.progress == Progress::default() && config.scores.lock().tables.is_empty();
    Some(store)
}

struct LocalHost {
    console: Console,
    session: Session,
    audio: AudioOutput,
    store: Option<Store>,
    started: Instant,
}

impl LocalHost {
    fn run(&mut self) -> Result<()> {
        self.console.make_raw().context("can't set up the terminal")?;
        while self.play()? == Leaving::Suspended {
            self.hand_back();
            // A stopped program would hold the save lock for as long as it is stopped.
            self.finish_saving();
            if !self.console.platform.suspend() {
                break;
            }
            self.console.make_raw().context("can't set up the terminal again")?;
            self.session.resume(console::size(), self.started.elapsed());
        }
        Ok(())
    }

    fn play(&mut self) -> Result<Leaving> {
        loop {
            if let Some(leaving) = self.advance() {
                return Ok(leaving);
            }
            self.console.write(&mut self.session);
            self.audio.update(&mut self.session.app);
            let until = self.session.next_wake();
            if let Some(leaving) = self.console.wait(&mut self.session, self.started, until)? {
                return Ok(leaving);
            }
        }
    }

    /// Brings the app up to the present, and does what it asks.
    fn advance(&mut self) -> Option<Leaving> {
        if self.session.app.set_today(calendar::today()) {
            self.session.refresh();
        }
        let mut leaving = None;
        for request in self.session.advance(self.started.elapsed()) {
            match request {
                Request::Quit => leaving = Some(Leaving::Quit),
                Request::Suspend => leaving = leaving.or(Some(Leaving::Suspended)),
                Request::Store(request) => {
                    if let Some(reply) = self.store.as_ref().and_then(|store| store.run(request)) {
                        self.reply(reply);
                    }
                }
                Request::SaveReplay(recording, size, palette) => {
                    if let Some(store) = &self.store {
                        self.reply(store.save_replay(&recording, size, palette));
                    }
                }
                _ => {}
            }
        }
        if self.console.is_raw()
            && let Some(warnings) = self.store.as_ref().and_then(Store::take_warnings)
        {
            self.reply(StoreReply::Warning(warnings));
        }
        leaving
    }

    fn reply(&mut self, reply: StoreReply) {
        self.session.app.receive(reply);
        self.session.refresh();
    }

    /// Waits for the last saves, and reports any warning that the screen had no time to show.
    fn finish_saving(&self) {
        let Some(store) = &self.store else { return };
        if !store.flush_within(QUIET_SAVE) {
            _ = writeln!(io::stderr(), "Saving...");
            if !store.flush_within(LONGEST_SAVE) {
                _ = writeln!(io::stderr(), "warning: {SAVE_GIVEN_UP}");
            }
        }
        if let Some(warnings) = store.take_warnings() {
            _ = writeln!(io::stderr(), "warning: {}", sanitized(&warnings));
        }
    }

    /// Puts the terminal back as it was found, once it has answered all that it was asked.
    fn hand_back(&mut self) {
        if !self.console.is_raw() {
            return;
        }
        let began = self.started.elapsed();
        self.session.leave(began);
        loop {
            self.console.write(&mut self.session);
            let unwritten = (!self.session.output().is_empty()).then_some(began + LAST_WRITE);
            let until = unwritten.or(self.session.next_wake());
            let is_done =
                self.console.is_gone() || until.is_none_or(|end| end <= self.started.elapsed());
            if is_done || self.console.wait(&mut self.session, self.started, until).is_err() {
                break;
            }
        }
        self.console.restore();
    }
}
