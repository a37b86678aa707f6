//! How long the map editor makes its user wait, on each game's usual map and on a large one.

use std::fs;
use std::time::Instant;

use crate::response::{key_responses, opened};
use crate::window::{Launch, Window};
use crate::{headings, maps, percentile};

/// Text that the editor's keys row has for every game.
const EDITING: &str = "save";
/// Burrow has only a form: a move to the next row, and a turn of its number.
const FORM_KEYS: [(&str, &str); 2] = [("\x1b[B", "\x1b[A"), ("\x1b[C", "\x1b[D")];
/// A move of the cursor and a stroke of the first tool, each with the keys that take it back.
const PLAN_KEYS: [(&str, &str); 2] = [("l", "h"), ("\rjjjjllll\r", "ukkkkhhhh")];

pub fn editor() {
    headings("Map | Open, ms | Move, ms | Edit, ms");
    let folder = tempfile::tempdir().unwrap();
    for (game, size, map) in maps::samples() {
        let file = folder.path().join("map.txt");
        fs::write(&file, map).unwrap();
        let launch = || Launch::tuicade(&format!("edit {} --game {game} --mute", file.display()));
        let open = || opened(launch(), "", EDITING);
        let mut openings = [(); 5].map(|()| {
            let (started, _window) = (Instant::now(), open());
            started.elapsed()
        });
        let keys = if game == "burrow" { FORM_KEYS } else { PLAN_KEYS };
        let [moving, editing] = keys
            .map(|keys| percentile(&mut key_responses(1, open, [keys; 2], Window::picture), 50));
        let times = [percentile(&mut openings, 50), moving, editing];
        let [open, moving, editing] = times.map(|time| time.as_secs_f64() * 1000.0);
        println!("| {game}, {size} | {open:.0} | {moving:.1} | {editing:.1} |");
    }
}
