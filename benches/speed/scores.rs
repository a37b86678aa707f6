//! A score file far larger than a player is likely to build up.

use std::fs;
use std::path::Path;

use serde_json::json;

/// Saves a hundred full score tables in a data folder.
pub fn fill(data: &Path) {
    let entry =
        |n| json!({"run": format!("{n:016x}-0"), "name": "Ada", "score": 900 - n, "level": 1});
    let table = |level| {
        let entries: Vec<_> = (0..100).map(entry).collect();
        json!({
            "game": "tube", "content": "0", "difficulty": "normal", "level": level,
            "scoring": "points", "entries": entries,
        })
    };
    let scores = json!({"version": 1, "tables": (1..=100).map(table).collect::<Vec<_>>()});
    fs::create_dir_all(data.join("tuicade")).unwrap();
    fs::write(data.join("tuicade/scores.json"), scores.to_string()).unwrap();
}
