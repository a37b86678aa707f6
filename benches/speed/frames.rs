//! Real play, frame by frame, on our backend and on ratatui's own.

use std::time::{Duration, Instant};

use tuicade::{Builder, ColorMode, Ending, GAMES, GlyphMode, Headless, Key};
use tuicade_backend::Economy;

use crate::routes::{Cost, Route, Stream};
use crate::{headings, percentile};

const FRAMES_PER_SECOND: usize = 30;
pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);
pub const TICKS_PER_FRAME: u32 = 2;
/// Ticks that each match runs before it is measured, to get past its countdown.
const WARM_UP: u32 = 8 * 60;

const ROUTES: [Route; 6] = [
    Route::Hosted(Economy::Bytes),
    Route::Hosted(Economy::CompressedBytes),
    Route::Hosted(Economy::TerminalWork),
    Route::Unhinted,
    Route::Diffed,
    Route::Stock,
];

/// The cost by each of the [`ROUTES`].
pub type Costs = [Cost; ROUTES.len()];

/// A match on each of a game's maps, with the map's name.
fn matches(game: &str) -> Vec<(&'static str, Builder)> {
    let builder = |seed| Headless::game(game).seed(seed).autopilot();
    match GAMES.find(game).unwrap().info.maps {
        [] => vec![("", builder(9001))],
        maps => (9001..)
            .zip(maps)
            .map(|(seed, map)| (map.name(), builder(seed).option("map", map.name())))
            .collect(),
    }
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

/// The mean in microseconds, without the slowest hundredth, in which the process was switched out.
pub fn micros(times: &mut [Duration]) -> f64 {
    let limit = percentile(times, 99);
    let kept: Vec<_> = times.iter().filter(|&&time| time <= limit).collect();
    kept.iter().copied().sum::<Duration>().as_secs_f64() * 1e6 / kept.len() as f64
}

fn is_over(arcade: &Headless) -> bool {
    arcade.status().is_some_and(|status| status.outcome != Ending::Unfinished)
}

/// Sends the very same frames by every route.
pub fn measure(mut arcade: Headless, seconds: usize) -> Costs {
    let mut streams = ROUTES.map(|route| Stream::new(route, &mut arcade));
    for _ in 0..seconds * FRAMES_PER_SECOND {
        arcade.advance(TICKS_PER_FRAME);
        if is_over(&arcade) {
            break;
        }
        // This warms the caches, so that the first route is no slower for being first.
        arcade.buffer();
        for stream in &mut streams {
            stream.send(&arcade);
        }
    }
    streams.map(|stream| stream.cost)
}

fn total<'a>(all: impl IntoIterator<Item = &'a Costs>) -> Costs {
    let mut total = Costs::default();
    for costs in all {
        total.iter_mut().zip(costs).for_each(|(total, cost)| total.add(cost));
    }
    total
}

pub fn warmed_up(builder: Builder) -> Headless {
    let mut arcade = builder.start().unwrap();
    arcade.advance(WARM_UP);
    arcade
}

pub const COSTS: &str = "kB/s | No hints | Stock | Fewer | Deflated | Stock deflated | Fewer \
    | Frame, µs | Local | No hints | With ratatui's diff | Stock";

pub fn print_row(name: &str, costs: Costs) {
    let seconds = costs[0].times.len() as f64 / FRAMES_PER_SECOND as f64;
    let rate = |bytes: usize| format!("{:.1}", bytes as f64 / 1000.0 / seconds);
    let fewer = |stock: usize, ours: usize| match ours {
        0 => String::new(),
        _ => format!("{:.1}x", stock as f64 / ours as f64),
    };
    let [link, compressed, local, unhinted, diffed, stock] = costs;
    let bytes = [
        rate(link.bytes),
        rate(unhinted.bytes),
        rate(stock.bytes),
        fewer(stock.bytes, link.bytes),
        rate(compressed.deflated),
        rate(stock.deflated),
        fewer(stock.deflated, compressed.deflated),
    ];
    let times = [link, local, unhinted, diffed, stock]
        .map(|mut it| format!("{:.0}", micros(&mut it.times)));
    println!("| {name} | {} | {} |", bytes.join(" | "), times.join(" | "));
}

/// For each game, the mean of its maps and the dearest of them.
pub fn wire() {
    headings(&format!("Game | {COSTS}"));
    for (columns, rows, seconds) in [(80, 24, 30), (160, 50, 15)] {
        for game in tuicade::games() {
            let play = |(map, builder): (_, Builder)| {
                (map, measure(warmed_up(builder.size(columns, rows)), seconds))
            };
            let maps: Vec<_> = matches(game).into_iter().map(play).collect();
            print_row(
                &format!("{game}, {columns}x{rows}"),
                total(maps.iter().map(|(_, costs)| costs)),
            );
            let per_frame = |[link, ..]: &Costs| link.bytes / link.times.len().max(1);
            let dearest = maps.into_iter().max_by_key(|(_, costs)| per_frame(costs));
            if let Some((map, costs)) = dearest.filter(|(map, _)| !map.is_empty()) {
                print_row(&format!("its dearest map, {map}"), costs);
            }
        }
    }
}

/// For each game, the most that any map sends at each size, as a share of the stock backend's.
pub fn sizes() {
    headings(
        "Worst map, % of stock | Link | Local | `serve` under `ssh -C` | A shell under `ssh -C`",
    );
    for (columns, rows) in [(60, 20), (80, 24), (120, 40), (160, 50), (240, 70)] {
        for game in tuicade::games() {
            let mut worst = [0; 4];
            for (_, builder) in matches(game) {
                let [link, compressed, local, .., stock] =
                    measure(warmed_up(builder.size(columns, rows)), 5);
                let plain = [&link, &local].map(|it| 100 * it.bytes / stock.bytes.max(1));
                let deflated =
                    [&compressed, &link].map(|it| 100 * it.deflated / stock.deflated.max(1));
                for (worst, share) in worst.iter_mut().zip([plain, deflated].concat()) {
                    *worst = share.max(*worst);
                }
            }
            println!(
                "| {game}, {columns}x{rows} | {} |",
                worst.map(|it| it.to_string()).join(" | ")
            );
        }
    }
}

/// Every camera of every game, in half blocks and in octants, in a small window and a large one.
pub fn views() {
    headings(&format!("View | {COSTS}"));
    for entry in GAMES.iter() {
        let (game, cameras) = (entry.info.name, entry.info.cameras);
        let cameras = cameras.iter().map(|&(name, _)| Some(name));
        for camera in cameras.chain(entry.info.cameras.is_empty().then_some(None)) {
            let name = camera.map_or(game.to_owned(), |camera| format!("{game}, {camera}"));
            for glyphs in [GlyphMode::Unicode, GlyphMode::Octants] {
                for (columns, rows) in [(80, 24), (240, 70)] {
                    let builder = Headless::game(game).seed(9001).autopilot().glyphs(glyphs);
                    let builder = camera.into_iter().fold(builder, Builder::camera);
                    let costs = measure(warmed_up(builder.size(columns, rows)), 10);
                    print_row(&format!("{name}, {glyphs}, {columns}x{rows}"), costs);
                }
            }
        }
    }
}

pub fn modes() {
    headings(&format!("The race | {COSTS}"));
    let race = |name: &str, adjust: &dyn Fn(Builder) -> Builder| {
        let play = |(_, builder)| measure(warmed_up(adjust(builder)), 5);
        print_row(name, total(&matches("race").into_iter().map(play).collect::<Vec<_>>()));
    };
    for glyphs in [GlyphMode::Unicode, GlyphMode::Octants, GlyphMode::Ascii] {
        race(&glyphs.to_string(), &|builder| builder.glyphs(glyphs));
    }
    for color in [ColorMode::TrueColor, ColorMode::Ansi16, ColorMode::None] {
        race(&format!("colours: {color}"), &|builder| builder.color(color));
    }
    for (columns, rows) in [(60, 20), (120, 40), (240, 70), (400, 120)] {
        race(&format!("{columns}x{rows}"), &|builder| builder.size(columns, rows));
    }
}

pub fn screens() {
    headings(&format!("Screen | {COSTS}"));
    let menu = || Headless::menu().start().unwrap();
    let race = || warmed_up(Headless::game("race").autopilot());
    let screens: [(_, _, &[Key]); 6] = [
        ("menu", menu(), &[]),
        ("options", menu(), &[Key::Enter]),
        ("high scores", menu(), &[Key::Up, Key::Up, Key::Up, Key::Up, Key::Enter]),
        ("settings", menu(), &[Key::Up, Key::Up, Key::Up, Key::Enter]),
        ("pause", race(), &[Key::Esc]),
        ("help", race(), &[Key::Char('h')]),
    ];
    for (name, mut arcade, keys) in screens {
        for &key in keys {
            arcade.press(key);
        }
        print_row(name, measure(arcade, 20));
    }
}

pub fn rules() {
    headings("Game | Start, ms | Tick, µs | Times real time");
    for game in tuicade::games() {
        let (mut starts, mut seconds) = (Vec::new(), Vec::new());
        for (_, builder) in matches(game) {
            let started = Instant::now();
            let mut arcade = builder.start().unwrap();
            starts.push(started.elapsed());
            while !is_over(&arcade) && seconds.len() < 300 * starts.len() {
                seconds.push(timed(|| arcade.advance(60)));
            }
        }
        let (start, second) = (percentile(&mut starts, 50), micros(&mut seconds));
        let start = start.as_secs_f64() * 1000.0;
        println!("| {game} | {start:.1} | {:.2} | {:.0} |", second / 60.0, 1e6 / second);
    }
}

/// Plays match after match for an hour of game time, looking at three frames a second.
#[cfg(target_os = "linux")]
pub fn hour() {
    let resident_kibibytes = || crate::usage::status("/proc/self".as_ref(), "RssAnon:");
    headings("Game | Frame in the first ten minutes, µs | In the last | Memory grown between, KiB");
    for game in tuicade::games() {
        let mut arcade = Headless::game(game).autopilot().start().unwrap();
        let mut stream = Stream::new(ROUTES[0], &mut arcade);
        let [first, .., last] = [(); 6].map(|()| {
            stream.cost.times.clear();
            for _ in 0..10 * 60 * 3 {
                arcade.advance(20);
                if is_over(&arcade) {
                    arcade.press(Key::Enter);
                }
                stream.send(&arcade);
            }
            (micros(&mut stream.cost.times), resident_kibibytes() as i64)
        });
        println!("| {game} | {:.0} | {:.0} | {} |", first.0, last.0, last.1 - first.1);
    }
}
