//! The bytes that play may send. They are the same on every machine, so a test can hold them.

use ratatui::Terminal;
use ratatui::layout::Size;
use tuicade::Headless;
use tuicade_backend::{CompactBackend, draw_direct};

const SECONDS: usize = 20;

/// Kilobytes a second, at 30 frames a second in 256 colours, from just after the countdown.
fn rate(game: &str, columns: u16, rows: u16) -> usize {
    let mut arcade = Headless::game(game).seed(1).autopilot().size(columns, rows).start().unwrap();
    arcade.advance(8 * 60);
    let mut backend = CompactBackend::with_size(Vec::new(), Size::new(columns, rows));
    backend.set_exclusive(true);
    let mut terminal = Terminal::new(backend).unwrap();
    for _ in 0..SECONDS * 30 {
        arcade.advance(2);
        draw_direct(&mut terminal, |frame| arcade.draw(frame)).unwrap();
    }
    terminal.backend().writer().len().div_ceil(SECONDS * 1000)
}

#[test]
fn every_game_keeps_to_its_budget() {
    for game in tuicade::games() {
        let budget = match game {
            "paddles" => 8,
            "tube" => 20,
            "race" => 30,
            "burrow" => 60,
            _ => 40,
        };
        let rate = rate(game, 80, 24);
        assert!(rate <= budget, "{game} sends {rate} kB/s, and its budget is {budget}");
    }
}

#[test]
fn the_race_keeps_to_its_budget_in_a_large_window() {
    let rate = rate("race", 160, 50);
    assert!(rate <= 70, "{rate} kB/s");
}
