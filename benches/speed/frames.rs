//! Real play, frame by frame, through our encoder and through ratatui's own backend.

use std::io::Write;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::Terminal;
use ratatui::backend::Backend;
use ratatui::buffer::Buffer;
use ratatui_crossterm::CrosstermBackend;
use tuicade::{Builder, ColorMode, Ending, GlyphMode, Headless, Key};
use tuicade_backend::{CompactBackend, draw_direct};

use crate::{headings, percentile};

const FRAMES_PER_SECOND: usize = 30;
const TICKS_PER_FRAME: u32 = 2;
/// Ticks that each match runs before it is measured, to get past its countdown.
const WARM_UP: u32 = 8 * 60;

/// Four matches of a game, on the maps and levels that play begins with and on later ones.
fn matches(game: &str) -> [Builder; 4] {
    let (option, values) = match game {
        "race" => ("map", ["lagoon", "fjord", "bayou", "canyon"]),
        "tube" | "pyramid" => ("level", ["1", "4", "5", "7"]),
        _ => ("difficulty", ["easy", "normal", "normal", "hard"]),
    };
    let mut seeds = 9001..;
    values.map(|value| {
        Headless::game(game).seed(seeds.next().unwrap()).option(option, value).autopilot()
    })
}

/// What one encoder made of a series of frames.
struct Stream {
    bytes: usize,
    /// As `ssh -C` does it: one stream, flushed after each packet.
    deflater: ZlibEncoder<Vec<u8>>,
    times: Vec<Duration>,
}

impl Stream {
    fn new() -> Self {
        let deflater = ZlibEncoder::new(Vec::new(), Compression::new(6));
        Self { bytes: 0, deflater, times: Vec::new() }
    }

    fn add(&mut self, encode: impl FnOnce(&mut Vec<u8>)) {
        let mut frame = Vec::with_capacity(1 << 16);
        self.times.push(timed(|| encode(&mut frame)));
        self.bytes += frame.len();
        if !frame.is_empty() {
            self.deflater.write_all(&frame).and_then(|()| self.deflater.flush()).unwrap();
        }
    }

    /// Kilobytes a second, plain and deflated.
    fn rates(&self) -> [f64; 2] {
        let seconds = self.times.len() as f64 / FRAMES_PER_SECOND as f64;
        [self.bytes, self.deflater.get_ref().len()].map(|bytes| bytes as f64 / 1000.0 / seconds)
    }
}

pub struct Costs {
    ours: Stream,
    stock: Stream,
    draws: Vec<Duration>,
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

fn terminal_for(arcade: &mut Headless) -> Terminal<CompactBackend<Vec<u8>>> {
    let mut backend = CompactBackend::with_size(Vec::new(), arcade.buffer().area.as_size());
    backend.set_exclusive(true);
    Terminal::new(backend).unwrap()
}

fn send(arcade: &Headless, terminal: &mut Terminal<CompactBackend<Vec<u8>>>, out: &mut Vec<u8>) {
    draw_direct(terminal, |frame| arcade.draw(frame)).unwrap();
    out.append(terminal.backend_mut().writer_mut());
}

pub fn measure(arcades: impl IntoIterator<Item = Headless>, seconds: usize) -> Costs {
    let mut costs = Costs { ours: Stream::new(), stock: Stream::new(), draws: Vec::new() };
    for mut arcade in arcades {
        let mut shown: Buffer = arcade.buffer().clone();
        let mut terminal = terminal_for(&mut arcade);
        send(&arcade, &mut terminal, &mut Vec::new());
        for _ in 0..seconds * FRAMES_PER_SECOND {
            arcade.advance(TICKS_PER_FRAME);
            if is_over(&arcade) {
                break;
            }
            costs.draws.push(timed(|| _ = arcade.buffer()));
            costs.ours.add(|out| send(&arcade, &mut terminal, out));
            let next = arcade.buffer();
            costs.stock.add(|out| CrosstermBackend::new(out).draw(shown.diff_iter(next)).unwrap());
            shown.clone_from(next);
        }
    }
    costs
}

pub fn warmed_up(builder: Builder) -> Headless {
    let mut arcade = builder.start().unwrap();
    arcade.advance(WARM_UP);
    arcade
}

pub const COSTS: &str =
    "kB/s | Stock | Fewer | Deflated | Stock deflated | Draw, µs | Encode, µs | Stock encode, µs";

pub fn print_row(name: &str, mut costs: Costs) {
    let ([ours, deflated], [stock, stock_deflated]) = (costs.ours.rates(), costs.stock.rates());
    let times = [&mut costs.draws, &mut costs.ours.times, &mut costs.stock.times];
    let [draw, encode, stock_encode] = times.map(|times| micros(times));
    let fewer = if ours > 0.0 { format!("{:.1}x", stock / ours) } else { String::new() };
    println!(
        "| {name} | {ours:.1} | {stock:.1} | {fewer} | {deflated:.1} | {stock_deflated:.1} \
         | {draw:.0} | {encode:.0} | {stock_encode:.0} |"
    );
}

pub fn wire() {
    headings(&format!("Game | {COSTS}"));
    for (columns, rows) in [(80, 24), (160, 50)] {
        for game in tuicade::games() {
            let arcades = matches(game).map(|builder| warmed_up(builder.size(columns, rows)));
            print_row(&format!("{game}, {columns}x{rows}"), measure(arcades, 60));
        }
    }
}

pub fn modes() {
    headings(&format!("The race | {COSTS}"));
    let race = |name: &str, adjust: &dyn Fn(Builder) -> Builder| {
        print_row(name, measure(matches("race").map(adjust).map(warmed_up), 20));
    };
    for color in [ColorMode::TrueColor, ColorMode::Xterm256, ColorMode::Ansi16, ColorMode::None] {
        for glyphs in [GlyphMode::Unicode, GlyphMode::Ascii] {
            race(&format!("{color}, {glyphs}"), &|builder| builder.color(color).glyphs(glyphs));
        }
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
        print_row(name, measure([arcade], 20));
    }
}

pub fn rules() {
    headings("Game | Start, ms | Tick, µs | Times real time");
    for game in tuicade::games() {
        let (mut starts, mut seconds) = (Vec::new(), Vec::new());
        for builder in matches(game) {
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
    let resident_kibibytes = || crate::processes::number("/proc/self/status".as_ref(), "RssAnon:");
    headings("Game | Frame in the first ten minutes, µs | In the last | Memory grown between, KiB");
    for game in tuicade::games() {
        let mut arcade = Headless::game(game).autopilot().start().unwrap();
        let (mut terminal, mut bytes, mut times) =
            (terminal_for(&mut arcade), Vec::new(), Vec::new());
        let [first, .., last] = [(); 6].map(|()| {
            times.clear();
            for _ in 0..10 * 60 * 3 {
                arcade.advance(20);
                if is_over(&arcade) {
                    arcade.press(Key::Enter);
                }
                bytes.clear();
                times.push(timed(|| {
                    send(&arcade, &mut terminal, &mut bytes);
                }));
            }
            (micros(&mut times), resident_kibibytes() as i64)
        });
        println!("| {game} | {:.0} | {:.0} | {} |", first.0, last.0, last.1 - first.1);
    }
}
