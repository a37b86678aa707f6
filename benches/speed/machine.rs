//! The whole machine: a race, the real terminal that shows it, and that terminal's X server.
//!
//! This program starts itself inside each terminal, so the two backends are compared in the very
//! same program. Each frame is one write.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, getpid, getppid, kill_process};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use tuicade::Headless;
use tuicade_backend::Economy;

use crate::frames::{FRAME, TICKS_PER_FRAME, warmed_up};
use crate::headings;
use crate::routes::{Route, Stream};
use crate::usage::CpuMeter;

/// The first argument of the copy of this program that runs inside a terminal.
pub const INSIDE: &str = "inside-a-terminal";

/// Each terminal's name, and the command that opens it at 80x24 on a program.
const TERMINALS: [(&str, &str); 3] = [
    ("xterm", "xterm -fa Monospace -fs 11 -geometry 80x24 -e"),
    ("st", "stterm -g 80x24 -e"),
    ("lxterminal (VTE)", "lxterminal --no-remote --geometry=80x24 -e"),
];
/// What is sent. The last changes one cell a frame, which is the least that any animation costs.
const OUTPUTS: [&str; 3] = ["ours", "stock", "floor"];
const ROUNDS: usize = 2;
const SETTLING_FRAMES: u32 = 20;
const MEASURED_FRAMES: u32 = 150;

/// Percent of a core for the game, the terminal and the X server.
type Shares = [f64; 3];

pub fn machine() {
    headings("Game + terminal + X, % of a core | Ours | Stock | Ours, of stock | One cell a frame");
    let Some(server) = XServer::start() else { return println!("| Xvfb is not installed |") };
    for (name, command) in TERMINALS {
        let Some(shares) = mean_shares(&server, command) else {
            println!("| {name} | not installed | | | |");
            continue;
        };
        let [ours, stock, floor] = shares.map(|it| it.iter().sum::<f64>());
        let [our_parts, stock_parts, _] =
            shares.map(|parts| parts.map(|part| format!("{part:.1}")).join(" + "));
        let ratio = 100.0 * ours / stock;
        println!(
            "| {name} | {our_parts} = {ours:.1} | {stock_parts} = {stock:.1} | {ratio:.0}% | {floor:.1} |"
        );
    }
}

/// Takes the [`OUTPUTS`] by turns, so that a change in the machine's speed touches all alike.
fn mean_shares(server: &XServer, terminal: &str) -> Option<[Shares; OUTPUTS.len()]> {
    let mut means = [Shares::default(); OUTPUTS.len()];
    for _ in 0..ROUNDS {
        for (mean, output) in means.iter_mut().zip(OUTPUTS) {
            for (mean, share) in mean.iter_mut().zip(server.show(terminal, output)?) {
                *mean += share / ROUNDS as f64;
            }
        }
    }
    Some(means)
}

struct XServer {
    child: Child,
    display: String,
}

impl XServer {
    fn start() -> Option<Self> {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset".split(' '));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let number = BufReader::new(child.stdout.take()?).lines().next()?.ok()?;
        Some(Self { child, display: format!(":{number}") })
    }

    fn show(&self, terminal: &str, output: &str) -> Option<Shares> {
        let home = tempfile::tempdir().unwrap();
        let (report, mut words) = (home.path().join("shares"), terminal.split(' '));
        let mut command = Command::new(words.next()?);
        command.args(words).arg(env::current_exe().unwrap());
        command.args([INSIDE, output, &self.child.id().to_string()]).arg(&report);
        command.env_clear().env("PATH", env::var_os("PATH")?).env("HOME", home.path());
        command.envs([("DISPLAY", &*self.display), ("LANG", "C.UTF-8"), ("NO_AT_BRIDGE", "1")]);
        command.stderr(Stdio::null()).status().ok()?;
        Some(serde_json::from_slice(&fs::read(report).expect("no race was shown")).unwrap())
    }
}

impl Drop for XServer {
    fn drop(&mut self) {
        _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
        _ = self.child.wait();
    }
}

/// Shows the race on standard output, and writes its [`Shares`] to `report`.
pub fn inside(output: &str, x_server: &str, report: &Path) {
    let processes = [Some(getpid()), getppid(), Pid::from_raw(x_server.parse().unwrap())];
    let mut line = tcgetattr(io::stdout()).unwrap();
    line.make_raw();
    tcsetattr(io::stdout(), OptionalActions::Now, &line).unwrap();

    let mut arcade = warmed_up(Headless::game("race").seed(9001).autopilot());
    let route = if output == "stock" { Route::Stock } else { Route::Hosted(Economy::TerminalWork) };
    let mut stream = Stream::blank(route, &mut arcade);
    let mut play = |frames: u32| {
        let started = Instant::now();
        for frame in 1..=frames {
            if output == "floor" {
                write(format!("\x1b[?25l\r{}", frame % 10).as_bytes());
            } else {
                arcade.advance(TICKS_PER_FRAME);
                stream.send_to(&arcade, write);
            }
            thread::sleep((FRAME * frame).saturating_sub(started.elapsed()));
        }
    };
    play(SETTLING_FRAMES);
    let meters = processes.map(|process| CpuMeter::start(process.unwrap()));
    play(MEASURED_FRAMES);
    let shares: Shares = meters.map(|meter| meter.percent());
    fs::write(report, serde_json::to_string(&shares).unwrap()).unwrap();
}

/// Writes past the standard library's buffer, which would cut a frame at its line feeds.
fn write(mut bytes: &[u8]) {
    while !bytes.is_empty() {
        bytes = &bytes[rustix::io::write(io::stdout(), bytes).unwrap()..];
    }
}
