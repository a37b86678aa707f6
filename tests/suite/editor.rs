//! The map editor in a real terminal, on real files, and `check`'s list of faults.

use std::fs;
use std::path::Path;

use rustix::process::Signal;

use crate::shell::Shell;
use crate::window::{ESC, Launch, PLAYING, Window};

const MOUND: &str = "# mine\r\ngame: pyramid\r\n---\r\n111\r\n121\r\n111";
const VALID: &str = "No faults";

fn open(arguments: &str, home: &Path) -> Window {
    Launch::tuicade(arguments).env("HOME", home).open()
}

fn edit(shell: &Shell, first_words: &str) -> Window {
    let mut window = open(&format!("edit {}", shell.path("a.txt").display()), &shell.path(""));
    window.wait_for(first_words);
    window
}

#[test]
fn a_signal_or_a_lost_terminal_leaves_a_draft_that_is_offered_next_time() {
    let endings: [fn(&mut Window); 2] = [|window| window.signal(Signal::TERM), Window::hang_up];
    for end in endings {
        let shell = Shell::in_empty_folder();
        shell.write("a.txt", MOUND);
        let mut window = edit(&shell, VALID);
        window.press("- ");
        window.wait_for("(not saved)");
        end(&mut window);
        window.wait_for_exit();
        assert_eq!(shell.read("a.txt"), MOUND);

        let mut window = edit(&shell, "Carry on from the draft");
        window.press("\rs");
        window.wait_for("Saved");
        window.press(ESC);
        assert!(window.wait_for_exit().success());
        assert_eq!(shell.read("a.txt"), MOUND.replace("121", "111"));
        edit(&shell, VALID);
    }
}

#[test]
fn a_file_that_something_else_changed_is_overwritten_only_when_asked() {
    let (shell, theirs) = (Shell::in_empty_folder(), MOUND.replace("mine", "theirs"));
    shell.write("a.txt", MOUND);
    let mut window = edit(&shell, VALID);
    shell.write("a.txt", &theirs);
    window.press("- s");
    window.wait_for("The file has changed");
    assert_eq!(shell.read("a.txt"), theirs);
    window.click("Overwrite it");
    window.wait_for("Saved");
    assert_eq!(shell.read("a.txt"), MOUND.replace("121", "111"));
}

#[test]
fn a_map_made_from_the_options_is_saved_among_the_players_own_and_can_be_played() {
    let shell = Shell::in_empty_folder();
    let mut window = open("", &shell.path(""));
    for label in ["Tube", "Make a map", "A small maze", "Esc leave", "Save and leave"] {
        window.click(label);
    }
    window.wait_for("Edit this map");
    window.click("Play Tube");
    window.wait_for(PLAYING);
    if cfg!(target_os = "linux") {
        let saved = shell.path(".local/share/tuicade/maps/tube/my-map-1.txt");
        assert!(fs::read_to_string(saved).unwrap().contains("title: My Maze"));
    }
}

#[test]
fn edit_says_what_it_needs() {
    let shell = Shell::in_empty_folder();
    shell.write("a.txt", MOUND);
    shell.assert_fails("edit new.txt", 2, "with --game: race, ");
    shell.assert_fails("edit a.txt --game tube", 2, "a.txt is a map for pyramid, not tube");
    shell.assert_fails("edit new.txt --game paddles", 2, "paddles has no maps to edit");
    shell.assert_fails("edit . --game tube", 1, "is not a file");
}

#[test]
fn check_lists_every_fault_in_order_and_draws_the_map() {
    let shell = Shell::in_empty_folder();
    shell.write("a.txt", "game: pyramid\nlook: dusc\ncolour: red\n---\n11x\n111\n119\n");
    let output = shell.command("check --draw a.txt").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let faults = String::from_utf8(output.stderr).unwrap();
    let places =
        ["2: unknown look", "3: unknown key", "5: column 3: 'x'", "7: column 3: this block"];
    assert_eq!(faults.lines().count(), places.len(), "{faults}");
    for (fault, place) in faults.lines().zip(places) {
        assert!(fault.starts_with(&format!("error: a.txt:{place}")), "{faults}");
    }
    let picture = String::from_utf8(output.stdout).unwrap();
    assert_eq!((picture.matches('1').count(), picture.matches('>').count()), (7, 2), "{picture}");
}
