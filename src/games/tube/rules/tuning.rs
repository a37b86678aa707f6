//! The numbers that set Tube's pace.

use super::track::BLOCK;
use crate::games::Difficulty;
use crate::sim::Ticks;

pub const LIVES: u32 = 3;
pub const EXTRA_LIFE_SCORE: u32 = 10_000;
pub const BOLT_POINTS: u32 = 10;
pub const NUT_POINTS: u32 = 20;
pub const POWER_CELL_POINTS: u32 = 50;
/// For each monster zapped on one power cell. Any more are worth the last.
pub const ZAP_POINTS: [u32; 4] = [200, 400, 800, 1600];

pub const COUNTDOWN: Ticks = Ticks::secs(3);
pub const GET_READY: Ticks = Ticks::millis(1500);
pub const DYING: Ticks = Ticks::millis(1800);
pub const CLEARING: Ticks = Ticks::millis(1800);
/// Play stands still for this long at a zap, so that the blow is felt.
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
pub const RECOVERY: Ticks = Ticks::secs(4);
pub const SCARE_WARNING: Ticks = Ticks::millis(1500);

pub const BONUS_STAY: Ticks = Ticks::secs(9);
/// After a robot has grabbed nothing for its patience, its battery lasts this much longer.
pub const RESERVE: Ticks = Ticks::secs(20);

/// Speeds, as percentages of the robot's.
pub const SCARED_PERCENT: u32 = 55;
pub const ZAPPED_PERCENT: u32 = 190;
pub const HURRIED_PERCENT: u32 = 115;
/// A monster on another's heels goes at this share of its own speed, so that they spread out.
pub const TAILING_PERCENT: u32 = 70;

/// All that changes with the level and the difficulty.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pace {
    /// Distance a tick. At 60, the robot moves one pixel in each frame of an 80x24 window.
    pub robot_speed: u32,
    pub monster_percent: u32,
    pub scare: Ticks,
    pub release_gap: Ticks,
    pub chase: Ticks,
    pub lull: Ticks,
    /// How long the robot may go without grabbing anything before the monsters hurry.
    pub patience: Ticks,
    pub bonus_points: u32,
}

impl Pace {
    /// `depth` is the most steps that any block is from the drain.
    pub fn new(level: u32, difficulty: Difficulty, depth: u32) -> Self {
        const HARDEST_RISE: u32 = 15;
        let rise = (level - 1).min(HARDEST_RISE);
        let robot_speed = difficulty.pick([48, 60, 66]) + rise * 3 / 2;
        let across_the_maze = Ticks(2 * depth * BLOCK / robot_speed);
        Self {
            robot_speed,
            monster_percent: (difficulty.pick([68, 80, 88]) + rise).min(96),
            scare: Ticks::millis(difficulty.pick([9000, 7000, 6000]) - 270 * rise),
            release_gap: Ticks::millis(difficulty.pick([4500, 3000, 2200]) - 100 * rise),
            chase: Ticks::secs(difficulty.pick([9, 12, 16]) + rise),
            lull: Ticks::millis(difficulty.pick([6000, 5000, 4000]) - 150 * rise),
            patience: Ticks::secs(difficulty.pick([20, 15, 10])) + across_the_maze,
            bonus_points: 500 * level.min(10),
        }
    }
}
