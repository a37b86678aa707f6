//! How long each command that needs no terminal takes, from start to exit.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::{headings, percentile, scores};

const COMMANDS: [&str; 14] = [
    "--version",
    "scores",
    "render menu",
    "render race --autopilot --tick 3600 --format text",
    "render race --autopilot --tick 3600 --format snap",
    "render race --autopilot --tick 3600 --format ansi",
    "render race --autopilot --tick 3600 --format json",
    "render race --autopilot --tick 3600 --format svg",
    "render race --autopilot --tick 3600 --format svg --size 400x120",
    "render race --autopilot --tick 3600 --format cast",
    "render race --autopilot --tick 3600 --format wav",
    "render race --mode cup --round 4 --autopilot --tick 9000",
    "simulate race --seeds 0..10",
    "check maps/race/lagoon.txt",
];

pub fn commands() {
    headings("Command | ms");
    let home = tempfile::tempdir().unwrap();
    scores::fill(home.path());
    for arguments in COMMANDS {
        println!("| `{arguments}` | {:.0} |", median_millis(arguments, home.path(), 0));
    }
}

/// `tuicade test` on suites of ten-second scripts, which take the games by turns.
pub fn snapshots() {
    headings("`tuicade test` | All match, ms | All differ, with `--report`, ms");
    for (count, size) in [(1, "80x24"), (100, "80x24"), (100, "200x60")] {
        let home = tempfile::tempdir().unwrap();
        let write_scripts = |ticks: u32| {
            let games: Vec<_> = tuicade::games().collect();
            for (seed, game) in games.iter().cycle().take(count).enumerate() {
                let header = format!("game: {game}\nseed: {seed}\nsize: {size}\nautopilot: on");
                let script = home.path().join(format!("{seed}.script"));
                fs::write(script, format!("{header}\nwait {ticks}\n")).unwrap();
            }
        };
        let test = format!("test {}", home.path().display());
        write_scripts(600);
        time(&format!("{test} --update"), home.path(), 0);
        let matching = median_millis(&test, home.path(), 0);
        write_scripts(620);
        let report = format!("{test} --report {}", home.path().join("report.html").display());
        let differing = median_millis(&report, home.path(), 1);
        println!("| {count} at {size} | {matching:.0} | {differing:.0} |");
    }
}

fn median_millis(arguments: &str, home: &Path, exit_code: i32) -> f64 {
    percentile(&mut [(); 5].map(|()| time(arguments, home, exit_code)), 50).as_secs_f64() * 1000.0
}

fn time(arguments: &str, home: &Path, exit_code: i32) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tuicade"));
    command.args(arguments.split(' ')).env_clear().envs([("HOME", home), ("XDG_DATA_HOME", home)]);
    let started = Instant::now();
    let output = command.stdout(Stdio::null()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(exit_code), "{said}");
    started.elapsed()
}
