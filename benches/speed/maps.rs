//! Each game on a map of the usual size, and on one made the same way with ten times the area.

use std::time::Instant;

use tuicade::Headless;

use crate::frames::{COSTS, measure, micros, print_row, timed, warmed_up};
use crate::headings;

/// Palm Lagoon, with land added below and to the right.
fn race(columns: usize, rows: usize) -> String {
    let (keys, picture) = include_str!("../../maps/race/lagoon.txt").split_once("---\n").unwrap();
    let lines = picture.lines().chain(std::iter::repeat("")).take(rows);
    lines.fold(format!("{keys}---\n"), |map, line| format!("{map}{line:#<columns$}\n"))
}

/// A plain grid of pipes, with so many junctions each way.
fn tube(columns: usize, rows: usize) -> String {
    let across = vec!["o"; columns].join("-------") + "\n";
    let down = (vec!["|"; columns].join("       ") + "\n").repeat(3);
    let grid = vec![across; rows].join(&down).replacen('o', "M", 1);
    format!("---\n{}R", grid.strip_suffix("o\n").unwrap())
}

/// Seven square terraces that rise towards the middle.
fn pyramid(side: usize) -> String {
    let height = |x: usize, y: usize| {
        let ring = x.min(y).min(side - 1 - x).min(side - 1 - y);
        char::from(b"1234567"[ring * 6 / (side / 2)])
    };
    let row = |y| (0..side).map(|x| height(x, y)).chain(['\n']).collect::<String>();
    format!("start: {} {}\n---\n{}", side / 2, side - 1, (0..side).map(row).collect::<String>())
}

fn burrow(width: usize, length: usize) -> String {
    let [chambers, galleries] = [175, 100].map(|plots_each| width * length / plots_each);
    format!("width: {width}\nlength: {length}\nchambers: {chambers}\ngalleries: {galleries}")
}

/// The game, the size and the text of each map.
pub fn samples() -> [(&'static str, &'static str, String); 8] {
    [
        ("race", "167x55", race(167, 55)),
        ("race", "500x200", race(500, 200)),
        ("tube", "8x5 junctions", tube(8, 5)),
        ("tube", "25x16 junctions", tube(25, 16)),
        ("pyramid", "13x13", pyramid(13)),
        ("pyramid", "41x41", pyramid(41)),
        ("burrow", "40x30", burrow(40, 30)),
        ("burrow", "128x96", burrow(128, 96)),
    ]
}

pub fn maps() {
    headings(&format!("Map | Start, ms | Tick, µs | {COSTS}"));
    for (game, size, map) in samples() {
        let builder = || Headless::game(game).seed(9001).own_map(&map).autopilot();
        let started = Instant::now();
        let mut arcade = builder().start().unwrap();
        let start = started.elapsed().as_secs_f64() * 1000.0;
        let tick = micros(&mut [(); 30].map(|()| timed(|| arcade.advance(60)))) / 60.0;
        let name = format!("{game}, {size} | {start:.1} | {tick:.1}");
        print_row(&name, measure(warmed_up(builder()), 20));
    }
}
