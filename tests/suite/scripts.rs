//! Scripts, as `render`, `replay` and the library run them.

use tuicade::{Headless, Key};

use crate::shell::Shell;

fn checksum(steps: &str) -> String {
    let script = format!("game: paddles\nuntil serve\n{steps}");
    Headless::script(&script).start().unwrap().status().unwrap().checksum
}

#[test]
fn a_key_reaches_the_rules_as_the_seats_input() {
    assert_eq!(checksum("key w"), checksum("seat 0 press up\nwait 6"));
    assert_ne!(checksum("key w"), checksum("wait 6"));
}

#[test]
fn a_held_key_is_a_press_a_silence_and_then_repeats() {
    let shell = Shell::in_empty_folder();
    shell.write("a.script", "hold up 35");
    let recording = shell.output("render paddles --script a.script --format script");
    let inputs = recording.lines().filter(|line| line.starts_with("wait") || line.ends_with("up"));
    assert_eq!(
        inputs.collect::<Vec<_>>().join(", ").replace("seat 0 ", ""),
        "press up, wait 30, press up, wait 2, repeat up, wait 2, repeat up, wait 1"
    );
}

#[test]
fn checkpoints_are_the_frames_that_the_library_gives() {
    let shell = Shell::in_empty_folder();
    shell.write(
        "a.script",
        "game: tube\nwait 1s\ncheckpoint one\nresize 70x22\nkey p\ncheckpoint two",
    );
    let mut arcade = Headless::game("tube").start().unwrap();
    arcade.advance(60);
    let one = arcade.snapshot();
    arcade.resize(70, 22);
    arcade.press(Key::Char('p'));
    let two = arcade.snapshot();

    let render = |stop| shell.output(&format!("render --script a.script --format snap {stop}"));
    assert_eq!(render(""), format!("=== one\n{one}\n=== two\n{two}"));
    assert_eq!(render("--until one"), one);
    assert_eq!(render("--tick 9999"), two);
    assert_eq!(shell.json("render --script a.script --format json")["two"]["width"], 70);
}

#[test]
fn time_with_the_camera_off_is_cut_from_a_cast() {
    let shell = Shell::in_empty_folder();
    shell.write("a.script", "camera off\nwait 5s\ncamera on\nwait 1s");
    let cast = |stop| shell.output(&format!("render paddles --format cast {stop}"));
    assert_eq!(cast("--script a.script"), cast("--from 5s --tick 6s"));
    assert!(cast("--script a.script").lines().last().unwrap().starts_with("[1.033,"));
}

#[test]
#[cfg(feature = "audio")]
fn time_with_the_camera_off_is_cut_from_a_wav() {
    let shell = Shell::in_empty_folder();
    shell.write("a.script", "camera off\nwait 5s\ncamera on\nwait 1s");
    shell.output("render paddles --from 5s --tick 6s --check a.wav --update");
    shell.output("render paddles --script a.script --check a.wav");
    shell.assert_fails("render paddles --tick 6s --check a.wav", 1, "differs");
}

#[test]
fn a_header_says_what_flags_do_and_flags_win() {
    let shell = Shell::in_empty_folder();
    let header =
        "game: tube\nautopilot: on\noverlay: on\nglyphs: ASCII\ncolor: 16\nzoom: near\nfps: 5\n";
    shell.write("a.script", format!("{header}wait 5s"));
    let flags = "render tube --autopilot --overlay --glyphs ascii --zoom near --fps 5 --tick 5s --format cast";
    let script = "render --script a.script --format cast";
    assert_eq!(shell.output(script), shell.output(&format!("{flags} --color 16")));
    let with_flag = |command| shell.output(&format!("{command} --color none"));
    assert_eq!(with_flag(script), with_flag(flags));

    shell.write("menu.script", "seed: 5\nwait 2s");
    assert_eq!(
        shell.output("render --script menu.script"),
        shell.output("render menu --seed 5 --tick 2s")
    );
}

#[test]
fn a_click_reaches_the_same_place_by_its_words_or_its_cell() {
    let text = Headless::menu().start().unwrap().text();
    let (row, line) = (1..).zip(text.lines()).find(|(_, line)| line.contains("Credits")).unwrap();
    let column = line.split("Credits").next().unwrap().chars().count() + 1;
    let after = |click: &str| Headless::script(click).start().unwrap().text();
    assert_eq!(after("click credits"), after(&format!("click {column} {row}")));
    assert_ne!(after("click credits"), after("wait 6"));
}

#[test]
fn a_wait_for_text_ends_on_the_tick_that_shows_it() {
    let ticks = |steps: &str| {
        let arcade = Headless::script(&format!("game: paddles\n{steps}")).start().unwrap();
        arcade.simulation().unwrap().status().ticks
    };
    let shown = ticks("until text ●");
    assert_eq!(
        ticks(&format!("wait {}\nexpect no text ●\nwait 1\nexpect text ●", shown - 1)),
        shown
    );
}

#[test]
fn a_step_that_cannot_be_done_names_its_line() {
    for (script, fault) in [
        ("wait 1\nseat 0 idle", "2: no match has been started"),
        ("game: tube\nseat 1 idle", "2: tube has no seat '1'"),
        ("game: tube\nuntil zpa", "2: unknown event 'zpa'"),
        ("game: tube\nkey p\nuntil zap", "3: 'zap' never came: the match was not running"),
        ("game: tube\nwait 99999999s", "2: a script may last four hours at most"),
        (
            "game: tube\nkey p\nuntil text Zebra",
            "3: the text 'Zebra' never came: the screen was still",
        ),
        ("expect no text settings", "1: the text 'settings' is on the screen, at row"),
        ("click Zebra", "1: the text 'Zebra' is not on the screen"),
        ("click 81 1", "1: that is outside the window of 80x24"),
        ("game: tube\nexpect outcome won", "2: expected outcome won, found outcome unfinished"),
    ] {
        let shell = Shell::in_empty_folder();
        shell.write("a.script", script);
        shell.assert_fails("render --script a.script", 1, &format!("a.script:{fault}"));
    }
}

#[test]
fn a_recording_carries_its_options_and_its_own_map() {
    let shell = Shell::in_empty_folder();
    shell.write(
        "mine.txt",
        Shell::in_repository().read("maps/race/fjord.txt").replace('\n', "\r\n"),
    );
    let race =
        "render race --map ./mine.txt --seed 5 --seat 2 --difficulty hard --autopilot --tick 6s";
    let frame = shell.output(&format!("{race} --format json"));
    shell.output(&format!("{race} --check a.script --update"));
    std::fs::remove_file(shell.path("mine.txt")).unwrap();

    assert_eq!(shell.output("render --script a.script --format json"), frame);
    shell.assert_fails("render --script a.script --seed 6", 2, "options can't change");
    shell.assert_fails("render tube --script a.script", 2, "a script for race, not tube");
}

#[test]
fn a_recording_that_goes_another_way_blames_the_release_that_differs() {
    let shell = Shell::in_empty_folder();
    let recording = shell.output("render paddles --tick 5s --format script");
    let older = recording.replace(env!("CARGO_PKG_VERSION"), "0.0.1").replace("seed: 0", "seed: 1");
    shell.write("a.script", older);
    for command in ["replay", "render --script"] {
        let cause = "tuicade 0.0.1 recorded this, and the rules of tuicade";
        shell.assert_fails(&format!("{command} a.script"), 1, cause);
    }
}

/// This file is never edited: it stands for the scripts that users already have.
#[test]
fn a_script_in_the_first_format_still_runs() {
    let frames = Shell::in_repository().json("render --script tests/format-1.script --format json");
    assert_eq!(frames["larger"]["width"], 100);
    assert_eq!(frames["larger"]["status"]["ticks"], 300);
}

#[test]
fn the_scripts_in_the_manual_run() {
    for page in ["docs/scripts.md", "docs/frames.md"] {
        let page = Shell::in_repository().read(page);
        let blocks = page.split("```script\n").skip(1).filter_map(|rest| rest.split("```").next());
        let started: Vec<_> = blocks.map(|script| Headless::script(script).start().err()).collect();
        assert!(!started.is_empty() && started.iter().all(Option::is_none), "{started:?}");
    }
}
