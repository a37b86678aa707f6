//! The real program in terminals of every kind and size.

use std::process::Command;
use std::time::Duration;

use crate::window::{CTRL_C, DOWN, ENTER, Launch, MENU, PAUSED, PLAYING, TUICADE, Window};

fn has(window: &Window, bytes: &str) -> bool {
    String::from_utf8_lossy(&window.output).contains(bytes)
}

/// The kinds of code and glyph that the menu is drawn with.
fn kinds(launch: Launch) -> String {
    let mut window = launch.open();
    window.wait_for(MENU);
    let kinds = [
        ("24-bit", has(&window, "8;2;")),
        ("256", has(&window, "8;5;")),
        ("16", has(&window, "[40m") || has(&window, ";40m")),
        ("ascii", window.output.is_ascii()),
    ];
    kinds.into_iter().filter_map(|(kind, is)| is.then_some(kind)).collect::<Vec<_>>().join(" ")
}

#[test]
fn colours_and_glyphs_follow_the_environment_unless_a_flag_says_otherwise() {
    for (flags, variable, value, expected) in [
        ("", "COLORTERM", "truecolor", "256"),
        ("", "TERM", "linux", "16"),
        ("", "NO_COLOR", "1", ""),
        ("", "LC_ALL", "C", "256 ascii"),
        ("", "LANG", "", "256"),
        ("--color truecolor", "TERM", "linux", "24-bit"),
        ("--color 16", "NO_COLOR", "1", "16"),
        ("--glyphs unicode", "LC_ALL", "C", "256"),
        ("--glyphs ascii --color none", "LC_ALL", "C.UTF-8", "ascii"),
    ] {
        let launch = Launch::tuicade(flags).env(variable, value);
        assert_eq!(kinds(launch), expected, "{variable}={value} {flags}");
    }
}

#[test]
fn a_terminal_that_draws_ambiguous_glyphs_double_gets_ascii() {
    let mut window = Launch::tuicade("").open();
    window.is_answering = false;
    window.wait_for(MENU);
    assert!(!window.text().is_ascii());
    window.press("\x1b[2;5R");
    window.wait_until("pure ASCII", |window| window.text().is_ascii());
}

/// Answers the opening queries at once, as kitty on a fast link would, and waits for octants.
pub fn assert_gets_octants(mut window: Window) {
    window.is_answering = false;
    window.wait_for(MENU);
    let is_octant = |glyph| ('\u{1cd00}'..='\u{1cde5}').contains(&glyph);
    assert!(has(&window, "\x1b[>0q") && !window.text().contains(is_octant));
    window.press("\x1b[2;3R\x1bP>|kitty(0.42.1)\x1b\\\x1b[?62;c");
    window.wait_until("octants", |window| window.text().contains(is_octant));
}

#[test]
fn a_terminal_that_says_it_is_kitty_gets_octants() {
    assert_gets_octants(Launch::tuicade("").open());
}

#[test]
fn with_no_usable_terminal_one_line_points_to_render() {
    let piped = Command::new(TUICADE).args(["play", "paddles"]).output().unwrap();
    let said = String::from_utf8(piped.stderr).unwrap();
    assert!(said.contains("tuicade render") && said.lines().count() == 1, "{said}");
    assert_eq!((piped.status.code(), piped.stdout.len()), (Some(1), 0));

    let mut dumb = Launch::tuicade("").env("TERM", "dumb").open();
    assert_eq!(dumb.wait_for_exit().code(), Some(1));
    assert!(dumb.text().contains("tuicade render") && !has(&dumb, "\x1b"));
}

#[test]
fn a_terminal_that_answers_nothing_can_play_and_leave() {
    let mut window = Launch::tuicade("play paddles").open();
    window.is_answering = false;
    window.wait_for(PLAYING);
    window.press("p");
    window.wait_for(PAUSED);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn a_late_answer_is_not_a_key() {
    let mut window = Launch::tuicade("play paddles").open();
    window.is_answering = false;
    window.wait_for(PLAYING);
    window.press("p");
    window.wait_for("► Resume");
    window.press("\x1b[2;3R\x1b[?62;22c\x1b]11;rgb:dddd/dddd/dddd\x1b\\\x1bP>|WezTerm\x1b\\");
    window.press(DOWN.repeat(4));
    window.wait_for("► Leave");
    window.press(ENTER);
    window.wait_for(MENU);
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let mut window = Launch::tuicade("").open();
    window.wait_for(MENU);
    window.is_answering = false;
    window.press(CTRL_C);
    window.wait_until("the shell's screen", |window| !window.screen().alternate_screen());
    window.is_answering = true;
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn play_survives_every_size_and_a_small_window_says_what_it_needs() {
    let mut window = Launch::tuicade("play paddles").size(1, 1).open();
    window.wait_until("a first frame", |window| window.screen().alternate_screen());
    for (columns, rows) in [(0, 0), (0, 30), (80, 0), (2, 1), (60, 20), (1001, 21), (61, 401)] {
        let before = window.output.len();
        window.resize(columns, rows);
        window.wait_until("a repaint", |window| window.output.len() > before);
    }
    window.resize(59, 20);
    window.wait_for("Needs 60x20, has 59x20");
    window.resize(80, 24);
    window.wait_for(PAUSED);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
}

/// Plays a stretch of a scrolling game, and checks that repainting it whole changes nothing.
fn assert_plays_cleanly(mut window: Window) -> Window {
    window.wait_for(PLAYING);
    window.wait_until("a stretch of play", |window| window.output.len() > 80_000);
    window.press("p");
    window.wait_for(PAUSED);
    window.watch(Duration::from_millis(500));
    let played = window.picture();
    window.press(format!("\x0c{DOWN}"));
    window.wait_for("► Restart");
    window.press(crate::window::UP);
    window.wait_until("the same picture", |window| window.picture() == played);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window
}

const RACE: [&str; 6] = [TUICADE, "play", "race", "--autopilot", "--seed", "1"];

#[test]
fn play_scrolls_and_never_clears_the_screen() {
    let window = assert_plays_cleanly(Launch::new(RACE[0], &RACE[1..]).open());
    let output = String::from_utf8_lossy(&window.output);
    let (play, _leaving) = output.rsplit_once("\x1b[<1u").unwrap();
    assert!(play.contains("\x1b[r") && !play.contains("[J") && !play.contains("[2J"));
}

#[test]
#[ignore = "needs tmux"]
fn play_is_clean_inside_tmux() {
    let sockets = tempfile::tempdir().unwrap();
    let tmux = ["-f", "/dev/null", "new-session"].into_iter().chain(RACE);
    let launch = Launch::new("tmux", tmux.chain([";", "set", "status", "off"]));
    assert_plays_cleanly(
        launch.env("TMUX_TMPDIR", sockets.path()).env("TERM", "screen-256color").open(),
    );
}

/// Waits until a query has come out through the multiplexer three times. Each after the first is
/// sent only once the answer to the one before has got back in.
fn assert_is_paced(launch: Launch) {
    let mut window = launch.env("SSH_CONNECTION", "1").env("TERM", "screen-256color").open();
    for count in 1..=3 {
        let is_asked = |window: &mut Window| {
            String::from_utf8_lossy(&window.output).matches("\x1b[5n").count() >= count
        };
        window.wait_until("a query", is_asked);
        window.press("\x1b[0n");
    }
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
}

#[test]
#[ignore = "needs tmux and screen"]
fn receipts_pass_through_tmux_and_screen() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("tmux.conf");
    std::fs::write(&config, "set -g allow-passthrough on").unwrap();
    let tmux = ["-f", config.to_str().unwrap(), "new-session"].into_iter().chain(RACE);
    assert_is_paced(Launch::new("tmux", tmux).env("TMUX_TMPDIR", folder.path()));
    let screen = ["-c", "/dev/null", "-q"].into_iter().chain(RACE);
    assert_is_paced(Launch::new("screen", screen).env("SCREENDIR", folder.path().join("screen")));
}

#[test]
#[ignore = "needs screen"]
fn play_is_clean_inside_gnu_screen() {
    let sockets = tempfile::tempdir().unwrap();
    let screen = ["-c", "/dev/null", "-q", "-T", "screen-256color"].into_iter().chain(RACE);
    let launch = Launch::new("screen", screen).env("SCREENDIR", sockets.path().join("screen"));
    assert_plays_cleanly(launch.env("TERM", "screen-256color").open());
}
