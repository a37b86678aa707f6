//! The controls, and how boats move and collide.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;
use tuicade_engine::Button::{Action, Down, Left, Right, Up};
use tuicade_engine::Input::{Press, Release, Repeat};
use tuicade_engine::testing::Play;
use tuicade_engine::{Button, Difficulty, Seat, Stream, Ticks};

use super::{Heat, ME, OPEN_WATER, sweep};
use crate::games::race::events::EventKind;
use crate::games::race::rules::{
    Condition, Helm, Model, Race, RaceStage, STEP, Steering, Throttle, turn_between,
};

const OTHER: Seat = Seat(1);

fn at_speed() -> Race {
    let mut race = Race::under_way();
    race.launch(ME, OPEN_WATER, Vec2::X);
    race
}

fn assert_heading(race: &Race, angle: f32) {
    let heading = race.boat(ME).heading;
    assert!(turn_between(heading, angle).abs() < 0.02, "{heading} is not {angle}");
}

#[test]
fn the_throttle_latches_and_the_brake_never_reverses() {
    let mut race = at_speed();
    race.me().velocity = Vec2::ZERO;
    race.wait(Ticks::secs(2));
    assert!(race.me().pace() > 0.85);

    let stopping = race.play_until(|_| Repeat(Down), |race| race.boat(ME).pace() < 0.05);
    assert!(stopping < Ticks::secs(1));
    for _ in 0..200 {
        race.give(Press(Down));
        assert!(race.me().velocity.x >= 0.0);
    }
}

#[test]
fn each_press_of_the_rudder_turns_one_step() {
    let mut race = at_speed();
    for button in [Right, Right, Right, Left] {
        race.give(Press(button));
    }
    race.wait(Ticks::secs(1));
    assert_heading(&race, 2.0 * STEP);
}

#[test]
fn repeats_keep_the_wanted_heading_one_step_ahead_at_most() {
    let mut race = at_speed();
    race.me().helm.throttle = Throttle::Half;
    for _ in 0..60 {
        race.give(Repeat(Left));
        let boat = race.me();
        assert!(turn_between(boat.helm.wanted(), boat.heading) < STEP + 0.001);
    }
    assert!(turn_between(race.me().heading, 0.0) > FRAC_PI_2);
}

#[test]
fn under_point_steering_a_tap_reaches_the_diagonal_and_a_hold_never_overshoots() {
    let mut race = at_speed();
    race.me().helm = Helm::new(Steering::Point, Vec2::X);
    race.give(Press(Down));
    race.wait(Ticks::millis(700));
    assert_heading(&race, FRAC_PI_4);
    race.keep_giving(Repeat(Down), Ticks(60));
    assert_heading(&race, FRAC_PI_2);
}

#[test]
fn under_point_steering_the_opposite_arrow_stops_the_boat_and_then_turns_it_round() {
    let mut race = at_speed();
    race.me().helm = Helm::new(Steering::Point, Vec2::X);
    race.play_until(|_| Repeat(Left), |race| race.boat(ME).is_stalled());
    assert_heading(&race, 0.0);
    let turning = race.play_until(|_| Repeat(Left), |race| race.boat(ME).velocity.x < -10.0);
    assert!(turning < Ticks::secs(2));
}

#[test]
fn a_boat_slides_wide_in_a_turn() {
    let mut race = at_speed();
    race.keep_giving(Repeat(Right), Ticks(30));
    let boat = race.me();
    assert!(boat.velocity.angle_to(boat.ahead) > 0.25);
}

#[test]
fn a_long_fast_turn_flips_any_boat_but_only_after_a_warning_that_can_be_heeded() {
    for &model in Model::VARIANTS {
        let mut race = Race::under_way();
        race.me().model = model;
        race.launch(ME, OPEN_WATER, Vec2::X);
        race.play_until(|_| Repeat(Right), |race| race.saw(EventKind::Tipping));

        let mut heedless = race.clone();
        let warning = heedless.play_until(|_| Repeat(Right), |race| race.saw(EventKind::Flip));
        assert!(warning > Ticks::millis(500), "{model:?} flips after {warning:?}");
        let lost = heedless.wait_until(|race| race.boat(ME).is_racing());
        assert!((Ticks::secs(2)..Ticks::secs(4)).contains(&lost));

        race.keep_giving(Repeat(Right), Ticks(27));
        race.give(Press(Down));
        for _ in 0..200 {
            race.give(Repeat(Right));
            assert_eq!(race.me().condition, Condition::Afloat, "{model:?}");
        }
    }
}

#[test]
fn land_slows_a_boat_and_bounces_it_back() {
    let mut race = Race::under_way();
    race.launch(ME, OPEN_WATER, Vec2::NEG_X);
    race.wait_until(|race| race.saw(EventKind::ShoreHit));
    assert!(race.me().velocity.x > 0.0 && race.me().pace() < 0.5);
}

#[test]
fn a_bump_slows_both_boats() {
    let mut race = at_speed();
    race.launch(OTHER, OPEN_WATER + Vec2::new(1.0, 12.0), Vec2::from_angle(-STEP));
    race.wait_until(|race| race.saw(EventKind::Bump));
    for boat in [race.boat(ME), race.boat(OTHER)] {
        assert!(boat.is_racing() && boat.pace() < 0.9);
    }
}

#[test]
fn a_hard_crash_blows_up_both_and_the_rammer_restarts_later() {
    let mut race = at_speed();
    race.boats[OTHER.index()].place = OPEN_WATER + Vec2::X * 20.0;
    race.wait_until(|race| race.saw(EventKind::Explosion));
    let scene = race.me().place;
    assert!(!race.boat(OTHER).is_racing());

    race.wait_until(|race| race.boat(OTHER).is_racing());
    assert!(race.wait_until(|race| race.boat(ME).is_racing()) > Ticks::secs(1));
    assert!(race.me().place.distance(scene) < 10.0);
    assert!(!race.boat(ME).is_solid(race.log.now + Ticks::secs(1)));
}

#[test]
fn a_boat_has_two_floats_and_one_halves_the_speed_of_the_boat_that_hits_it() {
    let mut race = at_speed();
    race.launch(OTHER, OPEN_WATER - Vec2::X * 45.0, Vec2::X);
    race.give(Press(Action));
    race.wait(Ticks::millis(500));
    race.give(Press(Action));
    assert_eq!(race.floats.len(), 1, "a held key's first repeat dropped the second");

    let mut before = 0.0;
    while !race.floats.is_empty() {
        before = race.boat(OTHER).pace();
        race.give(Press(Up));
    }
    assert!((race.boat(OTHER).pace() / before - 0.5).abs() < 0.01);
    race.give(Press(Down));
    race.give(Press(Down));
    race.boats[OTHER.index()].helm.throttle = Throttle::Stop;
    race.keep_giving(Press(Action), Ticks(100));
    assert_eq!((race.floats.len(), race.me().supplies.floats), (1, 0));
}

#[test]
fn a_float_holds_a_boat_back_for_a_while() {
    let mut race = at_speed();
    race.launch(OTHER, OPEN_WATER - Vec2::X * 45.0, Vec2::X);
    race.give(Press(Action));
    race.wait_until(|race| race.floats.is_empty());
    race.wait(Ticks::secs(1));
    assert!(race.boat(OTHER).pace() < 0.6);
    assert!(race.wait_until(|race| race.boat(OTHER).pace() > 0.7) < Ticks::secs(2));
}

#[test]
fn whatever_is_pressed_nothing_tunnels_or_runs_aground_and_the_race_ends() {
    for setup in sweep(Difficulty::Hard, 1) {
        let (mut heat, mut random) = (Heat::new(&setup), Stream::Layout(0).seeded(setup.seed));
        while heat.race.stage != RaceStage::Over {
            let before = heat.race.boats.clone();
            let button = *Button::VARIANTS.choose(&mut random).unwrap();
            heat.step(random.random_bool(0.2).then_some(Press(button)));
            for (boat, was) in heat.race.boats.iter().zip(before) {
                assert!(heat.race.course.water.depth(boat.place) > 0.0, "{setup:?}");
                assert!(boat.place.distance(was.place) < 2.0 * boat.hull().half.y, "{setup:?}");
                assert!((0.0..=1.0).contains(&boat.supplies.fuel));
            }
        }
    }
}

#[test]
fn under_classic_controls_the_throttle_is_open_only_while_its_key_is_down() {
    let mut race = at_speed();
    race.me().helm = Helm::new(Steering::Classic, Vec2::X);
    for input in [Press(Up), Press(Left), Release(Left), Press(Right), Press(Down), Release(Down)] {
        race.give(input);
    }
    race.wait(Ticks::secs(1));
    assert!(race.me().pace() > 0.9);
    race.give(Release(Up));
    let slowing = race.wait_until(|race| race.boat(ME).is_stalled());
    assert!((Ticks::secs(1)..Ticks::secs(3)).contains(&slowing));
}

#[test]
fn under_classic_controls_a_key_let_go_during_a_spill_is_not_taken_as_held() {
    let mut race = at_speed();
    race.me().helm = Helm::new(Steering::Classic, Vec2::X);
    race.give(Press(Up));
    let until = race.log.now + Ticks::secs(1);
    race.me().disable(Condition::Flipped { until });
    let mut holding = race.clone();
    race.give(Release(Up));
    for (race, throttle) in [(&mut race, Throttle::Coast), (&mut holding, Throttle::Full)] {
        race.wait_until(|race| race.saw(EventKind::Restart));
        assert_eq!(race.me().helm.throttle, throttle);
    }
}
