//! The ball, the points and the checksum.

use glam::Vec2;
use tuicade_engine::Button::{Down, Up};
use tuicade_engine::Input::Repeat;
use tuicade_engine::checksum::Checksum;
use tuicade_engine::testing::Play;
use tuicade_engine::{Game, Outcome, Phase, Seat, Setup};

use super::shot;
use crate::games::paddles::INFO;
use crate::games::paddles::observation::Observation;
use crate::games::paddles::rules::{Paddles, STEP, Stage, TABLE};

fn returned(offset: f32, speed: f32) -> Vec2 {
    let mut game = shot(offset, speed);
    game.wait_until(|game| game.rally == 1);
    game.ball.velocity
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_angle() {
    let [high, middle, low, lower] = [-2.0, 0.0, 2.0, 5.0].map(|y| returned(y, 40.0).to_angle());
    assert!(middle.abs() < 1e-3 && (high + low).abs() < 1e-3, "{high} {middle} {low}");
    assert!(0.2 < low && low < lower, "{low} {lower}");
}

#[test]
fn no_ball_is_too_fast_to_return() {
    assert!(returned(0.0, 5000.0).x > 0.0);
}

#[test]
fn a_ball_past_the_paddle_is_the_other_sides_point() {
    let mut game = shot(6.0, 40.0);
    game.wait_until(|game| game.stage != Stage::Rally);
    assert_eq!((game.rally, game.sides.map(|paddle| paddle.points)), (0, [0, 1]));
}

#[test]
fn the_loser_of_a_point_is_served_a_fresh_rally() {
    let mut game = shot(9.0, 40.0);
    game.rally = 5;
    game.wait_until(|game| game.stage != Stage::Rally);
    game.wait_until(|game| game.stage == Stage::Rally);
    assert_eq!((game.ball.receiver(), game.rally), (Seat::FIRST, 0));
}

#[test]
fn a_serve_leaves_from_wherever_the_servers_paddle_is() {
    let mut game = Paddles::new(&Setup::new(&INFO));
    game.press(Up);
    game.wait_until(|game| game.stage == Stage::Rally);
    assert_eq!(
        (game.ball.place, game.ball.receiver()),
        (Vec2::new(5.0, TABLE.y / 2.0 - STEP), Seat(1))
    );
}

#[test]
fn the_seventh_point_wins() {
    let phase_after_point = |number: u32| {
        let mut game = shot(9.0, 40.0);
        game.sides[1].points = number - 1;
        game.wait_until(|game| game.stage != Stage::Rally);
        game.wait_until(|game| !matches!(game.stage, Stage::Point { .. }));
        game.phase_for(Seat(1))
    };
    assert_eq!([6, 7].map(phase_after_point), [Phase::Playing, Phase::Over(Outcome::Won)]);
}

#[test]
fn a_paddle_stays_on_the_table() {
    let mut game = shot(0.0, 1.0);
    (0..100).for_each(|_| game.advance(&[Repeat(Up), Repeat(Down)], &mut Vec::new()));
    let [left, right] = game.sides.map(|paddle| paddle.y);
    assert!(left >= game.reach() && right <= TABLE.y - game.reach(), "{left} {right}");
}

#[test]
fn a_rally_speeds_up_and_ends_even_between_perfect_paddles() {
    let mut game = shot(0.0, 40.0);
    game.wait_until(|game| game.rally == 10);
    assert!(game.ball.velocity.length() > returned(0.0, 40.0).length() + 20.0);
    game.wait_until(|game| game.stage != Stage::Rally);
}

#[test]
fn the_checksum_tells_seeds_apart_before_any_chance_has_shown() {
    let checksum = |seed| Checksum::of(&Paddles::new(&Setup { seed, ..Setup::new(&INFO) }));
    assert_ne!(checksum(1), checksum(2));
}

#[test]
fn a_bot_that_keeps_level_with_the_ball_returns_it() {
    let mut game = shot(12.0, 30.0);
    while game.rally == 0 {
        let seen = game.observe(Seat::FIRST).downcast::<Observation>().unwrap();
        assert!(seen.is_in_play && seen.own.place.x < seen.rival.place.x);
        game.give(Repeat(if seen.ball.y < seen.own.place.y { Up } else { Down }));
    }
}
