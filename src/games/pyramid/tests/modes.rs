//! The lesson, the medals and the daily challenge.

use std::collections::BTreeSet;

use tuicade_engine::testing::{
    Picture, Play, SMALLEST, check_challenges, check_goals, check_lesson, seeds,
};
use tuicade_engine::{Date, Game, Medal, Mode, Outcome, Seat, View};
use unicode_width::UnicodeWidthStr;

use super::balance::played_clumsily;
use super::*;
use crate::games::pyramid::rules::hero::Hero;
use crate::games::pyramid::rules::rock::Rock;
use crate::games::pyramid::rules::tutor::Task;
use crate::games::pyramid::rules::{LIVES, points};
use crate::games::pyramid::{ENTRY, Pyramid};

fn lesson() -> Setup {
    Setup { mode: Mode::Lesson, ..Setup::new(&INFO) }
}

fn task(game: &Pyramid) -> Option<Task> {
    game.lesson.as_ref()?.task()
}

/// The lesson, as the autopilot leaves it at the start of a task.
fn lesson_at(wanted: Task) -> Pyramid {
    let mut game = Pyramid::start(&lesson()).unwrap();
    game.autopilot_until(&lesson(), |game| task(game) == Some(wanted));
    game
}

fn daily(day: u64) -> (Setup, String) {
    Setup::daily(&INFO, Date::EPOCH.plus_days(20_000 + day as i32))
}

#[test]
fn a_newcomer_finishes_the_lesson() {
    check_lesson(&ENTRY, played_clumsily);
}

#[test]
fn each_step_of_the_lesson_is_passed_by_doing_it() {
    for seed in seeds(12) {
        let setup = Setup { seed, ..lesson() };
        assert!(played_clumsily(setup.clone()).now() < Ticks::secs(90), "seed {seed}");
        let mut game = Pyramid::start(&setup).unwrap();
        game.autopilot_until(&setup, |_| false);
        let level = &game.level;
        assert!(game.campaign.now() < Ticks::secs(60), "seed {seed} gave a step up");
        assert_eq!(level.charms.iter().filter_map(|charm| charm.set_off).count(), 2, "seed {seed}");
        assert_eq!(level.blocks.unlit(), 0, "seed {seed}");
        assert_eq!(game.results(Seat::FIRST).verdict, "Every block is alight.");
    }
}

#[test]
fn a_learner_who_is_caught_loses_no_life_and_must_dodge_again() {
    let mut game = lesson_at(Task::Dodge);
    for _ in 0..=LIVES {
        game.wait_for(EventKind::Respawn);
        assert_eq!((game.campaign.lives(), task(&game)), (LIVES, Some(Task::Dodge)));
    }
}

#[test]
fn a_learner_who_wastes_the_rock_is_led_to_another() {
    let mut game = lesson_at(Task::Throw);
    game.level.rocks[0] = Rock::Broken(at(0, 0), Timer::new(game.level.now, Ticks(2)));
    game.wait(Ticks::secs(1));
    assert_eq!((task(&game), game.level.enemies.len()), (Some(Task::Throw), 0));
    assert_eq!(game.level.destination.map(Rock::Lying), Some(game.level.rocks[0]));
}

#[test]
fn a_learner_who_is_out_of_line_is_led_to_a_block_to_throw_from() {
    let mut game = lesson_at(Task::Throw);
    game.level.hero = Hero::new(at(1, 4), Direction::Up, Timer::default());
    game.level.enemies =
        vec![Enemy::resting(at(4, 0), Direction::Up, Timer::new(Ticks::ZERO, FOREVER))];
    game.wait(Ticks::ONE);
    assert_eq!(game.level.target(), None);
    game.level.hero.block = game.level.destination.unwrap();
    assert!(game.level.target().is_some());
}

#[test]
fn a_slow_learner_finds_the_ice_unmelted_and_the_clock_full() {
    let mut game = lesson_at(Task::Smash);
    game.level.hero = Hero::new(game.level.charms[1].block, Direction::Up, Timer::default());
    game.wait(Ticks::secs(30));
    let level = &game.level;
    assert!(task(&game) == Some(Task::Smash) && level.enemies[0].is_frozen());
    assert_eq!(level.deadline.left(level.now), level.plan.time_limit());
}

#[test]
fn a_lesson_that_is_left_alone_ends_and_is_not_lost() {
    let mut game = Pyramid::start(&lesson()).unwrap();
    game.wait_until(Play::has_ended);
    assert_eq!((game.campaign.outcome(), game.level.score), (Some(Outcome::Won), 0));
    assert_eq!(game.results(Seat::FIRST).verdict, "Not every step was done in time.");
}

#[test]
fn a_bomb_that_the_learner_ignored_does_not_hold_up_the_next_task() {
    let mut game = lesson_at(Task::Bomb);
    game.wait_until(|game| task(game) == Some(Task::Freeze));
    let began = game.campaign.now();
    assert_eq!(game.level.unused_charms().count(), 1);
    game.autopilot_until(&lesson(), |game| task(game) == Some(Task::Smash));
    assert!(game.campaign.now() - began < Ticks::secs(20));
}

#[test]
fn the_lesson_names_the_players_own_keys_and_fits() {
    let key_names = Arc::new(["I", "L", "K", "J", "Enter", "U", "O"].map(String::from));
    let view = View { key_names, ..View::of(Seat::FIRST) };
    let (mut game, mut said) = (lesson_at(Task::Hop), BTreeSet::new());
    while !game.has_ended() {
        let next = game.campaign.now() + Ticks::millis(500);
        game.autopilot_until(&lesson(), |game| game.campaign.now() >= next);
        said.extend(Picture::of(&game, &view, SMALLEST).hud.instruction.map(|it| it.text));
    }
    assert!(said.iter().all(|text| text.width() <= 50), "{said:?}");
    assert!(["J I K L", "Enter"].iter().all(|keys| said.iter().any(|it| it.contains(keys))));
}

#[test]
fn each_medal_can_be_earned() {
    check_goals(&ENTRY, played_clumsily);
}

#[test]
fn each_designed_level_has_medals_and_any_clear_earns_bronze() {
    assert_eq!(INFO.goals.len(), MAPS.len());
    for (goal, file) in INFO.goals.iter().zip(&MAPS) {
        assert_eq!((goal.name, goal.title), (file.name(), file.title().as_str()));
        let level = Pyramid::start(&goal.setup(&INFO)).unwrap().level;
        assert_eq!(level.board.title, goal.title);
        let least = points::CLEAR + points::VISIT * level.blocks.unlit() as u32;
        assert!(goal.target(Medal::Bronze).0 <= least, "{}", goal.name);
    }
}

#[test]
fn the_autopilot_wins_each_days_challenge() {
    check_challenges(&ENTRY, 5);
}

#[test]
fn each_day_has_a_pyramid_of_its_own_and_the_one_twist_that_it_names() {
    let mut shapes = BTreeSet::new();
    let mut yesterday = None;
    for (setup, about) in (0..40).map(daily) {
        let Level { plan, board, .. } = Pyramid::start(&setup).unwrap().level;
        let twists: Vec<_> = plan.twists().collect();
        assert!(twists.len() == 1 && about.ends_with(twists[0].name()), "{about}");
        assert!(about.contains(&format!("{} blocks", board.terrain.blocks.len())), "{about}");
        assert_eq!(plan.new_twist, Some(twists[0]), "it is explained");
        assert_ne!(yesterday.replace(twists[0]), Some(twists[0]));
        shapes.insert(setup.map.unwrap().text().split_once("---").unwrap().1.to_owned());
    }
    assert!(shapes.len() >= 38);
}
