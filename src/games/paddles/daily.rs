//! Makes a day's challenge that is known to be winnable.

use tuicade_engine::{Difficulty, Setup, autopilot_wins};

use super::rules::Paddles;
use super::rules::terms::twists_on;

/// The autopilot wins at least half of the seeds under any twists, so these are ample.
const SEEDS_TRIED: u64 = 64;

/// Against the gentlest opponent, but with two twists and seldom an arrow.
///
/// The seed decides each serve and each of the opponent's mistakes, so some are much harder than
/// others. The challenge has the day's first seed that the autopilot wins.
pub fn challenge(setup: &mut Setup) -> String {
    setup.difficulty = Difficulty::Easy;
    let mut seeds = (0..SEEDS_TRIED).map(|offset| setup.seed.wrapping_add(offset));
    let won = seeds.find(|&seed| autopilot_wins::<Paddles>(&Setup { seed, ..setup.clone() }));
    setup.seed = won.unwrap_or(setup.seed);
    let twists = setup.daily.into_iter().flat_map(twists_on);
    twists.map(|(name, _)| name).collect::<Vec<_>>().join(", and ")
}
