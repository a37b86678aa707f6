//! The selected game playing itself beside the menus.

use std::cell::OnceCell;

use tuicade_engine::{Feed, GameEntry, MapError, Match, Phase, Seat, Setup, Ticks};

use crate::app::MatchConfig;

/// After this long without a key the demo goes still, and the program costs nothing.
const IDLE_AFTER: Ticks = Ticks::secs(30);

pub struct Demo {
    entry: &'static GameEntry,
    setup: Setup,
    /// Started only when it is first shown, since `play` never shows it.
    game: OnceCell<Result<Match, MapError>>,
    idle_for: Ticks,
}

impl Demo {
    pub(super) fn new(config: &MatchConfig, seed: u64) -> Self {
        let setup = Setup { seed, ..config.setup.clone() };
        Self { entry: config.entry, setup, game: OnceCell::new(), idle_for: Ticks::ZERO }
    }

    /// Plays another match of the same game.
    pub fn show(&mut self, setup: Setup) {
        (self.setup, self.game) = (setup, OnceCell::new());
    }

    /// The match, from the moment that its countdown ends.
    pub fn game(&self) -> &Result<Match, MapError> {
        self.game.get_or_init(|| {
            let mut game = self.entry.start(self.setup.clone())?;
            while game.status(Seat::FIRST).phase == Phase::Countdown {
                game.step(|_| Feed::Autopilot);
            }
            Ok(game)
        })
    }

    pub(super) fn is_moving(&self) -> bool {
        self.idle_for < IDLE_AFTER && !matches!(self.game.get(), Some(Err(_)))
    }

    pub fn wake(&mut self) {
        self.idle_for = Ticks::ZERO;
    }

    pub(super) fn tick(&mut self) {
        self.idle_for += Ticks::ONE;
        self.game();
        let Some(Ok(game)) = self.game.get_mut() else { return };
        game.step(|_| Feed::Autopilot);
        if game.is_over() {
            self.setup.seed = self.setup.seed.wrapping_add(1);
            self.game.take();
        }
    }
}
