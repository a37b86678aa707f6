//! What the real program keeps, and what it does when it can't.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::window::{CTRL_C, DOWN, ENTER, Launch, MENU, TUICADE, Window};

pub fn open(home: &Path, arguments: &str) -> Window {
    launch(home, arguments).open()
}

pub fn launch(home: &Path, arguments: &str) -> Launch {
    let launch = Launch::tuicade(arguments).env("HOME", home);
    launch.env("XDG_DATA_HOME", home).env("XDG_CONFIG_HOME", home)
}

pub fn stored(home: &Path, name: &str) -> PathBuf {
    let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { "" };
    let path = home.join(folder).join("tuicade").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    path
}

pub fn scores(home: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(TUICADE);
    command.arg("scores").args(arguments).env("HOME", home).env("XDG_DATA_HOME", home);
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// Plays until the top row shows a score.
pub fn earn_points(window: &mut Window) {
    window.wait_until("a score", |window| {
        let text = window.text();
        let score = text.split("SCORE").nth(1).and_then(|rest| rest.split_whitespace().next());
        score.is_some_and(|score| score.parse::<u32>().is_ok_and(|points| points > 0))
    });
}

#[test]
fn games_that_are_quit_killed_and_cut_off_at_once_all_keep_their_scores() {
    let home = TempDir::new().unwrap();
    let mut windows = [(); 3].map(|()| open(home.path(), "play tube --fps 10"));
    windows.iter_mut().for_each(earn_points);
    windows[0].press(CTRL_C);
    windows[1].signal(Signal::TERM);
    windows[2].hang_up();
    for window in &mut windows {
        window.wait_for_exit();
    }

    let listing = scores(home.path(), &[]);
    assert!(listing.starts_with("Tube: normal, from level 1\n  1. Player"), "{listing}");
    let json: serde_json::Value = serde_json::from_str(&scores(home.path(), &["--json"])).unwrap();
    assert_eq!(json["tables"][0]["entries"].as_array().unwrap().len(), 3);
}

#[test]
fn a_setting_is_saved_beside_the_users_comments_and_a_flag_is_not() {
    let home = TempDir::new().unwrap();
    let path = stored(home.path(), "settings.toml");
    fs::write(&path, "[sound]\nmute = false # for now\n").unwrap();
    let mut window = open(home.path(), "--color 16");
    window.wait_for(MENU);
    window.press("m");
    window.wait_for("muted");
    window.press(CTRL_C);
    window.wait_for_exit();
    assert_eq!(fs::read_to_string(path).unwrap(), "[sound]\nmute = true # for now\n");
    open(home.path(), "").wait_for("muted");
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_file() {
    let home = TempDir::new().unwrap();
    let path = stored(home.path(), "settings.toml");
    let comments = "# a long file takes a while to write\n".repeat(20_000);
    fs::write(&path, format!("{comments}[sound]\nmute = false\n")).unwrap();
    let is_whole = || {
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with(&comments) && text.ends_with("e\n"), "{} bytes", text.len());
        text.ends_with("true\n")
    };
    let mut window = open(home.path(), "");
    window.wait_for(MENU);
    for wanted in [true, false, true] {
        window.press("m");
        window.wait_until("the save", |_| is_whole() == wanted);
    }
    window.press("m");
    window.wait_until("the key taken", |window| !window.text().contains("muted"));
    window.signal(Signal::KILL);
    window.wait_for_exit();
    is_whole();
}

#[test]
fn a_full_disk_keeps_the_old_settings_and_says_so() {
    let home = TempDir::new().unwrap();
    let path = stored(home.path(), "settings.toml");
    fs::write(&path, "[sound]\nvolume = 10\n").unwrap();
    let no_room = ["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\"", TUICADE];
    let mut window = Launch::new("sh", no_room)
        .env("HOME", home.path())
        .env("XDG_CONFIG_HOME", home.path())
        .open();
    window.wait_for(MENU);
    window.press("m");
    window.wait_for("Not saved: can't write");
    assert_eq!(fs::read_to_string(path).unwrap(), "[sound]\nvolume = 10\n");
}

#[test]
fn damaged_scores_and_an_unusable_home_are_reported_and_the_game_starts() {
    let home = TempDir::new().unwrap();
    let path = stored(home.path(), "scores.json");
    fs::write(&path, "{").unwrap();
    for (home, complaint) in [(home.path(), "left as it is"), (&path, "Nothing is being saved")] {
        let mut window = open(home, "play paddles");
        window.wait_for(complaint);
        window.wait_for("First to seven");
    }
}

#[test]
fn a_map_in_the_maps_folder_is_on_the_menu() {
    let home = TempDir::new().unwrap();
    let map = "game: pyramid\r\ntitle: Molehill\r\n---\r\n111\r\n121\r\n111";
    fs::write(stored(home.path(), "maps/Mine.txt"), map).unwrap();
    let mut window = open(home.path(), "");
    window.wait_for(MENU);
    window.press([DOWN, DOWN, ENTER].concat());
    window.click("All in turn");
    window.wait_for("◄ Molehill ►");
}

#[test]
fn a_lock_that_is_never_released_stops_nothing_and_the_score_is_kept() {
    let home = TempDir::new().unwrap();
    let holder = fs::File::create(stored(home.path(), ".lock")).unwrap();
    holder.lock().unwrap();
    let mut window = open(home.path(), "play tube --fps 10");
    earn_points(&mut window);
    window.signal(Signal::TERM);
    window.wait_for_exit();
    assert!(window.text().contains("holding the save lock"), "{}", window.text());
    assert!(scores(home.path(), &[]).contains("1. Player"));
}

#[test]
fn a_suspended_copy_has_finished_saving_and_holds_no_lock() {
    let home = TempDir::new().unwrap();
    let path = stored(home.path(), "settings.toml");
    fs::write(&path, "# a long file takes a while to write\n".repeat(20_000)).unwrap();
    let job = Launch::new("sh", ["-mc", "\"$0\"; echo \"job $?\"; read line; fg", TUICADE]);
    let mut window = job.env("HOME", home.path()).env("XDG_CONFIG_HOME", home.path()).open();
    window.wait_for(MENU);
    window.press("m\x1a");
    window.wait_for("job 1");
    fs::File::open(stored(home.path(), ".lock")).unwrap().try_lock().unwrap();
    assert!(fs::read_to_string(path).unwrap().contains("mute = true"));
    window.press("\n");
    window.wait_for(MENU);
    window.press(CTRL_C);
    window.wait_for_exit();
}
