//! How long a player waits: for the first frame, and for the answer to a key.

use std::fs;
use std::time::{Duration, Instant};

use crate::processes::KEY_EVERY;
use crate::window::{DOWN, ENTER, ESC, Launch, MENU, OPENING, PAUSED, PLAYING, UP, Window};
use crate::{headings, percentile, scores};

/// Fresh starts, so that no ball comes near a paddle and no replay has been played through.
const STARTS: usize = 10;

pub fn response() {
    headings("Wait | Median, ms | 99th percentile, ms");
    let print = |name: &str, times: &mut [Duration]| {
        let [median, slow] = [50, 99].map(|part| percentile(times, part).as_secs_f64() * 1000.0);
        println!("| {name} | {median:.1} | {slow:.1} |");
    };
    let data = tempfile::tempdir().unwrap();
    scores::fill(data.path());
    let with_scores = || Launch::tuicade("--mute").env("XDG_DATA_HOME", data.path());
    print("A first start, to the opening", &mut first_frames(|| Launch::tuicade(""), OPENING));
    print("Start to the menu, with 10,000 scores", &mut first_frames(with_scores, MENU));
    for game in tuicade::games() {
        let launch = || Launch::tuicade(&format!("play {game}"));
        print(&format!("Start to {game}"), &mut first_frames(launch, "Bronze"));
    }

    let paddles = || opened(Launch::tuicade("play paddles --mute"), "", PLAYING);
    print(
        "Key to the pause menu",
        &mut key_responses(STARTS, paddles, [("p", "p"); 2], shows(PAUSED)),
    );
    print(
        "Key to a moved paddle",
        &mut key_responses(STARTS, paddles, [(UP, DOWN), (DOWN, UP)], paddle),
    );
    let menu = || opened(with_scores(), &UP.repeat(4), MENU);
    print(
        "Key to 10,000 scores",
        &mut key_responses(STARTS, menu, [(ENTER, ESC); 2], shows("Table")),
    );
    let script = data.path().join("race.script");
    fs::write(&script, "game: race\nseat 0 autopilot\nuntil over").unwrap();
    let replay =
        || opened(Launch::tuicade(&format!("replay {} --mute", script.display())), " ", "Replay");
    print(
        "Key to a seek late in a race replay",
        &mut key_responses(STARTS, replay, [("9", "0"); 2], shows(" 0:00 ")),
    );
}

/// The time to some text low in the first frame, in a terminal that answers nothing.
fn first_frames(launch: impl Fn() -> Launch, text: &str) -> [Duration; 101] {
    [(); 101].map(|()| {
        let (launch, started) = (launch(), Instant::now());
        let mut window = launch.open();
        window.is_answering = false;
        window.wait_for(text);
        started.elapsed()
    })
}

/// A window in which `keys` have been typed, once `text` showed.
pub fn opened(launch: Launch, keys: &str, text: &str) -> Window {
    let mut window = launch.open();
    window.wait_for(text);
    window.press(keys);
    window
}

/// The time from each of `keys` until `look` changes, with its partner typed afterwards to undo it.
pub fn key_responses<T: PartialEq>(
    starts: usize,
    open: impl Fn() -> Window,
    keys: [(&str, &str); 2],
    look: impl Fn(&Window) -> T,
) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..starts {
        let mut window = open();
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

fn shows(text: &str) -> impl Fn(&Window) -> bool {
    move |window| window.text().contains(text)
}

fn paddle(window: &Window) -> Vec<(String, vt100::Color, vt100::Color)> {
    const COLUMN: usize = 6;
    window.picture().into_iter().skip(80 + COLUMN).step_by(80).take(22).collect()
}
