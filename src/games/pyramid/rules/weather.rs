//! Rain and gusts, which mark some blocks and then strike whoever is still on them.

use glam::IVec2;
use rand::seq::{IndexedRandom, IteratorRandom};
use tuicade_engine::{Direction, Random, Ticks};

use super::Context;
use super::plan::Pace;
use super::timer::Timer;
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::terrain::Terrain;

/// How long a strike is deadly.
const STRIKE: Ticks = Ticks::millis(250);
/// Rain falls on the hero's block, and on this many others within [`SHOWER_REACH`] hops of it.
const MORE_DROPS: usize = 4;
const SHOWER_REACH: u32 = 2;

/// What is coming to some blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// Drops, from straight above.
    Rain,
    /// A gust, along a whole row or column.
    Wind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WeatherState {
    Lull,
    /// Its blocks are marked, and still safe.
    Forecast,
    Striking,
}

#[derive(Clone, Debug, Hash)]
pub struct Weather {
    pub element: Element,
    pub state: WeatherState,
    /// How long the state lasts.
    pub timer: Timer,
    /// Empty in a lull.
    pub blocks: Vec<IVec2>,
    /// The way that a gust blows.
    pub way: Direction,
}

impl Weather {
    pub fn lull(element: Element, timer: Timer) -> Self {
        Self {
            element,
            state: WeatherState::Lull,
            timer,
            blocks: Vec::new(),
            way: Direction::Right,
        }
    }

    pub fn is_due(&self, now: Ticks) -> bool {
        self.state == WeatherState::Lull && self.timer.is_up(now)
    }

    pub fn strikes(&self, block: IVec2) -> bool {
        self.state == WeatherState::Striking && self.blocks.contains(&block)
    }

    /// How long a block stays safe, if it is marked.
    pub fn time_to_strike(&self, block: IVec2, now: Ticks) -> Option<Ticks> {
        let left =
            if self.state == WeatherState::Forecast { self.timer.left(now) } else { Ticks::ZERO };
        self.blocks.contains(&block).then_some(left)
    }

    /// Marks the hero's block and others, but never `refuge`, which is one hop away.
    pub fn gather(
        &mut self,
        [hero, refuge]: [IVec2; 2],
        pace: &Pace,
        random: &mut Random,
        cx: &mut Context,
    ) {
        self.blocks = match self.element {
            Element::Rain => shower(cx.terrain, hero, refuge, random),
            Element::Wind => {
                let across = (refuge - hero).perp();
                let ways = Direction::ALL.map(|way| (way, way.offset().dot(across).abs()));
                self.way = ways.choose_weighted(random, |way| way.1).map_or(self.way, |way| way.0);
                let is_in_line = |block: &IVec2| (block - hero).perp_dot(across) == 0;
                cx.terrain.blocks.iter().copied().filter(is_in_line).collect()
            }
        };
        (self.state, self.timer) = (WeatherState::Forecast, cx.timer(pace.forecast));
        let is_rain = self.element == Element::Rain;
        cx.emit(if is_rain { EventKind::Cloud } else { EventKind::Breeze }, hero);
    }

    pub fn step(&mut self, pace: &Pace, cx: &mut Context) {
        match self.state {
            WeatherState::Forecast if self.timer.is_up(cx.now) => {
                (self.state, self.timer) = (WeatherState::Striking, cx.timer(STRIKE));
                let is_rain = self.element == Element::Rain;
                let middle = self.blocks[self.blocks.len() / 2];
                cx.emit(if is_rain { EventKind::Splash } else { EventKind::Gust }, middle);
            }
            WeatherState::Striking if self.timer.is_up(cx.now) => {
                *self = Self::lull(self.element, cx.timer(pace.lull));
            }
            _ => {}
        }
    }
}

fn shower(terrain: &Terrain, hero: IVec2, refuge: IVec2, random: &mut Random) -> Vec<IVec2> {
    let is_near = |block: &IVec2| (1..=SHOWER_REACH).contains(&block.manhattan_distance(hero));
    let others = terrain.blocks.iter().copied().filter(is_near).filter(|&block| block != refuge);
    let mut blocks = others.sample(random, MORE_DROPS);
    blocks.push(hero);
    blocks
}
