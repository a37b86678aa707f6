//! The screens, which all games share. They form a stack, and the top one gets the input.
//!
//! ```text
//! Title ─┬─ Options ── Play ─┬─ Pause ── Settings
//!        │     └─ Editor     └─ Results ── Replay
//!        ├─ Daily ── Play
//!        ├─ Medals ── Play               The Opening covers the first start.
//!        ├─ Scores
//!        ├─ Settings ── Keys
//!        ├─ Credits                      Help opens over any of them.
//!        └─ Lobby ─┬─ Table, then Play   Only a server has a lobby.
//!                  ├─ Watch, BigScreen
//!                  ├─ Club ── Replay
//!                  └─ Talk, JoinByCode, Rename, LinkKey
//! ```

mod credits;
mod cup;
mod daily;
mod help;
mod keys;
mod lobby;
mod medals;
mod opening;
mod options;
mod pause;
mod play;
mod replay;
mod results;
mod scores;
mod settings;
mod target;
mod title;

pub use cup::CupScreen;
pub use help::Help;
pub use lobby::{BigScreen, TableScreen, Welcome};
pub use opening::Opening;
pub use play::Play;
pub use replay::Replay;
pub use title::Title;
use tuicade_engine::{Match, Seat};

use super::context::Context;
use super::cup::whole_cup;
use super::lobby::TableId;
use super::run::Run;
use super::widgets::{ScreenInput, Ui};
use super::{MatchConfig, StoreReply};

/// What the arcade needs to know about a screen to stack it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    /// A menu that fills the window.
    Page,
    /// A page with the demo playing beside it.
    Menu,
    /// The viewer's match. It is live only while nothing is over it.
    Play,
    /// A page that a match takes the place of: a table, or a cup's standings.
    Table,
    /// A page that holds unsaved work. It is given Ctrl-C, and its matches play its own text.
    Editor,
    /// A box over the last screen that fills the window.
    Dialog,
    /// A page that any key skips.
    Opening,
    Help,
}

impl ScreenKind {
    pub fn fills_window(self) -> bool {
        !matches!(self, Self::Dialog | Self::Help)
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
    /// The same, for a match that the menus did not have selected.
    Select(MatchConfig),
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
            Some(run) if context.is_shared_match() => {
                Self::SitDown(run.table, run.match_config.clone())
            }
            Some(run) if context.is_cup_round() => Self::Start(whole_cup(run.match_config.clone())),
            Some(run) => Self::Start(run.match_config.clone()),
            None => Self::Leave,
        }
    }
}

pub trait Screen: Send {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation;

    /// Whether letters are the screen's own for now, as in a text field, and not help or mute.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// A screen gets ticks only while it says that it is moving.
    fn is_moving(&self, context: &Context) -> bool {
        self.kind() == ScreenKind::Menu && context.demo_is_moving()
    }

    /// Whether the screen keeps ticking under a dialog and in a window that is too small, as a
    /// shared match must.
    fn ticks_when_covered(&self, _context: &Context) -> bool {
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

    /// Takes the answer to a request that the screen made of the server.
    fn receive(&mut self, _reply: StoreReply, _context: &mut Context) -> Navigation {
        Navigation::Stay
    }

    /// Called when the screens over this one have closed.
    fn uncovered(&mut self, _context: &mut Context) {}

    /// The game that Help should explain, if it is not the selected one.
    fn subject(&self) -> Option<MatchConfig> {
        None
    }

    /// For a dialog: whether a menu beneath it fades.
    fn dims_backdrop(&self) -> bool {
        true
    }

    /// For a dialog along the bottom: its rows, which the screen beneath it does without.
    fn docked_height(&self, _context: &Context) -> u16 {
        0
    }

    /// A match other than the viewer's own that is to be heard, and from which seat.
    fn audible_match(&self) -> Option<(&Match, Seat)> {
        None
    }

    fn render(&self, context: &Context, ui: &mut Ui);
}
