//! What each medal takes.

use tuicade_engine::Difficulty::{Easy, Normal};
use tuicade_engine::{Goal, Target};

/// A win by 7-6 scores 900, and no loss does. A win by 7-1 scores 1,900.
pub static GOALS: [Goal; 1] = [Goal {
    name: "match",
    title: "Beat the computer",
    targets: [Target(900, Easy), Target(900, Normal), Target(1900, Normal)],
    ..Goal::DEFAULT
}];
