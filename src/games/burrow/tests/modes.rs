//! The lesson, the medals and the daily challenge.

use std::collections::BTreeSet;
use std::sync::Arc;

use tuicade_engine::testing::{
    SMALLEST, autopilot_plays, check_challenges, check_goals, check_lesson, seeds,
};
use tuicade_engine::{Date, Match, Medal, Mode, Outcome, Phase};
use unicode_width::UnicodeWidthStr;

use super::clumsy::played_clumsily;
use super::*;
use crate::games::burrow::controls::Camera;
use crate::games::burrow::rules::common::Occurrence;
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::tutor::Task;
use crate::games::burrow::{ENTRY, results};

fn lesson(kind: Kind, seed: u64) -> Setup {
    let mut setup = Setup { mode: Mode::Lesson, ..setup(seed) };
    setup.seat_people(&[kind.seat()]);
    setup
}

/// The lesson, as the autopilot leaves it at the start of a task.
fn lesson_at(kind: Kind, step: Task) -> (Burrow, [Option<Pilot>; 2]) {
    let (mut game, mut pilots) =
        (Burrow::start(&lesson(kind, 0)).unwrap(), pilots(&lesson(kind, 0)));
    while game.task() != Some(step) {
        assert!(!game.has_ended(), "{step:?} never came");
        game.fly(&mut pilots);
    }
    (game, pilots)
}

fn is_won(game: &Match, kind: Kind) -> bool {
    game.status(kind.seat()).phase == Phase::Over(Outcome::Won)
}

fn daily(day: u64) -> (Setup, String) {
    Setup::daily(&INFO, Date::EPOCH.plus_days(20_000 + day as i32))
}

#[test]
fn a_newcomer_finishes_the_lesson_with_either_camera() {
    for (camera, _) in Camera::ALL {
        check_lesson(&ENTRY, |setup| played_clumsily(setup, camera));
    }
}

#[test]
fn either_side_does_every_step_of_its_lesson_before_any_is_given_up() {
    for (kind, seed) in Kind::BOTH.into_iter().flat_map(|it| seeds(3).map(move |seed| (it, seed))) {
        let games = Camera::ALL.map(|(camera, _)| played_clumsily(lesson(kind, seed), camera));
        for game in games.iter().chain([&autopilot_plays(&ENTRY, lesson(kind, seed), Ticks::ZERO)])
        {
            let time = game.now().secs_left();
            assert!(is_won(game, kind) && (20..90).contains(&time), "{kind:?}, {seed}: {time} s");
        }
    }
}

#[test]
fn a_lesson_that_is_left_alone_ends_and_is_not_lost() {
    for kind in Kind::BOTH {
        assert!(is_won(&autopilot_plays(&ENTRY, lesson(kind, 0), Ticks::secs(3600)), kind));
    }
}

#[test]
fn a_pupil_who_has_strayed_is_told_the_key_that_leads_back() {
    let mut game = Burrow::start(&lesson(Kind::Mouse, 0)).unwrap();
    let told = |game: &Burrow| {
        let picture = Picture::of(game, &view_of(Kind::Mouse, "above"), STANDARD);
        picture.hud.instruction.unwrap().text
    };
    game.wait(Ticks::secs(4));
    assert!(told(&game).contains('→'), "{}", told(&game));
    game.press_as(Kind::Mouse, Button::Up);
    game.wait(Ticks::secs(10));
    assert!(told(&game).contains('↓'), "{}", told(&game));
}

#[test]
fn the_other_animal_waits_for_the_last_step() {
    for (kind, step) in [(Kind::Mouse, Task::Bomb), (Kind::Hunter, Task::Listen)] {
        let (mut game, mut pilots) = lesson_at(kind, step);
        pilots[kind as usize] = None;
        game.put(kind, game.body(kind).at);
        let place = game.body(kind.other()).place();
        (0..Ticks::secs(10).0).for_each(|_| drop(game.fly(&mut pilots)));
        assert_eq!((game.task(), game.body(kind.other()).place()), (Some(step), place));
    }
}

#[test]
fn the_hunter_never_catches_a_mouse_that_is_learning() {
    let (mut game, _) = lesson_at(Kind::Mouse, Task::Escape);
    game.put(Kind::Hunter, game.body(Kind::Mouse).at);
    game.wait(Ticks::secs(5));
    assert_eq!(game.common.ending, None);
    assert!(game.body(Kind::Hunter).is_roaring(game.common.now));
}

#[test]
fn a_hunter_that_is_learning_stops_at_the_cheese_and_later_hears_the_mouse() {
    let (mut game, _) = lesson_at(Kind::Hunter, Task::Run);
    let cheese = game.common.cheese[0];
    game.press_as(Kind::Hunter, Button::Right);
    game.wait(COUNTDOWN + Ticks::secs(6));
    assert_eq!((game.body(Kind::Hunter).at, game.task()), (cheese, Some(Task::Turn)));
    let (game, _) = lesson_at(Kind::Hunter, Task::Listen);
    let objective = game.guides[Kind::Hunter as usize].as_ref().unwrap().objective;
    assert_eq!(objective.unwrap().1, game.body(Kind::Mouse).at);
}

#[test]
fn a_mouse_that_has_wasted_its_bomb_is_given_another_and_must_drop_that() {
    let (mut game, mut pilots) = lesson_at(Kind::Mouse, Task::Follow);
    let mouse = game.animal(Kind::Mouse);
    (mouse.bombs, mouse.dropped_at) = (0, Some(Ticks::ZERO));
    while game.task() != Some(Task::Bomb) {
        assert!(!game.has_ended(), "the step was skipped");
        game.fly(&mut pilots);
    }
    game.press(Button::Action);
    assert_eq!(game.task(), None);
}

#[test]
fn the_tag_leads_round_the_fork_and_down_as_the_lesson_says() {
    let (game, _) = lesson_at(Kind::Mouse, Task::Turn);
    let route = &game.guides[Kind::Mouse as usize].as_ref().unwrap().route;
    let is_open: Vec<_> =
        route.moves().map(|(from, way, _)| game.earth.plot(from).opens(way)).collect();
    assert_eq!(is_open, [true; 8]);
    let (game, _) = lesson_at(Kind::Mouse, Task::Dive);
    let cue = game.guides[Kind::Mouse as usize].as_ref().unwrap().cue(game.player(Kind::Mouse));
    assert_eq!(cue.map(|cue| (cue.way, cue.after)), Some((Way::Lower, 0)));
}

#[test]
fn the_lesson_names_the_keys_of_the_players_camera_and_fits() {
    let key_names = Arc::new(["I", "L", "K", "J", "Enter", "U", "O"].map(String::from));
    let said = |kind, step, camera| {
        let view = View { key_names: key_names.clone(), ..view_of(kind, camera) };
        Picture::of(&lesson_at(kind, step).0, &view, SMALLEST).hud.instruction.unwrap().text
    };
    let turns = ["tunnel", "above"].map(|camera| said(Kind::Mouse, Task::Turn, camera));
    assert!(turns[0].contains("with I,") && turns[0].ends_with('L'), "{turns:?}");
    assert!(turns[1].contains("with L,") && turns[1].ends_with('K'), "{turns:?}");
    assert!(said(Kind::Hunter, Task::Dive, "above").ends_with('U'));
    for step in [Task::Dig, Task::Follow, Task::Bomb, Task::Escape] {
        assert!(said(Kind::Mouse, step, "tunnel").width() <= 50, "{step:?}");
    }
}

#[test]
fn each_medal_can_be_earned() {
    check_goals(&ENTRY, |setup| played_clumsily(setup, "tunnel"));
}

#[test]
fn no_loss_earns_a_medal_and_any_win_does() {
    assert_eq!(INFO.goals.len(), 2 * INFO.maps.len());
    for goal in INFO.goals {
        let (mut common, kind) =
            (Burrow::start(&goal.setup(&INFO)).unwrap().common, Kind::of(goal.seat));
        common.eaten = vec![Occurrence { spot: HOME, when: Ticks::ZERO }; common.preset.needed];
        for ending in [Ending::Escaped, Ending::TimeUp] {
            common.ending = Some((ending, COUNTDOWN + common.preset.clock));
            let has_bronze = results::score(&common, kind) >= goal.target(Medal::Bronze).0;
            assert_eq!(has_bronze, ending.winner() == kind, "{}", goal.name);
        }
    }
}

#[test]
fn the_autopilot_wins_each_days_challenge() {
    check_challenges(&ENTRY, 3);
}

#[test]
fn three_weeks_bring_every_earth_for_both_sides() {
    let mut abouts = BTreeSet::new();
    for (setup, about) in (0..21).map(daily) {
        let side = Burrow::start(&setup).unwrap().lone_person.unwrap();
        assert!(about.contains(side.name()), "{about}");
        abouts.insert(about);
    }
    assert_eq!(abouts.len(), 14);
}
