//! The app as a host sees it: input and ticks in, frames and requests out.

mod input;
mod navigation;
mod render;
mod replies;

use std::mem;
use std::time::Duration;

use ratatui::layout::Size;
use tuicade_engine::draw::{GlyphMode, Palette};
use tuicade_engine::{Date, MapError, Phase};

use super::context::Context;
use super::editor::Exit;
use super::run::Run;
use super::screens::{self, Navigation, Screen, ScreenKind};
use super::widgets::FrameLayout;
use super::{AppConfig, Audio, MatchConfig, Request, Settings};

/// The smallest window that every screen is complete in.
const LEAST_SIZE: Size = Size::new(60, 20);

/// One viewer's arcade: a stack of screens, with the title at the bottom.
pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// A match that starts once the store has read its map again.
    awaiting_map: Option<MatchConfig>,
    /// What the terminal was found able to show, while using it would rescale a match in play.
    deferred_palette: Option<Palette>,
    /// For the mouse. It is worked out when needed, and dropped whenever the screen may change.
    layout: Option<FrameLayout>,
}

impl App {
    pub fn new(mut config: AppConfig) -> Result<Self, MapError> {
        let (match_config, resumed) = (config.match_config.clone(), config.resumed.take());
        let (replay, notice) = (config.replay.take(), config.notice.take());
        let edit = config.edit.take();
        let (welcome, big_screen) = (config.welcome.take(), config.big_screen);
        let is_first_start = config.is_first_start && edit.is_none();
        let mut context = Context::new(config);
        context.count_old_scores();
        if let Some(text) = notice {
            context.outbox.notify(&text);
        }
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(screens::Title::new(&context))];
        let cup = match_config.as_ref().and_then(|it| screens::CupScreen::open(it, &mut context));
        if let Some(cup) = cup {
            screens.push(Box::new(cup));
        } else if let Some(match_config) = match_config {
            context.start_run(match_config)?;
            screens.push(Box::new(screens::Play::default()));
        }
        if let Some(recording) = replay {
            screens.push(Box::new(screens::Replay::new(recording, true)?));
        }
        if big_screen {
            screens.push(Box::new(screens::BigScreen::default()));
        }
        let opens_on_menu = screens.len() == 1 && resumed.is_none();
        if let Some(text) = welcome.filter(|_| opens_on_menu) {
            screens.push(Box::new(screens::Welcome(text)));
        }
        if is_first_start && opens_on_menu {
            screens.push(Box::new(screens::Opening::new(&mut context)));
        }
        let mut app =
            Self { context, screens, awaiting_map: None, deferred_palette: None, layout: None };
        if let Some(map) = edit {
            app.open_editor(map, Exit::Quit);
        }
        if let Some(run) = resumed {
            app.resume(run);
        }
        Ok(app)
    }

    /// Gives the time of the next input, since any moment that the host likes.
    pub fn set_clock(&mut self, now: Duration) {
        self.context.host.now = now;
    }

    /// Gives the date in UTC, and says whether it has changed.
    pub fn set_today(&mut self, today: Date) -> bool {
        mem::replace(&mut self.context.host.today, today) != today
    }

    /// A line for the host to print once the terminal is back as it was found.
    pub fn share_line(&self) -> Option<String> {
        self.context.share_line()
    }

    pub fn size(&self) -> Size {
        self.context.host.size
    }

    pub fn settings(&self) -> &Settings {
        self.context.player.settings()
    }

    pub fn palette(&self) -> Palette {
        self.context.palette()
    }

    /// Revises what the terminal seems able to show, once it has answered a probe. A change of
    /// scale waits for the end of any match that is under way.
    pub fn detect(&mut self, palette: Palette) {
        let has_octants = |palette: Palette| palette.glyphs == GlyphMode::Octants;
        let is_under_way = self.is_in_a_match()
            && self.run().is_some_and(|run| run.status().phase != Phase::Countdown);
        let must_wait =
            is_under_way && has_octants(palette) != has_octants(self.context.host.detected);
        self.deferred_palette = must_wait.then_some(palette);
        if !must_wait {
            self.context.host.detected = palette;
        }
    }

    /// Says why there is no sound, for the settings screen.
    pub fn explain_silence(&mut self, reason: Option<String>) {
        self.context.host.silence = reason;
    }

    /// The match in play, or the last one.
    pub fn run(&self) -> Option<&Run> {
        self.context.run.as_ref()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the title is never closed").as_ref()
    }

    fn fits(&self) -> bool {
        self.size().width >= LEAST_SIZE.width && self.size().height >= LEAST_SIZE.height
    }

    /// Whether ticks change anything. While they don't, a host can sleep until the next input.
    pub fn is_moving(&self) -> bool {
        self.background_screen().is_some() || self.fits() && self.top().is_moving(&self.context)
    }

    /// The index of a screen that keeps ticking under a dialog, such as a shared match.
    fn background_screen(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.ticks_when_covered(&self.context))
    }

    pub fn tick(&mut self) {
        if self.is_moving() {
            self.layout = None;
            self.context.outbox.age_notice();
            let live = self.background_screen().unwrap_or(self.screens.len() - 1);
            let next = self.screens[live].tick(&mut self.context);
            if !matches!(next, Navigation::Stay) {
                self.screens.truncate(live + 1);
                self.apply(next);
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.context.outbox.take_requests()
    }

    /// What the viewer should hear since the last call.
    pub fn take_audio(&mut self) -> Audio {
        let mut audio = mem::take(&mut self.context.outbox.audio);
        let heard = |game: &tuicade_engine::Match, seat| {
            game.soundscape_through(seat, self.context.player.view(game.info(), seat).camera)
        };
        if let Some(run) = self.run().filter(|_| self.top().kind() == ScreenKind::Play) {
            audio.game = Some(run.match_config.entry.info);
            audio.soundscape = Some(heard(run.live_match.lock().game(), run.seat));
        } else if let Some((game, seat)) = self.top().audible_match() {
            (audio.game, audio.soundscape) = (Some(game.info()), Some(heard(game, seat)));
        }
        audio
    }
}
