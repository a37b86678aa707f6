//! Wick, the candle whom the player steers.

use glam::{IVec2, Vec2};
use tuicade_engine::{Direction, Ticks};

use super::Context;
use super::timer::{Hop, Timer};
use crate::games::pyramid::events::EventKind;

pub const HOP: Ticks = Ticks::millis(200);
/// An about-face shows its halfway pose for this long, but holds nothing up.
const SWIVEL: Ticks = Ticks::millis(50);
const LIFT: Ticks = Ticks::millis(170);
const THROW: Ticks = Ticks::millis(130);
const BUMP: Ticks = Ticks::millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeroState {
    Standing,
    Hopping {
        hop: Hop,
        has_thrown: bool,
    },
    /// Bending to pick up a rock.
    Lifting(Timer),
    Throwing(Timer),
    /// Teetering at an edge or a wall. Any other hop cuts this short.
    Bumping(Timer),
}

#[derive(Clone, Debug, Hash)]
pub struct Hero {
    /// The block that the hero is on, or is hopping to.
    pub block: IVec2,
    pub facing: Direction,
    pub state: HeroState,
    /// Nothing can catch the hero until this is up.
    pub safety: Timer,
    /// The hop to take as soon as the hero is free.
    pending_hop: Option<Direction>,
    swivel: Timer,
}

impl Hero {
    pub fn new(block: IVec2, facing: Direction, safety: Timer) -> Self {
        Self {
            block,
            facing,
            state: HeroState::Standing,
            safety,
            pending_hop: None,
            swivel: Timer::default(),
        }
    }

    /// Where the hero is, seen from above.
    pub fn spot(&self, now: Ticks) -> Vec2 {
        match self.state {
            HeroState::Hopping { hop, .. } => hop.spot(now),
            _ => self.block.as_vec2(),
        }
    }

    /// The block that the hero is on, or the nearer end of a hop.
    pub fn nearest_block(&self, now: Ticks) -> IVec2 {
        self.spot(now).round().as_ivec2()
    }

    /// The way that the hero is seen to face.
    pub fn pose(&self, now: Ticks) -> Direction {
        if self.swivel.is_up(now) { self.facing } else { self.facing.turned(-1) }
    }

    /// Whether a hop asked for now would be the next thing that the hero does.
    pub fn is_free(&self) -> bool {
        self.pending_hop.is_none()
            && matches!(self.state, HeroState::Standing | HeroState::Bumping(_))
    }

    /// Asks for a hop. In mid-air the hero turns at once, and hops again on landing.
    pub fn head(&mut self, way: Direction) {
        self.pending_hop = Some(way);
        if matches!(self.state, HeroState::Hopping { .. }) {
            self.facing = way;
        }
    }

    pub fn lift(&mut self, cx: &mut Context) {
        self.state = HeroState::Lifting(cx.timer(LIFT));
        cx.emit(EventKind::PickUp, self.block);
    }

    pub fn throw(&mut self, way: Direction, cx: &mut Context) {
        self.facing = way;
        self.state = match self.state {
            HeroState::Hopping { hop, .. } => HeroState::Hopping { hop, has_thrown: true },
            _ => HeroState::Throwing(cx.timer(THROW)),
        };
        cx.emit(EventKind::Throw, self.block);
    }

    /// Advances a tick, and says whether the hero landed.
    pub fn step(&mut self, cx: &mut Context) -> bool {
        use HeroState::{Bumping, Hopping, Lifting, Standing, Throwing};
        match self.state {
            Hopping { hop, .. } if hop.timer.is_up(cx.now) => {
                self.state = Standing;
                return true;
            }
            Lifting(timer) | Throwing(timer) | Bumping(timer) if timer.is_up(cx.now) => {
                self.state = Standing;
            }
            _ => {}
        }
        if let Some(way) = self.pending_hop.take_if(|_| matches!(self.state, Standing | Bumping(_)))
        {
            self.set_off(way, cx);
        }
        false
    }

    fn set_off(&mut self, way: Direction, cx: &mut Context) {
        if way == self.facing.opposite() {
            self.swivel = cx.timer(SWIVEL);
        }
        if way != self.facing {
            (self.facing, self.state) = (way, HeroState::Standing);
        }
        let Some(to) = cx.terrain.hop(self.block, way) else {
            return self.bump(cx);
        };
        self.state = HeroState::Hopping { hop: cx.hop(self.block, to, HOP), has_thrown: false };
        cx.emit(EventKind::Hop, self.block);
        self.block = to;
    }

    /// Shows that a key was heard, though it can do nothing.
    pub fn bump(&mut self, cx: &mut Context) {
        if self.state == HeroState::Standing {
            self.state = HeroState::Bumping(cx.timer(BUMP));
            cx.emit(EventKind::Bump, self.block);
        }
    }
}
