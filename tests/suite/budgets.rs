//! The bytes that play may send. They are the same on every machine, so a test can hold them.

use std::cell::RefCell;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratatui_crossterm::CrosstermBackend;
use tuicade::{Builder, GAMES, GlyphMode, Headless};
use tuicade_backend::{CompactBackend, Economy, draw_direct};

const SECONDS: usize = 10;

/// Kilobytes a second on a link, at 30 frames a second in 256 colours, from after the countdown.
fn rate(builder: Builder) -> usize {
    let mut arcade = builder.autopilot().start().unwrap();
    arcade.advance(8 * 60);
    let mut backend = CompactBackend::with_size(Vec::new(), arcade.buffer().area.as_size());
    backend.set_exclusive(true);
    let mut terminal = Terminal::new(backend).unwrap();
    for frame in 0..=SECONDS * 30 {
        draw_direct(&mut terminal, |frame| arcade.draw(frame)).unwrap();
        if frame == 0 {
            terminal.backend_mut().writer_mut().clear();
        }
        arcade.advance(2);
    }
    terminal.backend().writer().len().div_ceil(SECONDS * 1000)
}

/// The rate and name of the dearest of a game's maps, each played with a seed of its own.
/// `TUICADE_SEEDS` tries more.
fn dearest(game: &str, adjust: impl Fn(Builder) -> Builder) -> (usize, String) {
    let rounds = std::env::var("TUICADE_SEEDS").map_or(1, |count| count.parse().unwrap());
    let maps = GAMES.find(game).unwrap().info.maps;
    let play = |seed: usize| {
        let builder = adjust(Headless::game(game).seed(seed as u64));
        match seed.checked_rem(maps.len()).map(|place| maps[place].name()) {
            Some(map) => (rate(builder.option("map", map)), format!("{map}, seed {seed}")),
            None => (rate(builder), format!("seed {seed}")),
        }
    };
    (4411..).take(rounds * maps.len().max(2)).map(play).max().unwrap()
}

#[test]
fn every_map_of_every_game_keeps_to_its_budget() {
    for game in tuicade::games() {
        let budget = match game {
            "paddles" => 10,
            "tube" => 25,
            "pyramid" => 45,
            "burrow" => 60,
            _ => 40,
        };
        let (rate, played) = dearest(game, |builder| builder);
        assert!(rate <= budget, "{game} sends {rate} kB/s on {played}; its budget is {budget}");
    }
}

#[test]
fn the_race_keeps_to_its_budget_in_a_large_window() {
    let (rate, played) = dearest("race", |builder| builder.size(160, 50));
    assert!(rate <= 90, "{rate} kB/s on {played}");
}

#[test]
fn the_race_in_octants_sends_at_most_twice_the_bytes_of_half_blocks() {
    let [octants, halves] = [GlyphMode::Octants, GlyphMode::Unicode]
        .map(|glyphs| rate(Headless::game("race").seed(4411).glyphs(glyphs)));
    assert!(octants <= 2 * halves, "{octants} kB/s against {halves}");
}

/// A link that compresses as `ssh -C` does. It is flushed by the test, once a frame.
struct Link(RefCell<ZlibEncoder<io::Sink>>);

impl Write for &Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn no_game_sends_more_than_the_stock_backend_plain_or_compressed() {
    for (game, (columns, rows)) in tuicade::games().flat_map(|it| [(it, (60, 20)), (it, (120, 40))])
    {
        let builder = Headless::game(game).seed(4411).size(columns, rows).autopilot();
        let mut arcade = builder.start().unwrap();
        arcade.advance(8 * 60);
        let area = arcade.buffer().area;
        let links =
            [(); 2].map(|()| Link(ZlibEncoder::new(io::sink(), Compression::new(6)).into()));
        let mut backend = CompactBackend::with_size(&links[0], area.as_size());
        backend.set_exclusive(true);
        backend.set_economy(Economy::CompressedBytes);
        let mut ours = Terminal::new(backend).unwrap();
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let mut stock = Terminal::with_options(CrosstermBackend::new(&links[1]), options).unwrap();
        for _ in 0..90 {
            draw_direct(&mut ours, |frame| arcade.draw(frame)).unwrap();
            stock.draw(|frame| _ = arcade.draw(frame)).unwrap();
            links.iter().try_for_each(|link| link.0.borrow_mut().flush()).unwrap();
            arcade.advance(2);
        }
        let [ours, stock] = links.each_ref().map(|link| {
            let link = link.0.borrow();
            [link.total_in(), link.total_out()]
        });
        assert!(ours[0] < stock[0] && ours[1] < stock[1], "{game} at {area}: {ours:?} {stock:?}");
    }
}
