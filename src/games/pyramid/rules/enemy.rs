//! Snuffers, which wander until they notice the hero, and stalkers, which come looking.
//!
//! [`EnemyState`] is what the body is doing and [`Mind`] is why. Each time that the body comes
//! free, the mind gives it the next thing to do.

use glam::{IVec2, Vec2};
use rand::seq::IndexedRandom;
use tuicade_engine::{Direction, Random, Ticks};

use super::Context;
use super::plan::Plan;
use super::timer::{Hop, Timer};
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::terrain::Terrain;

/// How long a killed enemy stays away.
pub const ABSENCE: Ticks = Ticks::secs(6);
const WARNING: Ticks = Ticks::millis(1500);
const QUARTER_TURN: Ticks = Ticks::millis(120);
/// A wanderer faces its next block this long before hopping there.
const POISE: Ticks = Ticks::millis(250);
/// How far an enemy goes the way that the hero went, before giving up.
const SEARCH_HOPS: u8 = 3;

/// A kind of enemy. All attack in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breed {
    /// Wanders at random.
    Snuffer,
    /// Takes the shortest way to the hero.
    Stalker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EnemyState {
    Away(Timer),
    /// Its block is marked, and it is still harmless.
    Arriving(Timer),
    Resting(Timer),
    Turning {
        toward: Direction,
        timer: Timer,
    },
    /// About to hop the way that it faces.
    Poised(Timer),
    WindingUp(Timer),
    Hopping(Hop),
    Frozen(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mind {
    Wandering,
    /// It landed one hop from the hero, and will hop to where the hero was.
    Pouncing,
    /// The hero is on its visible path.
    Chasing {
        last_seen: IVec2,
    },
    /// It is making for the block where the hero left its path, and remembers which way.
    Tracking {
        corner: IVec2,
        way: Direction,
    },
    /// It has turned that corner.
    Searching {
        hops_left: u8,
    },
}

/// What an enemy can know of the level.
pub struct Surroundings<'a> {
    pub plan: &'a Plan,
    pub hero: IVec2,
    /// The blocks that enemies are on or bound for.
    pub taken: &'a [Option<IVec2>],
    pub random: &'a mut Random,
}

#[derive(Clone, Debug, Hash)]
pub struct Enemy {
    pub breed: Breed,
    /// The block that it is on, or is hopping to.
    pub block: IVec2,
    pub facing: Direction,
    pub state: EnemyState,
    pub mind: Mind,
    pub has_died: bool,
}

impl Enemy {
    pub fn away(timer: Timer) -> Self {
        let (state, mind) = (EnemyState::Away(timer), Mind::Wandering);
        Self {
            breed: Breed::Snuffer,
            block: IVec2::ZERO,
            facing: Direction::Down,
            state,
            mind,
            has_died: false,
        }
    }

    pub fn resting(block: IVec2, facing: Direction, timer: Timer) -> Self {
        Self { block, facing, state: EnemyState::Resting(timer), ..Self::away(timer) }
    }

    pub fn leave(&mut self, timer: Timer) {
        (self.state, self.mind) = (EnemyState::Away(timer), Mind::Wandering);
    }

    pub fn is_due_back(&self, now: Ticks) -> bool {
        matches!(self.state, EnemyState::Away(timer) if timer.is_up(now))
    }

    pub fn arrive(&mut self, block: IVec2, cx: &mut Context) {
        (self.block, self.state) = (block, EnemyState::Arriving(cx.timer(WARNING)));
        cx.emit(EventKind::Warning, block);
    }

    pub fn freeze(&mut self, timer: Timer) {
        (self.state, self.mind) = (EnemyState::Frozen(timer), Mind::Wandering);
    }

    /// The block that no other enemy may enter.
    pub fn claim(&self) -> Option<IVec2> {
        (!matches!(self.state, EnemyState::Away(_))).then_some(self.block)
    }

    /// Whether it is on the pyramid, where it can be hit.
    pub fn is_present(&self) -> bool {
        !matches!(self.state, EnemyState::Away(_) | EnemyState::Arriving(_))
    }

    /// How long it stays frozen, if it is.
    pub fn ice(&self) -> Option<Timer> {
        if let EnemyState::Frozen(timer) = self.state { Some(timer) } else { None }
    }

    pub fn is_frozen(&self) -> bool {
        self.ice().is_some()
    }

    pub fn is_winding_up(&self) -> bool {
        matches!(self.state, EnemyState::WindingUp(_))
    }

    /// Whether it is after the hero, in sight or from memory.
    pub fn is_hunting(&self) -> bool {
        self.mind != Mind::Wandering
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.mind, Mind::Pouncing | Mind::Chasing { .. })
    }

    /// The blocks at both ends of its hop, which are one and the same if it is standing.
    pub fn footing(&self) -> [IVec2; 2] {
        match self.state {
            EnemyState::Hopping(hop) => [hop.from, hop.to],
            _ => [self.block; 2],
        }
    }

    /// Where it is, seen from above.
    pub fn spot(&self, now: Ticks) -> Vec2 {
        match self.state {
            EnemyState::Hopping(hop) => hop.spot(now),
            _ => self.block.as_vec2(),
        }
    }

    pub fn sees(&self, terrain: &Terrain, block: IVec2) -> bool {
        let is_in_line = (block - self.block).signum() == self.facing.offset();
        is_in_line && terrain.visible_path(self.block, self.facing).any(|seen| seen == block)
    }

    pub fn step(&mut self, around: &mut Surroundings, cx: &mut Context) {
        use EnemyState::{Arriving, Frozen, Hopping, Poised, Resting, Turning, WindingUp};
        self.keep_watch(around, cx);
        let now = cx.now;
        match self.state {
            // It waits for the hero to step off, rather than drop on them.
            Arriving(timer) if timer.is_up(now) && around.hero == self.block => {
                self.arrive(self.block, cx);
            }
            Arriving(timer) | Hopping(Hop { timer, .. }) if timer.is_up(now) => {
                self.land(around, cx);
            }
            Resting(timer) if timer.is_up(now) => self.wander(around, cx),
            Turning { toward, timer } if timer.is_up(now) => self.turn(toward, around, cx),
            Poised(timer) | WindingUp(timer) if timer.is_up(now) => self.go_on(around, cx),
            Frozen(timer) if timer.is_up(now) => self.rest(around, cx),
            _ => {}
        }
    }

    /// Notices the hero coming onto its visible path, or leaving it.
    fn keep_watch(&mut self, around: &mut Surroundings, cx: &mut Context) {
        let (terrain, hero) = (cx.terrain, around.hero);
        let is_looking = matches!(self.state, EnemyState::Resting(_) | EnemyState::Poised(_));
        match self.mind {
            Mind::Chasing { .. } if hero == self.block || self.sees(terrain, hero) => {
                self.mind = Mind::Chasing { last_seen: hero };
            }
            Mind::Chasing { last_seen: corner } => {
                let way =
                    terrain.way_between(corner, hero).filter(|_| around.plan.enemies_remember());
                self.mind = way.map_or(Mind::Wandering, |way| Mind::Tracking { corner, way });
                // It moves on at once, or stepping in and out of its sight would pin it there.
                if way.is_none() && !matches!(self.state, EnemyState::Hopping(_)) {
                    self.wander(around, cx);
                }
            }
            // The hero is back before the wind-up is over, so there is no need for another.
            Mind::Tracking { .. } if self.is_winding_up() && self.sees(terrain, hero) => {
                self.mind = Mind::Chasing { last_seen: hero };
            }
            _ if is_looking && self.sees(terrain, hero) => self.give_chase(around, cx),
            _ => {}
        }
    }

    fn land(&mut self, around: &Surroundings, cx: &mut Context) {
        cx.emit(EventKind::EnemyHop, self.block);
        if matches!(self.mind, Mind::Chasing { .. }) {
            self.go_on(around, cx);
        } else if let Some(way) = cx.terrain.way_between(self.block, around.hero) {
            self.mind = Mind::Pouncing;
            cx.emit(EventKind::Notice, self.block);
            self.turn(way, around, cx);
        } else if matches!(self.mind, Mind::Wandering | Mind::Pouncing) {
            self.rest(around, cx);
        } else {
            self.go_on(around, cx);
        }
    }

    fn give_chase(&mut self, around: &Surroundings, cx: &mut Context) {
        self.mind = Mind::Chasing { last_seen: around.hero };
        self.state = EnemyState::WindingUp(cx.timer(around.plan.pace.wind_up));
        cx.emit(EventKind::Notice, self.block);
    }

    fn rest(&mut self, around: &Surroundings, cx: &Context) {
        self.mind = Mind::Wandering;
        let rest = if self.breed == Breed::Stalker { Ticks::ZERO } else { around.plan.pace.rest };
        self.state = EnemyState::Resting(cx.timer(rest));
    }

    /// Picks a way at random, which for a stalker must lead towards the hero. It likes to keep
    /// straight on, and seldom doubles back.
    fn wander(&mut self, around: &mut Surroundings, cx: &mut Context) {
        let terrain = cx.terrain;
        let to_hero = (self.breed == Breed::Stalker).then(|| terrain.distances([around.hero]));
        let is_allowed = |to: IVec2| {
            to_hero.as_ref().is_none_or(|hops| {
                hops.get(terrain.index(to)) < hops.get(terrain.index(self.block))
            })
        };
        let liking = |&way: &Direction| match terrain.hop(self.block, way) {
            Some(to) if is_allowed(to) => {
                [5, 3, 1][self.facing.quarters_to(way).unsigned_abs() as usize]
            }
            _ => 0,
        };
        match Direction::ALL.choose_weighted(around.random, liking) {
            Ok(&way) => self.turn(way, around, cx),
            Err(_) => self.rest(around, cx),
        }
    }

    /// Turns a quarter the shortest way round, or gets ready to hop if it faces `toward` already.
    fn turn(&mut self, toward: Direction, around: &Surroundings, cx: &Context) {
        let quarters = self.facing.quarters_to(toward);
        self.facing = self.facing.turned(quarters.signum());
        self.state = match (quarters, self.mind) {
            (0, Mind::Pouncing) => EnemyState::WindingUp(cx.timer(around.plan.pace.wind_up)),
            (0, _) => EnemyState::Poised(cx.timer(POISE)),
            _ => EnemyState::Turning { toward, timer: cx.timer(QUARTER_TURN) },
        };
    }

    /// Takes the next action that its [`Mind`] calls for, which is mostly a hop straight ahead.
    fn go_on(&mut self, around: &Surroundings, cx: &mut Context) {
        match self.mind {
            _ if !self.is_attacking() && self.sees(cx.terrain, around.hero) => {
                self.give_chase(around, cx);
            }
            Mind::Tracking { corner, way } if corner == self.block => {
                self.mind = Mind::Searching { hops_left: SEARCH_HOPS };
                self.turn(way, around, cx);
            }
            Mind::Searching { hops_left: 0 } => self.rest(around, cx),
            Mind::Searching { hops_left } => {
                self.mind = Mind::Searching { hops_left: hops_left - 1 };
                self.hop(around, cx);
            }
            _ => self.hop(around, cx),
        }
    }

    fn hop(&mut self, around: &Surroundings, cx: &Context) {
        let ahead = cx.terrain.hop(self.block, self.facing);
        let Some(to) = ahead.filter(|&to| !around.taken.contains(&Some(to))) else {
            return self.rest(around, cx);
        };
        let pace = around.plan.pace;
        let lasts = if self.is_hunting() { pace.hunting_hop } else { pace.wandering_hop };
        self.state = EnemyState::Hopping(cx.hop(self.block, to, lasts));
        self.block = to;
    }
}
