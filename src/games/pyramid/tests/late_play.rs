//! Pyramid through the real key path: a late player, and pictures from all round.

use tuicade_engine::testing::late_player::{self, LATE, LATE_ON_A_SLOW_LINK};
use tuicade_engine::{Difficulty, Length, Outcome, Phase, Seat, Setup, Ticks};

use crate::games::pyramid::INFO;
use crate::games::pyramid::late_player::Tapper;
use crate::{Headless, Key};

const SEEDS: u64 = 20;

/// On how many seeds the late player clears the first level on easy.
fn clears(late: Ticks) -> u64 {
    let is_cleared = |&seed: &u64| {
        let (difficulty, length) = (Difficulty::Easy, Length::OneLevel);
        let setup = Setup { seed, difficulty, length, ..Setup::new(&INFO) };
        let game =
            late_player::play(&crate::games::pyramid::ENTRY, setup, late, &mut Tapper::new(seed));
        game.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
    };
    (0..SEEDS).filter(is_cleared).count() as u64
}

#[test]
fn a_late_player_clears_the_first_level_on_easy() {
    let clears = clears(LATE);
    assert!(clears >= SEEDS * 9 / 10, "{clears} of {SEEDS}");
}

#[test]
fn a_late_player_on_a_slow_link_clears_the_first_level_on_easy() {
    let clears = clears(LATE_ON_A_SLOW_LINK);
    assert!(clears >= SEEDS * 8 / 10, "{clears} of {SEEDS}");
}

fn tap(game: &mut Headless, keys: &[Key]) {
    for &key in keys {
        game.press(key);
        game.advance(Ticks::millis(330).0);
    }
}

#[test]
fn a_lap_of_the_mound_shows_all_four_sides() {
    let mut game = Headless::game("pyramid").seed(4).start().unwrap();
    game.advance_until("start").unwrap();
    tap(&mut game, &[Key::Right, Key::Right]);
    insta::assert_snapshot!("south", game.snapshot());
    tap(&mut game, &[Key::Up; 2]);
    game.press(Key::Up);
    game.advance(Ticks::millis(200).0);
    insta::assert_snapshot!("mid_swing", game.snapshot());
    game.advance(Ticks::millis(130).0);
    for side in ["east", "north", "west"] {
        game.advance(Ticks::millis(300).0);
        tap(&mut game, &[Key::Right]);
        insta::assert_snapshot!(side, game.snapshot());
        tap(&mut game, &[Key::Up; 3]);
    }
}
