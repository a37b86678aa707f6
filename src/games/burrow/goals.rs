//! What each preset's medals take, for each side.

use tuicade_engine::Difficulty::{Easy, Hard, Normal};
use tuicade_engine::{Goal, Target};

use super::rules::Kind::{self, Hunter, Mouse};

/// Bronze is the least that a win scores, which no loss reaches. The rest take a better
/// opponent, and speed.
pub static GOALS: [Goal; 8] = [
    goal("garden-mouse", "Garden, as the mouse", ("garden", Mouse), [2000, 2000, 2180]),
    goal("garden-hunter", "Garden, as the hunter", ("garden", Hunter), [1000, 1400, 1900]),
    goal("meadow-mouse", "Meadow, as the mouse", ("meadow", Mouse), [2200, 2200, 2440]),
    goal("meadow-hunter", "Meadow, as the hunter", ("meadow", Hunter), [1000, 1500, 2200]),
    goal("warren-mouse", "Warren, as the mouse", ("warren", Mouse), [2200, 2200, 2480]),
    goal("warren-hunter", "Warren, as the hunter", ("warren", Hunter), [1000, 1500, 1900]),
    goal("quarry-mouse", "Quarry, as the mouse", ("quarry", Mouse), [2400, 2400, 2780]),
    goal("quarry-hunter", "Quarry, as the hunter", ("quarry", Hunter), [1000, 1700, 2250]),
];

const fn goal(
    name: &'static str,
    title: &'static str,
    (map, side): (&'static str, Kind),
    [bronze, silver, gold]: [u32; 3],
) -> Goal {
    let targets = [Target(bronze, Easy), Target(silver, Normal), Target(gold, Hard)];
    Goal { name, title, map: Some(map), seat: side.seat(), targets, ..Goal::DEFAULT }
}
