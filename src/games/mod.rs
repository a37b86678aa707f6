//! The five games. Each shows only its `ENTRY` and what bots observe, and uses only the engine's
//! public names.

pub mod burrow;
pub mod paddles;
pub mod pyramid;
pub mod race;
pub mod tube;

use tuicade_engine::Games;

/// The built-in games, in the menu's order.
pub const GAMES: Games =
    Games::new(&[race::ENTRY, tube::ENTRY, pyramid::ENTRY, burrow::ENTRY, paddles::ENTRY]);

/// The map that a game's page of the manual gives as its example.
#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "a test reads the manual")]
fn example_map(info: &tuicade_engine::GameInfo) -> String {
    let page = format!("{}/docs/maps/{}.md", env!("CARGO_MANIFEST_DIR"), info.name);
    let page = std::fs::read_to_string(page).unwrap().replace('\r', "");
    let mut blocks = page.split("```").filter_map(|block| block.strip_prefix("text\n"));
    blocks.find(|block| block.contains(&format!("game: {}", info.name))).unwrap().to_owned()
}
