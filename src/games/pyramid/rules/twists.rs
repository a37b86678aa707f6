//! Runs a level's twists: the moth, the weather and the short wick.

use glam::IVec2;
use rand::seq::IteratorRandom;
use tuicade_engine::Ticks;

use super::blocks::Glow;
use super::moth::{self, Moth};
use super::plan::Twist;
use super::timer::Timer;
use super::weather::{Element, Weather};
use super::{Context, Fate, Level};
use crate::games::pyramid::events::EventKind;

/// When each kind of weather first gathers in a life.
const FIRST_WEATHER: [(Twist, Element, Ticks); 2] =
    [(Twist::Rain, Element::Rain, Ticks::secs(4)), (Twist::Gusts, Element::Wind, Ticks::secs(5))];
/// Forecasts begin at least this far apart, so that each can be taken in.
const FORECAST_GAP: Ticks = Ticks::millis(400);
/// A moth keeps to blocks this near its last, so that the damage is in one place.
const MOTH_RANGE: u32 = 2;
/// What a short wick allows for each hop to the nearest block that is not lit.
const WICK_PER_HOP: Ticks = Ticks::millis(400);
/// How long before it goes out a short wick gutters.
pub const WICK_WARNING: Ticks = Ticks::secs(2);

impl Level {
    /// Starts the twists afresh, for a new life.
    pub(super) fn reset_twists(&mut self) {
        let (plan, now) = (self.plan, self.now);
        self.moth = plan.has(Twist::Moth).then(|| Moth::Away(Timer::new(now, moth::ABSENCE)));
        let weather = FIRST_WEATHER.into_iter().filter(|&(twist, ..)| plan.has(twist));
        self.weather = weather
            .map(|(_, element, wait)| Weather::lull(element, Timer::new(now, wait)))
            .collect();
        self.renew_wick();
    }

    pub(super) fn renew_wick(&mut self) {
        self.wick = self.plan.has(Twist::ShortWick).then(|| {
            let hops = self.terrain().distances(self.unlit_blocks());
            let hops = hops.get(self.terrain().index(self.hero.block)).unwrap_or(0);
            Timer::new(self.now, self.plan.pace.wick + WICK_PER_HOP * hops)
        });
    }

    pub fn is_wick_low(&self) -> bool {
        self.wick.is_some_and(|wick| wick.left(self.now) <= WICK_WARNING)
    }

    pub(super) fn move_moth(&mut self, cx: &mut Context) {
        let Some(mut moth) = self.moth else { return };
        moth.step(self.plan.pace.moth_stay, cx);
        if moth.is_restless(self.now) {
            if let Some(block) = moth.block()
                && self.blocks.dim(cx.terrain, block)
            {
                cx.emit(EventKind::Unlight, block);
            }
            moth.fly_to(self.block_for_moth(moth.block(), cx), cx);
        }
        self.moth = Some(moth);
    }

    fn block_for_moth(&mut self, from: Option<IVec2>, cx: &Context) -> Option<IVec2> {
        let suits = |&block: &IVec2| {
            self.blocks.glow(cx.terrain, block) == Glow::Lit
                && block != self.hero.block
                && from.is_none_or(|from| from.manhattan_distance(block) <= MOTH_RANGE)
        };
        cx.terrain.blocks.iter().copied().filter(suits).choose(&mut self.random)
    }

    pub(super) fn move_weather(&mut self, cx: &mut Context) {
        let (hero, pace) = (self.hero.block, self.plan.pace);
        for index in 0..self.weather.len() {
            self.weather[index].step(&pace, cx);
            let is_fresh =
                |it: &Weather| !it.blocks.is_empty() && it.timer.age(cx.now) < FORECAST_GAP;
            if self.weather[index].is_due(self.now)
                && !self.weather.iter().any(is_fresh)
                && let Some(refuge) = self.refuge(cx)
            {
                self.weather[index].gather([hero, refuge], &pace, &mut self.random, cx);
            }
        }
    }

    /// A block next to the hero with no danger on it. Weather waits until there is one.
    fn refuge(&mut self, cx: &Context) -> Option<IVec2> {
        let is_clear = |block: &IVec2| {
            self.weather.iter().all(|weather| !weather.blocks.contains(block))
                && self.enemies.iter().all(|enemy| enemy.claim() != Some(*block))
        };
        let neighbours = cx.terrain.hops(self.hero.block).map(|(_, block)| block);
        neighbours.filter(is_clear).choose(&mut self.random)
    }

    /// Says if a twist has cost a life.
    pub(super) fn check_twists(&self, cx: &mut Context) -> Option<Fate> {
        match self.wick.map(|wick| wick.left(self.now)) {
            Some(Ticks::ZERO) => return Some(Fate::Guttered),
            Some(WICK_WARNING) => cx.emit(EventKind::Gutter, self.hero.block),
            _ => {}
        }
        // A hero who has left a marked block is clear of it, and one in the air is not yet on one.
        let is_down = self.hero.nearest_block(self.now) == self.hero.block;
        let weather = self.weather.iter().find(|weather| weather.strikes(self.hero.block))?;
        is_down.then_some(Fate::Struck(weather.element))
    }
}
