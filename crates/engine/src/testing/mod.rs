//! What the games' tests share: setting a match up, playing it, and looking at it.

mod checks;
pub mod late_player;
mod modes;
mod picture;
mod play;

use std::ops::Range;

pub use self::checks::{check_game, random_ticks};
pub use self::late_player::{Finger, LatePlayer};
pub use self::modes::{autopilot_plays, check_challenges, check_goals, check_lesson};
pub use self::picture::{HALF_BLOCKS, IN_TMUX, OCTANTS, PLAIN_TEXT, Picture, SMALLEST, STANDARD};
pub use self::play::Play;
use crate::{Event, GameInfo, Length, MapChoice, Setup, Ticks};

/// Longer than anything that a test waits for.
const PATIENCE: Ticks = Ticks::secs(3600);

/// The seeds of a sweep: `usual` of them, or as many as `TUICADE_SEEDS` says.
#[expect(clippy::disallowed_methods, reason = "it sizes a test, not a match")]
pub fn seeds(usual: u64) -> Range<u64> {
    0..std::env::var("TUICADE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

/// A match that is won by clearing `level`.
pub fn one_level(info: &GameInfo, level: u32, seed: u64) -> Setup {
    Setup { level, seed, length: Length::OneLevel, ..Setup::new(info) }
}

/// A player's own map, from a file called `own.txt`.
pub fn own_map(text: &str) -> MapChoice {
    MapChoice::own("own.txt".into(), text.into())
}

/// A match on a map with this text.
pub fn setup_on(info: &GameInfo, map: &str) -> Setup {
    Setup { map: Some(own_map(map)), ..Setup::new(info) }
}

/// How many of `events` are of this kind.
pub fn count(events: &[Event], kind: impl Into<&'static str>) -> usize {
    let name = kind.into();
    events.iter().filter(|event| event.name == name).count()
}

/// The settings of a `proptest` that tries the same `cases` on every run.
#[doc(hidden)]
#[macro_export]
macro_rules! seeded {
    ($cases:expr) => {
        ::proptest::test_runner::Config {
            cases: $cases,
            rng_seed: ::proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        }
    };
}
