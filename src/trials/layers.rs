//! Holds the architecture: imports point down, no game knows another, and only hosts do I/O.

use std::fs;
use std::path::{Path, PathBuf};

use crate::games::CABINETS;

/// From the bottom up.
const LAYERS: [&str; 7] = ["sim", "draw", "games", "arcade", "terminal", "hosts", "trials"];
/// The ways to a clock, a file, a socket or an order that differs from run to run.
const IMPURE: [&str; 11] = [
    "Instant::",
    "SystemTime",
    "std::fs",
    "std::net",
    "std::env",
    "std::thread",
    "std::process",
    "println!",
    "HashMap",
    "HashSet",
    "tokio::",
];

/// Each source file under `src/folder`, with its code less comments.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut unread = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)];
    let mut found = Vec::new();
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push((path, code.flat_map(|line| [line, "\n"]).collect()));
        }
    }
    assert!(!found.is_empty(), "there is no src/{folder}");
    found
}

fn is_test(path: &Path) -> bool {
    path.iter().any(|part| matches!(part.to_str(), Some("tests" | "tests.rs" | "testing.rs")))
}

/// Whether `code` has a path through `module`, from the crate's root or from a parent.
fn reaches(code: &str, module: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let paths = code.split(';').filter_map(|statement| statement.split_once("use "));
    let imports = paths.map(|(_, path)| path).filter(|path| path.starts_with("crate::"));
    imports.flat_map(|path| path.split(|c| !is_word(c))).any(|word| word == module)
        || ["crate", "games", "super"]
            .iter()
            .any(|from| code.contains(&format!("{from}::{module}::")))
}

#[test]
fn imports_point_down() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        for (path, code) in sources(layer) {
            for above in &LAYERS[height + 1..] {
                let is_used = code.contains(&format!("crate::{above}"));
                assert!(!is_used, "{} uses {above}, which is above it", path.display());
            }
            assert!(
                !code.contains("use crate::{") || height >= 5,
                "{} hides a layer",
                path.display()
            );
        }
    }
}

#[test]
fn only_the_list_of_games_names_a_game() {
    for game in CABINETS.iter().map(|cabinet| cabinet.about.name) {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").join(game);
        for (path, code) in LAYERS[..6].iter().flat_map(|layer| sources(layer)) {
            let in_a_game = path.ancestors().skip(2).any(|folder| folder.ends_with("src/games"));
            let may = path.starts_with(&own) || is_test(&path) && !in_a_game;
            assert!(may || !reaches(&code, game), "{} uses {game}", path.display());
        }
    }
}

#[test]
fn only_hosts_touch_the_world() {
    for (path, code) in LAYERS[..5].iter().flat_map(|layer| sources(layer)) {
        let impure = IMPURE.iter().find(|word| code.contains(*word));
        assert!(is_test(&path) || impure.is_none(), "{} has {impure:?}", path.display());
    }
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for code in ["use crate::games::{Setup, tube};", "super::tube::Maze::new()"] {
        assert!(reaches(code, "tube") && !reaches(code, "race"), "{code}");
    }
}
