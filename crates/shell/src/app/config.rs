//! Everything that a host tells a new arcade.

use ratatui::layout::Size;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette, Zoom};
use tuicade_engine::{Date, Games};

use super::MatchConfig;
use super::editor::OpenedMap;
use super::lobby::Member;
use super::recording::Recording;
use super::run::Run;
use super::saved::{Auto, Profile, Scoreboard, Settings};
use super::shared::Shared;

/// 2027-01-01, which is today where there is no clock.
const USUAL_DAY: i32 = 20_819;

pub struct AppConfig {
    pub games: Games,
    pub size: Size,
    /// What the terminal seems able to show. Settings override it, and flags override those.
    pub detected: Palette,
    pub overrides: Overrides,
    pub profile: Profile,
    pub scores: Shared<Scoreboard>,
    /// Where the seeds of demos and matches come from.
    pub seed: u64,
    /// In UTC. It decides the daily challenge, and dates each score.
    pub today: Date,
    /// Nothing is stored for this player, so the menu comes after a short opening.
    pub is_first_start: bool,
    /// A match to go straight into. With none, the arcade opens on its menu.
    pub match_config: Option<MatchConfig>,
    /// A recording to show instead, and to quit after.
    pub replay: Option<Recording>,
    /// A map to edit instead, and to quit after.
    pub edit: Option<OpenedMap>,
    /// Something to tell the viewer at once.
    pub notice: Option<String>,
    /// Whether the host has a store that reads the player's own maps and saves replays.
    pub has_files: bool,
    /// On a server, the viewer's presence among the others.
    pub member: Option<Member>,
    /// The server's greeting, shown over the menu.
    pub welcome: Option<String>,
    /// Open on whichever match in the lobby is liveliest.
    pub big_screen: bool,
    /// A run that the player was cut off from, to go straight back into.
    pub resumed: Option<Run>,
}

impl AppConfig {
    /// A newcomer at the menu of an 80x24 terminal.
    pub fn new(games: Games) -> Self {
        Self {
            games,
            size: Size::new(80, 24),
            detected: Palette::default(),
            overrides: Overrides::default(),
            profile: Profile::default(),
            scores: Shared::default(),
            seed: 0,
            today: Date::EPOCH.plus_days(USUAL_DAY),
            is_first_start: false,
            match_config: None,
            replay: None,
            edit: None,
            notice: None,
            has_files: false,
            member: None,
            welcome: None,
            big_screen: false,
            resumed: None,
        }
    }
}

/// Display flags, which hold for one session and are never saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub color: Option<Auto<ColorMode>>,
    pub glyphs: Option<Auto<GlyphMode>>,
    pub zoom: Option<Zoom>,
    pub camera: Option<&'static str>,
    pub fps: Option<u8>,
    pub mute: bool,
}

impl Overrides {
    /// These, and `weaker` wherever these say nothing.
    pub fn over(self, weaker: Self) -> Self {
        Self {
            color: self.color.or(weaker.color),
            glyphs: self.glyphs.or(weaker.glyphs),
            zoom: self.zoom.or(weaker.zoom),
            camera: self.camera.or(weaker.camera),
            fps: self.fps.or(weaker.fps),
            mute: self.mute || weaker.mute,
        }
    }

    pub(super) fn apply(self, settings: &mut Settings) {
        settings.color = self.color.unwrap_or(settings.color);
        settings.glyphs = self.glyphs.unwrap_or(settings.glyphs);
        settings.zoom = self.zoom.unwrap_or(settings.zoom);
        if let Some(name) = self.camera {
            settings.camera = Auto::Fixed(name.into());
        }
        settings.fps = self.fps.unwrap_or(settings.fps);
        settings.mute |= self.mute;
    }
}
