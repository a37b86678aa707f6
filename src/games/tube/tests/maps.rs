//! The map reader, and the mazes that ship.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::testing::{Play, setup_on};
use tuicade_engine::{Autopilot, Game, Seat, Stream};

use super::{INFO, YARD, start_on};
use crate::games::example_map;
use crate::games::tube::ai::Pilot;
use crate::games::tube::map::{Lie, Maze};
use crate::games::tube::{MAPS, Tube};

#[test]
fn faults_name_the_line_and_the_cause() {
    for (map, fault) in [
        ("speed: 2\n---\nR---o---M", "1: unknown key 'speed'"),
        ("\nmonsters: red gren\n---\nR---o---M", "2: unknown monsters 'gren': did you mean"),
        ("monsters:\n---\nR---o---M", "1: name from 1 to 16 monsters"),
        ("title: None", "1: there is no picture"),
        ("---\no---o---M", "1: there is no 'R'"),
        ("---\nR---o---o", "1: there is no 'M'"),
        ("---\nR---*---M", "1: there is no nut or bolt"),
        ("---\nR---o---M\n    |\n    R", "4: column 5: there is a second 'R'"),
        ("---\nR---o---M\n\no---o", "4: column 1: the robot can't reach this nut"),
        ("---\nR--o---M", "2: column 4: 'o' is out of place"),
        ("---\nR---o---M\n  |", "3: column 3: '|' is out of place"),
        ("---\nR---o---M--", "2: column 11: this pipe has a loose end"),
        ("---\nR---o---M\n    |", "3: column 5: this pipe has a loose end"),
        ("---\nR---x---M", "2: column 5: unknown block 'x'"),
        ("---\nR-------M\n    |\n    o", "2: column 5: a bend, a junction or an end is drawn as"),
        ("---\nR---#---M\n    |\n    o", "2: column 5: only a straight pipe can be covered"),
        (&format!("---\nR{}M", "-".repeat(399)), "2: the picture is 401x1, and may be 397x199"),
    ] {
        let found = start_on(map).expect_err(fault).to_string();
        assert!(found.starts_with(&format!("own.txt:{fault}")), "{found}");
    }
}

#[test]
fn pipes_that_only_cross_are_not_joined() {
    let map = "---\n    o\n    |\nR---|---M\n    |\n    o";
    assert!(start_on(map).unwrap_err().to_string().contains("can't reach this nut"));
    assert!(start_on(&map.replace("-|-", "-+-")).is_ok());
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let saved = format!("\u{feff}{}  \r\n\r\n", YARD.replace('\n', " \r\n").replace("red", "Red,"));
    let [clean, saved] =
        [YARD, &saved].map(|map| format!("{:?}", start_on(map).unwrap().round.maze));
    assert_eq!(clean, saved);
}

#[test]
fn the_manuals_example_loads() {
    let game = start_on(&example_map(&INFO)).unwrap();
    assert!(game.round.maze.blocks.iter().any(|block| block.lie == Lie::Under));
}

#[test]
fn every_shipped_maze_has_crossings_and_covers_with_nothing_hidden_in_them() {
    for map in &MAPS {
        let maze = map.load::<Maze>().unwrap();
        for lie in [Lie::Under, Lie::Covered] {
            assert!(maze.blocks.iter().any(|block| block.lie == lie), "{}", map.name());
        }
        assert!(maze.blocks.iter().all(|block| !block.is_obscured() || block.item.is_none()));
    }
}

#[test]
fn a_scribbled_map_is_refused_or_plays() {
    let random = &mut Stream::Rules.seeded(9);
    let mut played = 0;
    for _ in 0..1500 {
        let mut text: Vec<char> = YARD.chars().collect();
        for _ in 0..random.random_range(1..3) {
            let spot = random.random_range(0..text.len());
            text[spot] =
                *['o', '+', '*', '#', '-', '|', ' ', 'B', '\n', 'é'].choose(random).unwrap();
        }
        let setup = setup_on(&INFO, &String::from_iter(text));
        let Ok(mut game) = Tube::start(&setup) else { continue };
        let mut pilot = Pilot::take_over(&game, &setup, Seat::FIRST);
        for _ in 0..600 {
            let input = pilot.input(&game);
            game.give(input);
        }
        played += 1;
    }
    assert!(played > 50, "only {played} were sound");
}
