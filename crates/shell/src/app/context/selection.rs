//! The game and the options that the player has chosen in the menus.

use rand::{Rng, SeedableRng};
use tuicade_engine::{GameEntry, GameInfo, MapChoice, Random};

use super::demo::Demo;
use crate::app::MatchConfig;

pub struct Selection {
    config: MatchConfig,
    /// The player's own maps for the selected game.
    pub own_maps: Vec<MapChoice>,
    /// Plays whatever is selected.
    pub demo: Demo,
    seeds: Random,
}

impl Selection {
    /// `seed` is the first demo's, and what all later seeds follow from.
    pub fn new(config: MatchConfig, seed: u64) -> Self {
        let (demo, seeds) = (Demo::new(&config, seed), Random::seed_from_u64(seed));
        Self { config, own_maps: Vec::new(), demo, seeds }
    }

    pub fn config(&self) -> &MatchConfig {
        &self.config
    }

    pub fn info(&self) -> &'static GameInfo {
        self.config.entry.info
    }

    pub fn select(&mut self, config: MatchConfig) {
        self.demo = Demo::new(&config, self.next_seed());
        self.config = config;
    }

    /// Selects a game with its default options, unless it is selected already.
    pub fn select_game(&mut self, entry: &'static GameEntry) {
        if entry != self.config.entry {
            self.own_maps.clear();
            self.select(MatchConfig::of(entry));
        }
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
