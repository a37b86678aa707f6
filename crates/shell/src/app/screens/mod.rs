//! The screens, as one pushdown state machine for all games.
//!
//! ```text
//! Title ─┬─ Options ── Play ─┬─ Pause ── Settings
//!        ├─ Scores           └─ Results ── Replay
//!        ├─ Settings ── Keys
//!        ├─ Credits                      Help opens over any of them.
//!        └─ Lobby ─┬─ Table, then Play   Only a server has a lobby.
//!                  ├─ Watch
//!                  └─ Rename
//! ```

mod credits;
mod help;
mod keys;
mod lobby;
mod options;
mod pause;
mod play;
mod rename;
mod replay;
mod results;
mod scores;
mod settings;
mod table;
mod title;
mod watch;

pub use help::Help;
pub use play::Play;
pub use replay::Replay;
pub use table::TableScreen;
pub use title::Title;
use tuicade_engine::{Match, Seat};

use super::context::Context;
use super::lobby::TableId;
use super::run::Run;
use super::widgets::Ui;
use super::{InputEvent, MatchConfig};

/// What the arcade needs to know about a screen to stack it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    /// A menu that fills the window.
    Page,
    /// A page with the demo playing beside it.
    Menu,
    /// The viewer's match. It is live only while nothing is over it.
    Play,
    /// A page where people gather. Their match takes its place.
    Table,
    /// A box over the last screen that fills the window.
    Dialog,
    Help,
}

impl ScreenKind {
    pub fn fills_window(self) -> bool {
        matches!(self, Self::Page | Self::Menu | Self::Play | Self::Table)
    }
}

/// Where a screen sends the viewer next.
pub enum Navigation {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    /// Out of the match or the table, to the menu that led there.
    Leave,
    /// Into a new match, leaving any other.
    Start(MatchConfig),
    /// To a table, or to a new one, leaving any match.
    SitDown(Option<TableId>, MatchConfig),
    /// Into a match that has already begun.
    Join(Box<Run>),
    Quit,
}

impl Navigation {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Into another go at the viewer's last match.
    fn again(context: &Context) -> Self {
        match &context.run {
            Some(run) if context.has_company() => Self::SitDown(run.table, run.launch.clone()),
            Some(run) => Self::Start(run.launch.clone()),
            None => Self::Leave,
        }
    }
}

pub trait Screen: Send {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation;

    /// Whether letters are the screen's own for now, as in a text field, and not help or mute.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// A screen gets ticks only while it says that it is moving.
    fn is_moving(&self, context: &Context) -> bool {
        self.kind() == ScreenKind::Menu && context.demo_is_moving()
    }

    /// Whether other people depend on it, so that it gets ticks under a dialog and in a window that
    /// is too small.
    fn never_waits(&self, _booth: &Context) -> bool {
        false
    }

    /// A screen with no movement of its own gets ticks only for the demo.
    fn tick(&mut self, context: &mut Context) -> Navigation {
        context.tick_demo();
        Navigation::Stay
    }

    /// Whether it shows someone else's match, and that match is in play.
    fn is_spectating(&self) -> bool {
        false
    }

    /// A match other than the viewer's own that is to be heard, and from which seat.
    fn on_air(&self) -> Option<(&Match, Seat)> {
        None
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context);
}
