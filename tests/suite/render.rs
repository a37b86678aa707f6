//! `tuicade render`: its formats, where it stops, and `--check`.

use std::fs;

use serde_json::Value;

use crate::shell::Shell;

const RALLY: &str = "render paddles --autopilot --tick 400";

#[test]
fn output_owes_nothing_to_the_environment_and_leaves_no_file() {
    let shell = Shell::in_empty_folder();
    fs::create_dir(shell.path("tuicade")).unwrap();
    shell.write("tuicade/settings.toml", "[display]\ncolor = \"none\"\n");
    let mut command = shell.command("render menu --tick 30 --format ansi");
    command.envs([("TERM", "linux"), ("LANG", "C"), ("NO_COLOR", "1"), ("COLUMNS", "61")]);
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, shell.path(""))));

    let plain = shell.output("render menu --tick 30 --format ansi");
    assert_eq!(command.output().unwrap().stdout, plain.as_bytes());
    let count = |folder| fs::read_dir(shell.path(folder)).unwrap().count();
    assert_eq!((count(""), count("tuicade")), (1, 1));
}

#[test]
fn text_is_a_picture_of_the_size_asked_for() {
    let text = Shell::in_empty_folder().output(&format!("{RALLY} --size 100x30"));
    assert_eq!(text.lines().map(|row| row.chars().count()).collect::<Vec<_>>(), [100; 30]);
    assert!(text.contains('█') && !text.contains('\x1b'));
}

#[test]
fn each_colour_and_glyph_mode_keeps_to_its_own_codes() {
    let ansi = |mode| Shell::in_empty_folder().output(&format!("{RALLY} --format ansi {mode}"));
    let codes = |mode| [";38;2;", ";38;5;", ";97"].map(|code| ansi(mode).contains(code));
    assert_eq!(codes("--color truecolor"), [true, false, false]);
    assert_eq!(codes("--color auto")[..2], [false, true]);
    assert_eq!(codes("--color 16"), [false, false, true]);
    assert_eq!(codes("--color none"), [false; 3]);
    assert!(ansi("--glyphs ascii").is_ascii());
}

#[test]
fn until_stops_on_the_tick_of_an_event_or_says_that_it_never_came() {
    let shell = Shell::in_empty_folder();
    let frame = |stop: &str| shell.json(&format!("render paddles --format json {stop}"));
    let point = frame("--until point");
    let tick = point["status"]["ticks"].as_u64().unwrap();
    assert_eq!(frame(&format!("--tick {tick}")), point);
    let pips = |frame: &Value| frame["cells"][0].to_string().matches('●').count();
    assert_eq!((pips(&frame(&format!("--tick {}", tick - 1))), pips(&point)), (0, 1));
    shell.assert_fails("render pyramid --until clear", 1, "'clear' never came: the match was over");
}

#[test]
fn check_fails_until_a_snapshot_is_made_and_then_on_any_change() {
    let shell = Shell::in_empty_folder();
    let check = format!("{RALLY} --check frames/rally.snap");
    shell.assert_fails(&check, 1, "does not exist: to make it, run this again with --update");
    assert!(!shell.path("frames").exists());

    assert_eq!(shell.output(&format!("{check} --update")), "");
    let saved = shell.read("frames/rally.snap");
    shell.write("frames/rally.snap", saved.replace('\n', "\r\n"));
    assert_eq!(shell.output(&check), "");

    shell.write("frames/rally.snap", saved.replacen("=233", "=100", 1));
    let place = "row 1, columns 1 to 80, pixels of 80 cells: expected 100, found 233";
    shell.assert_fails(&check, 1, "frames/rally.snap differs\n");
    shell.assert_fails(&check, 1, place);
}

#[test]
fn octants_come_back_from_a_snapshot_as_pixels() {
    let shell = Shell::in_empty_folder();
    let race = "render race --autopilot --tick 6s --glyphs octants";
    shell.output(&format!("{race} --check a.snap --update"));
    let is_octant = |symbol: char| ('\u{1cd00}'..='\u{1cde5}').contains(&symbol);
    let svg = shell.output(&format!("{race} --format svg"));
    assert!(shell.output(&format!("{race} --format json")).contains(is_octant));
    assert!(!shell.read("a.snap").contains(is_octant) && !svg.contains(is_octant));
    assert!(shell.output("show a.snap --format svg") == svg);
}

#[test]
fn a_file_of_no_known_format_is_refused_unless_one_is_named() {
    let shell = Shell::in_empty_folder();
    for file in ["a.golden", "a.png", "a"] {
        shell.assert_fails(
            &format!("{RALLY} --check {file} --update"),
            2,
            "text, snap, ansi, json",
        );
        assert!(!shell.path(file).exists());
    }
    shell.output(&format!("{RALLY} --check a.golden --format snap --update"));
    shell.output(&format!("{RALLY} --check a.txt --update"));
    assert_eq!(shell.read("a.txt"), shell.output(RALLY));
}

#[test]
fn in_any_format_one_checkpoint_does_not_crowd_out_another() {
    let shell = Shell::in_empty_folder();
    shell.write("a.script", "wait 5s\ncheckpoint one\nwait 1s\ncheckpoint two");
    for file in ["a.txt", "a.ansi", "a.json", "a.snap"] {
        let check = format!("render race --autopilot --script a.script --check {file}");
        shell.output(&format!("{check} --update"));
        shell.write(file, shell.read(file).replace('\n', "\r\n"));
        shell.output(&check);
        shell.assert_fails(&format!("{check} --map fjord"), 1, &format!("{file} differs at two"));
    }
}

#[test]
fn a_script_that_fails_leaves_the_file_as_it_was() {
    let shell = Shell::in_empty_folder();
    shell.write("a.snap", "old");
    shell.write("a.script", "checkpoint one\nexpect text Zebra");
    shell.assert_fails("render --script a.script --check a.snap --update", 1, "a.script:2:");
    assert_eq!(shell.read("a.snap"), "old");
}

#[test]
fn a_cast_ends_soon_after_its_match() {
    let shell = Shell::in_empty_folder();
    let ticks = shell.json("render paddles --until over --format json")["status"]["ticks"].as_f64();
    let cast = shell.output("render paddles --tick 14400s --fps 1 --format cast");
    let last: Value = cast.lines().last().unwrap().parse().unwrap();
    let time_on_results = last[0].as_f64().unwrap() - ticks.unwrap() / 60.0;
    assert!((3.0..10.0).contains(&time_on_results), "{time_on_results}");
}

#[test]
fn a_cast_played_to_its_end_shows_the_last_frame_in_any_window_that_it_fits() {
    let shell = Shell::in_empty_folder();
    let race = "render race --autopilot --tick 6s --size 70x22 --glyphs ascii";
    let cast = shell.output(&format!("{race} --format cast"));
    let lines: Vec<Value> = cast.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[0], serde_json::json!({"version": 2, "width": 70, "height": 22}));
    assert!(lines[1..].iter().map(|event| event[0].as_f64()).is_sorted());

    let played: String = lines[1..].iter().map(|event| event[2].as_str().unwrap()).collect();
    let last = shell.output(&format!("{race} --format ansi")).replace('\n', "\r\n");
    for (columns, rows) in [(70, 22), (71, 22), (100, 30)] {
        assert!(shown(&played, columns, rows) == shown(&last, columns, rows), "{columns}x{rows}");
    }
}

/// The glyph and background of each cell of a terminal that has been sent `output`.
fn shown(output: &str, columns: u16, rows: u16) -> Vec<(String, vt100::Color)> {
    let mut terminal = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
    terminal.process(output.as_bytes());
    let cells = (0..rows * columns)
        .map(|index| terminal.screen().cell(index / columns, index % columns).unwrap());
    let paper = |cell: &vt100::Cell| if cell.inverse() { cell.fgcolor() } else { cell.bgcolor() };
    cells.map(|cell| (cell.contents().trim().to_owned(), paper(cell))).collect()
}

#[cfg(unix)]
#[test]
#[ignore = "needs asciinema"]
fn asciinema_plays_a_cast() {
    let shell = Shell::in_empty_folder();
    shell.output("render paddles --autopilot --until over --fps 1 --check a.cast --update");
    let cast = shell.path("a.cast");
    let arguments = ["play", "--speed", "1000", cast.to_str().unwrap()];
    let mut window = crate::window::Launch::new("asciinema", arguments).open();
    assert!(window.wait_for_exit().success());
    assert!(window.text().contains("Not ranked"), "{}", window.text());
}
