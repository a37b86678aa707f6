//! One level in play: the hero, the blocks, the enemies and the rocks, and how they meet.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use rand::seq::IteratorRandom;
use tuicade_engine::checksum::hash_random;
use tuicade_engine::{Button, Direction, Event, Input, Random, Ticks, campaign};

use super::blocks::{Blocks, Change, Glow};
use super::charm::{Charm, Frost, Power};
use super::enemy::{Breed, Enemy, Surroundings};
use super::hero::{Hero, HeroState};
use super::moth::Moth;
use super::plan::Plan;
use super::rock::Rock;
use super::timer::Timer;
use super::weather::{Element, Weather};
use super::{Context, points};
use crate::games::pyramid::camera::Camera;
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::map::{Board, MOST_ENEMIES};
use crate::games::pyramid::terrain::Terrain;

/// How long nothing can catch a hero who has just come back.
const SAFETY: Ticks = Ticks::secs(2);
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
    /// By rain or a gust.
    Struck(Element),
    /// A short wick ran out.
    Guttered,
    OutOfTime,
}

pub type Halt = campaign::Halt<Fate>;

#[derive(Clone, Copy, Debug)]
pub struct Kill {
    pub block: IVec2,
    pub when: Ticks,
    pub points: u32,
    pub was_frozen: bool,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub board: Arc<Board>,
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
    pub moth: Option<Moth>,
    pub has_caught_moth: bool,
    pub weather: Vec<Weather>,
    /// With a short wick, the life is lost when this is up too.
    pub wick: Option<Timer>,
    /// The latest kills, for the view.
    pub kills: Vec<Kill>,
    /// The last block that a landing brightened, and when.
    pub last_lit: Option<(IVec2, Ticks)>,
    /// The block that a lesson is asking the hero to go to.
    pub destination: Option<IVec2>,
    pub(super) random: Random,
}

impl Hash for Level {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.plan, self.now, self.score, self.streak, self.frost, self.deadline).hash(hasher);
        (&self.blocks, &self.hero, &self.enemies, &self.rocks, &self.charms).hash(hasher);
        (self.moth, self.has_caught_moth, &self.weather, self.wick).hash(hasher);
        self.camera.hash(hasher);
        hash_random(&self.random, hasher);
    }
}

impl Level {
    pub fn new(board: Arc<Board>, plan: Plan, random: Random) -> Self {
        let camera = Camera::on(&board.terrain, board.start);
        let mut level = Self {
            plan,
            now: Ticks::ZERO,
            score: 0,
            streak: 0,
            blocks: Blocks::dark(&board.terrain, plan.rule),
            hero: Hero::new(board.start, camera.way_of(Direction::Down), Timer::default()),
            enemies: vec![Enemy::away(Timer::default()); plan.enemies],
            rocks: Vec::new(),
            charms: Vec::new(),
            frost: None,
            deadline: Timer::default(),
            camera,
            moth: None,
            has_caught_moth: false,
            weather: Vec::new(),
            wick: None,
            kills: Vec::new(),
            last_lit: None,
            destination: None,
            random,
            board,
        };
        level.blocks.visit(&level.board.terrain, level.board.start);
        level.enemies.iter_mut().take(plan.stalkers()).for_each(|it| it.breed = Breed::Stalker);
        level.lay_out();
        level.begin_life();
        level
    }

    fn lay_out(&mut self) {
        for power in [Power::Bomb, Power::Freeze].repeat(self.plan.charms) {
            let mut others: Vec<_> = self.charms.iter().map(|charm| charm.block).collect();
            others.push(self.board.start);
            let is_apart = |block: IVec2| {
                others.iter().all(|&other| block.manhattan_distance(other) >= CHARM_SPACING)
            };
            let block = self.vacant_block(is_apart);
            self.charms.extend(block.map(|block| Charm::new(power, block, &self.board.terrain)));
        }
        for _ in 0..self.plan.rocks {
            let block = self.vacant_block_within(&ROCK_DISTANCE);
            self.rocks.extend(block.map(Rock::Lying));
        }
    }

    fn begin_life(&mut self) {
        self.deadline = Timer::new(self.now, self.plan.time_limit());
        (self.streak, self.frost) = (0, None);
        self.reset_twists();
        for (order, enemy) in (1..).zip(&mut self.enemies) {
            enemy.leave(Timer::new(self.now, self.plan.pace.entrance * order));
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
        self.begin_life();
    }

    pub fn terrain(&self) -> &Terrain {
        &self.board.terrain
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

    /// The charms that have not gone off.
    pub fn unused_charms(&self) -> impl Iterator<Item = &Charm> {
        self.charms.iter().filter(|charm| charm.set_off.is_none())
    }

    /// Where each rock that can kill is, seen from above.
    pub fn moving_rocks(&self) -> impl Iterator<Item = Vec2> {
        self.rocks.iter().filter_map(|rock| rock.deadly_spot(self.now))
    }

    /// How long a block stays safe, if rain or a gust has marked it.
    pub fn time_to_strike(&self, block: IVec2) -> Option<Ticks> {
        self.weather.iter().filter_map(|weather| weather.time_to_strike(block, self.now)).min()
    }

    /// What a clear would earn now for being quick.
    pub fn bonus(&self) -> u32 {
        points::bonus(self.time_to_par())
    }

    pub(super) fn time_to_par(&self) -> Ticks {
        self.plan.par - self.now
    }

    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Halt> {
        let board = Arc::clone(&self.board);
        let cx = &mut Context { terrain: &board.terrain, now: self.now + Ticks::ONE, events };
        self.handle_input(input, cx);
        self.now = cx.now;
        if self.hero.step(cx) {
            self.land(cx);
        }
        self.move_camera(!self.is_hero_in_danger(), cx.events);
        if self.blocks.unlit() == 0 && !self.plan.is_lesson {
            return Some(Halt::Cleared);
        }
        self.move_rocks(cx);
        self.move_enemies(cx);
        self.move_moth(cx);
        self.move_weather(cx);
        let fate = self.fight(cx).or_else(|| self.check_twists(cx));
        fate.or_else(|| self.check_deadline(cx)).map(Halt::LifeLost)
    }

    /// Whether the player is about to need their keys.
    fn is_hero_in_danger(&self) -> bool {
        self.enemies.iter().any(Enemy::is_hunting) || self.time_to_strike(self.hero.block).is_some()
    }

    pub fn move_camera(&mut self, may_swing: bool, events: &mut Vec<Event>) {
        if self.camera.follow(&self.board.terrain, self.hero.block, may_swing) {
            events.push(EventKind::Swing.event());
        }
    }

    fn handle_input(&mut self, input: Input, cx: &mut Context) {
        let way = input.direction().map(|arrow| self.camera.steer(arrow));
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
            let is_out = change == Change::PutOut;
            cx.emit(if is_out { EventKind::Unlight } else { EventKind::Light }, block);
            if !is_out {
                self.last_lit = Some((block, self.now));
                self.renew_wick();
            }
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
                self.rocks[index] = Rock::falling(block, self.now);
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

    fn check_deadline(&self, cx: &mut Context) -> Option<Fate> {
        let left = self.deadline.left(self.now);
        if left == Ticks::ZERO {
            return Some(Fate::OutOfTime);
        }
        if left <= LAST_SECONDS && left.is_whole_seconds() {
            cx.events.push(EventKind::Count.event());
        }
        None
    }

    pub(super) fn vacant_block_within(&mut self, distance: &RangeInclusive<u32>) -> Option<IVec2> {
        let hero = self.hero.block;
        self.vacant_block(|block| distance.contains(&block.manhattan_distance(hero)))
    }

    /// A random block with nothing on it, and a `preferred` one if there is any.
    pub(super) fn vacant_block(&mut self, preferred: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let is_vacant = |&block: &IVec2| {
            block != self.hero.block
                && self.enemies.iter().all(|enemy| enemy.claim() != Some(block))
                && self.rocks.iter().all(|rock| rock.block() != Some(block))
                && self.charms.iter().all(|charm| charm.block != block || charm.set_off.is_some())
        };
        let blocks = self.board.terrain.blocks.iter().copied();
        let best = blocks.clone().filter(|&block| preferred(block)).filter(is_vacant);
        best.choose(&mut self.random).or_else(|| blocks.filter(is_vacant).choose(&mut self.random))
    }
}
