//! A simulated player who sees the game late, and only ever taps.

use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Button, Seat, Stream, Ticks};

use super::Pyramid;
use super::ai::route::{Router, arrow_for};
use super::rules::hero::HeroState;

/// How long to wait for a tap to show, before taking it as lost.
const PATIENCE: Ticks = Ticks::millis(700);

/// Taps a key, waits to see it take effect, and only then thinks about the next.
pub struct Tapper {
    router: Router,
    /// What the hero was doing at the last tap, and when that was.
    awaited: Option<(HeroState, Ticks)>,
}

impl Tapper {
    pub fn new(seed: u64) -> Self {
        Self { router: Router::new(Stream::Autopilot(Seat::FIRST).seeded(seed)), awaited: None }
    }
}

impl LatePlayer<Pyramid> for Tapper {
    fn react(&mut self, seen: &Pyramid) -> Finger {
        let (level, state) = (&seen.level, seen.level.hero.state);
        let has_acted = state != HeroState::Standing;
        self.awaited.take_if(|&mut (before, tapped)| {
            has_acted && state != before || seen.campaign.now() - tapped > PATIENCE
        });
        let is_busy = matches!(state, HeroState::Lifting(_)) || level.camera.is_swinging();
        if !seen.campaign.is_playing() || self.awaited.is_some() || is_busy {
            return Finger::Lifted;
        }
        let button = if level.has_rock() && level.target().is_some() {
            Some(Button::Action)
        } else {
            self.router.choose(level).and_then(|way| arrow_for(level, way)).map(Button::from)
        };
        self.awaited = button.map(|_| (state, seen.campaign.now()));
        button.map_or(Finger::Lifted, Finger::Tap)
    }
}
