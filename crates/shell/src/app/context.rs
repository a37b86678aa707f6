//! What all of one viewer's screens share: the player, their run, and the way out to the host.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use strum::VariantArray;
use tuicade_engine::draw::Palette;
use tuicade_engine::text::sanitized;
use tuicade_engine::{
    Button, Games, KeyNames, Levels, MapChoice, MapError, Random, Seat, Ticks, View,
};

use super::bindings::{Bindings, Command};
use super::demo::Demo;
use super::lobby::{LobbyView, Member};
use super::run::{Run, Unranked};
use super::saved::{Profile, Scoreboard, Settings};
use super::shared::Shared;
use super::{AppConfig, Audio, Key, MatchConfig, Request, StoreRequest, UiSound};

/// A notice stays for long enough to be noticed, and then to be read.
const TIME_TO_NOTICE: Ticks = Ticks::secs(2);
const TIME_PER_LETTER: Ticks = Ticks(4);

/// A line for the player, over whichever screen is showing.
pub struct Notice {
    pub text: String,
    pub life: Ticks,
}

pub struct Context {
    pub games: Games,
    pub profile: Profile,
    pub scores: Shared<Scoreboard>,
    /// On a server, the player's presence among the others.
    pub member: Option<Member>,
    pub detected: Palette,
    pub demo: Demo,
    /// The match in play, or the last one.
    pub run: Option<Run>,
    /// The player's own maps for the selected game.
    pub own_maps: Vec<MapChoice>,
    pub notice: Option<Notice>,
    /// Why there is no sound, if the host has said.
    pub silence: Option<String>,
    pub saves_replays: bool,
    pub audio: Audio,
    pub requests: Vec<Request>,
    key_labels: KeyLabels,
    seeds: Random,
}

/// What each command's key is called. Every frame names some, so they are spelt only once.
struct KeyLabels {
    all: Vec<(Command, String)>,
    buttons: KeyNames,
}

impl KeyLabels {
    fn of(bindings: &Bindings) -> Self {
        let button = |n: usize| bindings.key_label(Command::Button(Button::VARIANTS[n]));
        Self {
            all: Bindings::commands()
                .map(|command| (command, bindings.key_label(command)))
                .collect(),
            buttons: std::array::from_fn(button).into(),
        }
    }
}

impl Context {
    pub fn new(config: AppConfig) -> Self {
        let AppConfig { mut profile, scores, detected, seed, overrides, launch, .. } = config;
        overrides.apply(&mut profile.settings);
        let mut shown = launch.unwrap_or_else(|| MatchConfig::of(config.games.first()));
        shown.setup.seed = seed;
        Self {
            key_labels: KeyLabels::of(&profile.settings.bindings),
            games: config.games,
            profile,
            scores,
            member: config.member,
            detected,
            demo: Demo::of(shown),
            run: None,
            own_maps: Vec::new(),
            notice: None,
            silence: None,
            saves_replays: config.saves_replays,
            audio: Audio::default(),
            requests: Vec::new(),
            seeds: Random::seed_from_u64(seed),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// The name that goes on the score tables.
    pub fn name(&self) -> String {
        self.member.as_ref().map_or_else(|| self.profile.shown_name().to_owned(), Member::name)
    }

    /// Takes and saves a name, or says why not. An empty one settles for the name in use.
    pub fn rename(&mut self, name: &str) -> Result<(), String> {
        match &self.member {
            _ if name.is_empty() => {}
            Some(member) => member.rename(name)?,
            None => self.profile.progress.name = Some(name.to_owned()),
        }
        self.profile.progress.name = Some(self.name());
        self.send(StoreRequest::SaveName(self.name()));
        Ok(())
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    pub fn palette(&self) -> Palette {
        let Settings { color, glyphs, .. } = self.settings();
        Palette { color: color.or(self.detected.color), glyphs: glyphs.or(self.detected.glyphs) }
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.settings().bindings.command(key)
    }

    pub fn key_label(&self, command: Command) -> &str {
        self.key_labels.all.iter().find(|(known, _)| *known == command).map_or("", |(_, key)| key)
    }

    /// A seat's view with this player's keys and settings.
    pub fn view(&self, seat: Seat) -> View {
        View {
            reduced_motion: self.settings().reduced_motion,
            key_names: self.key_labels.buttons.clone(),
            ..View::of(seat)
        }
    }

    pub fn play_sound(&mut self, play_sound: UiSound) {
        self.audio.play_sound(play_sound);
    }

    pub fn send(&mut self, request: StoreRequest) {
        self.requests.push(Request::Store(request));
    }

    pub fn notify(&mut self, text: &str) {
        let life = TIME_TO_NOTICE + TIME_PER_LETTER * text.chars().count() as u32;
        self.notice = Some(Notice { text: sanitized(text), life });
    }

    /// Changes settings, and saves just those that changed.
    pub fn adjust<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let before = self.settings().stored();
        let result = change(&mut self.profile.settings);
        self.key_labels = KeyLabels::of(&self.settings().bindings);
        for setting in self.settings().stored().into_iter().filter(|now| !before.contains(now)) {
            self.send(StoreRequest::SaveSetting(setting));
        }
        result
    }

    /// Shows another game, or other options, beside the menus.
    pub fn show_demo(&mut self, mut launch: MatchConfig) {
        launch.setup.seed = self.fresh_seed();
        self.demo = Demo::of(launch);
    }

    /// The demo is only for show, so reduced motion holds it still.
    pub fn demo_is_moving(&self) -> bool {
        !self.settings().reduced_motion && self.demo.is_moving()
    }

    pub fn tick_demo(&mut self) {
        if self.demo_is_moving() {
            self.demo.tick();
        }
    }

    /// Starts a run in place of the last one, unless its map is at fault.
    pub fn launch(&mut self, mut launch: MatchConfig) -> Result<(), MapError> {
        if !launch.keeps_seed {
            launch.setup.seed = self.fresh_seed();
        }
        let mut run = Run::start(launch)?;
        // The store may not have the latest ghost yet, and for a guest it never will.
        let last = self.run.take().filter(|last| last.ghost_key() == run.ghost_key());
        run.ghost = last.and_then(|last| last.ghost);
        self.send(StoreRequest::LoadGhost(run.ghost_key()));
        self.take_up(run);
        Ok(())
    }

    /// Makes a run the viewer's own, and lets the hall see it.
    pub fn take_up(&mut self, mut run: Run) {
        self.member.iter().for_each(|member| member.play(run.place()));
        run.count = run.live_match.lock().game().now();
        self.run = Some(run);
        self.play_sound(UiSound::Opening);
    }

    /// Whether the hall has changed since its floor was `seen`.
    pub fn has_news(&self, seen: &Arc<LobbyView>) -> bool {
        self.member.as_ref().is_some_and(|member| member.has_news(seen))
    }

    /// Whether the run is a match with other people in the hall.
    pub fn has_company(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.table.is_some())
    }

    /// Starts a run from the menus, on the latest text of a player's own map.
    pub fn launch_afresh(&mut self, launch: MatchConfig) -> Result<(), MapError> {
        if let Some(MapChoice::Own(map)) = &launch.setup.map {
            self.send(StoreRequest::ReloadMap { path: map.name().to_owned() });
        }
        self.launch(launch)
    }

    /// Stops the run counting from here on. What it has fairly earned so far is kept.
    pub fn unrank(&mut self, reason: Unranked) {
        if self.run.as_ref().is_some_and(|run| run.unranked.is_none()) {
            self.save_results();
            self.run.iter_mut().for_each(|run| run.unranked = Some(reason));
        }
    }

    /// Keeps whatever the run has earned so far. Doing so again replaces its line in the table.
    pub fn save_results(&mut self) {
        let name = self.name();
        let Some(run) = &mut self.run else { return };
        let (info, status) = (run.launch.entry.info, run.status());
        let mut requests = Vec::new();
        if let Some(high_score) = run.high_score(&name) {
            let ghost = run.trail.clone().scoring(high_score.score);
            if ghost.beats(run.ghost.as_ref()) {
                run.ghost = Some(ghost.clone());
                requests.push(StoreRequest::SaveGhost(run.ghost_key(), ghost));
            }
            self.scores.lock().enter(&run.board(), high_score.clone());
            requests.push(StoreRequest::SaveScore(run.board(), high_score));
        }
        let played_on = !run.launch.autopilot && status.level > run.launch.setup.level;
        let is_campaign = info.levels != Levels::Single && run.launch.setup.map.is_none();
        if played_on && is_campaign && self.profile.progress.reach(info.name, status.level) {
            requests.push(StoreRequest::SaveLevel { game: info.name, reached: status.level });
        }
        self.requests.extend(requests.into_iter().map(Request::Store));
    }
}
