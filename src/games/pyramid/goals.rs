//! What each designed level's medals take.

use tuicade_engine::Difficulty::{Easy, Normal};
use tuicade_engine::{Goal, Target};

/// Any clear earns bronze. The rest take speed, streaks and kills.
pub static GOALS: [Goal; 8] = [
    goal(1, "mound", "The Mound", [1400, 3400, 4400]),
    goal(2, "stairs", "Four Stairs", [1400, 3400, 4400]),
    goal(3, "great", "The Great Pyramid", [2600, 9000, 12000]),
    goal(4, "twins", "The Twins", [1800, 5000, 6800]),
    goal(5, "crater", "The Crater", [2100, 6000, 8000]),
    goal(6, "spiral", "The Spiral", [1900, 5000, 7000]),
    goal(7, "altar", "The Altar", [1200, 3000, 4000]),
    goal(8, "crown", "The Crown", [1300, 4000, 5000]),
];

const fn goal(level: u32, name: &'static str, title: &'static str, points: [u32; 3]) -> Goal {
    let [bronze, silver, gold] = points;
    let targets = [Target(bronze, Easy), Target(silver, Normal), Target(gold, Normal)];
    Goal { name, title, level, targets, ..Goal::DEFAULT }
}
