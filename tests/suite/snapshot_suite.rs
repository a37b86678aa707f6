//! `tuicade test` and `tuicade show`.

use std::fs;

use crate::shell::Shell;

const TWO_FRAMES: &str = "game: paddles\nwait 1s\ncheckpoint first\nwait 4s\ncheckpoint second\n";

/// Two scripts with fresh snapshots, one of them in a folder below.
fn suite() -> Shell {
    let shell = Shell::in_empty_folder();
    fs::create_dir_all(shell.path("frames/deeper")).unwrap();
    shell.write("frames/a.script", TWO_FRAMES);
    shell.write("frames/deeper/b.script", "game: paddles\ncolor: 16\nwait 1");
    shell.output("test frames --update");
    shell
}

#[test]
fn a_missing_snapshot_fails_until_it_is_made() {
    let shell = suite();
    assert_eq!(shell.output("test frames"), "2 passed\n");
    shell.output("render --script frames/a.script --check frames/a.snap");

    fs::remove_file(shell.path("frames/a.snap")).unwrap();
    shell.assert_fails("test frames", 1, "1 passed, 1 missing");
    assert_eq!(shell.output("test frames/deeper/b.script"), "1 passed\n");
    assert!(shell.output("test frames --update").ends_with("a.snap\n1 passed, 1 updated\n"));
}

#[test]
fn an_update_writes_only_what_looks_different() {
    let shell = suite();
    let with_crlf = shell.read("frames/deeper/b.snap").replace('\n', "\r\n");
    shell.write("frames/deeper/b.snap", &with_crlf);
    shell.write("frames/a.script", TWO_FRAMES.replace("4s", "5s"));
    assert!(shell.output("test frames --update").ends_with("1 passed, 1 updated\n"));
    assert_eq!(shell.read("frames/deeper/b.snap"), with_crlf);
    assert_eq!(shell.output("test frames"), "2 passed\n");
}

#[test]
fn every_checkpoint_that_differs_is_named_and_reported() {
    let shell = suite();
    shell.write("frames/a.script", format!("color: 16\n{TWO_FRAMES}checkpoint third"));
    for command in ["test frames", "render --script frames/a.script --check frames/a.snap"] {
        for name in ["first", "second", "third"] {
            let title = format!("a.snap differs at {name}");
            shell.assert_fails(&format!("{command} --report out/page.html"), 1, &title);
            assert!(shell.read("out/page.html").contains(&title));
        }
        assert_eq!(shell.read("out/page.html").matches("<svg").count(), 3 + 3 + 1);
        fs::remove_dir_all(shell.path("out")).unwrap();
    }
    shell.write("frames/a.script", TWO_FRAMES.replace("checkpoint second", ""));
    shell.assert_fails("test frames", 1, "at second\n  the file has this frame, but the script");
}

#[test]
fn an_orphan_fails_and_is_never_deleted() {
    let shell = suite();
    fs::remove_file(shell.path("frames/a.script")).unwrap();
    shell.assert_fails("test frames --update", 1, "a.snap has no script");
    assert!(shell.path("frames/a.snap").exists());
}

#[test]
fn the_files_of_other_tools_are_left_alone() {
    let (shell, foreign) = (suite(), "---\nsource: a.rs\n---\nhello\n");
    shell.write("frames/other.snap", foreign);
    assert_eq!(shell.output("test frames"), "2 passed\n");
    shell.write("frames/other.script", "wait 1");
    shell.assert_fails("test frames --update", 1, "is not a snapshot of tuicade's");
    assert_eq!(shell.read("frames/other.snap"), foreign);
}

#[test]
fn a_script_that_fails_keeps_its_snapshot_and_stops_no_other() {
    let shell = suite();
    let stored = shell.read("frames/a.snap");
    shell.write("frames/a.script", format!("color: 16\n{TWO_FRAMES}expect text Zebra"));
    let cause = "a.script:7: the text 'Zebra' is not on the screen";
    shell.assert_fails("test frames --update", 1, cause);
    shell.assert_fails("test frames --update", 1, "1 passed, 1 broken");
    assert_eq!(shell.read("frames/a.snap"), stored);
}

#[test]
fn a_report_never_replaces_an_input() {
    let shell = suite();
    shell.assert_fails("test frames --report frames/a.script", 1, "same file as the input");
    shell.assert_fails("render tube --check frames/a.snap --report frames/a.snap", 1, "same file");
    assert_eq!(shell.output("test frames"), "2 passed\n");
}

#[test]
fn a_folder_without_scripts_is_no_success() {
    let shell = Shell::in_empty_folder();
    shell.assert_fails("test .", 1, "there is no NAME.script under .");
    shell.assert_fails("test nowhere", 1, "can't read nowhere");
}

#[test]
fn a_stored_frame_shows_as_it_was_rendered() {
    let shell = suite();
    let rendered = shell.output("render --script frames/a.script --until second --format svg");
    assert_eq!(shell.output("show frames/a.snap second --format svg"), rendered);
    let both = shell.output("show frames/a.snap");
    assert!(both.starts_with("=== first\n\x1b[") && both.contains("=== second\n"));
    shell.write("unnamed.snap", shell.read("frames/a.snap").replace("=== first", "=== "));
    assert_eq!(shell.output("show unnamed.snap second --format svg"), rendered);
    shell.assert_fails("show frames/a.snap secnod", 2, "did you mean 'second'?");
    shell.assert_fails("show frames/a.script", 1, "line 1: a snapshot starts with");
}

#[cfg(unix)]
#[test]
fn a_colour_terminal_gets_both_pictures() {
    let shell = suite();
    shell.write("frames/a.script", TWO_FRAMES.replace("4s", "5s"));
    let frames = shell.path("frames");
    let arguments = ["test", frames.to_str().unwrap()];
    let mut window = crate::window::Launch::new(env!("CARGO_BIN_EXE_tuicade"), arguments).open();
    assert!(!window.wait_for_exit().success());
    assert!(window.text().contains(" of 80"), "{}", window.text());
}
