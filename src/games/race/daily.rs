//! The daily challenge: two laps of a built-in course, flipped over and moved to another country,
//! with the twist of that day of the week.

use glam::{BVec2, IVec2};
use rand::RngExt;
use tuicade_engine::editing::MapText;
use tuicade_engine::{Date, MapChoice, MapFile, Random, Setup, Stream};

use super::MAPS;
use super::map::ICE;
use super::rules::{BOAT, Twist};

const FLIPS: [(BVec2, &str); 3] = [
    (BVec2::new(true, false), "mirrored"),
    (BVec2::new(false, true), "upside down"),
    (BVec2::new(true, true), "turned round"),
];
const COUNTRIES: [&str; 6] = ["palms", "pines", "marsh", "desert", "autumn", "jungle"];
const GALES: [&str; 4] = ["5 2", "-5 2", "5 -2", "-5 -2"];

pub fn challenge(setup: &mut Setup) -> String {
    let date = setup.daily.unwrap_or(Date::EPOCH);
    let mut random = Stream::Layout(0).seeded(setup.seed);
    let course = &MAPS[date.index_in_cycle(MAPS.len())];
    let (axes, flip) = one_of(&FLIPS, &mut random);
    let mut map = flipped(course, axes);
    map.set_value("laps", "2");
    map.set_value("scenery", map.find(ICE).map_or(one_of(&COUNTRIES, &mut random), |_| "snow"));
    let (title, about) = apply(Twist::of(date), &mut map, setup, &mut random);
    map.set_value("title", title);
    setup.map = Some(MapChoice::own("daily".into(), map.to_string()));
    format!("The {}, {flip}: {about}", course.name())
}

fn one_of<T: Copy>(options: &[T], random: &mut Random) -> T {
    options[random.random_range(0..options.len() as u32) as usize]
}

fn flipped(course: &MapFile, axes: BVec2) -> MapText {
    let original = MapText::new(course.text());
    let size = original.size();
    redrawn(&original, |square| original.at(IVec2::select(axes, size - 1 - square, square)))
}

fn redrawn(map: &MapText, mark_at: impl Fn(IVec2) -> char) -> MapText {
    let (mut redrawn, size) = (map.clone(), map.size());
    for square in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        redrawn.set(square, mark_at(square));
    }
    redrawn
}

/// Changes the map and the boats for a twist, and gives the race's title and a line about it.
/// `Terms` applies the twists that change the rules.
fn apply(
    twist: Twist,
    map: &mut MapText,
    setup: &mut Setup,
    random: &mut Random,
) -> (&'static str, String) {
    match twist {
        Twist::Gale => {
            map.set_value("wind", one_of(&GALES, random));
            ("Gale Warning", "in a full gale".into())
        }
        Twist::Freeze => {
            // Surf, fishing boats and whales need open water.
            let frozen = |mark| if " .~?*".contains(mark) { ICE } else { mark };
            *map = redrawn(map, |square| frozen(map.at(square)));
            map.set_value("scenery", "snow");
            ("Big Freeze", "iced from bank to bank".into())
        }
        Twist::Night => {
            map.set_value("scenery", "night");
            ("Night Run", "by headlamp".into())
        }
        Twist::OneDesign => {
            let boat = random.random_range(0..BOAT.options.len() as u32) as usize;
            setup.seats.iter_mut().for_each(|seat| seat.pick(&BOAT, boat));
            ("One Design", format!("everyone has the {}", BOAT.options[boat].0))
        }
        Twist::FloatFight => ("Float Fight", "every boat has six floats".into()),
        Twist::FlagDay => ("Flag Day", "flags are worth triple".into()),
        Twist::Afterburners => ("Afterburners", "boosts last three times as long".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::race::map::Course;

    #[test]
    fn every_course_can_be_raced_flipped_each_way() {
        for (course, (axes, flip)) in MAPS.iter().flat_map(|map| FLIPS.map(|flip| (map, flip))) {
            let map = MapChoice::own(
                format!("{} {flip}", course.name()),
                flipped(course, axes).to_string(),
            );
            map.load::<Course>().unwrap();
        }
    }
}
