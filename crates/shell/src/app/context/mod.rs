//! The state that one viewer's screens share, in parts that each have one job.

mod club;
mod cup;
mod demo;
mod ghosts;
mod outbox;
mod player;
mod progress;
mod selection;
mod suggestion;

use std::time::Duration;

use ratatui::layout::Size;
use tuicade_engine::draw::Palette;
use tuicade_engine::{Date, Games, MapError};

pub use self::outbox::Outbox;
pub use self::player::Player;
pub use self::selection::Selection;
pub use self::suggestion::Suggestion;
use super::run::{Run, Unranked};
use super::{AppConfig, MatchConfig, StoreRequest, UiSound};

/// A screen may change this in answer to input or a tick. While it draws, it can only read it.
pub struct Context {
    pub games: Games,
    pub host: HostInfo,
    pub player: Player,
    pub selection: Selection,
    /// The match in play, or the last one.
    pub run: Option<Run>,
    pub outbox: Outbox,
    rival_ghost: Option<ghosts::RivalGhost>,
    /// The day of the last ranked challenge that was played out in this session.
    last_daily: Option<Date>,
    /// When the player's allowance of messages will be full again. See [`Self::may_send`].
    allowance_full_at: Duration,
}

/// What the host has said of itself and of its terminal.
pub struct HostInfo {
    pub size: Size,
    /// The time of the latest input, since any moment that the host likes.
    pub now: Duration,
    /// In UTC.
    pub today: Date,
    /// What the terminal seems able to show.
    pub detected: Palette,
    /// Whether the terminal has been seen to report key releases.
    pub reports_releases: bool,
    /// Whether there is a store that reads the player's own maps and saves replays.
    pub has_files: bool,
    /// Why there is no sound, if there is none.
    pub silence: Option<String>,
}

impl Context {
    pub fn new(config: AppConfig) -> Self {
        let AppConfig { games, size, detected, has_files, mut profile, .. } = config;
        config.overrides.apply(&mut profile.settings);
        let selected = config.match_config.unwrap_or_else(|| MatchConfig::of(games.first()));
        Self {
            games,
            host: HostInfo {
                size,
                now: Duration::ZERO,
                today: config.today,
                detected,
                reports_releases: false,
                has_files,
                silence: None,
            },
            player: Player::new(profile, config.scores, config.member),
            selection: Selection::new(selected, config.seed),
            run: None,
            rival_ghost: None,
            outbox: Outbox::default(),
            last_daily: None,
            allowance_full_at: Duration::ZERO,
        }
    }

    pub fn palette(&self) -> Palette {
        let (settings, detected) = (self.player.settings(), self.host.detected);
        Palette {
            color: settings.color.or(detected.color),
            glyphs: settings.glyphs.or(detected.glyphs),
        }
    }

    /// The demo is only for show, so reduced motion holds it still.
    pub fn demo_is_moving(&self) -> bool {
        !self.player.settings().reduced_motion && self.selection.demo.is_moving()
    }

    pub fn tick_demo(&mut self) {
        if self.demo_is_moving() {
            self.selection.demo.tick();
        }
    }

    /// Starts a run in place of the last one, unless its map is at fault.
    pub fn start_run(&mut self, mut config: MatchConfig) -> Result<(), MapError> {
        if !config.keeps_seed && config.setup.daily.is_none() {
            config.setup.seed = self.selection.next_seed();
        }
        let mut run = Run::start(config, self.player.chosen_name())?;
        if let Some(date) = run.match_config.setup.daily {
            // Every try at a challenge has the same seed.
            run.id = self.selection.next_seed();
            run.unranked =
                run.unranked.or((date != self.host.today).then_some(Unranked::AnotherDay));
        }
        // The store may not have the latest ghost yet, and for a guest it never will.
        let last = self.run.take().filter(|last| last.ghost_key() == run.ghost_key());
        run.ghost = last.and_then(|last| last.ghost);
        self.outbox.ask_store(StoreRequest::LoadGhost(run.ghost_key()));
        self.join_run(run);
        Ok(())
    }

    /// Makes a run the current one, and lets the lobby see it.
    pub fn join_run(&mut self, mut run: Run) {
        if let Some(member) = &self.player.member {
            member.play(run.match_seat());
        }
        run.count = run.live_match.lock().game().now();
        self.run = Some(run);
        self.find_ghost();
        self.outbox.play_sound(UiSound::Opening);
    }

    /// Whether the run is a match with other people from the lobby.
    pub fn is_shared_match(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.table.is_some())
    }

    /// Keeps whatever the run has earned so far. Doing so again replaces its line in the table.
    pub fn save_results(&mut self) {
        if let Some(run) = &mut self.run {
            self.player.save_results(run, self.host.today, &mut self.outbox);
        }
        self.save_cup();
    }

    /// Stops the run counting from here on. What it has fairly earned so far is kept.
    pub fn unrank(&mut self, reason: Unranked) {
        if let Some(run) = self.run.as_mut().filter(|run| run.unranked.is_none()) {
            self.player.save_results(run, self.host.today, &mut self.outbox);
            run.unranked = Some(reason);
        }
    }
}
