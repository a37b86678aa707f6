//! How long each command that needs no terminal takes, from start to exit.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{headings, percentile, scores};

const COMMANDS: [&str; 13] = [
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
    "simulate race --seeds 0..10",
    "check maps/race/lagoon.txt",
];

pub fn commands() {
    headings("Command | ms");
    let home = tempfile::tempdir().unwrap();
    scores::fill(home.path());
    for arguments in COMMANDS {
        let mut times = [(); 5].map(|()| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tuicade"));
            command
                .args(arguments.split(' '))
                .env_clear()
                .envs(["HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
            let started = Instant::now();
            let output = command.stdout(Stdio::null()).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            started.elapsed()
        });
        println!("| `{arguments}` | {:.0} |", percentile(&mut times, 50).as_secs_f64() * 1000.0);
    }
}
