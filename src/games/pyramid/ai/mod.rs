//! The autopilot.

pub mod route;

use glam::IVec2;
use tuicade_engine::{Autopilot, Button, Input, Seat, Setup, Stream, Ticks};

use self::route::Router;
use super::rules::{Level, Pyramid};

/// The time that it takes over each decision, so that it moves at a pace a person can follow.
const DECISION_TIME: Ticks = Ticks::millis(80);

#[derive(Clone, Debug)]
pub struct Pilot {
    router: Router,
    /// The time spent on the decision in hand.
    pondered: Ticks,
}

impl Pilot {
    /// Where it means to go, for the overlay.
    pub fn trail(&self, level: &Level) -> impl Iterator<Item = IVec2> {
        self.router.trail(level, level.hero.block)
    }
}

impl Autopilot<Pyramid> for Pilot {
    fn take_over(_: &Pyramid, setup: &Setup, seat: Seat) -> Self {
        let router = Router::new(Stream::Autopilot(seat).seeded(setup.seed));
        Self { router, pondered: Ticks::ZERO }
    }

    fn input(&mut self, game: &Pyramid) -> Input {
        let level = &game.level;
        if !game.campaign.is_playing() || !level.hero.is_free() {
            return Input::Idle;
        }
        self.pondered += Ticks::ONE;
        if self.pondered < DECISION_TIME {
            return Input::Idle;
        }
        self.pondered = Ticks::ZERO;
        if level.has_rock() && level.target().is_some() {
            return Input::Press(Button::Action);
        }
        let arrow = self.router.choose(level).map(|way| level.camera.arrow_for(way));
        arrow.map_or(Input::Idle, |arrow| Input::Press(arrow.into()))
    }
}
