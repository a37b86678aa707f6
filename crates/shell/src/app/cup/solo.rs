//! A lone player's cup, which can be left at any tick and taken up again there.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tuicade_engine::{Cup, GameInfo, Games, Setup};

use super::CupState;
use crate::app::MatchConfig;
use crate::app::recording::Recording;
use crate::app::run::{Run, Unranked};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloCup {
    pub game: String,
    pub cup: String,
    pub state: CupState,
    /// What the player last chose for their seat, such as a boat, by name.
    pub(super) choices: BTreeMap<String, String>,
    pub(super) interrupted: Option<InterruptedRound>,
}

/// A round that was left before its end. It goes on from there, so leaving is never a retry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct InterruptedRound {
    recording: String,
    unranked: Option<Unranked>,
}

/// Whether a match stands for all of its cup. With a seed, a later round or the autopilot, it is
/// that round alone.
pub fn is_whole_cup(config: &MatchConfig) -> bool {
    let is_alone = config.setup.people().count() == 1;
    config.round() == Some(0) && is_alone && !config.keeps_seed && !config.autopilot
}

/// The match that stands for the cup that `config` is a round of, or else `config` itself.
pub fn whole_cup(mut config: MatchConfig) -> MatchConfig {
    if let Some(cup) = config.setup.cup {
        config.set_round(cup, 0);
    }
    config
}

impl SoloCup {
    pub fn new(config: &MatchConfig, cup: &Cup, seed: u64) -> Self {
        let info = config.entry.info;
        Self {
            game: info.name.into(),
            cup: cup.name.into(),
            state: CupState::new(info, cup, &Setup { seed, ..config.setup.clone() }),
            choices: BTreeMap::new(),
            interrupted: None,
        }
    }

    /// Takes a stored cup up as this release has it. `setup` is its next round's.
    pub fn update(&mut self, info: &GameInfo, cup: &Cup, setup: &Setup) {
        (self.game, self.cup) = (info.name.into(), cup.name.into());
        self.state.update(info, cup, setup);
    }

    pub fn has_begun(&self) -> bool {
        self.state.played() > 0 || self.is_interrupted()
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.is_some()
    }

    /// The next round. The player keeps their seat, and any choice that `config` does not make.
    pub fn next_round(&self, config: &MatchConfig, cup: &'static Cup) -> MatchConfig {
        let (info, seat, mut setup) =
            (config.entry.info, self.state.person(), config.setup.clone());
        if seat.index() < setup.seats.len() {
            setup.seat_alone(config.seat(), seat);
        }
        let mut round =
            MatchConfig { setup: self.state.next_round(info, cup, setup), ..config.clone() };
        let seat = round.seat();
        let own = &mut round.setup.seats[seat.index()];
        for choice in info.choices {
            let stored = self.choices.get(choice.name).map(String::as_str);
            let stored = choice.options.iter().position(|&(name, _)| Some(name) == stored);
            if let Some(option) = own.picked(choice).or(stored) {
                own.pick(choice, option);
            }
        }
        round
    }

    /// The round that was left, at the tick where it was left, or why it can't be had.
    pub fn resume(&self, games: Games, name: Option<String>) -> Option<Result<Run, String>> {
        let InterruptedRound { recording, unranked } = self.interrupted.as_ref()?;
        Some(Recording::read(games, recording).and_then(|recording| {
            let config = MatchConfig { keeps_seed: false, ..recording.match_config.clone() };
            if !self.is_next_round(&config) {
                return Err("what was kept is another match".into());
            }
            let mut run = Run::start(config, name).map_err(|fault| fault.to_string())?;
            recording.play_into(&mut run.live_match.lock());
            run.unranked = *unranked;
            Ok(run)
        }))
    }

    fn is_next_round(&self, config: &MatchConfig) -> bool {
        config.entry.info.name == self.game
            && config.setup.cup.is_some_and(|cup| cup.name == self.cup)
            && self.state.round_of(&config.setup) == Some(self.state.played())
    }

    /// The cup with as much of `run` as has been played, if that is its next round.
    pub fn after(&self, run: &Run) -> Option<Self> {
        let config = &run.match_config;
        if !self.is_next_round(config) {
            return None;
        }
        let mut after = Self { interrupted: None, ..self.clone() };
        for choice in config.entry.info.choices {
            let option = config.setup.seat(run.seat).picked(choice).unwrap_or(0);
            after.choices.insert(choice.name.into(), choice.options[option].0.into());
        }
        if run.live_match.lock().game().is_over() {
            after.state.score(&run.live_match.lock().game().results(run.seat), |_| true);
        } else {
            let recording = Recording::of(run).to_string();
            after.interrupted = Some(InterruptedRound { recording, unranked: run.unranked });
        }
        Some(after)
    }
}
