mod balance;
mod controls;
mod modes;
mod pictures;
mod players;
mod rules;

use glam::Vec2;
use tuicade_engine::Setup;

use super::INFO;
use super::rules::{Ball, Paddles, Stage, TABLE};

/// A rally with the ball flying straight at the left paddle, `offset` below its middle.
fn shot(offset: f32, speed: f32) -> Paddles {
    let mut game = Paddles::new(&Setup::new(&INFO));
    game.stage = Stage::Rally;
    game.ball = Ball { place: TABLE / 2.0 + Vec2::Y * offset, velocity: Vec2::NEG_X * speed };
    game
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}
