//! What each medal takes.
//!
//! Any clear of a level is worth its bronze. Gold also needs the oil can, some zaps and no robot
//! lost, and on the two gentlest levels it needs hard.

use tuicade_engine::Difficulty::{self, Easy, Hard, Normal};
use tuicade_engine::{Goal, Mode, Target};

pub static GOALS: [Goal; 9] = [
    level(1, "level-1", "First Fix", [770, 2000, 2700], Hard),
    level(2, "level-2", "Flyover", [830, 2600, 3400], Hard),
    level(3, "level-3", "Pretzel", [890, 3000, 4500], Normal),
    level(4, "level-4", "Long Run", [1050, 3500, 5000], Normal),
    level(5, "level-5", "Cloverleaf", [1200, 3000, 4900], Normal),
    level(6, "level-6", "Basket", [1450, 4000, 6000], Normal),
    level(7, "level-7", "Boiler Room", [1770, 4500, 7500], Normal),
    level(8, "level-8", "Gordian", [2070, 5000, 8400], Normal),
    Goal {
        name: "rush",
        title: "Rush",
        mode: Mode::Rush,
        targets: [Target(10_000, Easy), Target(45_000, Normal), Target(120_000, Normal)],
        ..Goal::DEFAULT
    },
];

const fn level(
    level: u32,
    name: &'static str,
    title: &'static str,
    [bronze, silver, gold]: [u32; 3],
    gold_on: Difficulty,
) -> Goal {
    let targets = [Target(bronze, Easy), Target(silver, Normal), Target(gold, gold_on)];
    Goal { name, title, level, targets, ..Goal::DEFAULT }
}
