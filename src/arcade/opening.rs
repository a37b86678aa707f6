//! Everything that a host tells a new arcade.

use ratatui::layout::Size;

use super::hall::Visitor;
use super::recording::Recording;
use super::run::Run;
use super::saved::{Auto, Profile, Scoreboard, Settings};
use super::shared::Shared;
use crate::draw::{ColorMode, GlyphMode, Palette};
use crate::games::{Cabinet, Setup};

pub struct Opening {
    pub size: Size,
    /// What the terminal seems able to show. Settings override it, and flags override those.
    pub detected: Palette,
    pub overrides: Overrides,
    pub profile: Profile,
    pub scores: Shared<Scoreboard>,
    /// Where the seeds of demos and matches come from.
    pub seed: u64,
    /// A match to go straight into. With none, the arcade opens on its menu.
    pub launch: Option<Launch>,
    /// A recording to show instead, and to quit after.
    pub replay: Option<Recording>,
    /// Something to tell the viewer at once.
    pub notice: Option<String>,
    /// Whether the host can write a replay where the viewer will find it.
    pub saves_replays: bool,
    /// On a server, the viewer's presence among the others.
    pub visitor: Option<Visitor>,
    /// A run that the player was cut off from, to go straight back into.
    pub resumed: Option<Run>,
}

impl Default for Opening {
    /// A newcomer at the menu of an 80x24 terminal.
    fn default() -> Self {
        Self {
            size: Size::new(80, 24),
            detected: Palette::default(),
            overrides: Overrides::default(),
            profile: Profile::default(),
            scores: Shared::default(),
            seed: 0,
            launch: None,
            replay: None,
            notice: None,
            saves_replays: false,
            visitor: None,
            resumed: None,
        }
    }
}

/// Display flags, which hold for one visit and are never saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub color: Option<Auto<ColorMode>>,
    pub glyphs: Option<Auto<GlyphMode>>,
    pub fps: Option<u8>,
    pub mute: bool,
}

impl Overrides {
    pub(super) fn apply(self, settings: &mut Settings) {
        settings.color = self.color.unwrap_or(settings.color);
        settings.glyphs = self.glyphs.unwrap_or(settings.glyphs);
        settings.fps = self.fps.unwrap_or(settings.fps);
        settings.mute |= self.mute;
    }
}

/// A match to start, and to start again on a retry.
#[derive(Clone, Debug)]
pub struct Launch {
    pub cabinet: &'static Cabinet,
    /// The viewer has every seat that is set up for a person.
    pub setup: Setup,
    /// Play `setup.seed` every time, unranked, and not a fresh seed.
    pub keeps_seed: bool,
    /// The autopilot stands in for the viewer.
    pub autopilot: bool,
    pub overlay: bool,
}

impl Launch {
    /// An ordinary match with a game's default options.
    pub fn of(cabinet: &'static Cabinet) -> Self {
        let setup = Setup::new(cabinet.about);
        Self { cabinet, setup, keeps_seed: false, autopilot: false, overlay: false }
    }
}
