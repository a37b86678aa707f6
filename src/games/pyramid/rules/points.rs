//! What things are worth. Farming enemies never pays: those that come back earn less each second
//! than the bonus loses, and nothing once it is gone.

use tuicade_engine::Ticks;

use super::enemy::ABSENCE;
use crate::games::pyramid::map::MOST_ENEMIES;

pub const VISIT: u32 = 10;
/// Each run of this many fresh blocks adds to what the next is worth, up to the best.
const STREAK: u32 = 10;
const BEST_VISIT: u32 = 50;
pub const CLEAR: u32 = 1000;
const BONUS_PER_SECOND: u32 = 50;
const FIRST_KILL: u32 = 200;
const LATER_KILL: u32 = 25;

// The moth counts as one more enemy.
const _: () =
    assert!(LATER_KILL * (MOST_ENEMIES as u32 + 1) < BONUS_PER_SECOND * ABSENCE.secs_left());

/// What a fresh block is worth after `streak` others in a row.
pub fn visit(streak: u32) -> u32 {
    (VISIT * (1 + streak / STREAK)).min(BEST_VISIT)
}

/// The reward for a quick clear, with this much of par to spare.
pub fn bonus(spare: Ticks) -> u32 {
    spare.secs_left() * BONUS_PER_SECOND
}

/// What an enemy is worth before any multiplier.
pub fn bounty(has_died_before: bool, spare: Ticks) -> u32 {
    match (has_died_before, spare) {
        (false, _) => FIRST_KILL,
        (true, Ticks::ZERO) => 0,
        (true, _) => LATER_KILL,
    }
}
