//! What each level asks of the player, and sets against them.

use tuicade_engine::{Difficulty, Ticks};

use crate::games::pyramid::map::{MOST_ENEMIES, MOST_FLIPPING_BLOCKS, Rule, Site};

/// The rule of each designed level. Later levels go round again, with more enemies.
pub const RULES: [Rule; 8] = {
    use Rule::{Flip, Once, Twice};
    [Once, Once, Once, Once, Twice, Twice, Flip, Flip]
};

/// The first level on which enemies remember where the hero went, by difficulty.
const MEMORY_FROM: [u32; 3] = [6, 4, 2];
const BLOCKS_PER_ENEMY: usize = 45;
const LEVELS_PER_EXTRA_ENEMY: usize = 3;
/// However late the level, each enemy leaves this many blocks of room.
const ROOM_PER_ENEMY: usize = 12;
const BLOCKS_PER_ROCK: usize = 40;
const BLOCKS_PER_CHARM: usize = 100;

/// How quick enemies are.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pace {
    /// Between one wandering hop and the turn for the next.
    pub rest: Ticks,
    /// From noticing the hero to attacking.
    pub wind_up: Ticks,
    pub wandering_hop: Ticks,
    /// Always slower than the hero's hop.
    pub hunting_hop: Ticks,
}

impl Pace {
    fn of(level: u32, difficulty: Difficulty) -> Self {
        // Each figure slides from its first value to its second over the first twelve levels.
        let sliding = |millis: [(u32, u32); 3]| {
            let (first, last) = difficulty.pick(millis);
            Ticks::millis(first - (first - last) * (level - 1).min(11) / 11)
        };
        Self {
            rest: sliding([(800, 500), (500, 250), (300, 120)]),
            wind_up: sliding([(1100, 800), (700, 500), (500, 420)]),
            wandering_hop: sliding([(450, 400), (380, 320), (320, 280)]),
            hunting_hop: sliding([(450, 350), (320, 250), (260, 230)]),
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Plan {
    /// From 1.
    pub number: u32,
    pub rule: Rule,
    pub enemies: usize,
    pub enemies_remember: bool,
    pub pace: Pace,
    pub rocks: usize,
    /// Of each kind.
    pub charms: usize,
    /// A clear within this time earns a bonus.
    pub par: Ticks,
}

impl Plan {
    pub fn of(number: u32, difficulty: Difficulty, site: &Site) -> Self {
        let (blocks, levels_done) = (site.terrain.blocks.len(), number as usize - 1);
        let rule = site.rule.unwrap_or(match RULES[levels_done % RULES.len()] {
            Rule::Flip if blocks > MOST_FLIPPING_BLOCKS => Rule::Twice,
            rule => rule,
        });
        let wanted = difficulty.pick([0, 1, 2])
            + (blocks / BLOCKS_PER_ENEMY).max(1)
            + (levels_done + 1) / LEVELS_PER_EXTRA_ENEMY;
        let room = (blocks / ROOM_PER_ENEMY).min(MOST_ENEMIES);
        let per_block = Ticks::millis(match rule {
            Rule::Once => 900,
            Rule::Twice => 1500,
            Rule::Flip => 2500,
        });
        Self {
            number,
            rule,
            enemies: site.enemies.unwrap_or(wanted.min(room)),
            enemies_remember: number >= difficulty.pick(MEMORY_FROM),
            pace: Pace::of(number, difficulty),
            rocks: (1 + blocks / BLOCKS_PER_ROCK).min(MOST_ENEMIES),
            charms: (1 + blocks / BLOCKS_PER_CHARM).min(MOST_ENEMIES / 2),
            par: Ticks::secs(15) + per_block * blocks as u32,
        }
    }

    /// How long one life may last, so that no match can be held open.
    pub fn time_limit(&self) -> Ticks {
        Ticks::secs(60) + self.par * 3
    }
}
