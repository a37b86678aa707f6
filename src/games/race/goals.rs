//! The times that earn each course's medals.

use tuicade_engine::{Difficulty, Goal, Target};

pub static GOALS: [Goal; 8] = [
    goal("lagoon", "Palm Lagoon", [180, 145, 130]),
    goal("fjord", "Gale Fjord", [180, 145, 130]),
    goal("bayou", "Heron Bayou", [180, 145, 130]),
    goal("canyon", "Rust Canyon", [180, 145, 130]),
    goal("eight", "Maple Eight", [180, 145, 130]),
    goal("glacier", "Glacier Bay", [180, 145, 130]),
    goal("harbour", "Lantern Harbour", [180, 145, 130]),
    goal("torrent", "Jade Torrent", [180, 145, 130]),
];

/// Bronze, silver and gold, in seconds. Easy makes no boat faster, so any difficulty counts.
const fn goal(map: &'static str, title: &'static str, [bronze, silver, gold]: [u32; 3]) -> Goal {
    let targets = [target(bronze), target(silver), target(gold)];
    Goal { name: map, title, map: Some(map), targets, ..Goal::DEFAULT }
}

const fn target(seconds: u32) -> Target {
    Target(100 * seconds, Difficulty::Easy)
}
