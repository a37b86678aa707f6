//! Each level's rule, enemies, twists and pace.

use std::ops::RangeInclusive;

use strum::{EnumCount, VariantArray};
use tuicade_engine::{Difficulty, Ticks};

use crate::games::pyramid::map::{Board, MOST_ENEMIES, MOST_FLIPPING_BLOCKS, Rule};

/// The rule of each designed level. Later levels go round again, with twists.
pub const RULES: [Rule; 8] = {
    use Rule::{Flip, Once, Twice};
    [Once, Once, Once, Once, Twice, Twice, Flip, Flip]
};

/// A danger or a rule that later levels add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray)]
pub enum Twist {
    /// A moth puts lit blocks out.
    Moth,
    /// Rain falls on and around the hero.
    Rain,
    /// Wind sweeps the hero's row.
    Gusts,
    /// One enemy always knows the way to the hero.
    Stalker,
    /// The candle goes out unless it keeps lighting blocks.
    ShortWick,
}

impl Twist {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moth => "moth",
            Self::Rain => "rain",
            Self::Gusts => "gusts",
            Self::Stalker => "stalker",
            Self::ShortWick => "short wick",
        }
    }

    /// The level on which it first comes, with no other twist.
    pub const fn debut(self, difficulty: Difficulty) -> u32 {
        difficulty.pick(match self {
            Self::Moth => [9, 9, 9],
            Self::Rain => [11, 11, 2],
            Self::Gusts => [13, 13, 1],
            Self::Stalker => [17, 17, 4],
            Self::ShortWick => [20, 20, 3],
        })
    }
}

/// After this many levels more, one more twist comes at a time, by difficulty.
const LEVELS_PER_TWIST: [u32; 3] = [10, 4, 5];

/// The first level on which enemies remember where the hero went, by difficulty.
const MEMORY_FROM: [u32; 3] = [6, 4, 1];
/// A daily challenge has the pace of this level.
const DAILY_PACE: u32 = 5;
/// Long enough for a learner to read what to do about it.
const LESSON_WIND_UP: Ticks = Ticks::secs(3);
const BLOCKS_PER_ENEMY: usize = 45;
const LEVELS_PER_EXTRA_ENEMY: usize = 3;
const LEVELS_PER_STALKER: u32 = 10;
const BLOCKS_PER_ROCK: usize = 40;
const BLOCKS_PER_CHARM: usize = 100;
/// The levels over which snuffers reach their full speed, and over which all else tightens.
const EARLY: RangeInclusive<u32> = 1..=12;
const LATE: RangeInclusive<u32> = 9..=60;

/// A figure that moves evenly from its first value to its second over some levels.
fn sliding(level: u32, over: RangeInclusive<u32>, (first, last): (u32, u32)) -> u32 {
    let (from, to) = over.into_inner();
    let level = level.clamp(from, to);
    (first * (to - level) + last * (level - from)).div_ceil(to - from)
}

/// How quick the dangers are.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pace {
    /// Between one wandering hop and the turn for the next.
    pub rest: Ticks,
    /// From noticing the hero to attacking.
    pub wind_up: Ticks,
    /// Between one enemy's arrival and the next, at the start of a life.
    pub entrance: Ticks,
    pub wandering_hop: Ticks,
    /// Always slower than the hero's hop.
    pub hunting_hop: Ticks,
    /// How long a moth sits on a block before that goes out.
    pub moth_stay: Ticks,
    /// From the marks of rain or a gust to its strike.
    pub forecast: Ticks,
    /// From one strike to the marks of the next of its kind.
    pub lull: Ticks,
    /// How long a short wick burns, besides the time to reach a dark block.
    pub wick: Ticks,
}

impl Pace {
    fn of(level: u32, difficulty: Difficulty, rule: Rule) -> Self {
        let lull = match rule {
            // Each dodge puts blocks out there, so the weather is calmer.
            Rule::Flip => [(9000, 6000), (3800, 1800), (3000, 1500)],
            _ => [(5000, 3000), (3000, 1000), (800, 500)],
        };
        let time = |over, millis| Ticks::millis(sliding(level, over, difficulty.pick(millis)));
        Self {
            rest: time(EARLY, [(800, 500), (500, 250), (150, 120)]),
            wind_up: time(EARLY, [(1100, 800), (700, 500), (420, 420)]),
            entrance: time(LATE, [(1200, 1200), (1200, 400), (400, 200)]),
            wandering_hop: time(EARLY, [(450, 400), (380, 320), (300, 280)]),
            hunting_hop: time(EARLY, [(450, 350), (320, 250), (240, 230)]),
            moth_stay: time(LATE, [(4000, 2500), (2500, 1500), (2000, 1200)]),
            forecast: time(LATE, [(1600, 1200), (1200, 800), (700, 700)]),
            lull: time(LATE, lull),
            wick: time(LATE, [(9000, 6000), (6000, 4000), (4000, 3000)]),
        }
    }
}

/// All that the level's number, the difficulty and the map decide.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Plan {
    /// From 1.
    pub number: u32,
    pub difficulty: Difficulty,
    pub rule: Rule,
    /// Counting stalkers.
    pub enemies: usize,
    /// The first level on which they remember where the hero went.
    pub memory_from: u32,
    /// Whether the level has each twist, in the order of [`Twist`].
    pub twists: [bool; Twist::COUNT],
    /// The twist to explain, since the player may not have met it.
    pub new_twist: Option<Twist>,
    pub pace: Pace,
    pub rocks: usize,
    /// Of each kind.
    pub charms: usize,
    /// A clear within this time earns a bonus.
    pub par: Ticks,
    /// In a lesson the level ends with the last task, even if every block is lit before it.
    pub is_lesson: bool,
}

impl Plan {
    pub fn of(number: u32, difficulty: Difficulty, board: &Board) -> Self {
        let blocks = board.terrain.blocks.len();
        let rule = board.rule.unwrap_or(match RULES[(number as usize - 1) % RULES.len()] {
            Rule::Flip if blocks > MOST_FLIPPING_BLOCKS => Rule::Twice,
            rule => rule,
        });
        let enemies = board.enemies.unwrap_or_else(|| enemies(number, difficulty, rule, blocks));
        let per_block = Ticks::millis(match rule {
            Rule::Once => 900,
            Rule::Twice => 1500,
            Rule::Flip => 2500,
        });
        // A map without enemies is meant to be peaceful.
        let twists = twists(number, difficulty, rule).map(|has| has && enemies > 0);
        let is_new = |&twist: &Twist| twists[twist as usize] && twist.debut(difficulty) == number;
        Self {
            number,
            difficulty,
            rule,
            enemies,
            memory_from: difficulty.pick(MEMORY_FROM),
            twists,
            new_twist: Twist::VARIANTS.iter().copied().find(is_new),
            pace: Pace::of(number, difficulty, rule),
            rocks: (1 + blocks / BLOCKS_PER_ROCK).min(MOST_ENEMIES),
            charms: (1 + blocks / BLOCKS_PER_CHARM).min(MOST_ENEMIES / 2),
            par: Ticks::secs(15) + per_block * blocks as u32,
            is_lesson: false,
        }
    }

    pub fn daily(twist: Twist, difficulty: Difficulty, board: &Board) -> Self {
        let plan = Self::of(1, difficulty, board).with_only(Some(twist));
        Self { pace: Pace::of(DAILY_PACE, difficulty, plan.rule), ..plan }
    }

    /// The snuffers that a lesson brings on never wander off.
    pub fn lesson(board: &Board) -> Self {
        let plan = Self::of(1, Difficulty::Easy, board).bare(None);
        let pace = Pace { rest: Ticks::secs(3600), wind_up: LESSON_WIND_UP, ..plan.pace };
        Self { pace, is_lesson: true, ..plan }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists[twist as usize]
    }

    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        Twist::VARIANTS.iter().copied().filter(|&twist| self.has(twist))
    }

    /// How many of the enemies are stalkers.
    pub fn stalkers(&self) -> usize {
        let since_debut = self.number.saturating_sub(Twist::Stalker.debut(self.difficulty));
        let wanted =
            usize::from(self.has(Twist::Stalker)) * (1 + since_debut / LEVELS_PER_STALKER) as usize;
        wanted.min(self.enemies.div_ceil(2))
    }

    pub fn enemies_remember(&self) -> bool {
        self.number >= self.memory_from
    }

    /// How long one life may last, so that no match can be held open.
    pub fn time_limit(&self) -> Ticks {
        Ticks::secs(60) + self.par * 3
    }

    /// The same level with one twist, or none, and nothing else on it.
    pub fn bare(self, twist: Option<Twist>) -> Self {
        Self { enemies: 0, rocks: 0, charms: 0, ..self.with_only(twist) }
    }

    fn with_only(self, twist: Option<Twist>) -> Self {
        let twists = std::array::from_fn(|nth| Some(Twist::VARIANTS[nth]) == twist);
        Self { twists, new_twist: twist, ..self }
    }
}

fn enemies(level: u32, difficulty: Difficulty, rule: Rule, blocks: usize) -> usize {
    let wanted = difficulty.pick([0, 1, 5])
        + (blocks / BLOCKS_PER_ENEMY).max(1)
        + level as usize / LEVELS_PER_EXTRA_ENEMY;
    let blocks_each = match rule {
        // Every dodge undoes some work there, so a crowd would be hopeless.
        Rule::Flip => 12,
        _ => sliding(level, LATE, difficulty.pick([(12, 10), (12, 6), (8, 5)])),
    };
    wanted.min(blocks / blocks_each as usize).min(MOST_ENEMIES)
}

/// A level that brings a new twist or rule has nothing else. The rest take turns at the twists
/// that are known, more and more at a time.
fn twists(level: u32, difficulty: Difficulty, rule: Rule) -> [bool; Twist::COUNT] {
    let debuts: [u32; Twist::COUNT] =
        std::array::from_fn(|nth| Twist::VARIANTS[nth].debut(difficulty));
    let is_new_rule = RULES.iter().position(|&it| it == rule) == Some(level as usize - 1);
    // Where blocks flip, chasing a moth would put out more of them than it does.
    let suits = |nth| rule != Rule::Flip || nth != Twist::Moth as usize;
    if debuts.contains(&level) || is_new_rule {
        return std::array::from_fn(|nth| debuts[nth] == level && suits(nth));
    }
    let known: Vec<_> =
        (0..Twist::COUNT).filter(|&nth| debuts[nth] < level && suits(nth)).collect();
    let since_first =
        debuts.map(|debut| level.saturating_sub(debut)).into_iter().max().unwrap_or(0);
    let at_once = 1 + since_first / difficulty.pick(LEVELS_PER_TWIST);
    let turns = || known.iter().cycle().skip(level as usize).take(at_once as usize);
    std::array::from_fn(|nth| turns().any(|&chosen| chosen == nth))
}
