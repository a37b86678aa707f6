//! What each designed level's medals take.

use tuicade_engine::Difficulty::{Easy, Normal};
use tuicade_engine::{Goal, Target};

/// Any clear earns bronze. The rest take speed, streaks and kills.
pub static GOALS: [Goal; 8] = [
    goal(1, "mound", "The Mound", [1400, 3700, 5000]),
    goal(2, "stairs", "Four Stairs", [1400, 3700, 4700]),
    goal(3, "great", "The Great Pyramid", [2600, 9000, 12_200]),
    goal(4, "twins", "The Twins", [1800, 5000, 6600]),
    goal(5, "crater", "The Crater", [1500, 5300, 7000]),
    goal(6, "spiral", "The Spiral", [1400, 5200, 6600]),
    goal(7, "altar", "The Altar", [1200, 3300, 4600]),
    goal(8, "crown", "The Crown", [1300, 4000, 6300]),
];

const fn goal(level: u32, name: &'static str, title: &'static str, points: [u32; 3]) -> Goal {
    let [bronze, silver, gold] = points;
    let targets = [Target(bronze, Easy), Target(silver, Normal), Target(gold, Normal)];
    Goal { name, title, level, targets, ..Goal::DEFAULT }
}
