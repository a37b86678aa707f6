//! The arcade with no terminal, clock, sound or files: for `render`, tests and the library.

mod builder;
pub mod film;
pub mod formats;
pub mod playback;
mod players;
mod screen_text;
mod simulation;
mod status;

use std::marker::PhantomData;
use std::time::Duration;

use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::{Frame, Terminal};
use tuicade_backend::ScrollHint;
use tuicade_engine::draw::{ColorMode, Palette};
use tuicade_engine::{Event, KeyAction, MapError, Ticks};

pub use self::builder::{Builder, GameList};
use self::players::Players;
pub use self::simulation::Simulation;
pub use self::status::{Ending, Status};
pub use crate::app::script::LONGEST_RUN;
use crate::app::script::{Script, ScriptError};
use crate::app::{App, AppConfig, InputEvent, Key};

/// Why an arcade could not start, or a script or a wait failed, in words fit to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl From<MapError> for Error {
    fn from(fault: MapError) -> Self {
        Self(fault.to_string())
    }
}

impl From<ScriptError> for Error {
    fn from(fault: ScriptError) -> Self {
        Self(fault.to_string())
    }
}

/// The whole arcade, driven by your code in place of a terminal and a clock.
///
/// It has the default keys and settings and no stored scores, and it reads and writes nothing, so
/// the same calls give the same frames anywhere.
pub struct Headless<L = ()> {
    app: App,
    players: Players,
    terminal: Terminal<TestBackend>,
    now: Ticks,
    /// The events of the last tick that the viewer's seat perceived.
    events: Vec<Event>,
    revision: u64,
    checkpoints: Vec<(String, String)>,
    list: PhantomData<L>,
}

impl Headless {
    /// Opens on `config`, with the script's players logged in.
    pub(crate) fn open(script: &Script, config: AppConfig) -> Result<Self, Error> {
        let (app, players) = Players::log_in(script, config)?;
        let Ok(terminal) = Terminal::new(TestBackend::new(0, 0));
        let (now, events, revision, checkpoints, list) = Default::default();
        Ok(Self { app, players, terminal, now, events, revision, checkpoints, list })
    }

    fn with_list<L>(self) -> Headless<L> {
        let Self { app, players, terminal, now, events, revision, checkpoints, .. } = self;
        Headless { app, players, terminal, now, events, revision, checkpoints, list: PhantomData }
    }
}

impl<L> Headless<L> {
    /// Types a key, as a terminal that reports no releases would. A game acts on it at the next
    /// tick, and takes the same key again within four ticks as auto-repeat.
    pub fn press(&mut self, key: Key) {
        self.handle(InputEvent::Key(key, KeyAction::Typed));
    }

    /// Clicks a cell, counted from 0 as in the [buffer](Self::buffer).
    pub fn click(&mut self, x: u16, y: u16) {
        self.handle(InputEvent::Clicked(Position::new(x, y)));
    }

    /// Changes the size of the window.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.handle(InputEvent::Resized(Size::new(columns, rows)));
    }

    /// Lets time pass, at 60 ticks a second.
    pub fn advance(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Advances to the next tick with this event, or to the match's end for `"over"`.
    ///
    /// # Errors
    /// If the game has no such event, or is paused, or ends first.
    ///
    /// ```
    /// let mut arcade = tuicade::Headless::game("paddles").autopilot().start()?;
    /// arcade.advance_until("over")?;
    /// assert!(arcade.advance_until("serve").is_err());
    /// # Ok::<(), tuicade::Error>(())
    /// ```
    pub fn advance_until(&mut self, event: &str) -> Result<(), Error> {
        self.events.clear();
        while !self.has_reached(event) {
            self.may_reach(event).map_err(Error)?;
            self.tick();
        }
        Ok(())
    }

    /// The frame as ratatui cells.
    pub fn buffer(&mut self) -> &Buffer {
        self.buffer_in(self.app.palette())
    }

    /// The frame in the `snap` format: text that keeps every glyph and colour, for `insta` or any
    /// other snapshot tool.
    pub fn snapshot(&mut self) -> String {
        tuicade_snapshot::snap(self.buffer())
    }

    /// The frame as a terminal without colour shows it, a line to a row.
    pub fn text(&mut self) -> String {
        let colorless = Palette { color: ColorMode::None, ..self.app.palette() };
        tuicade_snapshot::text(self.buffer_in(colorless))
    }

    /// How the match in play, or the last one, stands. `None` until one has been started.
    pub fn status(&self) -> Option<Status> {
        self.app.run().map(|run| Status::of(run.live_match.lock().game(), run.seat))
    }

    /// What the player's seat perceived in the last tick.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter()
    }

    /// A copy of the match in play, or the last one, for a bot to go on with or to record.
    pub fn simulation(&self) -> Option<Simulation> {
        self.app.run().map(Simulation::of)
    }

    /// The name and [snapshot](Self::snapshot) of each checkpoint in the [script](Self::script).
    pub fn checkpoints(&self) -> impl Iterator<Item = (&str, &str)> {
        self.checkpoints.iter().map(|(name, snapshot)| (name.as_str(), snapshot.as_str()))
    }

    /// Draws on a frame of your own ratatui `Terminal`, which must be of the arcade's size. The
    /// hint says which part follows a camera, for a backend that can scroll.
    pub fn draw(&self, frame: &mut Frame) -> Option<ScrollHint> {
        self.app.draw(frame).scroll
    }

    pub(crate) fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// The ticks since the arcade opened, those spent in menus included.
    pub(crate) fn now(&self) -> Ticks {
        self.now
    }

    /// A number that stays the same for as long as the picture is sure to.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether ticks change anything, for any player.
    pub(crate) fn is_moving(&self) -> bool {
        self.app.is_moving() || self.players.any_moving()
    }

    fn handle(&mut self, event: InputEvent) {
        self.revision += 1;
        self.app.set_clock(Duration::from_secs_f32(self.now.as_secs()));
        self.app.handle(event);
    }

    fn switch_player(&mut self, name: &str) {
        self.revision += 1;
        self.players.switch_to(name, &mut self.app);
    }

    fn buffer_in(&mut self, palette: Palette) -> &Buffer {
        let Size { width, height } = self.app.size();
        self.terminal.backend_mut().resize(width, height);
        let Ok(frame) = self.terminal.draw(|frame| _ = self.app.draw_in(palette, frame));
        frame.buffer
    }

    fn tick(&mut self) {
        let match_time = |app: &App| app.run().map(|run| run.live_match.lock().game().now());
        let before = match_time(&self.app);
        self.revision += u64::from(self.is_moving());
        self.app.tick();
        self.app.take_requests();
        self.players.tick_others();
        self.now += Ticks::ONE;
        self.events.clear();
        if let Some(run) = self.app.run().filter(|_| match_time(&self.app) != before) {
            let live_match = run.live_match.lock();
            let seen = live_match.game().events().iter().filter(|e| e.audience.contains(run.seat));
            self.events.extend(seen);
        }
    }
}
