//! Throws, bombs, frost, and collisions between the hero and enemies.

use glam::{IVec2, Vec2};
use tuicade_engine::{Direction, Ticks};

use super::charm::{Charm, FROST, Frost, Power, THAW_WARNING};
use super::enemy::{ABSENCE, Enemy};
use super::level::Kill;
use super::moth::{self, Moth};
use super::rock::{self, Rock};
use super::{Context, Fate, Level, points};
use crate::games::pyramid::events::EventKind;
use crate::games::pyramid::map::MOST_ENEMIES;
use crate::games::pyramid::terrain::Terrain;

/// In blocks. A rock's reach is the longer, so that near misses go the player's way.
const ENEMY_REACH: f32 = 0.45;
const ROCK_REACH: f32 = 0.7;

impl Level {
    /// The way to the nearest enemy that a rock thrown now would fly at, straight ahead if there
    /// is one there.
    pub fn target(&self) -> Option<Direction> {
        let (from, facing) = (self.hero.nearest_block(self.now), self.hero.facing);
        let holds_enemy = |block: IVec2| self.present_enemies().any(|enemy| enemy.block == block);
        let range = |way| rock::flight(self.terrain(), from, way).position(holds_enemy);
        let targets = Direction::ALL.into_iter().filter_map(|way| Some((range(way)?, way)));
        targets.min_by_key(|&(range, way)| (way != facing, range)).map(|(_, way)| way)
    }

    pub fn present_enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.is_present())
    }

    pub(super) fn throw(&mut self, cx: &mut Context) {
        let (from, way) =
            (self.hero.nearest_block(self.now), self.target().unwrap_or(self.hero.facing));
        match self.rocks.iter_mut().find(|rock| **rock == Rock::Carried) {
            Some(rock) => {
                self.hero.throw(way, cx);
                *rock = Rock::thrown(from, way, cx);
            }
            None => self.hero.bump(cx),
        }
    }

    pub(super) fn set_off_charm(&mut self, cx: &mut Context) {
        let is_underfoot = |charm: &&mut Charm| charm.block == self.hero.block;
        let mut unused = self.charms.iter_mut().filter(|charm| charm.set_off.is_none());
        let Some(charm) = unused.find(is_underfoot) else { return };
        charm.set_off = Some(self.now);
        let charm = *charm;
        match charm.power {
            Power::Bomb => {
                cx.emit(EventKind::Bomb, charm.block);
                let caught =
                    self.enemies_where(|enemy| enemy.footing().iter().any(|&at| charm.covers(at)));
                for &enemy in &caught {
                    self.kill(enemy, caught.len() as u32, cx);
                }
            }
            Power::Freeze => {
                cx.emit(EventKind::Freeze, charm.block);
                let timer = cx.timer(FROST);
                let multiplier = self.frost.map_or(1, |frost| frost.multiplier);
                self.frost = Some(Frost { timer, multiplier });
            }
        }
    }

    /// Settles every collision, and says if one cost a life.
    pub(super) fn fight(&mut self, cx: &mut Context) -> Option<Fate> {
        let (now, terrain) = (self.now, cx.terrain);
        self.chill();
        let hero = self.hero.spot(now);
        let touches_hero = |enemy: &Enemy| meet(terrain, enemy.spot(now), hero, ENEMY_REACH);
        let is_struck = |enemy: &Enemy| {
            self.moving_rocks().any(|rock| meet(terrain, enemy.spot(now), rock, ROCK_REACH))
        };
        let is_beaten =
            |enemy: &Enemy| is_struck(enemy) || enemy.is_frozen() && touches_hero(enemy);
        for enemy in self.enemies_where(is_beaten) {
            self.kill(enemy, 1, cx);
        }
        self.melt(cx);
        self.catch_moth(cx);
        let killer = self.present_enemies().find(|enemy| touches_hero(enemy))?;
        let fate = if killer.is_hunting() { Fate::Caught } else { Fate::Collided };
        self.hero.safety.is_up(now).then_some(fate)
    }

    fn enemies_where(&self, test: impl Fn(&Enemy) -> bool) -> Vec<usize> {
        let passes =
            |&index: &usize| self.enemies[index].is_present() && test(&self.enemies[index]);
        (0..self.enemies.len()).filter(passes).collect()
    }

    /// Kills one of `together` enemies that die at a stroke, each of which pays that many times.
    fn kill(&mut self, index: usize, together: u32, cx: &mut Context) {
        let spare = self.time_to_par();
        let enemy = &mut self.enemies[index];
        let mut points = together * points::bounty(enemy.has_died, spare);
        if let Some(frost) = &mut self.frost {
            frost.multiplier += 1;
            points *= frost.multiplier;
        }
        let (block, was_frozen) = (enemy.block, enemy.is_frozen());
        enemy.has_died = true;
        enemy.leave(cx.timer(ABSENCE));
        self.reward(Kill { block, when: self.now, points, was_frozen }, cx);
    }

    /// A moth burns at the hero's touch, and a rock knocks it down.
    fn catch_moth(&mut self, cx: &mut Context) {
        let Some(moth) = self.moth.and_then(|moth| moth.spot(self.now)) else { return };
        let touches = |spot| meet(cx.terrain, moth, spot, ROCK_REACH);
        if touches(self.hero.spot(self.now)) || self.moving_rocks().any(touches) {
            let points = points::bounty(self.has_caught_moth, self.time_to_par());
            (self.moth, self.has_caught_moth) = (Some(Moth::Away(cx.timer(moth::ABSENCE))), true);
            let block = moth.round().as_ivec2();
            self.reward(Kill { block, when: self.now, points, was_frozen: false }, cx);
        }
    }

    fn reward(&mut self, kill: Kill, cx: &mut Context) {
        self.score += kill.points;
        cx.emit(if kill.was_frozen { EventKind::Shatter } else { EventKind::Kill }, kill.block);
        self.kills.insert(0, kill);
        self.kills.truncate(MOST_ENEMIES);
    }

    /// Freezes the enemies in the area of a freeze block, when it goes off and for a while after.
    fn chill(&mut self) {
        for charm in &self.charms {
            let Some(ice) = charm.chill(self.now) else { continue };
            let is_fresh = charm.set_off == Some(self.now);
            for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_present()) {
                let is_in = charm.covers(enemy.spot(self.now).round().as_ivec2());
                if is_in && (is_fresh || !enemy.is_frozen()) {
                    enemy.freeze(ice);
                }
            }
        }
    }

    fn melt(&mut self, cx: &mut Context) {
        self.frost.take_if(|frost| frost.timer.is_up(self.now));
        let ice = self.enemies.iter().filter_map(|enemy| Some((enemy.block, enemy.ice()?)));
        for (block, timer) in ice {
            match timer.left(self.now) {
                THAW_WARNING => cx.emit(EventKind::Crack, block),
                Ticks::ONE => cx.emit(EventKind::Thaw, block),
                _ => {}
            }
        }
    }
}

/// Whether two things are within `reach` of each other, with no cliff between them.
fn meet(terrain: &Terrain, a: Vec2, b: Vec2, reach: f32) -> bool {
    let height = |spot: Vec2| terrain.height(spot.round().as_ivec2());
    a.distance_squared(b) < reach * reach && (height(a) - height(b)).abs() <= 1
}
