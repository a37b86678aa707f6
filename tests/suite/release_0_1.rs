//! tests/release-0.1 has files exactly as that release wrote them. Every later release must open
//! them whole, so never edit or regenerate them.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::shell::Shell;
use crate::stored::{earn_points, open, scores, stored};
use crate::window::{CTRL_C, MENU, Window};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release-0.1");
const GHOST: &str = "ghosts/race-439ceee86246c953.json";

fn original(name: &str) -> String {
    fs::read_to_string(Path::new(FILES).join(name)).unwrap()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

fn old_home() -> TempDir {
    let home = TempDir::new().unwrap();
    for folder in ["config/tuicade", "data/tuicade"] {
        copy(&Path::new(FILES).join(folder), &stored(home.path(), ""));
    }
    home
}

/// Each score in a scores file, with all that 0.1 said of its table.
fn entries(json: &str) -> Vec<(Vec<Value>, Vec<Value>)> {
    let members =
        |value: &Value, names: &[&str]| names.iter().map(|name| value[name].clone()).collect();
    let scores: Value = serde_json::from_str(json).unwrap();
    let mut entries = Vec::new();
    for table in scores["tables"].as_array().unwrap() {
        let key = ["game", "map", "content", "difficulty", "level", "side", "scoring"];
        for entry in table["entries"].as_array().unwrap() {
            entries
                .push((members(table, &key), members(entry, &["run", "name", "score", "level"])));
        }
    }
    entries
}

#[track_caller]
fn assert_one_score_added(old: &str, new: &str) {
    let (old, new) = (entries(old), entries(new));
    assert!(old.iter().all(|entry| new.contains(entry)), "{new:?}");
    assert_eq!(new.len(), old.len() + 1);
}

#[track_caller]
fn assert_only_unmuted(old: &str, path: &Path) {
    assert_eq!(fs::read_to_string(path).unwrap(), old.replace("mute = true", "mute = false"));
}

fn unmute_score_and_quit(mut window: Window) {
    window.wait_for("SCORE");
    window.press("m");
    earn_points(&mut window);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
}

#[test]
fn a_players_files_are_all_there_after_a_new_save() {
    let home = old_home();
    let home = home.path();
    let read = |name| fs::read_to_string(stored(home, name)).unwrap();
    unmute_score_and_quit(open(home, "play tube --fps 10"));

    assert_one_score_added(&original("data/tuicade/scores.json"), &read("scores.json"));
    assert_eq!(scores(home, &[]).matches("Zoë").count(), 4);
    assert_only_unmuted(&original("config/tuicade/settings.toml"), &stored(home, "settings.toml"));
    // Release 0.1 leaves a file of any later version alone, and so can't drop the score's date.
    assert!(read("scores.json").starts_with(r#"{"version":2,"#));
    assert!(read("progress.json").contains(r#""name":"Zoë""#));
    for name in [GHOST, "maps/pond.txt", "maps/works.txt"] {
        assert_eq!(read(name), original(&format!("data/tuicade/{name}")));
    }
}

/// The built-in maps have changed since, so the campaigns' tables belong to no match of today.
#[test]
fn every_old_table_is_on_the_scores_screen() {
    let home = old_home();
    let mut window = open(home.path(), "--fps 10");
    window.wait_for(MENU);
    window.click("High scores");
    for (heading, score) in [("The Pond", "28.33"), ("Tube: ", "360"), ("Pyramid: ", " 40")] {
        window.wait_until(heading, |window| {
            [heading, "Zoë", score].iter().all(|it| window.text().contains(it))
        });
        window.press("\x1b[C");
    }
}

#[test]
fn the_old_maps_still_play() {
    for map in ["pond", "works"] {
        let finding = Shell::in_repository()
            .output(&format!("check tests/release-0.1/data/tuicade/maps/{map}.txt"));
        assert!(finding.contains("the autopilot won"), "{finding}");
    }
}

/// Rules and art may change between releases. What must not happen is a file that won't load.
#[test]
fn the_old_recording_and_snapshot_load_and_any_change_of_result_is_explained() {
    for (arguments, explanation) in [
        ("replay recording.script", "tuicade 0.1.0 recorded this"),
        ("render --script pause.script --check pause.snap", "run this again with --update"),
    ] {
        let output = Shell::in_repository().command(arguments).current_dir(FILES).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        let is_explained = output.status.code() == Some(1) && complaint.contains(explanation);
        assert!(output.status.success() || is_explained, "{arguments}: {complaint}");
    }
}

/// A folder whose `data` is a server's.
#[cfg(feature = "serve")]
pub fn server_folder() -> crate::server::Folder {
    let folder = crate::server::Folder::new();
    copy(&Path::new(FILES).join("server"), &folder.path("data"));
    folder
}

#[cfg(feature = "serve")]
#[test]
#[ignore = "needs OpenSSH"]
fn a_servers_files_are_all_there_after_a_new_save() {
    use crate::server::Server;

    const PLAYER: &str = "players/dXoApz1LmXsqTxNxwTXHPXZUk2NvvKpCP0kh8mDM7vQ";
    let folder = server_folder();
    // That player's private key is not kept, so a new key is given a copy of the profile.
    folder.make_key("Ada", "ed25519");
    let mut keygen = std::process::Command::new("ssh-keygen");
    let listing = keygen.arg("-lf").arg(folder.path("Ada.pub")).output().unwrap().stdout;
    let listing = String::from_utf8(listing).unwrap();
    let fingerprint = listing.split([' ', ':']).nth(2).unwrap().replace('/', "_").replace('+', "-");
    let (old, new) =
        (folder.path("data").join(PLAYER), folder.path("data/players").join(fingerprint));
    copy(&old, &new);

    let mut server = Server::start_in(folder, "");
    unmute_score_and_quit(server.ssh("Ada", "-t HOST tube").open());
    server.restart();

    let settings = original(&format!("server/{PLAYER}/settings.toml"));
    assert_only_unmuted(&settings, &new.join("settings.toml"));
    assert_eq!(fs::read_to_string(old.join("settings.toml")).unwrap(), settings);
    let scores = fs::read_to_string(server.path("data/scores.json")).unwrap();
    assert_one_score_added(&original("server/scores.json"), &scores);
}
