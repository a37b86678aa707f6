//! The daily challenge: three generated mazes, with a crowd of monsters and a twist of the rules.

use tuicade_engine::{Date, Setup, Ticks};

use super::map::Breed::{self, Blue, Green, Red};
use super::rules::chain::Chain;
use super::rules::levels::{Terms, Twist};

const LEVELS: u32 = 3;
const LIVES: u32 = 5;

/// The two lists have lengths with no common factor, so both change daily and every pair comes up.
/// Every crowd has a Drip, whose wandering makes each try at a day go differently.
const CROWDS: [(&str, &[Breed]); 4] = [
    ("two of each monster", &[Red, Green, Blue, Red, Green, Blue]),
    ("nine Drips and a Rust", &[Red, Blue, Blue, Blue, Blue, Blue, Blue, Blue, Blue, Blue]),
    ("four Gunks and a Drip", &[Green, Green, Blue, Green, Green]),
    ("four Rusts and a Drip", &[Red, Red, Blue, Red, Red]),
];

const TWISTS: [(&str, Twist); 5] = [
    ("zaps that chain", |round| round.chain = Chain::TIMED),
    ("a faster pace", |round| round.pace.robot_speed = round.pace.robot_speed * 5 / 4),
    ("double power", |round| round.pace.scare = round.pace.scare * 2),
    ("brief power", |round| round.pace.scare = Ticks::secs(3)),
    ("rich oil cans", |round| round.pace.oil_can_points *= 5),
];

pub fn challenge(setup: &mut Setup) -> String {
    let date = setup.daily.unwrap_or(Date::EPOCH);
    format!("Three new mazes: {}, {}", in_turn(&CROWDS, date).0, in_turn(&TWISTS, date).0)
}

pub fn terms(date: Date) -> Terms {
    let (monsters, twist) = (in_turn(&CROWDS, date).1, in_turn(&TWISTS, date).1);
    Terms { levels: LEVELS, lives: LIVES, monsters, twist }
}

fn in_turn<T: Copy>(options: &[T], date: Date) -> T {
    options[date.index_in_cycle(options.len())]
}
