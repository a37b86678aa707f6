//! Help, mistakes, exit codes, `simulate` and `check`.

use std::process::Stdio;

use serde_json::Value;

use crate::shell::Shell;

#[test]
fn every_command_has_help_with_examples() {
    let shell = Shell::in_empty_folder();
    let help = shell.output("--help");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"render") && help.contains("Examples:"));
    let manual = Shell::in_repository().read("docs/commands.md");
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(shell.output(&format!("{command} --help")).contains("Examples:"), "{command}");
        assert!(manual.contains(&format!("tuicade {command}")), "{command} is not in the manual");
    }
    assert_eq!(shell.output("--version").trim(), concat!("tuicade ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_offer_the_games_and_their_choices() {
    let script = Shell::in_empty_folder().output("completions bash");
    assert!(tuicade::games().chain(["--boat"]).all(|word| script.contains(word)));
}

#[test]
fn wrong_usage_exits_2_and_says_what_was_meant() {
    for (arguments, advice) in [
        ("play pyramd", "'pyramid'"),
        ("race", "'play race'"),
        ("render race --map lagon", "did you mean 'lagoon'?"),
        ("render tube --until zapp", "did you mean 'zap'?"),
        ("render race --level 2", "race has no levels"),
        ("render tube --seat 1", "tube has no seat '1'"),
        ("render tube --boat wasp", "tube has no boat"),
        ("render menu --level 2", "--level needs a game"),
        ("render tube --size 80", "like 80x24"),
        ("render tube --tick 999999999", "four hours"),
        ("render tube --format cast", "say how long"),
        ("render tube --update", "--check"),
        ("render tube --mode cup", "tube has no cup mode: choose from classic, lesson, rush"),
        ("render tube --round 2", "tube has no cups"),
        ("render race --cup ripple --round 9", "round needs a number from 1 to 4"),
        ("render race --cup ripple --mode trial", "a cup can't be played in trial mode"),
        ("render race --mode lesson --map fjord", "a lesson has its own map"),
        ("render tube --mode rush --level 2", "a rush has its own map and level"),
        ("render race --mode trial --seat 0,1", "a trial is for one player"),
        ("render race --daily 2027-02-30", "not a date: use YYYY-MM-DD"),
        ("render race --daily 2027-01-04 --seed 3", "its seed can't be chosen"),
        ("play tube --daily --mode lesson", "its mode can't be chosen"),
        ("simulate tube --daily --seeds 0..9", "cannot be used with"),
        ("simulate tube --seeds 5..5", "A below B"),
    ] {
        Shell::in_empty_folder().assert_fails(arguments, 2, advice);
    }
}

#[test]
fn a_file_that_cannot_be_used_exits_1_and_is_named() {
    let shell = Shell::in_empty_folder();
    shell.write("latin.txt", b"game: tube\ntitle: Caf\xe9\n");
    shell.write("huge.txt", vec![b'#'; 2 << 20]);
    shell.write("nameless.txt", "title: A map\n");
    shell.assert_fails("play tube --map gone.txt", 1, "can't read gone.txt");
    shell.assert_fails("render paddles --map nameless.txt", 1, "paddles has no maps");
    shell.assert_fails("check latin.txt", 1, "latin.txt:2: this is not UTF-8");
    shell.assert_fails("check huge.txt", 1, "huge.txt is over the limit of 1 MiB");
    shell.assert_fails("check nameless.txt", 1, "nameless.txt:1: say which game");
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    for arguments in ["simulate paddles --seeds 0..1000000", "render menu --format json"] {
        let mut command = Shell::in_repository().command(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn simulate_prints_a_line_for_each_seed_that_render_agrees_with() {
    let shell = Shell::in_empty_folder();
    let lines = shell.output("simulate paddles --seeds 3..5");
    let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.iter().map(|line| &line["seed"]).collect::<Vec<_>>(), [3, 4]);
    assert_ne!(lines[0]["checksum"], lines[1]["checksum"]);

    let frame = shell.json("render paddles --seed 4 --autopilot --until over --format json");
    for member in ["outcome", "score", "ticks", "checksum"] {
        assert_eq!(lines[1][member], frame["status"][member], "{member}");
    }
}

#[test]
fn check_tries_every_map_and_fails_if_any_is_faulty() {
    let (shell, map) =
        (Shell::in_empty_folder(), Shell::in_repository().read("maps/pyramid/mound.txt"));
    shell.write("good.txt", &map);
    shell.write("bad.txt", format!("\ncolour: red\n{map}"));
    assert!(shell.output("check good.txt").contains("a valid pyramid map; the autopilot won"));

    let both = shell.command("check bad.txt good.txt").output().unwrap();
    assert_eq!(both.status.code(), Some(1));
    assert!(both.stderr.starts_with(b"error: bad.txt:2: unknown key 'colour'"));
    assert!(both.stdout.starts_with(b"good.txt: a valid"));
}

#[cfg(unix)]
#[test]
fn long_work_shows_progress_on_a_terminal() {
    use crate::window::{Launch, TUICADE};

    let line = "exec \"$0\" simulate paddles --seeds 0..1000000 > /dev/null";
    Launch::new("sh", ["-c", line, TUICADE]).open().wait_for("/1000000 seeds");
}
