//! What the first level teaches, and in which order.

use tuicade_engine::testing::{Play, count, one_level};
use tuicade_engine::{Autopilot, Difficulty, Direction, Seat, Setup, Ticks};

use super::playing;
use crate::games::tube::INFO;
use crate::games::tube::ai::Pilot;
use crate::games::tube::events::EventKind;
use crate::games::tube::rules::hint::Hint;

#[test]
fn with_no_key_pressed_the_robot_waits_at_the_first_fork_and_nothing_is_wasted() {
    let mut game = playing(&Setup::new(&INFO));
    let events = game.wait(Ticks::secs(15));
    assert_eq!((game.robot_place(), game.tally.parts), ([2, 2], 2));
    assert_eq!([EventKind::PowerCell, EventKind::Emerge].map(|kind| count(&events, kind)), [0, 0]);
}

#[test]
fn steering_comes_first_then_a_crossing_then_a_monster_and_then_a_power_cell() {
    for seed in 0..10 {
        let setup = one_level(&INFO, 1, seed);
        let mut game = playing(&setup);
        let mut pilot = Pilot::take_over(&game, &setup, Seat::FIRST);
        let mut steps = Vec::new();
        while !game.has_ended() {
            let is_monster_out = game.round.monsters[0].is_out();
            assert!(!is_monster_out || game.round.hint >= Hint::PowerCell, "seed {seed}");
            assert!(game.round.scare.is_none() || game.round.hint == Hint::Done, "seed {seed}");
            steps.push(game.round.hint);
            let input = pilot.input(&game);
            game.give(input);
        }
        steps.dedup();
        let taught = [Hint::Fork, Hint::Junction, Hint::Crossing, Hint::PowerCell];
        assert!(steps.starts_with(&taught), "seed {seed}: {steps:?}");
    }
}

#[test]
fn one_key_is_not_enough_to_reach_a_crossing() {
    for way in Direction::ALL {
        let mut game = playing(&Setup::new(&INFO));
        game.wait(Ticks::secs(1));
        game.press(way);
        game.wait(Ticks::secs(15));
        assert!(game.round.hint <= Hint::Junction, "{way:?}");
    }
}

#[test]
fn a_turn_tapped_just_before_a_bend_is_taken_at_the_junction_after_it() {
    let mut game = playing(&Setup::new(&INFO));
    game.put_robot([3, 0], Direction::Right, 1);
    game.press(Direction::Right);
    game.wait(Ticks::secs(2));
    assert_eq!(game.robot_place(), [8, 1]);
}

#[test]
fn there_are_no_hints_on_hard_or_on_a_later_level() {
    let hard = Setup { difficulty: Difficulty::Hard, ..Setup::new(&INFO) };
    for setup in [hard, one_level(&INFO, 2, 0)] {
        assert_eq!(playing(&setup).round.hint, Hint::Done);
    }
}
