//! Cups by real keys: across a restart, and at a table on a real server.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::stored::{open, stored};
use crate::window::{CTRL_C, ENTER};

#[test]
fn a_cup_that_was_left_half_way_goes_on_after_a_restart_and_after_a_hang_up() {
    let home = TempDir::new().unwrap();
    let mut window = open(home.path(), "play race --mode cup --difficulty easy");
    window.wait_for("Start round 1");
    window.press(ENTER);
    window.wait_for("LAP");
    window.press(CTRL_C);
    window.wait_for_exit();

    // Two rounds would take minutes to play.
    let path = stored(home.path(), "progress.json");
    let mut progress: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    let cup = &mut progress["cups"]["under_way"]["race/ripple"];
    let round = json!([{ "place": 2, "points": 6 }, { "place": 1, "points": 10 }, null, null]);
    cup["state"]["rounds"] = json!([round, round]);
    assert!(cup["interrupted"].take().is_object());
    fs::write(&path, progress.to_string()).unwrap();

    for verb in ["Start", "Resume"] {
        let mut window = open(home.path(), "play race --mode cup");
        for text in ["Ripple Cup, easy", "8 behind", &format!("{verb} round 3")] {
            window.wait_for(text);
        }
        window.press(ENTER);
        window.wait_for("LAP");
        window.hang_up();
        window.wait_for_exit();
    }
}

#[cfg(feature = "serve")]
#[test]
#[ignore = "needs OpenSSH"]
fn someone_who_leaves_a_cup_at_a_table_finds_their_seat_kept_on_a_new_connection() {
    use crate::party::{ADA, BOB, Party};
    use crate::server::{GUEST, Server};

    let server = Server::start("");
    let mut party = Party::in_lobby(&server, &["Ada", "Bob", GUEST]);
    party.click(ADA, "New Race table");
    party.click(ADA, "Mode");
    party.wait_for(ADA, "Ripple Cup");
    party.start("Race");
    party.wait_for(BOB, "LAP");
    party.0[BOB].press(CTRL_C);
    party.wait_for(ADA, "Bob has left");

    party.0[BOB] = server.ssh("Bob", "HOST").open();
    party.click(BOB, "Lobby");
    party.click(BOB, "Rejoin");
    party.wait_for(ADA, "Bob is back");
    party.wait_for(BOB, "LAP");
}

#[cfg(feature = "serve")]
#[test]
#[ignore = "needs OpenSSH"]
fn a_guest_races_the_ghost_that_is_stored_for_the_record_holder() {
    use crate::server::{Folder, GUEST, Server};

    let lagoon = &tuicade::GAMES.first().info.maps[..1];
    let content = format!("{:016x}", tuicade_engine::MapFile::fingerprint(lagoon));
    let best = json!({ "run": "0", "name": "Ada", "score": 9500, "level": 1, "player": "ada" });
    let table = json!({
        "game": "race", "content": content, "difficulty": "normal", "mode": "trial",
        "scoring": "time", "entries": [best],
    });
    let folder = Folder::new();
    let ghosts = folder.path("data/players/ada/ghosts");
    fs::create_dir_all(&ghosts).unwrap();
    let ghost = json!({ "version": 1, "time": 9500, "samples": [[0, 0, 0], [64, 0, 0]] });
    fs::write(ghosts.join(format!("race-{content}-trial.json")), ghost.to_string()).unwrap();
    let scores = json!({ "version": 2, "tables": [table] });
    fs::write(folder.path("data/scores.json"), scores.to_string()).unwrap();

    let server = Server::start_in(folder, "");
    let mut window = server.ssh(GUEST, "HOST").open();
    let clicks = [
        ("Lobby", "Jet Boat Race"),
        ("Classic", "Mode"),
        ("Ripple Cup", "Mode"),
        ("Own", "Ghost"),
        ("Gold ►", "Ghost"),
        ("Record", "Play Jet"),
    ];
    for (seen, row) in clicks {
        window.wait_for(seen);
        window.click(row);
    }
    window.wait_for("Against Ada's record: 1:35.00");
}
