//! The daily challenge: three generated mazes, with a crowd of monsters and a twist of the rules.

use tuicade_engine::{Date, Ticks};

use super::chain::Chain;
use super::round::Round;
use crate::games::tube::map::Breed::{self, Blue, Green, Red};

pub const LEVELS: u32 = 3;
pub const LIVES: u32 = 5;

/// The two lists have lengths with no common factor, so both change daily and every pair comes up.
/// Every crowd has a Drip, whose wandering makes each try at a day go differently.
const CROWDS: [(&str, &[Breed]); 4] = [
    ("two of each monster", &[Red, Green, Blue, Red, Green, Blue]),
    ("nine Drips and a Rust", &[Red, Blue, Blue, Blue, Blue, Blue, Blue, Blue, Blue, Blue]),
    ("four Gunks and a Drip", &[Green, Green, Blue, Green, Green]),
    ("four Rusts and a Drip", &[Red, Red, Blue, Red, Red]),
];

type Twist = fn(&mut Round);

const TWISTS: [(&str, Twist); 5] = [
    ("zaps that chain", |round| round.chain = Chain::TIMED),
    ("a faster pace", |round| round.pace.robot_speed = round.pace.robot_speed * 5 / 4),
    ("double power", |round| round.pace.scare = round.pace.scare * 2),
    ("brief power", |round| round.pace.scare = Ticks::secs(3)),
    ("rich oil cans", |round| round.pace.bonus_points *= 5),
];

#[derive(Clone, Copy, Debug)]
pub struct Daily {
    crowd: (&'static str, &'static [Breed]),
    twist: (&'static str, Twist),
}

impl Daily {
    pub fn on(date: Date) -> Self {
        let turn = |count: usize| date.days_since(Date::EPOCH).rem_euclid(count as i32) as usize;
        Self { crowd: CROWDS[turn(CROWDS.len())], twist: TWISTS[turn(TWISTS.len())] }
    }

    pub fn about(self) -> String {
        format!("Three new mazes: {}, {}", self.crowd.0, self.twist.0)
    }

    pub fn monsters(self) -> Vec<Breed> {
        self.crowd.1.into()
    }

    pub fn twist(self, round: &mut Round) {
        (self.twist.1)(round);
    }
}
