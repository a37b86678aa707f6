//! Picks the hero's next move from what anyone can see on the screen.

use glam::IVec2;
use rand::RngExt;
use tuicade_engine::{Direction, DistanceField, Random, Ticks};

use crate::games::pyramid::map::Rule;
use crate::games::pyramid::rules::Level;
use crate::games::pyramid::rules::blocks::Glow;
use crate::games::pyramid::rules::enemy::{Enemy, EnemyState};
use crate::games::pyramid::rules::moth::Moth;
use crate::games::pyramid::rules::rock::Rock;

// What each thing about a block adds to the cost of going there.
const PER_HOP_FROM_UNLIT: i32 = 20;
/// Hugging what is already lit leaves no stray blocks to come back for.
const PER_UNLIT_NEIGHBOUR: i32 = 4;
const TURNING: i32 = 2;
const WAITING: i32 = 25;
const PRIZE: i32 = -30;
const DEADLY: i32 = 1000;
const IN_A_CHARGE: i32 = 150;
const BESIDE_AN_ENEMY: i32 = 45;
const IN_SIGHT: i32 = 10;
const UNDER_WEATHER: i32 = 30;
/// Enough to hop onto a block, pick up a rock, think, and leave.
const TIME_TO_CROSS: Ticks = Ticks::millis(500);
/// Enough chance to break ties, so that it never loops for ever.
const JITTER: i32 = 3;

#[derive(Clone, Debug)]
pub struct Router {
    /// The hops to the nearest unlit block or moth, or to a lesson's destination.
    to_unlit: DistanceField,
    /// The level that the field was sized for.
    level: u32,
    /// Where blocks flip, the block that it is crossing lit ones to reach. Without one it would
    /// forever turn back to relight the block that it has just put out.
    goal: Option<IVec2>,
    random: Random,
}

impl Router {
    pub fn new(random: Random) -> Self {
        Self { to_unlit: DistanceField::new(0), level: 0, goal: None, random }
    }

    /// The best way to hop from the hero's block, or none if it is better to wait.
    pub fn choose(&mut self, level: &Level) -> Option<Direction> {
        let (terrain, hero) = (level.terrain(), &level.hero);
        self.survey(level);
        let hops = terrain.hops(hero.block).map(|(way, block)| (Some(way), block));
        let best = hops.chain([(None, hero.block)]).min_by_key(|&(way, block)| {
            let effort = match way {
                Some(way) if way == hero.facing => self.cost(level, block),
                Some(_) => self.cost(level, block) + TURNING,
                None => self.hops_to_unlit(level, block).max(1) * PER_HOP_FROM_UNLIT + WAITING,
            };
            let danger: i32 = level.enemies.iter().map(|enemy| danger(level, enemy, block)).sum();
            effort + danger + exposure(level, block) + self.random.random_range(0..=JITTER)
        });
        best.and_then(|(way, _)| way)
    }

    fn survey(&mut self, level: &Level) {
        let (terrain, hero) = (level.terrain(), level.hero.block);
        if self.level != level.plan.number {
            self.to_unlit = DistanceField::new(terrain.area());
            (self.level, self.goal) = (level.plan.number, None);
        }
        self.goal.take_if(|&mut block| block == hero || level.glow(block) == Glow::Lit);
        let wanted = |&block: &IVec2| self.goal.is_none_or(|goal| goal == block);
        // A moth that is left alone undoes the work as fast as the last blocks are lit.
        let moth = level.moth.and_then(Moth::block).filter(|_| level.wick.is_none());
        match level.destination {
            Some(destination) => terrain.measure(&mut self.to_unlit, [destination]),
            None => {
                terrain
                    .measure(&mut self.to_unlit, level.unlit_blocks().filter(wanted).chain(moth));
            }
        }
        if level.plan.rule == Rule::Flip && self.hops_to_unlit(level, hero) > 1 {
            self.goal = self.trail(level, hero).last();
        }
    }

    /// The blocks from `from` to the nearest unlit one, as last measured.
    pub fn trail(&self, level: &Level, from: IVec2) -> impl Iterator<Item = IVec2> {
        let nearer = move |&block: &IVec2| {
            let hops = self.hops_to_unlit(level, block);
            let mut neighbours = level.terrain().hops(block).map(|(_, next)| next);
            neighbours.find(|&next| self.hops_to_unlit(level, next) < hops)
        };
        std::iter::successors((self.level == level.plan.number).then_some(from), nearer)
    }

    fn hops_to_unlit(&self, level: &Level, block: IVec2) -> i32 {
        self.to_unlit.get(level.terrain().index(block)).unwrap_or(0) as i32
    }

    fn cost(&self, level: &Level, block: IVec2) -> i32 {
        let is_unlit = |&(_, near): &(Direction, IVec2)| level.glow(near) != Glow::Lit;
        let unlit_neighbours = level.terrain().hops(block).filter(is_unlit).count() as i32;
        let has_prize = (!level.has_rock() && level.rocks.contains(&Rock::Lying(block)))
            || level.moth.and_then(Moth::block) == Some(block)
            || level.enemies.iter().any(|enemy| enemy.block == block && enemy.is_frozen());
        let prize = if has_prize && level.plan.rule != Rule::Flip { PRIZE } else { 0 };
        self.hops_to_unlit(level, block) * PER_HOP_FROM_UNLIT
            + unlit_neighbours * PER_UNLIT_NEIGHBOUR
            + prize
    }
}

fn danger(level: &Level, enemy: &Enemy, block: IVec2) -> i32 {
    let terrain = level.terrain();
    let is_next = terrain.hop(enemy.block, enemy.facing) == Some(block);
    match enemy.state {
        EnemyState::Away(_) => 0,
        EnemyState::Frozen(timer) if timer.left(level.now).secs_left() > 1 => 0,
        _ if enemy.footing().contains(&block) => DEADLY,
        _ if is_next && enemy.is_hunting() => DEADLY / 2,
        _ if enemy.is_attacking() && enemy.sees(terrain, block) => IN_A_CHARGE,
        _ if is_next => 2 * BESIDE_AN_ENEMY,
        _ if terrain.way_between(enemy.block, block).is_some() => BESIDE_AN_ENEMY,
        _ if enemy.sees(terrain, block) => IN_SIGHT,
        _ => 0,
    }
}

/// What it costs to be on a block that rain or a gust has marked.
fn exposure(level: &Level, block: IVec2) -> i32 {
    match level.time_to_strike(block) {
        Some(left) if left < TIME_TO_CROSS => DEADLY,
        Some(_) => UNDER_WEATHER,
        None => 0,
    }
}
