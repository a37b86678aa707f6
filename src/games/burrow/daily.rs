//! The daily challenge: an earth with too much of one thing, and a side to play in it.

use rand::RngExt;
use tuicade_engine::{Date, Difficulty, MapChoice, Setup, Stream};

use super::rules::Kind;

/// One day in this many is the hunter's. It shares no factor with the number of earths, so each
/// earth comes round for both sides.
const HUNTER_EVERY: i32 = 3;
/// What an earth has unless it says otherwise.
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

struct Earth {
    title: &'static str,
    about: &'static str,
    keys: &'static [(&'static str, i32)],
}

const EARTHS: [Earth; 7] = [
    Earth { title: "Minefield", about: "bombs lie everywhere", keys: &[("bombs", 160)] },
    Earth { title: "Bedrock", about: "a maze of hard rock", keys: &[("rock", 40), ("needed", 7)] },
    Earth { title: "Subway", about: "tunnels run everywhere", keys: &[("galleries", 120)] },
    Earth {
        title: "Banquet",
        about: "twelve meals to eat",
        keys: &[("cheese", 26), ("needed", 12)],
    },
    Earth {
        title: "Fresh Soil",
        about: "not one tunnel or rock",
        keys: &[("galleries", 0), ("rock", 0)],
    },
    Earth { title: "Caverns", about: "more cave than earth", keys: &[("chambers", 36)] },
    Earth {
        title: "Lean Times",
        about: "no bombs, no spare cheese",
        keys: &[("bombs", 0), ("cheese", 6), ("needed", 6)],
    },
];

pub fn challenge(setup: &mut Setup) -> String {
    let day = setup.daily.map_or(0, |date| date.days_since(Date::EPOCH));
    let Earth { title, about, keys } = EARTHS[day.rem_euclid(EARTHS.len() as i32) as usize];
    let length = Stream::Rules.seeded(setup.seed).random_range(20..=24);
    let mut lines = vec![format!("title: {title}\nwidth: {}\nlength: {length}", 2 * length)];
    lines.extend(USUAL.map(|usual| {
        let (key, value) = keys.iter().find(|(key, _)| *key == usual.0).unwrap_or(&usual);
        format!("{key}: {value}")
    }));
    let text = format!("game: burrow\n{}\n", lines.join("\n"));
    setup.map = Some(MapChoice::own("daily.txt".into(), text));
    // The sides are even on normal, so there some days could not be won. Speed decides the rank.
    setup.difficulty = Difficulty::Easy;
    let side = if day % HUNTER_EVERY == 0 { Kind::Hunter } else { Kind::Mouse };
    setup.seat_people(&[side.seat()]);
    format!("{title}, as the {}: {about}", side.name())
}
