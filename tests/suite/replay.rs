//! Recording real play, and watching it again.

use std::time::Duration;

use tuicade::{Headless, Key};

use crate::shell::Shell;
use crate::window::{CTRL_C, DOWN, ESC, Launch, UP};

#[test]
fn a_game_played_with_a_pause_and_a_resize_replays_to_the_same_checksum() {
    let shell = Shell::in_empty_folder();
    let file = shell.path("a.script").display().to_string();
    let mut window = Launch::tuicade(&format!("play paddles --record {file}")).open();
    window.wait_for("P pause");
    for keys in [UP, "p", "p", DOWN] {
        window.press(keys);
        window.watch(Duration::from_millis(100));
    }
    window.resize(100, 30);
    window.wait_for("●");
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());

    let recording = shell.read("a.script");
    let checksum = recording.lines().last().unwrap().strip_prefix("expect checksum ").unwrap();
    assert!(shell.output("replay a.script").trim().ends_with(checksum));
    shell.write("tampered.script", recording.replace("press down", "idle"));
    shell.assert_fails("replay tampered.script", 1, "have changed since it was recorded");

    let mut window = Launch::tuicade(&format!("replay {file}")).open();
    window.wait_for("Replay");
    window.press(ESC);
    assert!(window.wait_for_exit().success());
    assert!(window.text().contains(checksum));
    window.assert_restored();
}

#[test]
fn a_recording_that_could_not_be_written_is_refused_before_play() {
    let mut window = Launch::tuicade("play paddles --record /dev/null/a.script").open();
    assert_eq!(window.wait_for_exit().code(), Some(1));
    assert!(window.text().contains("can't write /dev/null/a.script"));
}

#[test]
fn a_replay_saves_a_cast_and_a_script_that_repeats_it() {
    let shell = Shell::in_empty_folder();
    shell.output("render paddles --autopilot --tick 4s --check a.script --update");
    let replay = Launch::tuicade(&format!("replay {}", shell.path("a.script").display()));
    let mut window = replay.env("HOME", shell.path("")).open();
    window.wait_for("C save");
    window.press("c");
    window.wait_for("Saved");

    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let saved = std::fs::read_dir(shell.path(data).join("tuicade/replays")).unwrap();
    let saved = saved.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let expected = [shell.output("render --script a.script --format cast"), shell.read("a.script")];
    assert_eq!(saved.filter(|file| expected.contains(file)).count(), 2);
}

/// The replay of a whole match, from its results screen.
fn watching() -> Headless {
    let script = "game: paddles\nseat 0 autopilot\nuntil over\nwait 1s\nkey right";
    let mut arcade = Headless::script(script).start().unwrap();
    arcade.press(Key::Enter);
    arcade
}

fn press(arcade: &mut Headless, keys: &str) {
    keys.split(' ').for_each(|key| arcade.press(key.parse().unwrap()));
}

#[test]
fn seeking_stepping_and_speed_all_reach_the_same_frame() {
    let mut arcade = watching();
    arcade.advance(600);
    press(&mut arcade, "space");
    let ten_seconds_in = arcade.snapshot();
    arcade.advance(60);
    assert_eq!(arcade.snapshot(), ten_seconds_in);

    for detour in ["9 0 right right", "right left", ". . , ,", "0 left right right"] {
        press(&mut arcade, detour);
        assert_eq!(arcade.snapshot(), ten_seconds_in, "{detour}");
    }
    press(&mut arcade, "0 up up space");
    arcade.advance(150);
    press(&mut arcade, "space down down");
    assert_eq!(arcade.snapshot(), ten_seconds_in);
    press(&mut arcade, ".");
    assert_ne!(arcade.snapshot(), ten_seconds_in);
}

#[test]
fn a_replay_stops_at_the_end_and_leads_back_to_the_results() {
    let mut arcade = watching();
    arcade.advance(arcade.status().unwrap().ticks + 60);
    assert!(arcade.text().contains("Space again"));
    arcade.press(Key::Esc);
    assert!(arcade.text().contains("Watch again"));
}
