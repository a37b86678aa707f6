//! What a bot may know: all that the screen shows its player.

use glam::IVec2;
use tuicade_engine::{Direction, Ticks};

pub use super::map::Rule;
pub use super::rules::blocks::Glow;
pub use super::rules::charm::Power;
pub use super::rules::enemy::Breed;
use super::rules::enemy::EnemyState;
use super::rules::moth::Moth;
use super::rules::rock::Rock;
use super::rules::{Level, Pyramid};

/// Pyramid at one tick. Places are a column and a row of the map, from 0, and directions are
/// the map's: [`arrow_for`](Self::arrow_for) gives the key for one.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Observation {
    /// False during a countdown or an animation, when keys do nothing.
    pub is_playing: bool,
    /// The lives left, counting the one in play.
    pub lives: u32,
    /// What landing on a block does to it.
    pub rule: Rule,
    /// Every block, row by row.
    pub blocks: Vec<Block>,
    /// The way on the map that the up arrow hops.
    pub up: Direction,
    /// The block that the hero is on, or is hopping to.
    pub hero: IVec2,
    /// Whether a hop would begin at once. If not, one press is kept for later.
    pub is_hero_free: bool,
    /// Whether the hero is carrying a rock.
    pub has_rock: bool,
    /// Whether a rock thrown now would fly at an enemy.
    pub has_target: bool,
    /// The enemies on the pyramid, and those whose arrival is marked.
    pub enemies: Vec<Enemy>,
    /// The rocks that can be picked up.
    pub rocks: Vec<IVec2>,
    /// The bombs and the ice that have not gone off.
    pub charms: Vec<(IVec2, Power)>,
    /// The block that a moth is on, or is flying to.
    pub moth: Option<IVec2>,
    /// How long until the life is lost to the clock or to a short wick.
    pub time_left: Ticks,
}

/// One block of the pyramid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Block {
    /// Its column and row.
    pub place: IVec2,
    /// From 1 to 9.
    pub height: i32,
    /// How far it has been lit.
    pub glow: Glow,
    /// Each legal hop from it, and where that lands.
    pub hops: Vec<(Direction, IVec2)>,
    /// If rain or a gust has marked it, how long until that strikes. Zero while it does.
    pub strike_in: Option<Ticks>,
}

/// A snuffer or a stalker.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Enemy {
    /// Which it is.
    pub breed: Breed,
    /// The block that it is on, or is hopping to.
    pub place: IVec2,
    /// The way that it looks, and will hop.
    pub facing: Direction,
    /// Whether it has yet to land, and so is still harmless.
    pub is_arriving: bool,
    /// Whether it has noticed the hero, and is winding up or charging.
    pub is_attacking: bool,
    /// Whether a touch would shatter it.
    pub is_frozen: bool,
}

impl Observation {
    pub(super) fn of(game: &Pyramid) -> Self {
        let level = &game.level;
        let clocks = level.wick.into_iter().chain([level.deadline]);
        let lying = |rock: &Rock| if let Rock::Lying(block) = *rock { Some(block) } else { None };
        Self {
            is_playing: game.campaign.is_playing(),
            lives: game.campaign.lives(),
            rule: level.plan.rule,
            blocks: level.terrain().blocks.iter().map(|&place| block(level, place)).collect(),
            up: level.camera.way_of(Direction::Up),
            hero: level.hero.block,
            is_hero_free: level.hero.is_free(),
            has_rock: level.has_rock(),
            has_target: level.has_rock() && level.target().is_some(),
            enemies: enemies(level),
            rocks: level.rocks.iter().filter_map(lying).collect(),
            charms: level.unused_charms().map(|charm| (charm.block, charm.power)).collect(),
            moth: level.moth.and_then(Moth::block),
            time_left: clocks.map(|timer| timer.left(level.now)).min().unwrap_or_default(),
        }
    }

    /// The block at a place, unless that is bare ground.
    pub fn block(&self, place: IVec2) -> Option<&Block> {
        let found =
            self.blocks.binary_search_by_key(&(place.y, place.x), |it| (it.place.y, it.place.x));
        found.ok().map(|index| &self.blocks[index])
    }

    /// The arrow key that hops a way on the map.
    pub fn arrow_for(&self, way: Direction) -> Direction {
        way.turned(self.up.quarters_to(Direction::Up))
    }
}

fn block(level: &Level, place: IVec2) -> Block {
    let (terrain, glow) = (level.terrain(), level.glow(place));
    let (height, hops) = (terrain.height(place), terrain.hops(place).collect());
    Block { place, height, glow, hops, strike_in: level.time_to_strike(place) }
}

fn enemies(level: &Level) -> Vec<Enemy> {
    let shown = level.enemies.iter().filter(|enemy| enemy.claim().is_some());
    shown
        .map(|enemy| Enemy {
            breed: enemy.breed,
            place: enemy.block,
            facing: enemy.facing,
            is_arriving: matches!(enemy.state, EnemyState::Arriving(_)),
            is_attacking: enemy.is_attacking(),
            is_frozen: enemy.is_frozen(),
        })
        .collect()
}
