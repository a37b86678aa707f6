//! Rocks, which fly a few blocks when thrown and then tumble down the steps.

use glam::{IVec2, Vec2};
use tuicade_engine::{Direction, Ticks};

use super::Context;
use super::timer::{Hop, Timer};
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::terrain::Terrain;

/// How many blocks a throw carries.
const RANGE: usize = 4;
const FLIGHT_PER_BLOCK: Ticks = Ticks::millis(65);
const TUMBLE: Ticks = Ticks::millis(180);
const ABSENCE: Ticks = Ticks::secs(4);
const FALL: Ticks = Ticks::millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rock {
    /// Coming down from the sky onto a block.
    Falling(IVec2, Timer),
    Lying(IVec2),
    Carried,
    Flying {
        hop: Hop,
        way: Direction,
        blocks_left: usize,
    },
    Tumbling {
        hop: Hop,
        way: Direction,
    },
    /// It broke at a place, and another will come.
    Broken(IVec2, Timer),
}

/// The places that a throw passes over. It skims up and down stairs, but a wall stops it.
pub fn flight(terrain: &Terrain, from: IVec2, way: Direction) -> impl Iterator<Item = IVec2> {
    let onward = move |&place: &IVec2| {
        let (next, height) = (place + way.offset(), terrain.height(place));
        (height > 0 && terrain.height(next) <= height + 1).then_some(next)
    };
    std::iter::successors(Some(from), onward).skip(1).take(RANGE)
}

impl Rock {
    pub fn thrown(from: IVec2, way: Direction, cx: &mut Context) -> Self {
        Self::fly(from, way, flight(cx.terrain, from, way).count(), cx)
    }

    pub fn falling(block: IVec2, now: Ticks) -> Self {
        Self::Falling(block, Timer::new(now, FALL))
    }

    /// The block that the rock has to itself.
    pub fn block(self) -> Option<IVec2> {
        match self {
            Self::Falling(block, _) | Self::Lying(block) => Some(block),
            _ => None,
        }
    }

    /// Where the rock is while it can kill, seen from above.
    pub fn deadly_spot(self, now: Ticks) -> Option<Vec2> {
        match self {
            Self::Flying { hop, .. } | Self::Tumbling { hop, .. } => Some(hop.spot(now)),
            _ => None,
        }
    }

    pub fn is_due_back(self, now: Ticks) -> bool {
        matches!(self, Self::Broken(_, timer) if timer.is_up(now))
    }

    pub fn step(&mut self, cx: &mut Context) {
        *self = match *self {
            Self::Falling(block, timer) if timer.is_up(cx.now) => {
                cx.emit(EventKind::RockFall, block);
                Self::Lying(block)
            }
            Self::Flying { hop, way, blocks_left } if hop.timer.is_up(cx.now) => {
                Self::fly(hop.to, way, blocks_left, cx)
            }
            Self::Tumbling { hop, way } if hop.timer.is_up(cx.now) => Self::tumble(hop.to, way, cx),
            unchanged => unchanged,
        };
    }

    fn fly(from: IVec2, way: Direction, blocks: usize, cx: &mut Context) -> Self {
        let Some(blocks_left) = blocks.checked_sub(1) else {
            return Self::tumble(from, way, cx);
        };
        Self::Flying { hop: cx.hop(from, from + way.offset(), FLIGHT_PER_BLOCK), way, blocks_left }
    }

    /// Bounces on downhill, as straight as it can, and breaks where there is no way down.
    fn tumble(from: IVec2, way: Direction, cx: &mut Context) -> Self {
        cx.emit(EventKind::Tumble, from);
        let terrain = cx.terrain;
        let leads_down =
            |way: &Direction| terrain.height(from + way.offset()) < terrain.height(from);
        match [0, 1, -1, 2].map(|quarters| way.turned(quarters)).into_iter().find(leads_down) {
            Some(way) => Self::Tumbling { hop: cx.hop(from, from + way.offset(), TUMBLE), way },
            None => Self::Broken(from, cx.timer(ABSENCE)),
        }
    }
}
