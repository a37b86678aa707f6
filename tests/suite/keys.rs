//! The keyboard and the mouse, as their bytes reach the real program.

use std::time::Duration;

use crate::window::{CTRL_C, DOWN, ENTER, ESC, Launch, MENU, PAUSED, PLAYING, UP, Window};

/// The pause menu holds still, and shows by its marker exactly how many keys have counted.
fn paused() -> Window {
    let mut window = Launch::tuicade("play paddles").open();
    window.wait_for(PLAYING);
    window.press("p");
    window.wait_for("► Resume");
    window
}

/// Checks that the marker has gone exactly two rows down, by choosing Help there.
fn assert_two_rows_down(mut window: Window) {
    window.press(ENTER);
    window.wait_until("the pause menu close", |window| !window.text().contains("Resume"));
    window.press(ESC);
    window.wait_for("► Help");
}

#[test]
fn arrows_and_enter_lead_from_the_menu_into_a_race_and_out() {
    let mut window = Launch::tuicade("").open();
    window.wait_for(MENU);
    window.press(ENTER);
    window.wait_for("Difficulty");
    window.press(ENTER);
    window.wait_for(PLAYING);
    window.wait_for("FUEL");
    window.press(ESC);
    window.wait_for(PAUSED);
    window.press([DOWN, DOWN, DOWN, DOWN, ENTER].concat());
    window.wait_for("Difficulty");
    window.press(ESC);
    window.wait_for(MENU);
    window.press(UP);
    window.wait_for("► Quit");
    window.press(ENTER);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
}

#[test]
fn caps_lock_and_shift_change_nothing() {
    let mut window = paused();
    window.press("S\x1b[1;2B\x1b[119;65u\x1b[115:83;2u");
    assert_two_rows_down(window);
}

#[test]
fn a_sequence_split_across_reads_is_one_key() {
    let mut window = paused();
    for piece in ["\x1b[", "B\x1b[1", ";", "2B"] {
        window.press(piece);
        window.watch(Duration::from_millis(10));
    }
    assert_two_rows_down(window);
}

#[test]
fn a_press_and_its_release_are_one_action() {
    let mut window = paused();
    window.press("\x1b[B\x1b[1;1:3B\x1b[115u\x1b[115;1:3u");
    assert_two_rows_down(window);
}

#[test]
fn losing_focus_pauses() {
    let mut window = Launch::tuicade("play paddles").open();
    window.wait_for(PLAYING);
    window.press("\x1b[O");
    window.wait_for(PAUSED);
}

#[test]
fn a_row_lights_up_under_the_pointer_and_a_click_chooses_it() {
    let mut window = paused();
    let row = window.screen().rows(0, 80).position(|row| row.contains("Leave")).unwrap() + 1;
    window.press(format!("\x1b[<35;40;{row}M"));
    window.wait_for("► Leave");
    window.press(format!("\x1b[<0;40;{row}M\x1b[<0;40;{row}m"));
    window.wait_for(MENU);
}

#[test]
fn a_paste_is_not_typing() {
    let mut window = paused();
    window.press(format!("{DOWN}\x1b[200~sss\r\x03\x1b[201~{DOWN}"));
    assert_two_rows_down(window);
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_neither_jams_the_keyboard_nor_grows_memory() {
    let peak_kilobytes = |window: &Window| -> usize {
        let status = format!("/proc/{}/status", window.pid().as_raw_pid());
        let status = std::fs::read_to_string(status).unwrap();
        status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    };
    let mut window = paused();
    let before = peak_kilobytes(&window);
    for opening in ["\x1b[", "\x1b]", "\x1bP", "\x1b[200~"] {
        window.press(opening);
        window.press("1".repeat(2_000_000));
    }
    assert!(peak_kilobytes(&window) < before + 1500);
    // The paste was never closed, so it ends only once the terminal has been quiet.
    window.wait_until("the shell's screen", |window| {
        window.watch(Duration::from_millis(700));
        let has_left = !window.screen().alternate_screen();
        window.press(if has_left { "" } else { CTRL_C });
        has_left
    });
}
