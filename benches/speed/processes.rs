//! The real program as a whole process on a pseudo-terminal, beside other terminal games.

use std::time::{Duration, Instant};
use std::{env, io, thread};

use ratatui::layout::Size;
use ratatui::{Frame, Terminal};
use tuicade_backend::{CompactBackend, draw_direct};
use tuicade_engine::draw::{Canvas, Palette, Zoom};

use crate::headings;
use crate::pulse::{PULSEAUDIO, SoundServer};
use crate::usage::{CpuMeter, peak_mebibytes, private_mebibytes, wakes};
use crate::window::{ENTER, Launch};

/// The arguments that make the benchmark's own program do nothing but wake and write, or that and
/// draw a blank picture through ratatui.
pub const EMPTY_LOOP: &str = "empty-loop";
pub const BLANK_LOOP: &str = "blank-loop";

const SECOND: Duration = Duration::from_secs(1);
const MEASURED_FOR: Duration = Duration::from_secs(8);
pub const KEY_EVERY: Duration = Duration::from_millis(250);
pub const STEERING: [&str; 2] = ["\x1b[D", "\x1b[C"];

/// Each peer, and the keys that start its game.
const PEERS: [(&str, &[&str]); 3] =
    [("tetro-tui", &[ENTER, ENTER]), ("ninvaders", &[" "]), ("pacman4console", &[" ", " "])];

pub fn every_frame(mut work: impl FnMut()) -> ! {
    loop {
        thread::sleep(SECOND / 30);
        work();
        eprint!(".");
    }
}

/// The least that any game can cost whose picture is a widget that fills the window.
pub fn blank_loop() -> ! {
    let size = Size::new(80, 24);
    let mut terminal = Terminal::new(CompactBackend::with_size(io::sink(), size)).unwrap();
    every_frame(|| {
        let canvas = Canvas::new(size, Palette::default(), Zoom::Auto);
        let render = |frame: &mut Frame| {
            frame.render_widget(&canvas, frame.area());
            None
        };
        draw_direct(&mut terminal, render).unwrap();
    })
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
    let process = window.pid();
    let (cpu, wakes_before, started) = (CpuMeter::start(process), wakes(process), Instant::now());
    let mut keys = keys.iter().cycle();
    while started.elapsed() < MEASURED_FOR {
        window.press(keys.next().unwrap_or(&""));
        window.watch(KEY_EVERY);
    }
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "| {name} | {:.2} | {:.0} | {:.1} | {:.1} | {:.1} |",
        cpu.percent(),
        (wakes(process) - wakes_before) as f64 / seconds,
        window.output.len() as f64 / 1000.0 / seconds,
        peak_mebibytes(process),
        private_mebibytes(process),
    );
}

pub fn in_play() {
    headings("Program | CPU, % | Wake-ups a second | kB/s | Peak memory, MiB | Private, MiB");
    for game in tuicade::games() {
        let launch = Launch::tuicade(&format!("play {game} --autopilot --seed 9001 --mute"));
        print_usage(game, launch, &[], &STEERING);
    }
    if let Ok(server) = SoundServer::start(PULSEAUDIO) {
        let launch = server.launch("play race --autopilot --seed 9001");
        print_usage("race, with sound", launch, &[], &STEERING);
    } else {
        println!("| race, with sound | PulseAudio is not installed | | | | |");
    }
    print_usage("race, paused", Launch::tuicade("play race --mute"), &["p"], &[]);
    for name in [EMPTY_LOOP, BLANK_LOOP] {
        print_usage(name, Launch::new(env::current_exe().unwrap(), [name]), &[], &[]);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).chain(["/usr/games".into()]).collect();
    for (peer, start) in PEERS {
        match folders.iter().map(|folder| folder.join(peer)).find(|program| program.exists()) {
            // pacman4console refuses a window of fewer than 32 rows.
            Some(program) if peer == "pacman4console" => {
                print_usage(peer, Launch::new(program, [""; 0]).size(80, 32), start, &STEERING);
            }
            Some(program) => print_usage(peer, Launch::new(program, [""; 0]), start, &STEERING),
            None => println!("| {peer} | not installed | | | | |"),
        }
    }
}
