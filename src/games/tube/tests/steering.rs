//! How the robot answers keys, and whom it meets.

use tuicade_engine::Direction::{self, Down, Left, Right, Up};
use tuicade_engine::testing::Play;
use tuicade_engine::{Button, Input, Ticks};

use super::quiet_yard;
use crate::games::tube::Tube;
use crate::games::tube::map::Breed;
use crate::games::tube::rules::track::BLOCK;
use crate::games::tube::rules::tuning::LATE_TURN;
use crate::games::tube::rules::{Fate, Halt, Stage};

const CAUGHT: Stage = Stage::Halted(Halt::LifeLost(Fate::CaughtBy(Breed::Red)));

/// Where the robot comes to rest after one press.
fn rest_after(place: [i32; 2], heading: Direction, progress: u32, press: Direction) -> [i32; 2] {
    let mut game = quiet_yard();
    game.put_robot(place, heading, progress);
    game.press(press);
    game.wait(Ticks::secs(3));
    game.robot_place()
}

#[test]
fn the_robot_rolls_on_through_junctions_and_waits_where_the_pipe_forks() {
    assert_eq!(rest_after([0, 2], Right, 1, Right), [5, 2]);
}

#[test]
fn the_robot_takes_bends_by_itself() {
    let mut game = quiet_yard();
    game.put_robot([4, 0], Right, 1);
    game.wait_until(|game| game.robot_place() == [4, 3]);
    assert_eq!(game.round.robot.track.heading, Left);
}

#[test]
fn an_early_turn_is_remembered_but_not_for_long() {
    assert_eq!(rest_after([0, 2], Right, 1, Up), [1, 0]);
    assert_eq!(rest_after([1, 2], Right, BLOCK - 1, Up), [5, 2]);
}

#[test]
fn a_late_turn_takes_but_not_a_very_late_one() {
    assert_eq!(rest_after([1, 2], Right, LATE_TURN, Up), [1, 0]);
    assert_eq!(rest_after([1, 2], Right, LATE_TURN + 1, Up), [5, 2]);
}

#[test]
fn reversing_is_instant_anywhere() {
    for progress in [0, 1, BLOCK / 2, BLOCK - 1] {
        let mut game = quiet_yard();
        game.put_robot([4, 0], Right, progress);
        let across = |game: &Tube| game.round.robot.track.place(&game.round.maze).x;
        let before = across(&game);
        game.press(Left);
        assert!(across(&game) < before, "at {progress}");
    }
}

#[test]
fn reversing_in_the_middle_of_a_bend_goes_back_the_way_it_came() {
    let mut game = quiet_yard();
    game.put_robot([5, 0], Down, 0);
    game.round.robot.track.heading = Right;
    game.press(Left);
    game.wait(Ticks(10));
    assert_eq!(game.robot_place(), [4, 0]);
}

#[test]
fn a_key_held_round_a_u_bend_does_not_reverse_the_robot() {
    let mut game = quiet_yard();
    game.put_robot([4, 3], Left, 1);
    game.give(Input::Repeat(Button::Right));
    assert_eq!(game.round.robot.track.heading, Left);
}

#[test]
fn there_is_no_turning_at_a_crossing() {
    assert_eq!(rest_after([3, 2], Left, 0, Up), [1, 0]);
    assert_eq!(rest_after([3, 1], Down, BLOCK / 2, Down), [3, 3]);
    assert_eq!(rest_after([3, 2], Up, 0, Left), [0, 0]);
}

#[test]
fn actors_at_a_crossing_do_not_meet() {
    let mut game = quiet_yard();
    game.put_robot([3, 2], Right, 0);
    game.put_monster(0, [3, 2], Up, 0);
    game.wait(Ticks(10));
    assert_eq!(game.campaign.stage(), Stage::Playing);
}

#[test]
fn actors_never_pass_through_each_other_at_any_speed_or_spacing() {
    for speed in [48, 60, 88, 200] {
        for progress in (0..BLOCK).step_by(37) {
            let mut game = quiet_yard();
            game.round.pace.robot_speed = speed;
            game.put_robot([1, 2], Right, progress);
            game.put_monster(0, [4, 2], Left, 1);
            game.wait(Ticks(32));
            assert_eq!(game.campaign.stage(), CAUGHT, "at speed {speed} from {progress}");
        }
    }
}

#[test]
fn a_late_turn_does_not_jump_a_monster() {
    let mut game = quiet_yard();
    game.put_robot([1, 2], Right, LATE_TURN);
    game.put_monster(0, [1, 1], Down, BLOCK * 3 / 4);
    game.press(Up);
    assert_eq!(game.campaign.stage(), CAUGHT);
}

#[test]
fn a_turn_asked_for_at_a_crossing_is_noted_but_not_one_at_a_junction() {
    for (place, is_noted) in [([2, 2], true), ([0, 2], false)] {
        let mut game = quiet_yard();
        game.put_robot(place, Right, BLOCK / 2);
        game.press(Up);
        assert_eq!(game.round.robot.balked_at.is_some(), is_noted, "from {place:?}");
    }
}
