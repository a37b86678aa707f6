//! The real program as a whole process on a pseudo-terminal, beside other terminal games.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::Pid;

use crate::window::{DOWN, ENTER, Launch, MENU, PAUSED, PLAYING, UP, Window};
use crate::{headings, percentile};

/// The argument that makes the benchmark's own program do nothing but wake and write.
pub const EMPTY_LOOP: &str = "empty-loop";

const SECOND: Duration = Duration::from_secs(1);
const MEASURED_FOR: Duration = Duration::from_secs(20);
pub const KEY_EVERY: Duration = Duration::from_millis(250);
pub const STEERING: [&str; 2] = ["\x1b[D", "\x1b[C"];

/// Each peer, and the keys that start its game.
const PEERS: [(&str, &[&str]); 3] =
    [("tetro-tui", &[ENTER, ENTER]), ("ninvaders", &[" "]), ("pacman4console", &[" ", " "])];

pub fn empty_loop() -> ! {
    loop {
        thread::sleep(SECOND / 30);
        eprint!(".");
    }
}

/// The number after `label` in one of the kernel's files.
pub fn number(file: &Path, label: &str) -> u64 {
    let text = fs::read_to_string(file).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

/// What a process has used so far, over all its threads.
pub struct Usage {
    pub cpu: Duration,
    wakes: u64,
    pub peak_kibibytes: u64,
}

impl Usage {
    pub fn of(process: Pid) -> Self {
        let root = PathBuf::from(format!("/proc/{}", process.as_raw_pid()));
        let sum = |file: &str, label: &str| {
            let threads = fs::read_dir(root.join("task")).unwrap();
            threads.map(|thread| number(&thread.unwrap().path().join(file), label)).sum()
        };
        Self {
            cpu: Duration::from_nanos(sum("schedstat", "")),
            wakes: sum("status", "voluntary_ctxt_switches:"),
            peak_kibibytes: number(&root.join("status"), "VmHWM:"),
        }
    }
}

/// Types `start`, lets the game get going, and then measures it while typing `keys` in turn.
fn print_usage(name: &str, launch: Launch, start: &[&str], keys: &[&str]) {
    let mut window = launch.open();
    for key in start {
        window.watch(SECOND);
        window.press(key);
    }
    window.watch(SECOND * 4);
    window.output.clear();
    let (before, started) = (Usage::of(window.pid()), Instant::now());
    let mut keys = keys.iter().cycle();
    while started.elapsed() < MEASURED_FOR {
        window.press(keys.next().unwrap_or(&""));
        window.watch(KEY_EVERY);
    }
    let (after, seconds) = (Usage::of(window.pid()), started.elapsed().as_secs_f64());
    println!(
        "| {name} | {:.2} | {:.0} | {:.1} | {:.1} |",
        after.cpu.saturating_sub(before.cpu).as_secs_f64() * 100.0 / seconds,
        (after.wakes - before.wakes) as f64 / seconds,
        window.output.len() as f64 / 1000.0 / seconds,
        after.peak_kibibytes as f64 / 1024.0,
    );
}

pub fn in_play() {
    headings("Program | CPU, % | Wake-ups a second | kB/s | Peak memory, MiB");
    for game in tuicade::games() {
        let launch = Launch::tuicade(&format!("play {game} --autopilot --seed 9001 --mute"));
        print_usage(game, launch, &[], &STEERING);
    }
    print_usage("race, paused", Launch::tuicade("play race --mute"), &["p"], &[]);
    print_usage(
        "an empty 30 Hz loop",
        Launch::new(env::current_exe().unwrap(), [EMPTY_LOOP]),
        &[],
        &[],
    );
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).chain(["/usr/games".into()]).collect();
    for (peer, start) in PEERS {
        match folders.iter().map(|folder| folder.join(peer)).find(|program| program.exists()) {
            // pacman4console refuses a window of fewer than 32 rows.
            Some(program) if peer == "pacman4console" => {
                print_usage(peer, Launch::new(program, [""; 0]).size(80, 32), start, &STEERING);
            }
            Some(program) => print_usage(peer, Launch::new(program, [""; 0]), start, &STEERING),
            None => println!("| {peer} | not installed | | | |"),
        }
    }
}

pub fn response() {
    headings("Wait | Median, ms | 99th percentile, ms");
    let print = |name: &str, times: &mut [Duration]| {
        let [median, slow] = [50, 99].map(|part| percentile(times, part).as_secs_f64() * 1000.0);
        println!("| {name} | {median:.1} | {slow:.1} |");
    };
    print("Start to the menu", &mut first_frames("", MENU));
    for game in tuicade::games() {
        print(&format!("Start to {game}"), &mut first_frames(&format!("play {game}"), "help"));
    }
    let is_paused = |window: &Window| window.text().contains(PAUSED);
    print("Key to the pause menu", &mut key_responses([("p", "p"); 2], is_paused));
    print("Key to a moved paddle", &mut key_responses([(UP, DOWN), (DOWN, UP)], paddle));
}

/// The time to the last row of the first frame, in a terminal that answers nothing.
fn first_frames(arguments: &str, text: &str) -> [Duration; 101] {
    [(); 101].map(|()| {
        let (launch, started) = (Launch::tuicade(arguments), Instant::now());
        let mut window = launch.open();
        window.is_answering = false;
        window.wait_for(text);
        started.elapsed()
    })
}

/// The time from each of `keys` until `look` changes, with its partner typed afterwards to undo it.
fn key_responses<T: PartialEq>(keys: [(&str, &str); 2], look: fn(&Window) -> T) -> Vec<Duration> {
    let mut times = Vec::new();
    // Fresh matches, so that no ball comes near the paddle.
    for _ in 0..13 {
        let mut window = Launch::tuicade("play paddles --mute").open();
        window.wait_for(PLAYING);
        for (key, undo) in keys.repeat(4) {
            // An odd wait, so that keys fall at every point between two frames.
            window.watch(KEY_EVERY + Duration::from_micros(1700 * (times.len() as u64 % 20)));
            let (before, pressed) = (look(&window), Instant::now());
            window.press(key);
            window.wait_until("an answer to the key", |window| look(window) != before);
            times.push(pressed.elapsed());
            window.press(undo);
        }
    }
    times
}

fn paddle(window: &Window) -> Vec<(String, vt100::Color, vt100::Color)> {
    const COLUMN: usize = 4;
    window.picture().into_iter().skip(80 + COLUMN).step_by(80).take(22).collect()
}
