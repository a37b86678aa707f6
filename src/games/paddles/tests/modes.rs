//! The lesson, the medals and the daily challenge.

use std::collections::BTreeSet;

use tuicade_engine::testing::late_player::play_clumsily;
use tuicade_engine::testing::{
    Picture, Play, STANDARD, autopilot_plays, check_challenges, check_goals, check_lesson, count,
};
use tuicade_engine::{
    Button, Date, Difficulty, Input, Lesson, Mode, Scoring, Seat, Setup, Ticks, View,
};

use super::players::Newcomer;
use super::shot;
use crate::games::paddles::events::EventKind;
use crate::games::paddles::rules::{Paddle, Paddles, Stage, TABLE, Task};
use crate::games::paddles::view::BALL;
use crate::games::paddles::{ENTRY, INFO};

fn lesson_at(task: Task) -> Paddles {
    let setup = Setup { mode: Mode::Lesson, ..Setup::new(&INFO) };
    let mut game = Paddles::new(&setup);
    game.autopilot_until(&setup, |game| game.task() == Some(task));
    game
}

fn daily_with(twist: &str) -> Paddles {
    let mut days = (0..20).map(|day| Setup::daily(&INFO, Date::EPOCH.plus_days(day)));
    Paddles::new(&days.find(|(_, about)| about.contains(twist)).unwrap().0)
}

#[test]
fn a_newcomer_finishes_the_lesson() {
    check_lesson(&ENTRY, |setup| play_clumsily(&ENTRY, setup, &mut Newcomer));
}

#[test]
fn each_medal_can_be_earned() {
    check_goals(&ENTRY, |setup| play_clumsily(&ENTRY, setup, &mut Newcomer));
}

#[test]
fn each_days_challenge_can_be_won() {
    check_challenges(&ENTRY, 20);
}

#[test]
fn the_narrowest_win_earns_a_medal_and_the_best_loss_does_not() {
    let mut game = shot(0.0, 40.0);
    // The longest rally that there can be.
    game.wait_until(|game| game.stage != Stage::Rally);
    (game.sides[0].points, game.sides[1].points) = (7, 6);
    let medal = |game: &Paddles, seat| {
        INFO.goals[0].medal(Scoring::Points, game.score(Seat(seat)), Difficulty::Hard)
    };
    assert_eq!(medal(&game, 1), None);
    game.longest_rally = 0;
    assert!(medal(&game, 0).is_some());
}

#[test]
fn the_lesson_serves_no_ball_until_the_paddle_has_been_moved_or_those_steps_are_skipped() {
    let mut game = lesson_at(Task::Step);
    game.wait_until(|game| !matches!(game.stage, Stage::Serve { .. }));
    assert!(game.now > Lesson::<Task>::PATIENCE * 2 && game.task() == Some(Task::Return));
}

#[test]
fn a_miss_in_the_lesson_costs_nothing_and_passes_nothing() {
    for task in [Task::Return, Task::Bounce] {
        let mut game = lesson_at(task);
        game.keep_giving(Input::Repeat(Button::Up), Ticks::secs(60));
        assert_eq!((game.task(), game.sides.map(|side| side.points)), (Some(task), [0, 0]));
    }
}

#[test]
fn only_a_return_off_the_end_of_the_paddle_passes_for_steep() {
    let passes = |offset: f32| {
        let mut game = lesson_at(Task::Angle);
        let returns = game.sides[0].returns;
        (game.stage, game.ball) = (Stage::Rally, shot(0.0, 40.0).ball);
        game.ball.place.y = game.sides[0].y + offset;
        game.ball.place.x = 5.5;
        game.wait_until(|game| game.sides[0].returns > returns);
        game.wait(Ticks(2));
        game.task().is_none()
    };
    assert_eq!([0.0, 1.0, 4.0, -4.0].map(passes), [false, false, true, true]);
}

#[test]
fn no_two_challenges_in_twenty_days_have_the_same_terms() {
    let terms = |day| Paddles::new(&Setup::daily(&INFO, Date::EPOCH.plus_days(day)).0).terms;
    let all: BTreeSet<_> = (0..20).map(|day| format!("{:?}", terms(day))).collect();
    assert_eq!(all.len(), 20);
    assert_eq!(daily_with("0-2 down").sides.map(|side| side.points), [0, 2]);
}

#[test]
fn fog_hides_the_ball_only_near_the_net() {
    let mut game = daily_with("Fog");
    (game.stage, game.now) = (Stage::Rally, Ticks::secs(10));
    let is_seen = |x| {
        game.ball = shot(5.0, 40.0).ball;
        game.ball.place.x = x;
        !Picture::of(&game, &View::of(Seat::FIRST), STANDARD).places_of(BALL).is_empty()
    };
    assert_eq!([TABLE.x / 2.0, TABLE.x / 5.0].map(is_seen), [false, true]);
}

#[test]
fn the_lesson_serves_straight_and_then_off_a_side() {
    let bounces = [Task::Return, Task::Bounce].map(|task| {
        let mut game = lesson_at(task);
        game.sides[1] = Paddle::default();
        game.wait_for(EventKind::Serve);
        count(&game.wait(Ticks::secs(2)), EventKind::Bounce)
    });
    assert_eq!(bounces, [0, 1]);
}

#[test]
fn the_lesson_is_the_same_on_any_difficulty() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
        let setup = Setup { mode: Mode::Lesson, difficulty, ..Setup::new(&INFO) };
        autopilot_plays(&ENTRY, setup, Ticks::ZERO).checksum()
    });
    assert_eq!(easy, hard);
}

#[test]
fn only_the_pupils_own_point_ends_the_lesson() {
    let passes = |winner| {
        let mut game = lesson_at(Task::Score);
        game.stage = Stage::Point { winner, at: game.now };
        count(&game.wait(Ticks(2)), EventKind::WellDone)
    };
    assert_eq!([Seat(0), Seat(1)].map(passes), [1, 0]);
}
