//! The daily challenge: an earth with too much of one thing, and a side to play in it.

use rand::RngExt;
use tuicade_engine::{Date, Difficulty, MapChoice, Setup, Stream};

use super::rules::Kind;

/// One day in this many is the hunter's. It shares no factor with the number of themes, so each
/// theme comes round for both sides.
const HUNTER_EVERY: usize = 3;
/// What an earth has unless its theme says otherwise.
const USUAL: [(&str, i32); 8] = [
    ("rock", 12),
    ("chambers", 8),
    ("galleries", 22),
    ("cheese", 12),
    ("needed", 8),
    ("bombs", 20),
    ("clock", 240),
    ("appetite", 130),
];

struct Theme {
    title: &'static str,
    about: &'static str,
    keys: &'static [(&'static str, i32)],
}

const THEMES: [Theme; 7] = [
    Theme { title: "Minefield", about: "bombs lie everywhere", keys: &[("bombs", 160)] },
    Theme { title: "Bedrock", about: "a maze of hard rock", keys: &[("rock", 40), ("needed", 7)] },
    Theme { title: "Subway", about: "tunnels run everywhere", keys: &[("galleries", 120)] },
    Theme {
        title: "Banquet",
        about: "twelve meals to eat",
        keys: &[("cheese", 26), ("needed", 12)],
    },
    Theme {
        title: "Fresh Soil",
        about: "not one tunnel or rock",
        keys: &[("galleries", 0), ("rock", 0)],
    },
    Theme { title: "Caverns", about: "more cave than earth", keys: &[("chambers", 36)] },
    Theme { title: "Bare Paws", about: "not a single bomb", keys: &[("bombs", 0), ("needed", 7)] },
];

pub fn challenge(setup: &mut Setup) -> String {
    let date = setup.daily.unwrap_or(Date::EPOCH);
    let Theme { title, about, keys } = THEMES[date.index_in_cycle(THEMES.len())];
    let length = Stream::Rules.seeded(setup.seed).random_range(20..=24);
    let mut lines = vec![format!("title: {title}\nwidth: {}\nlength: {length}", 2 * length)];
    lines.extend(USUAL.map(|usual| {
        let (key, value) = keys.iter().find(|(key, _)| *key == usual.0).unwrap_or(&usual);
        format!("{key}: {value}")
    }));
    let text = format!("game: burrow\n{}\n", lines.join("\n"));
    setup.map = Some(MapChoice::own("daily.txt".into(), text));
    // On normal the sides are even, so some days could not be won. On easy, speed decides the rank.
    setup.difficulty = Difficulty::Easy;
    let side = if date.index_in_cycle(HUNTER_EVERY) == 0 { Kind::Hunter } else { Kind::Mouse };
    setup.seat_people(&[side.seat()]);
    format!("{title}, as the {}: {about}", side.name())
}
