//! Every way out of the real program, and back in after Ctrl-Z.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::window::{CTRL_C, Launch, PAUSED, PLAYING, TUICADE, Window};

fn playing() -> Window {
    let mut window = Launch::tuicade("play paddles").open();
    window.wait_for(PLAYING);
    window
}

/// A game that a shell with job control has started, and then been handed back with Ctrl-Z.
fn suspended() -> Window {
    let mut window = Launch::new("sh", ["-i"]).env("PS1", "ready>").env("GAME", TUICADE).open();
    window.wait_for("ready>");
    window.press("\"$GAME\" play paddles\n");
    window.wait_for(PLAYING);
    window.press("\x1a");
    window.wait_for("Stopped");
    window
}

#[test]
fn quitting_leaves_the_terminal_as_it_was_found() {
    let mut window = playing();
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was_found() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut window = playing();
        window.signal(signal);
        assert_eq!(window.wait_for_exit().signal(), Some(signal.as_raw()));
        window.assert_restored();
    }
}

#[test]
fn an_error_is_readable_and_leaves_the_terminal_as_it_was_found() {
    let mut window = Launch::tuicade("play race --map missing.txt").open();
    assert_eq!(window.wait_for_exit().code(), Some(1));
    assert!(window.text().contains("missing.txt"));
    window.assert_restored();
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_repaints_paused() {
    let mut window = suspended();
    assert!(!window.screen().alternate_screen());
    window.press("echo $((6 * 7))\r");
    window.wait_for("42");
    window.resize(100, 30);
    window.press("fg; exit\r");
    window.wait_for(PAUSED);
    window.wait_until("the new size", |window| {
        window.screen().rows(0, 100).nth(29).is_some_and(|row| row.contains(PLAYING))
    });
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut window = suspended();
    window.press("kill %1; fg; exit\r");
    window.wait_for_exit();
    window.assert_restored();
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_resume() {
    let mut window = playing();
    window.press("\x1a");
    window.wait_for(PAUSED);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn the_program_ends_with_its_terminal_even_if_no_sighup_reaches_it() {
    // The shell leads the session, so the signal goes to it, and it ignores that.
    let script = "trap '' HUP; \"$0\" play paddles; exit $?";
    for keys in ["", "p"] {
        let mut window = Launch::new("sh", ["-c", script, TUICADE]).open();
        window.wait_for(PLAYING);
        window.press(keys);
        window.wait_for(if keys.is_empty() { PLAYING } else { PAUSED });
        window.hang_up();
        assert!(window.wait_for_exit().success());
    }
}
