//! The selected game playing itself beside the menus.

use tuicade_engine::{Feed, MapError, Match, Phase, Seat, Ticks};

use super::MatchConfig;

/// After this long without a key the demo goes still, and the arcade costs nothing.
const PATIENCE: Ticks = Ticks::secs(30);

pub struct Demo {
    pub launch: MatchConfig,
    /// Started only when it is first shown, since `play` never shows it.
    game: Option<Result<Match, MapError>>,
    unwatched: Ticks,
}

impl Demo {
    pub fn of(launch: MatchConfig) -> Self {
        Self { launch, game: None, unwatched: Ticks::ZERO }
    }

    pub fn seat(&self) -> Seat {
        self.launch.seat()
    }

    /// The match, from the moment that its countdown ends.
    pub fn game(&mut self) -> &mut Result<Match, MapError> {
        self.game.get_or_insert_with(|| {
            let mut game = self.launch.start()?;
            while game.status(Seat::FIRST).phase == Phase::Countdown {
                game.step(|_| Feed::Autopilot);
            }
            Ok(game)
        })
    }

    pub fn is_moving(&self) -> bool {
        self.unwatched < PATIENCE && !matches!(self.game, Some(Err(_)))
    }

    pub fn wake(&mut self) {
        self.unwatched = Ticks::ZERO;
    }

    pub fn tick(&mut self) {
        self.unwatched += Ticks::ONE;
        let Ok(game) = self.game() else { return };
        game.step(|_| Feed::Autopilot);
        if game.is_over() {
            self.launch.setup.seed = self.launch.setup.seed.wrapping_add(1);
            self.game = None;
        }
    }
}
