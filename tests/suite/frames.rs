//! The snapshots, recorded playthroughs and pictures that the repository keeps.
//!
//! `INSTA_UPDATE=always cargo test` makes them all again.

use crate::shell::Shell;

fn is_updating() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always")
}

#[track_caller]
fn check(file: &str, arguments: &str) {
    let update = if is_updating() { "--update" } else { "" };
    Shell::in_repository().output(&format!("render {arguments} --check {file} {update}"));
}

#[test]
fn every_screen_and_game_looks_as_it_did() {
    let update = if is_updating() { "--update" } else { "" };
    Shell::in_repository().output(&format!("test tests/frames {update}"));
}

#[test]
fn every_recorded_playthrough_has_its_expected_result() {
    let shell = Shell::in_repository();
    for game in tuicade::games() {
        let file = format!("tests/playthroughs/{game}.script");
        if is_updating() {
            let scratch = Shell::in_empty_folder();
            let header = format!("game: {game}\ndifficulty: easy\nlength: one-level\n");
            scratch.write("a.script", header + "seat 0 autopilot\nuntil over");
            shell.write(&file, scratch.output("render --script a.script --format script"));
        }
        assert!(!shell.output(&format!("replay {file}")).contains("unfinished"));
    }
}

/// Each file in docs/pictures, and how it is rendered.
const PICTURES: [(&str, &str); 7] = [
    ("tour", "--script docs/pictures/tour.script --format movie"),
    ("menu", "menu --tick 4s"),
    ("race", "race --autopilot --map eight --tick 745 --glyphs octants"),
    ("tube", "tube --autopilot --level 3 --tick 11s --glyphs octants"),
    ("pyramid", "pyramid --autopilot --tick 12s --glyphs octants"),
    ("burrow", "burrow --autopilot --seed 13 --tick 1496 --glyphs octants"),
    ("paddles", "paddles --autopilot --tick 33s --glyphs octants"),
];

#[test]
fn the_pictures_in_the_docs_are_fresh() {
    for (name, arguments) in PICTURES {
        check(&format!("docs/pictures/{name}.svg"), arguments);
    }
}
