//! Reading courses, and refusing those that can't be raced.

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::editing::MapText;
use tuicade_engine::testing::{Picture, Play, STANDARD, setup_on};
use tuicade_engine::{Game, MapFile, Seat, Stream, Ticks, View};

use super::{Heat, INFO, ME, example};
use crate::games::example_map;
use crate::games::race::MAPS;
use crate::games::race::events::EventKind;
use crate::games::race::map::{CHARACTER, Course, Feature, Gate, Line, Pickup, PylonColor};
use crate::games::race::rules::{Boat, Model, Race};

/// The example, with `text` drawn into its picture from a row and a column counted from 1.
fn drawn(edits: &[(usize, usize, &str)]) -> String {
    let mut lines: Vec<_> = example_map(&INFO).lines().map(str::to_owned).collect();
    let rule = lines.iter().position(|line| line == "---").unwrap();
    for &(row, column, text) in edits {
        lines[rule + row].replace_range(column - 1..column - 1 + text.len(), text);
    }
    lines.join("\n")
}

fn refusal(text: &str) -> String {
    Race::start(&setup_on(&INFO, text)).unwrap_err().to_string()
}

#[test]
fn the_example_in_the_manual_can_be_raced_however_it_was_saved() {
    let clean = Heat::new(&example()).run(|_| {});
    assert!(clean.boats.iter().all(|boat| boat.card.finished.is_some()));
    let saved =
        format!("\u{feff}{}", example_map(&INFO).replace("lap:", "LAP :").replace('\n', "  \r\n"));
    assert_eq!(Heat::new(&setup_on(&INFO, &saved)).run(|_| {}).clock, clean.clock);
}

#[test]
fn pylons_are_numbered_and_coloured_by_the_line_that_passes_them() {
    let race = Race::start(&setup_on(&INFO, &drawn(&[(14, 32, "!")]))).unwrap();
    let pylons = race.course.gates.iter().filter_map(Gate::pylon);
    let met: Vec<_> = pylons.map(|pylon| (pylon.number, pylon.color == PylonColor::Red)).collect();
    let lap = [(1, false), (2, false), (3, false), (4, true), (5, false)];
    assert_eq!(met, lap.repeat(3));
}

#[test]
fn each_course_but_the_eight_is_lapped_clockwise_and_has_a_pit_on_either_side() {
    for map in &MAPS {
        let course = map.load::<Course>().unwrap();
        let place = |waypoint: usize| course.route.waypoints[waypoint].place;
        let area: f32 = course.route.links().map(|(a, b)| place(a).perp_dot(place(b))).sum();
        assert!((area > 0.0 || map.name() == "eight") && course.route.laps == 3);

        let pits: Vec<_> = course.all(Feature::Pit).collect();
        let passes: Vec<_> = course.route.passes(pits[0]).collect();
        let other = course.route.passes(pits[1]).next().unwrap();
        let apart = (other - passes[0]).abs() / (passes[1] - passes[0]);
        assert!((0.4..0.6).contains(&apart), "{}: {apart}", map.name());

        for flag in course.places_of(Pickup::Flag) {
            assert!(course.route.nearest_link(flag).1 > 10.0, "{}: {flag}", map.name());
        }
    }
}

#[test]
fn the_harbour_sets_off_leftwards_to_a_red_first_pylon() {
    let course = MAPS.iter().find(|map| map.name() == "harbour").unwrap().load::<Course>().unwrap();
    assert!(course.route.direction(0.0).x < -0.99 && course.pylons[0].color == PylonColor::Red);
}

#[test]
fn a_fault_in_the_lines_is_named_with_its_file_and_line() {
    let faults = [
        ("lap: b c d e", "lap: b c d z", "6: waypoint z is not in the picture"),
        ("lap: b c d e", "lap: b c", "6: lap needs 3 or more waypoints"),
        ("lap: b c d e", "lap: b c d e a", "6: waypoint a is listed twice"),
        ("lap: b c d e", "", "1: there is no 'lap:' line of waypoints"),
        ("out: e f", "out: f e", "7: river-out must begin with a waypoint of the lap"),
        ("wind: 1 0", "wind: 9 0", "4: wind needs a number from -5 to 5, not '9'"),
        ("wind: 1 0", "wind: nan 0", "4: wind needs a number from -5 to 5, not 'nan'"),
        (
            "wind: 1 0",
            "wind: 1",
            "4: wind needs two numbers: its speed to the right, then downward",
        ),
        ("wind: 1 0", "wnid: 1 0", "4: unknown key 'wnid': did you mean 'wind'?"),
        ("wind: 1 0", "scenery: pine", "4: unknown scenery 'pine': did you mean 'pines'?"),
        ("slow: d 80", "slow: q 80", "8: no waypoint is 'q'"),
        ("wind: 1 0", "current: b c", "4: current needs two waypoints, then a speed"),
        ("wind: 1 0", "current: c a 3", "4: the race does not go from 'c' to 'a'"),
        ("wind: 1 0", "current: b c 9", "4: current needs a number from -7 to 7, not '9'"),
        ("!", " ", "1: a course needs pylons (!), or boats could skip the laps"),
        ("@", " ", "1: a course needs 2 pits (@), and this has 0"),
    ];
    for (sound, faulty, message) in faults {
        assert_eq!(
            refusal(&example_map(&INFO).replace(sound, faulty)),
            format!("own.txt:{message}")
        );
    }
}

#[test]
fn a_fault_in_the_picture_is_named_with_its_line_and_column() {
    let wall: Vec<_> = (3..8).map(|row| (row, 28, "####")).collect();
    let pond = [(7, 3, "###########"), (8, 3, "       ####"), (9, 3, "   $   ####")];
    let pond = [&pond[..], &[(10, 3, "       ####"), (11, 3, "###########")]].concat();
    let faults: [(&[_], &str); 8] = [
        (&[(4, 27, "!")], "13: column 27: this pylon is too close after the one before"),
        (&[(5, 51, " "), (1, 51, "c")], "10: column 51: waypoint c is on land, or too near it"),
        (&[(9, 12, "c")], "18: column 12: waypoint c is drawn twice"),
        (&[(9, 12, "z")], "18: column 12: waypoint z is not listed on any line"),
        (&[(9, 12, "=")], "18: column 12: '=' means nothing on a course"),
        (&wall, "14: column 21: land is in the way from b to c"),
        (&pond, "18: column 6: no boat can reach this pickup"),
        (&[(5, 33, "!")], "14: column 33: the line between waypoints must pass this cleanly"),
    ];
    for (edits, message) in faults {
        let refusal = refusal(&drawn(edits));
        assert!(refusal.starts_with(&format!("own.txt:{message}")), "{refusal}");
    }
}

/// The example with its only pylon at a row and a column.
fn with_one_pylon(row: usize, column: usize) -> String {
    drawn(&[(row, column, "=")]).replace('!', " ").replace('=', "!")
}

/// A built-in course with its only pylon on the way in.
fn with_no_pylon_on_the_lap(map: &MapFile) -> String {
    let route = &map.load::<Course>().unwrap().route;
    let bare = MapText::new(&map.text().replace('!', " "));
    let mut texts = [10.0, -10.0, 14.0, -14.0].into_iter().map(|aside| {
        let place = route.point(16.0, Line::Driving) + route.direction(16.0).perp() * aside;
        let mut text = bare.clone();
        text.set(place.as_ivec2() / CHARACTER, '!');
        text.to_string()
    });
    texts
        .find(|text| Race::start(&setup_on(&INFO, text)).is_ok())
        .unwrap_or_else(|| panic!("no room for a pylon on {}", map.name()))
}

/// Checks that every autopilot goes all the way round each lap, a little at a time.
#[track_caller]
fn assert_is_raced_in_full(text: &str) -> Race {
    let mut before = [0.0; Seat::MOST];
    let race = Heat::new(&setup_on(&INFO, text)).run(|Heat { race, .. }| {
        for (boat, before) in race.boats.iter().zip(&mut before) {
            let along = boat.card.along;
            assert!((along - *before).abs() < 100.0, "from {before} to {along} on\n{text}");
            *before = along;
        }
    });
    let route = &race.course.route;
    for Boat { card, .. } in &race.boats {
        let distance = card.finished.expect(text).as_secs() * Model::FASTEST;
        assert!(distance > 0.8 * route.length(), "{card:?} on\n{text}");
        assert_eq!(card.laps.len(), route.laps as usize, "{text}");
    }
    race
}

#[test]
fn a_course_with_one_pylon_is_raced_in_full_wherever_that_stands() {
    let (way_in, way_out) = ((7, 13), (11, 14));
    for (row, column) in [way_in, (7, 30), (7, 46), way_out] {
        for laps in ["laps: 1", "laps: 2", "laps: 3"] {
            assert_is_raced_in_full(&with_one_pylon(row, column).replace("wind: 1 0", laps));
        }
    }
}

#[test]
fn each_course_is_raced_in_full_with_no_pylon_on_its_lap() {
    for map in &MAPS {
        let race = assert_is_raced_in_full(&with_no_pylon_on_the_lap(map));
        assert!(race.course.gates.iter().any(|gate| !gate.has_line()), "{}", map.name());
    }
}

#[test]
fn a_checkpoint_is_passed_at_any_distance_for_nothing_and_the_finish_waits_for_it() {
    let mut race = Race::at_the_gun(&setup_on(&INFO, &with_one_pylon(7, 13)));
    let (checkpoint, finish) = (race.course.gates[1], *race.course.finish());
    race.me().card.next_gate = 1;
    race.launch(ME, finish.place - finish.ahead * 2.0, finish.ahead);
    race.wait_until(|race| finish.beyond(race.boat(ME).place) > 0.0);
    assert_eq!((race.me().card.next_gate, race.me().card.finished), (1, None));

    let picture = Picture::of(&race, &View::of(ME), STANDARD).text();
    assert!(picture.contains(" NEXT ") && !picture.contains("FINISH"), "{picture}");

    race.launch(ME, checkpoint.place + Vec2::new(-8.0, 56.0), Vec2::X);
    race.wait_until(|race| race.boat(ME).card.next_gate == 2);
    assert!(race.me().card.penalty == Ticks::ZERO && !race.saw(EventKind::PylonTaken));
}

#[test]
fn any_scribbled_course_that_loads_plays_to_the_end() {
    const MARKS: [&str; 15] =
        ["####", "#", "    ", "!", "$", "+", "%", "~", "?", "*", "'", "/", ")", "|", "____"];
    let mut played = 0;
    for seed in 0..40 {
        let mut random = Stream::Layout(0).seeded(seed);
        let scribble = |()| {
            let mark = *MARKS.choose(&mut random).unwrap();
            (random.random_range(1..=17), random.random_range(1..=60), mark)
        };
        let setup = setup_on(&INFO, &drawn(&[(); 4].map(scribble)));
        if Race::start(&setup).is_ok() {
            let race = Heat::new(&setup).run(|_| {});
            assert!(race.boats.iter().all(|boat| boat.place.is_finite()), "seed {seed}");
            played += 1;
        }
    }
    assert!(played > 3, "only {played} loaded");
}
