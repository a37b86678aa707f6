//! The numbers that set Tube's pace.

use tuicade_engine::campaign::Pauses;
use tuicade_engine::{Difficulty, Ticks};

use super::track::BLOCK;

pub const LIVES: u32 = 3;
pub const EXTRA_LIFE_SCORE: u32 = 10_000;
pub const BOLT_POINTS: u32 = 10;
pub const NUT_POINTS: u32 = 20;
pub const POWER_CELL_POINTS: u32 = 50;
/// For the oil can, times the level.
const OIL_CAN_POINTS: u32 = 500;
const MOST_OIL_CAN_POINTS: u32 = 5000;
/// For a level, and for one on which no robot was lost.
pub const CLEAR_POINTS: u32 = 250;
pub const FLAWLESS_POINTS: u32 = 1000;

pub const PAUSES: Pauses = Pauses {
    before_level: Ticks::millis(1500),
    before_life: Ticks::millis(1500),
    after_clear: Ticks::millis(1800),
    after_loss: Ticks::millis(1800),
};
/// Play stands still for this long at a zap, to give it weight.
pub const ZAP_FREEZE: Ticks = Ticks::millis(200);

/// Long enough to bridge the silence before a held key starts to repeat.
pub const EARLY_TURN: Ticks = Ticks::millis(660);
/// How far past a junction a turn still takes. No more than [`TOUCH`], or it could jump a monster.
pub const LATE_TURN: u32 = BLOCK * 45 / 100;
/// Actors this close along the pipe have met. They overlap a little by then, in the robot's favour.
pub const TOUCH: u32 = BLOCK / 2;

/// The steps within which monsters know where the robot is.
pub const SCENT: u32 = 15;
/// A monster does not come out while the robot is within this many steps of the drain.
pub const DRAIN_CLEARANCE: u32 = 3;
/// The drain glows for this long before a monster comes out.
pub const DRAIN_WARNING: Ticks = Ticks::secs(1);
/// The least time that a zapped monster stays down the drain.
pub const RECOVERY: Ticks = Ticks::secs(4);
/// Scared monsters flash for this long before they recover.
pub const SCARE_WARNING: Ticks = Ticks::millis(1500);

pub const OIL_CAN_STAY: Ticks = Ticks::secs(9);
/// How long the battery lasts once the monsters have begun to hurry.
pub const RESERVE: Ticks = Ticks::secs(20);

/// Speeds, as percentages of the robot's.
pub const SCARED_PERCENT: u32 = 55;
pub const ZAPPED_PERCENT: u32 = 190;
pub const HURRIED_PERCENT: u32 = 115;
/// A monster on another's heels goes at this share of its own speed, so that they spread out.
pub const TAILING_PERCENT: u32 = 70;

/// The levels at which each figure of a [`Pace`] is given. Most of the rise comes in the designed
/// mazes, since the generated ones that follow are harder in themselves.
const MILESTONES: [u32; 3] = [1, 8, 16];

/// A figure at each milestone, on easy, normal and hard.
type Ramps = [[u32; MILESTONES.len()]; 3];

const ROBOT_SPEED: Ramps = [[48, 58, 70], [60, 70, 82], [76, 80, 88]];
const MONSTER_PERCENT: Ramps = [[68, 82, 88], [76, 94, 96], [94, 96, 96]];
const SCARE_MILLIS: Ramps = [[9000, 6000, 4500], [7000, 3600, 2900], [4000, 2800, 2000]];
const RELEASE_GAP_MILLIS: Ramps = [[4500, 2800, 2400], [3000, 1300, 1200], [1300, 1100, 1000]];
const CHASE_SECONDS: Ramps = [[9, 16, 24], [12, 22, 27], [22, 26, 31]];
const LULL_MILLIS: Ramps = [[6000, 4500, 3500], [5000, 3000, 2700], [4000, 2200, 1700]];
/// On the first two levels, on easy, normal and hard. Each level after has a second less.
const HEAD_START_SECONDS: [u32; 3] = [2, 2, 0];
/// On hard, the fewest monsters on the first level, the second, and any after.
const HARD_MONSTERS: [usize; 3] = [4, 5, 6];
/// On easy, normal and hard, besides the time to cross the maze.
const PATIENCE_SECONDS: [u32; 3] = [20, 15, 10];

/// The figure for `level`, on straight lines between its values at the [`MILESTONES`].
fn on_ramp(level: u32, values: [u32; 3]) -> u32 {
    let leg = usize::from(level > MILESTONES[1]);
    let (first, last) = (MILESTONES[leg], MILESTONES[leg + 1]);
    let level = level.min(last);
    (values[leg] * (last - level) + values[leg + 1] * (level - first)) / (last - first)
}

/// All that changes with the level and the difficulty.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pace {
    /// Distance a tick. At 60, the robot moves one pixel in each frame of an 80x24 window.
    pub robot_speed: u32,
    pub monster_percent: u32,
    /// A maze's list of monsters is repeated until it is this long.
    pub fewest_monsters: usize,
    pub scare: Ticks,
    /// How long the first monster holds back, to let a new player find the keys.
    pub head_start: Ticks,
    pub release_gap: Ticks,
    pub chase: Ticks,
    pub lull: Ticks,
    /// How long the robot may go without grabbing anything before the monsters hurry.
    pub patience: Ticks,
    pub oil_can_points: u32,
    /// What the points for anything grabbed are multiplied by.
    pub multiplier: u32,
}

impl Pace {
    /// `depth` is the most steps that any block is from the drain.
    pub fn new(level: u32, difficulty: Difficulty, depth: u32) -> Self {
        let now = |ramps: Ramps| on_ramp(level, difficulty.pick(ramps));
        let robot_speed = now(ROBOT_SPEED);
        let across_the_maze = Ticks(2 * depth * BLOCK / robot_speed);
        Self {
            robot_speed,
            monster_percent: now(MONSTER_PERCENT),
            fewest_monsters: difficulty.pick([1, 1, HARD_MONSTERS[level.min(3) as usize - 1]]),
            scare: Ticks::millis(now(SCARE_MILLIS)),
            head_start: Ticks::secs(difficulty.pick(HEAD_START_SECONDS))
                - Ticks::secs(level.saturating_sub(2)),
            release_gap: Ticks::millis(now(RELEASE_GAP_MILLIS)),
            chase: Ticks::secs(now(CHASE_SECONDS)),
            lull: Ticks::millis(now(LULL_MILLIS)),
            patience: Ticks::secs(difficulty.pick(PATIENCE_SECONDS)) + across_the_maze,
            oil_can_points: (OIL_CAN_POINTS * level).min(MOST_OIL_CAN_POINTS),
            multiplier: 1,
        }
    }
}
