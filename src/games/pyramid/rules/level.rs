//! One level in play: the hero, the blocks, the enemies and the rocks, and how they meet.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::IVec2;
use rand::Rng;
use rand::seq::IteratorRandom;
use tuicade_engine::{Button, Direction, Event, Input, Random, Ticks, campaign};

use super::blocks::{Blocks, Change, Glow};
use super::charm::{Charm, Power};
use super::combat::{Frost, Kill};
use super::enemy::{Enemy, Surroundings};
use super::hero::{Footfall, Hero, HeroState};
use super::plan::Plan;
use super::rock::Rock;
use super::steering::Steering;
use super::timer::Timer;
use super::{Context, points};
use crate::games::pyramid::camera::Camera;
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::map::{MOST_ENEMIES, Site};
use crate::games::pyramid::terrain::Terrain;

const SAFETY: Ticks = Ticks::secs(2);
/// Enemies come one at a time, this far apart.
const ENTRANCES: Ticks = Ticks::millis(1200);
/// How many blocks from the hero things turn up: near enough to matter, but never on top.
const ENEMY_DISTANCE: RangeInclusive<u32> = 4..=8;
const ROCK_DISTANCE: RangeInclusive<u32> = 2..=7;
/// Charms keep this far from each other and from the start, where there is room.
const CHARM_SPACING: u32 = 4;
/// The last seconds of a life are counted aloud.
const LAST_SECONDS: Ticks = Ticks::secs(10);

/// Why a life was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// By an enemy that was after the hero.
    Caught,
    /// With one that was only wandering.
    Collided,
    OutOfTime,
}

pub type Halt = campaign::Halt<Fate>;

#[derive(Clone, Debug)]
pub struct Level {
    pub site: Arc<Site>,
    pub plan: Plan,
    /// The time played on this level, which stands still between lives.
    pub now: Ticks,
    /// The score of the whole game.
    pub score: u32,
    /// Landings in a row that have made progress.
    pub streak: u32,
    pub blocks: Blocks,
    pub hero: Hero,
    pub enemies: Vec<Enemy>,
    pub rocks: Vec<Rock>,
    pub charms: Vec<Charm>,
    pub frost: Option<Frost>,
    /// The life is lost when this is up.
    pub deadline: Timer,
    pub camera: Camera,
    pub steering: Steering,
    /// The latest kills, for the view.
    pub kills: Vec<Kill>,
    /// The last block that a landing changed, and when.
    pub last_change: Option<(IVec2, Ticks)>,
    random: Random,
}

impl Hash for Level {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.plan, self.now, self.score, self.streak, self.frost, self.deadline).hash(hasher);
        (&self.blocks, &self.hero, &self.enemies, &self.rocks, &self.charms).hash(hasher);
        (&self.camera, &self.steering, self.random.clone().next_u64()).hash(hasher);
    }
}

impl Level {
    pub fn new(site: Arc<Site>, plan: Plan, random: Random) -> Self {
        let camera = Camera::on(&site.terrain, site.start);
        let mut level = Self {
            plan,
            now: Ticks::ZERO,
            score: 0,
            streak: 0,
            blocks: Blocks::dark(&site.terrain, plan.rule),
            hero: Hero::new(site.start, camera.way_of(Direction::Down), Timer::default()),
            enemies: vec![Enemy::away(Timer::default()); plan.enemies],
            rocks: Vec::new(),
            charms: Vec::new(),
            frost: None,
            deadline: Timer::default(),
            camera,
            steering: Steering::default(),
            kills: Vec::new(),
            last_change: None,
            random,
            site,
        };
        level.blocks.visit(&level.site.terrain, level.site.start);
        level.lay_out();
        level.begin_life();
        level
    }

    fn lay_out(&mut self) {
        for power in [Power::Bomb, Power::Freeze].repeat(self.plan.charms) {
            let mut others: Vec<_> = self.charms.iter().map(|charm| charm.block).collect();
            others.push(self.site.start);
            let is_apart = |block: IVec2| {
                others.iter().all(|&other| block.manhattan_distance(other) >= CHARM_SPACING)
            };
            let block = self.vacant_block(is_apart);
            self.charms.extend(block.map(|block| Charm::new(power, block, &self.site.terrain)));
        }
        for _ in 0..self.plan.rocks {
            let block = self.vacant_block_within(&ROCK_DISTANCE);
            self.rocks.extend(block.map(Rock::Lying));
        }
    }

    fn begin_life(&mut self) {
        self.deadline = Timer::new(self.now, self.plan.time_limit());
        (self.streak, self.frost) = (0, None);
        for (order, enemy) in (1..).zip(&mut self.enemies) {
            enemy.leave(Timer::new(self.now, ENTRANCES * order));
        }
    }

    /// Brings the hero back where they fell, with the enemies gone for a moment.
    pub fn respawn(&mut self) {
        let block = match self.hero.state {
            HeroState::Hopping { hop, .. } => hop.from,
            _ => self.hero.block,
        };
        let facing = self.camera.way_of(Direction::Down);
        self.hero = Hero::new(block, facing, Timer::new(self.now, SAFETY));
        self.steering = Steering::default();
        self.begin_life();
    }

    pub fn terrain(&self) -> &Terrain {
        &self.site.terrain
    }

    pub fn glow(&self, block: IVec2) -> Glow {
        self.blocks.glow(self.terrain(), block)
    }

    pub fn unlit_blocks(&self) -> impl Iterator<Item = IVec2> {
        self.terrain().blocks.iter().copied().filter(|&block| self.glow(block) != Glow::Lit)
    }

    pub fn has_rock(&self) -> bool {
        self.rocks.contains(&Rock::Carried)
    }

    /// What a clear would earn now for being quick.
    pub fn bonus(&self) -> u32 {
        points::bonus(self.plan.par - self.now)
    }

    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Halt> {
        let site = Arc::clone(&self.site);
        let cx = &mut Context { terrain: &site.terrain, now: self.now + Ticks::ONE, events };
        self.obey(input, cx);
        self.now = cx.now;
        match self.hero.step(cx) {
            Some(Footfall::Landed) => self.land(cx),
            Some(Footfall::Blocked) => self.steering.end_run(),
            None => {}
        }
        self.move_camera(cx.events);
        if self.blocks.unlit() == 0 {
            return Some(Halt::Cleared);
        }
        self.move_rocks(cx);
        self.move_enemies(cx);
        self.fight(cx).or_else(|| self.watch_clock(cx)).map(Halt::LifeLost)
    }

    /// The camera goes on even while play is halted, so that it never sticks in mid-swing.
    pub fn move_camera(&mut self, events: &mut Vec<Event>) {
        if self.camera.follow(&self.site.terrain, self.hero.block) {
            events.push(EventKind::Swing.event());
        }
    }

    fn obey(&mut self, input: Input, cx: &mut Context) {
        let way = self.steering.steer(input, &self.camera, self.now);
        match (input, way) {
            (Input::Press(_), Some(way)) => self.hero.head(way),
            // A repeat is never kept, or letting go of a key would cost one hop too many.
            (Input::Repeat(_), Some(way)) if self.hero.is_free() => self.hero.head(way),
            (Input::Press(Button::Action), _) => self.throw(cx),
            (Input::Press(Button::Lower), _) => self.hero.facing = self.hero.facing.turned(-1),
            (Input::Press(Button::Raise), _) => self.hero.facing = self.hero.facing.turned(1),
            _ => {}
        }
    }

    fn land(&mut self, cx: &mut Context) {
        let block = self.hero.block;
        let change = self.blocks.visit(cx.terrain, block);
        if change == Some(Change::Progress) {
            self.score += points::visit(self.streak);
            self.streak += 1;
        } else {
            self.streak = 0;
        }
        if let Some(change) = change {
            self.last_change = Some((block, self.now));
            let is_out = change == Change::PutOut;
            cx.emit(if is_out { EventKind::Unlight } else { EventKind::Light }, block);
        }
        if !self.has_rock()
            && let Some(rock) = self.rocks.iter_mut().find(|rock| **rock == Rock::Lying(block))
        {
            *rock = Rock::Carried;
            self.hero.lift(cx);
        }
        self.set_off_charm(cx);
    }

    fn move_rocks(&mut self, cx: &mut Context) {
        for index in 0..self.rocks.len() {
            self.rocks[index].step(cx);
            if self.rocks[index].is_due_back(self.now)
                && let Some(block) = self.vacant_block_within(&ROCK_DISTANCE)
            {
                self.rocks[index] = Rock::falling(block, cx);
            }
        }
    }

    fn move_enemies(&mut self, cx: &mut Context) {
        let mut taken = [None; MOST_ENEMIES];
        taken.iter_mut().zip(&self.enemies).for_each(|(block, enemy)| *block = enemy.claim());
        for index in 0..self.enemies.len() {
            if self.enemies[index].is_due_back(self.now)
                && let Some(block) = self.vacant_block_within(&ENEMY_DISTANCE)
            {
                self.enemies[index].arrive(block, cx);
            }
            let (plan, hero, random) = (&self.plan, self.hero.block, &mut self.random);
            self.enemies[index].step(&mut Surroundings { plan, hero, taken: &taken, random }, cx);
            taken[index] = self.enemies[index].claim();
        }
    }

    fn watch_clock(&self, cx: &mut Context) -> Option<Fate> {
        let left = self.deadline.left(self.now);
        if left == Ticks::ZERO {
            return Some(Fate::OutOfTime);
        }
        if left <= LAST_SECONDS && left.is_whole_seconds() {
            cx.events.push(EventKind::Count.event());
        }
        None
    }

    fn vacant_block_within(&mut self, distance: &RangeInclusive<u32>) -> Option<IVec2> {
        let hero = self.hero.block;
        self.vacant_block(|block| distance.contains(&block.manhattan_distance(hero)))
    }

    /// A random block with nothing on it, and a `preferred` one if there is any.
    fn vacant_block(&mut self, preferred: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let is_vacant = |&block: &IVec2| {
            block != self.hero.block
                && self.enemies.iter().all(|enemy| enemy.claim() != Some(block))
                && self.rocks.iter().all(|rock| rock.block() != Some(block))
                && self.charms.iter().all(|charm| charm.block != block || charm.set_off.is_some())
        };
        let blocks = self.site.terrain.blocks.iter().copied();
        let best = blocks.clone().filter(|&block| preferred(block)).filter(is_vacant);
        best.choose(&mut self.random).or_else(|| blocks.filter(is_vacant).choose(&mut self.random))
    }
}
