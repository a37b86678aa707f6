//! Files that people name: none is lost, and they read as people type them.

use std::fs;
use std::process::Command;

use crate::shell::Shell;
use crate::window::{CTRL_C, Launch, PLAYING, TUICADE};

const POND: &str = include_str!("../release-0.1/data/tuicade/maps/pond.txt");
const WORKS: &str = include_str!("../release-0.1/data/tuicade/maps/works.txt");

#[test]
fn no_command_writes_over_its_input() {
    let shell = Shell::in_empty_folder();
    shell.write("s.script", "game: tube\nwait 1");
    shell.write("m.txt", WORKS);
    std::os::unix::fs::symlink("m.txt", shell.path("link.txt")).unwrap();
    for arguments in [
        "render --script s.script --check s.script --update",
        "render tube --map m.txt --check ./m.txt --update",
        "render tube --map m.txt --check link.txt --update",
        "play tube --map link.txt --record m.txt",
    ] {
        shell.assert_fails(arguments, 1, "same file as the input");
    }
    assert_eq!([shell.read("s.script"), shell.read("m.txt")], ["game: tube\nwait 1", WORKS]);
}

#[test]
fn a_recording_replaces_only_a_recording() {
    let shell = Shell::in_empty_folder();
    for text in ["Shopping list", "game: tube\nwait 1"] {
        shell.write("notes.txt", text);
        shell.assert_fails("play tube --record notes.txt", 1, "not a recording");
        assert_eq!(shell.read("notes.txt"), text);
    }
    shell.write("old.script", include_str!("../release-0.1/recording.script"));
    let path = shell.path("old.script");
    let mut window =
        Launch::new(TUICADE, ["play", "tube", "--record", path.to_str().unwrap()]).open();
    window.wait_for(PLAYING);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    assert!(shell.read("old.script").contains("game: tube"));
}

#[test]
fn an_update_that_runs_out_of_room_leaves_the_old_file() {
    let shell = Shell::in_empty_folder();
    shell.write("a.snap", "old");
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" render race --check a.snap --update";
    let output = Command::new("sh")
        .args(["-c", script, TUICADE])
        .current_dir(shell.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("can't write a.snap"), "{output:?}");
    assert_eq!(shell.read("a.snap"), "old");
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 1);
}

#[test]
fn every_list_takes_commas_tabs_and_no_break_spaces() {
    let shell = Shell::in_empty_folder();
    let render = |text: &str, arguments: &str| {
        shell.write("a.txt", text);
        shell.output(&format!("render {arguments} a.txt --format json"))
    };
    let script = "game: paddles\nseat: 0 1\nwait 3s\nkey w down w\nwait 1s";
    for (text, arguments, lists) in [
        (POND, "race --autopilot --tick 6s --map", &["b c d e", "e f", "d 80"][..]),
        (WORKS, "tube --autopilot --tick 6s --map", &["red blue"]),
        (script, "--script", &["0 1", "w down w"]),
    ] {
        let clean = render(text, arguments);
        for gap in [",", ", ", "\t", "\u{a0}"] {
            let respelt =
                |text: String, list: &&str| text.replacen(list, &list.replace(' ', gap), 1);
            let variant = lists.iter().fold(text.to_owned(), respelt);
            assert!(variant != text && render(&variant, arguments) == clean, "{variant}");
        }
    }
}

#[test]
fn an_ambiguous_number_and_an_invisible_character_are_named() {
    let shell = Shell::in_empty_folder();
    for (map, cause) in [
        (POND.replace("laps: 1", "wind: 1,5"), "a.txt:4: '1,5' is ambiguous"),
        (POND.replacen("##    ", "##\t", 1), "a.txt:11: column 3: the picture has a tab"),
        (
            WORKS.replacen("|  ", "|\u{a0} ", 1),
            "a.txt:7: column 2: the picture has a no-break space",
        ),
        ("game: pyramid\n---\n1\u{200b}1".into(), "a zero-width space (U+200B)"),
    ] {
        shell.write("a.txt", map);
        shell.assert_fails("check a.txt", 1, cause);
    }
}
