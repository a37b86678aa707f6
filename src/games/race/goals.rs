//! The times that earn each course's medals.

use tuicade_engine::{Difficulty, Goal, Target};

pub static GOALS: [Goal; 8] = [
    goal("lagoon", "Palm Lagoon", [160, 134, 122]),
    goal("fjord", "Gale Fjord", [165, 139, 128]),
    goal("bayou", "Heron Bayou", [175, 138, 123]),
    goal("canyon", "Rust Canyon", [160, 142, 131]),
    goal("eight", "Maple Eight", [160, 139, 128]),
    goal("glacier", "Glacier Bay", [150, 129, 118]),
    goal("harbour", "Lantern Harbour", [155, 135, 123]),
    goal("torrent", "Jade Torrent", [150, 130, 119]),
];

/// Bronze, silver and gold, in seconds. Easy makes no boat faster, so any difficulty counts.
const fn goal(map: &'static str, title: &'static str, [bronze, silver, gold]: [u32; 3]) -> Goal {
    let targets = [target(bronze), target(silver), target(gold)];
    Goal { name: map, title, map: Some(map), targets, ..Goal::DEFAULT }
}

const fn target(seconds: u32) -> Target {
    Target(100 * seconds, Difficulty::Easy)
}
