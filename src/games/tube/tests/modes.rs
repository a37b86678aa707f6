//! The lesson, the medals and the daily challenge.

use std::collections::BTreeSet;

use tuicade_engine::Direction::{Down, Left, Right, Up};
use tuicade_engine::testing::late_player::{CLUMSY_LATE, play_clumsily};
use tuicade_engine::testing::{Play, check_challenges, check_goals, check_lesson, count};
use tuicade_engine::{Date, Game, Lesson, Match, Mode, Outcome, Seat, Setup, Ticks};

use super::players::TubePlayer;
use super::playing;
use crate::games::tube::events::EventKind;
use crate::games::tube::map::{Item, Maze};
use crate::games::tube::rules::robot::Robot;
use crate::games::tube::rules::stock::Stock;
use crate::games::tube::rules::tuning::{BOLT_POINTS, CLEAR_POINTS, NUT_POINTS};
use crate::games::tube::rules::tutor::Task;
use crate::games::tube::{ENTRY, INFO, MAPS, Tube};

fn clumsy(setup: Setup) -> Match {
    play_clumsily(&ENTRY, setup, &mut TubePlayer::new(CLUMSY_LATE))
}

fn lesson_at(task: Task) -> Tube {
    let setup = Setup { mode: Mode::Lesson, ..Setup::new(&INFO) };
    let mut game = playing(&setup);
    game.autopilot_until(&setup, |game| game.task() == Some(task));
    game
}

#[test]
fn a_clumsy_player_finishes_the_lesson() {
    check_lesson(&ENTRY, clumsy);
}

#[test]
fn each_medal_can_be_earned() {
    check_goals(&ENTRY, clumsy);
}

#[test]
fn each_days_challenge_can_be_won() {
    check_challenges(&ENTRY, 5);
}

#[test]
fn each_designed_maze_has_a_goal_whose_bronze_any_clear_earns() {
    for (level, (map, goal)) in (1..).zip(MAPS.iter().zip(INFO.goals)) {
        assert_eq!((goal.level, goal.title), (level, map.title().as_str()));
        let maze = map.load::<Maze>().unwrap();
        let points = maze.blocks.iter().map(|block| match block.item {
            Some(Item::Nut) => NUT_POINTS,
            Some(Item::Bolt) => BOLT_POINTS,
            _ => 0,
        });
        assert_eq!(goal.targets[0].0, points.sum::<u32>() + CLEAR_POINTS, "level {level}");
    }
}

#[test]
fn a_lesson_that_is_left_has_no_monster_and_moves_on_by_itself() {
    let mut game = lesson_at(Task::Fork);
    let events = game.wait(Lesson::<Task>::PATIENCE - Ticks::secs(5));
    assert_eq!((game.task(), count(&events, EventKind::Emerge)), (Some(Task::Fork), 0));
    game.wait(Ticks::secs(10));
    assert_eq!(game.task(), Some(Task::Turn));
}

#[test]
fn only_a_lesson_whose_tasks_were_done_is_praised() {
    let mut left = lesson_at(Task::Fork);
    let mut done = left.clone();
    let events = left.wait(Lesson::<Task>::PATIENCE * 8);
    assert!(left.has_ended() && count(&events, EventKind::Clear) == 0);
    done.autopilot_until(&Setup { mode: Mode::Lesson, ..Setup::new(&INFO) }, |_| false);
    let verdicts = [left, done].map(|game| game.results(Seat::FIRST).verdict);
    assert_eq!(verdicts, ["Not every step was done in time.", "You know your way around."]);
}

#[test]
fn a_turn_counts_only_if_it_is_made_before_the_robot_stops() {
    let mut game = lesson_at(Task::Turn);
    game.put_robot([1, 2], Right, 1);
    game.press(Right);
    let mut early = game.clone();
    game.wait(Ticks::secs(1));
    game.press(Up);
    assert_eq!(game.task(), Some(Task::Turn));
    early.press(Down);
    assert_eq!(count(&early.wait(Ticks::millis(500)), EventKind::WellDone), 1);
}

#[test]
fn being_caught_in_the_lesson_costs_nothing() {
    let mut game = lesson_at(Task::PowerCell);
    for _ in 0..5 {
        game.put_robot([1, 2], Right, 1);
        game.put_monster(0, [2, 2], Left, 1);
        game.wait_for(EventKind::Death);
        game.wait_for(EventKind::Go);
    }
    assert_eq!((game.task(), game.round.monsters.len()), (Some(Task::PowerCell), 1));
}

#[test]
fn a_power_cell_that_was_wasted_in_the_lesson_comes_back() {
    let cells = |game: &Tube| {
        let items = game.round.maze.ids().map(|block| game.round.stock.at(block));
        items.filter(|&item| item == Some(Item::PowerCell)).count()
    };
    let mut game = lesson_at(Task::Zap);
    assert_eq!(cells(&game), 1);
    game.round.scare = Some(Ticks::ONE);
    game.wait(Ticks::millis(250));
    assert_eq!(cells(&game), 2);
}

#[test]
fn no_two_challenges_in_twenty_days_share_their_rules_or_a_maze() {
    let rounds = (0..20).map(|day| Setup::daily(&INFO, Date::EPOCH.plus_days(day)).0);
    let (rules, mazes): (BTreeSet<_>, BTreeSet<_>) = rounds
        .map(|setup| Tube::start(&setup).unwrap().round)
        .map(|mut round| {
            round.pace.patience = Ticks::ZERO;
            let rules = (round.pace, round.chain, &round.maze.monsters);
            (format!("{rules:?}"), format!("{:?}", round.maze.blocks))
        })
        .unzip();
    assert_eq!((rules.len(), mazes.len()), (20, 20));
}

#[test]
fn a_challenge_is_three_mazes_with_five_lives() {
    let setup = Setup::daily(&INFO, Date::EPOCH.plus_days(2)).0;
    let mut game = playing(&setup);
    assert_eq!(game.campaign.lives(), 5);
    game.autopilot_until(&setup, |_| false);
    assert_eq!((game.campaign.outcome(), game.campaign.levels_cleared()), (Some(Outcome::Won), 3));
}

#[test]
fn no_task_is_passed_by_waiting_at_the_start() {
    for task in [Task::Turn, Task::TurnBack, Task::Cross, Task::PowerCell, Task::Clear] {
        let mut game = lesson_at(task);
        game.round.robot = Robot::new(&game.round.maze);
        game.wait(Ticks::secs(20));
        assert_eq!(game.task(), Some(task));
    }
}

#[test]
fn the_zap_must_be_made_and_a_maze_that_was_emptied_early_is_stocked_for_the_last_task() {
    let mut game = lesson_at(Task::Zap);
    (game.round.robot, game.tally.zaps) = (Robot::new(&game.round.maze), 0);
    game.round.stock = Stock::of(vec![None; game.round.maze.blocks.len()]);
    game.wait(Ticks::secs(2));
    assert_eq!(game.task(), Some(Task::Zap));
    game.tally.zaps = 1;
    game.wait(Ticks::secs(3));
    assert_eq!(game.task(), Some(Task::Clear));
}
