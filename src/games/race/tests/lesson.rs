//! The lesson.

use std::sync::Arc;

use strum::VariantArray;
use tuicade_engine::Button::Action;
use tuicade_engine::testing::{Picture, Play, SMALLEST, check_lesson};
use tuicade_engine::{
    Autopilot, Difficulty, Game, Input, Mode, Outcome, Phase, Seat, Setup, Ticks, View,
};

use super::ME;
use super::people::newcomer;
use crate::games::race::ai::Pilot;
use crate::games::race::events::EventKind;
use crate::games::race::map::Line;
use crate::games::race::rules::{Race, Steering, Task, Throttle};
use crate::games::race::{ENTRY, INFO, STEERING};

fn lesson(steering: Steering) -> Setup {
    // Braking for a pit is taught even on easy, where a race does not need it.
    let mut setup = Setup { mode: Mode::Lesson, difficulty: Difficulty::Easy, ..Setup::new(&INFO) };
    setup.seats[ME.index()].pick(&STEERING, steering as usize);
    setup
}

fn asked(race: &Race) -> Option<Task> {
    race.tutor.as_ref().unwrap().lesson.task()
}

/// The lesson as a task begins.
fn at(task: Task) -> Race {
    let setup = lesson(Steering::Rudder);
    let mut race = Race::start(&setup).unwrap();
    race.autopilot_until(&setup, |race| asked(race) == Some(task));
    assert_eq!(asked(&race), Some(task));
    race
}

/// Holds the boat on the line at full throttle, and does nothing else, until `is_done`.
fn coast(race: &mut Race, is_done: impl Fn(&Race) -> bool) {
    let limit = race.log.now + Ticks::secs(20);
    while !is_done(race) {
        let (boat, route) = (&mut race.boats[0], &race.course.route);
        boat.helm.aim(route.point(boat.card.along + 20.0, Line::Driving) - boat.place);
        race.give(Input::Idle);
        assert!(race.log.now < limit);
    }
}

#[test]
fn a_clumsy_newcomer_finishes_it_in_about_a_minute() {
    check_lesson(&ENTRY, newcomer);
}

#[test]
fn each_task_is_asked_in_the_pupils_own_keys_and_steering() {
    let key_names = Arc::new(["W", "D", "S", "A", "Enter", "Q", "E"].map(String::from));
    let view = View { key_names, ..View::of(ME) };
    let expected = [
        ["Press D to set off", "A W S D head", "Enter drops", "with Q at", "Press A to leave"],
        ["Press W to set off", "A and D turn", "Enter drops", "with S at", "Press W to leave"],
        ["Hold W to set off", "A and D turn", "Enter drops", "with S at", "Hold W to leave"],
    ];
    for (&steering, expected) in Steering::VARIANTS.iter().zip(expected) {
        let setup = lesson(steering);
        let mut race = Race::start(&setup).unwrap();
        let (mut pilot, mut said) = (Pilot::take_over(&race, &setup, ME), Vec::new());
        while !race.has_ended() {
            race.give(pilot.input(&race));
            if race.tutor.as_ref().unwrap().lesson.age() == Ticks::ONE {
                said.extend(Picture::of(&race, &view, SMALLEST).hud.instruction.map(|it| it.text));
            }
        }
        assert!(said.len() == 8 && said.iter().all(|text| text.chars().count() <= 50), "{said:?}");
        assert!(said[2].contains("red") && said[3].contains("green"));
        assert!(expected.iter().all(|words| said.concat().contains(words)), "{said:?}");
    }
}

#[test]
fn a_missed_pylon_is_tried_again() {
    let mut race = at(Task::Pylon(0));
    let gate = race.course.gates[0];
    race.launch(ME, gate.place - gate.open_side() * 7.0 - gate.ahead * 8.0, gate.ahead);
    race.wait_for(EventKind::PylonMissed);
    assert!(race.wait_until(|race| race.saw(EventKind::Restart)) > Ticks::millis(500));
    assert!(asked(&race) == Some(Task::Pylon(0)) && gate.beyond(race.me().place) < -50.0);
    coast(&mut race, |race| asked(race) == Some(Task::Pylon(1)));
}

#[test]
fn a_pupil_who_drops_no_float_or_passes_both_pits_is_put_back() {
    for task in [Task::Float, Task::Pit] {
        let mut race = at(task);
        for _ in 0..2 {
            race.give(Input::Idle);
            coast(&mut race, |race| race.saw(EventKind::Restart));
            assert!(asked(&race) == Some(task) && !race.me().supplies.is_dry());
        }
        race.autopilot_until(&lesson(Steering::Rudder), |_| false);
        assert_eq!(race.status(ME).phase, Phase::Over(Outcome::Won));
    }
}

#[test]
fn the_chaser_runs_into_the_float_even_if_both_were_dropped_too_soon() {
    let mut race = at(Task::Steer);
    race.me().supplies.floats = 0;
    race.autopilot_until(&lesson(Steering::Rudder), |race| asked(race) == Some(Task::Float));
    let ready = race.clock + Ticks::secs(3);
    coast(&mut race, |race| race.clock == ready);
    race.press(Action);
    coast(&mut race, |race| race.log.has(EventKind::FloatHit, Seat(1), Ticks::ONE));
}

#[test]
fn a_task_waits_for_the_pupil() {
    let mut in_pit = at(Task::Pit);
    in_pit.autopilot_until(&lesson(Steering::Rudder), |race| race.boat(ME).is_refuelling());
    for (mut race, task) in [(at(Task::Go), Task::Go), (in_pit, Task::LeavePit)] {
        race.wait(Ticks::secs(5));
        assert_eq!(asked(&race), Some(task));
    }
}

#[test]
fn fuel_is_no_worry_until_the_pit_is_taught_and_the_chaser_has_gone_by_the_end() {
    let race = at(Task::Float);
    assert!(race.boat(ME).supplies.fuel >= 1.0 && race.boat(ME).pit_call.is_none());
    assert_eq!((race.boats.len(), race.driven_by(Seat(1))), (2, None));
    assert_eq!(at(Task::Finish).boats.len(), 1);
}

#[test]
fn a_pupil_who_never_pits_is_no_longer_called_in_once_the_task_is_skipped() {
    let mut race = at(Task::Pit);
    race.me().helm.throttle = Throttle::Stop;
    race.wait_until(|race| race.boat(ME).pit_call.is_some());
    race.wait_until(|race| asked(race) == Some(Task::Finish));
    assert_eq!((race.me().card.pit_stops, race.me().pit_call), (0, None));
}

#[test]
fn a_lesson_that_is_left_ends_but_only_after_a_long_wait() {
    let mut race = Race::start(&lesson(Steering::Point)).unwrap();
    assert!(race.wait_until(Race::has_ended) > Ticks::secs(600));
}
