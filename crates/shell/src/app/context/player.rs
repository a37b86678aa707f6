//! Who is playing: their name, settings, progress and scores. Every change here is saved.

use std::sync::Arc;

use strum::VariantArray;
use tuicade_engine::{Button, Date, GameInfo, KeyNames, Levels, Mode, Seat, View};

use super::Outbox;
use crate::app::bindings::{Bindings, Command};
use crate::app::cup::SoloCup;
use crate::app::lobby::{LobbyView, Member, PlayerId};
use crate::app::run::Run;
use crate::app::saved::{HighScore, Milestone, Profile, Progress, Scoreboard, Settings};
use crate::app::shared::Shared;
use crate::app::{Auto, Key, StoreRequest};

pub struct Player {
    /// On a server, everyone's.
    pub scores: Shared<Scoreboard>,
    /// On a server, the player's place in the lobby.
    pub member: Option<Member>,
    profile: Profile,
    key_labels: KeyLabels,
}

/// What each command's key is called. Every frame names some, so they are spelt only once.
struct KeyLabels {
    all: Vec<(Command, String)>,
    buttons: KeyNames,
}

impl KeyLabels {
    fn of(bindings: &Bindings) -> Self {
        let button = |n: usize| bindings.key_label(Command::Button(Button::VARIANTS[n]));
        let labelled = |command| (command, bindings.key_label(command));
        Self {
            all: Bindings::commands().map(labelled).collect(),
            buttons: std::array::from_fn(button).into(),
        }
    }
}

impl Player {
    pub fn new(profile: Profile, scores: Shared<Scoreboard>, member: Option<Member>) -> Self {
        Self { scores, member, key_labels: KeyLabels::of(&profile.settings.bindings), profile }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.profile.progress
    }

    /// On a server, unless they are a guest.
    pub fn id(&self) -> Option<&PlayerId> {
        self.member.as_ref()?.identity.player()
    }

    /// The name that goes on the score tables.
    pub fn name(&self) -> String {
        self.member.as_ref().map_or_else(|| self.profile.shown_name(), Member::name)
    }

    /// The same, once the player has been asked for it.
    pub fn chosen_name(&self) -> Option<String> {
        self.progress().name.is_some().then(|| self.name())
    }

    /// Takes a name, or says why not. An empty one settles for the name in use.
    pub fn rename(&mut self, name: &str, outbox: &mut Outbox) -> Result<(), String> {
        match &self.member {
            _ if name.is_empty() => {}
            Some(member) => member.rename(name)?,
            None => self.profile.progress.name = Some(name.to_owned()),
        }
        self.profile.progress.name = Some(self.name());
        outbox.ask_store(StoreRequest::SaveName(self.name()));
        Ok(())
    }

    pub fn note(&mut self, milestone: Milestone, outbox: &mut Outbox) {
        let before = self.progress().clone();
        self.profile.progress.note(milestone);
        if self.profile.progress != before {
            outbox.ask_store(StoreRequest::SaveMilestone(milestone));
        }
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.settings().bindings.command(key)
    }

    pub fn key_label(&self, command: Command) -> &str {
        self.key_labels.all.iter().find(|(known, _)| *known == command).map_or("", |(_, key)| key)
    }

    /// Where this player's camera is in a game's list, which is first unless they chose another.
    pub fn camera_index(&self, info: &GameInfo) -> usize {
        let Auto::Fixed(chosen) = &self.settings().camera else { return 0 };
        info.cameras.iter().position(|(name, _)| name == chosen).unwrap_or(0)
    }

    /// Moves on to a game's next camera, if it has any.
    pub fn next_camera(&mut self, info: &GameInfo, outbox: &mut Outbox) {
        let next = (self.camera_index(info) + 1) % info.cameras.len().max(1);
        if let Some(&(name, _)) = info.cameras.get(next) {
            self.change_settings(outbox, |settings| settings.camera = Auto::Fixed(name.into()));
        }
    }

    /// A seat's view of a game, with this player's keys and settings.
    pub fn view(&self, info: &GameInfo, seat: Seat) -> View {
        View {
            zoom: self.settings().zoom,
            camera: info.cameras.get(self.camera_index(info)).map_or("", |&(name, _)| name),
            reduced_motion: self.settings().reduced_motion,
            key_names: self.key_labels.buttons.clone(),
            ..View::of(seat)
        }
    }

    /// Changes settings, and saves just those that changed.
    pub fn change_settings<T>(
        &mut self,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Settings) -> T,
    ) -> T {
        let before = self.settings().stored();
        let result = change(&mut self.profile.settings);
        self.key_labels = KeyLabels::of(&self.settings().bindings);
        for setting in self.settings().stored().into_iter().filter(|now| !before.contains(now)) {
            outbox.ask_store(StoreRequest::SaveSetting(setting));
        }
        result
    }

    pub fn save_cup(&mut self, solo: SoloCup, outbox: &mut Outbox) {
        self.profile.progress.cups.keep(solo.clone());
        outbox.ask_store(StoreRequest::SaveCup(solo));
    }

    /// Whether the lobby has changed since it was `seen`.
    pub fn has_news(&self, seen: &Arc<LobbyView>) -> bool {
        self.member.as_ref().is_some_and(|member| member.has_news(seen))
    }

    /// Keeps the score, the ghost and the level that a run has earned so far.
    pub(super) fn save_results(&mut self, run: &mut Run, today: Date, outbox: &mut Outbox) {
        let is_daily = run.match_config.setup.daily.is_some();
        if let Some(high_score) = run.high_score(&self.name()) {
            let high_score =
                HighScore { player: self.id().cloned(), date: Some(today), ..high_score };
            let ghost = run.live_match.lock().trail(run.seat).clone().scoring(high_score.score);
            if ghost.beats(run.ghost.as_ref()) {
                run.ghost = Some(ghost.clone());
                // A file for each day would pile up for ever.
                if !is_daily {
                    outbox.ask_store(StoreRequest::SaveGhost(run.ghost_key(), ghost));
                }
            }
            self.scores.lock().enter(&run.table_key(), high_score.clone());
            outbox.ask_store(StoreRequest::SaveScore(run.table_key(), high_score));
        }
        let (info, reached) = (run.match_config.entry.info, run.status().level);
        let played_on = !run.match_config.autopilot && reached > run.match_config.setup.level;
        let is_campaign = info.levels != Levels::Single
            && run.match_config.setup.map.is_none()
            && run.match_config.setup.mode == Mode::Classic
            && !is_daily;
        if played_on && is_campaign && self.profile.progress.reach(info.name, reached) {
            outbox.ask_store(StoreRequest::SaveLevel { game: info.name, reached });
        }
    }
}
