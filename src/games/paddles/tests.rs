use glam::Vec2;
use tuicade_engine::Button::{Down, Up};
use tuicade_engine::Input::{self, Idle, Press, Release, Repeat};
use tuicade_engine::testing::{Picture, Play, STANDARD, autopilot_wins};
use tuicade_engine::{Difficulty, Game, Outcome, Phase, Seat, Setup, View};

use super::INFO;
use super::rules::{Ball, Motion, Paddles, Stage, TABLE};

/// A rally with the ball flying straight at the left paddle, `offset` below its middle.
fn shot(offset: f32, speed: f32) -> Paddles {
    let mut game = Paddles::new(&Setup::new(&INFO));
    game.stage = Stage::Rally;
    game.ball = Ball { place: TABLE / 2.0 + Vec2::Y * offset, velocity: Vec2::NEG_X * speed };
    game
}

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
    assert_eq!((game.ball.place, game.ball.receiver()), (Vec2::new(5.0, game.reach()), Seat(1)));
}

#[test]
fn only_easy_marks_where_the_ball_will_come_and_only_for_its_receiver() {
    let is_marked = |difficulty, seat| {
        let mut game = shot(9.0, 40.0);
        game.difficulty = difficulty;
        Picture::of(&game, &View::of(Seat(seat)), STANDARD).text().contains('◄')
    };
    assert!(is_marked(Difficulty::Easy, 0));
    assert!(!is_marked(Difficulty::Easy, 1) && !is_marked(Difficulty::Normal, 0));
}

#[test]
fn the_winner_is_called_you_unless_two_share_the_screen() {
    let mut game = shot(0.0, 40.0);
    game.sides[0].points = 7;
    let winner = |game: &Paddles, seat| game.results(Seat(seat)).verdict[..9].to_owned();
    assert_eq!([winner(&game, 0), winner(&game, 1)], ["You win 7", "Left wins"]);
    game.shares_keyboard = true;
    assert_eq!(winner(&game, 0), "Left wins");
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
fn a_press_latches_and_the_opposite_key_stops() {
    let motion_after = |inputs: &[Input]| {
        let mut game = shot(0.0, 1.0);
        for &input in inputs {
            game.give(input);
        }
        game.sides[0].motion
    };
    assert_eq!(motion_after(&[Press(Up), Idle, Idle]), Motion::Up);
    assert_eq!(motion_after(&[Press(Up), Press(Down)]), Motion::Still);
    assert_eq!(motion_after(&[Press(Up), Press(Down), Press(Down)]), Motion::Down);
    assert_eq!(motion_after(&[Press(Up), Repeat(Down)]), Motion::Down);
    assert_eq!(motion_after(&[Press(Up), Release(Up)]), Motion::Still);
    assert_eq!(motion_after(&[Press(Up), Release(Down)]), Motion::Up);
}

#[test]
fn the_computer_gets_harder_to_beat() {
    let wins = |difficulty| {
        let setups = (0..40).map(|seed| Setup { seed, difficulty, ..Setup::new(&INFO) });
        setups.filter(autopilot_wins::<Paddles>).count()
    };
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(wins);
    assert!(easy >= 32 && (12..=28).contains(&normal) && hard <= 8, "{easy} {normal} {hard}");
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}
