//! The game and the options that the player has chosen in the menus.

use rand::{Rng, SeedableRng};
use tuicade_engine::{Difficulty, GameEntry, GameInfo, MapChoice, Random, Seat};

use super::demo::Demo;
use crate::app::MatchConfig;

pub struct Selection {
    config: MatchConfig,
    /// The player's own maps for the selected game.
    pub own_maps: Vec<MapChoice>,
    /// Plays whatever is selected.
    pub demo: Demo,
    /// The last that the player chose themselves, which goes with them from game to game.
    pub difficulty: Difficulty,
    seeds: Random,
}

impl Selection {
    /// `seed` is the first demo's, and what all later seeds follow from.
    pub fn new(config: MatchConfig, seed: u64) -> Self {
        let (demo, seeds) = (Demo::new(&config, seed), Random::seed_from_u64(seed));
        let difficulty = if config.has_fixed_options() {
            Difficulty::default()
        } else {
            config.setup.difficulty
        };
        Self { config, own_maps: Vec::new(), demo, difficulty, seeds }
    }

    pub fn config(&self) -> &MatchConfig {
        &self.config
    }

    pub fn info(&self) -> &'static GameInfo {
        self.config.entry.info
    }

    pub fn select(&mut self, config: MatchConfig) {
        self.demo = Demo::new(&config, self.next_seed());
        if config.entry != self.config.entry {
            self.own_maps.clear();
        }
        self.config = config;
    }

    /// Has the demo play other options of the selected game, which stay unchosen.
    pub fn preview(&mut self, config: &MatchConfig) {
        self.demo = Demo::new(config, self.next_seed());
    }

    pub fn end_preview(&mut self) {
        self.preview(&self.config.clone());
    }

    /// Selects a game with its default options, unless it is selected with the player's own.
    pub fn select_game(&mut self, entry: &'static GameEntry) {
        if entry != self.config.entry || self.config.has_fixed_options() {
            let mut config = self.fresh(entry);
            config.setup.difficulty = self.difficulty;
            self.select(config);
        }
    }

    /// A game's default options, with what the player has picked for their seat if it is selected.
    pub fn fresh(&self, entry: &'static GameEntry) -> MatchConfig {
        let mut config = MatchConfig::of(entry);
        if entry == self.config.entry && self.config.setup.daily.is_none() {
            config.setup.seats.clone_from(&self.config.setup.seats);
            config.setup.seat_alone(self.config.seat(), Seat::FIRST);
        }
        config
    }

    /// Forgets what the command line asked for one match, such as the autopilot.
    pub fn keep_only_options(&mut self) {
        let setup = self.config.setup.clone();
        self.config = MatchConfig { setup, ..MatchConfig::of(self.config.entry) };
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }
}
