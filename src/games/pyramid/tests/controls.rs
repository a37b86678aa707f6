use glam::Vec2;
use tuicade_engine::Button::{self, Down, Left, Right, Up};

use super::*;
use crate::games::pyramid::camera::SWING;
use crate::games::pyramid::rules::hero::HOP;

/// The hero has just rounded the great pyramid's front right corner, two hops short of a swing.
fn at_the_corner() -> Rig {
    let mut rig = Rig::new(picture("great"), at(12, 12));
    rig.hop(Direction::Up);
    assert_eq!(rig.level.camera.way_of(Direction::Up), Direction::Up);
    rig
}

fn tap(rig: &mut Rig, button: Button, then: Ticks) {
    rig.feed(Input::Press(button));
    rig.wait(then - Ticks::ONE);
}

fn repeat(rig: &mut Rig, button: Button, time: Ticks) {
    for _ in 0..time.0 / 2 {
        rig.feed(Input::Repeat(button));
        rig.feed(Input::Idle);
    }
}

#[test]
fn up_climbs_the_stairs_on_all_four_faces() {
    for foot in [at(6, 12), at(12, 6), at(6, 0), at(0, 6)] {
        let mut rig = Rig::new(picture("great"), foot);
        tap(&mut rig, Up, Ticks::secs(1));
        assert_eq!(rig.level.terrain().height(rig.level.hero.block), 2, "from {foot}");
    }
}

#[test]
fn a_key_pressed_during_a_hop_is_kept_for_the_landing_but_a_repeat_is_not() {
    for (input, end) in [(Input::Press(Left), at(2, 4)), (Input::Repeat(Left), at(3, 4))] {
        let mut rig = Rig::new(PLAIN, at(3, 3));
        tap(&mut rig, Down, Ticks(3));
        rig.feed(input);
        rig.wait(Ticks::secs(1));
        assert_eq!(rig.level.hero.block, end);
    }
}

#[test]
fn two_keys_that_arrive_together_both_count() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    tap(&mut rig, Up, Ticks::ONE);
    tap(&mut rig, Left, Ticks::secs(1));
    assert_eq!(rig.level.hero.block, at(2, 2));
}

#[test]
fn a_hop_begins_on_the_tick_of_its_key_whichever_way_the_hero_faces() {
    for key in [Up, Right, Down, Left] {
        let mut rig = Rig::new(PLAIN, at(3, 3));
        rig.feed(Input::Press(key));
        assert_eq!(rig.heard(EventKind::Hop), 1, "{key:?}");
        let hero = &rig.level.hero;
        assert_eq!(hero.pose(rig.level.now) != hero.facing, key == Up, "{key:?}");
    }
}

#[test]
fn the_hero_turns_on_the_spot_without_hopping() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    tap(&mut rig, Button::Raise, HOP);
    assert_eq!((rig.level.hero.facing, rig.level.hero.block), (Direction::Left, at(3, 3)));
    tap(&mut rig, Button::Lower, HOP);
    assert_eq!(rig.level.hero.facing, Direction::Down);
}

#[test]
fn a_held_key_keeps_its_way_through_a_swing_however_late_its_repeats_begin() {
    for silence in [250, 500, 660] {
        let mut rig = at_the_corner();
        tap(&mut rig, Up, Ticks::secs(1));
        tap(&mut rig, Up, Ticks::millis(silence));
        assert_eq!(rig.heard(EventKind::Swing), 1);
        tap(&mut rig, Up, Ticks(2));
        repeat(&mut rig, Up, Ticks::secs(4));
        assert_eq!(rig.level.hero.block, at(12, 0), "after {silence} ms");
    }
}

#[test]
fn a_brisk_run_of_taps_keeps_its_way_through_a_swing() {
    let mut rig = at_the_corner();
    (0..9).for_each(|_| tap(&mut rig, Up, Ticks::millis(280)));
    assert_eq!((rig.level.hero.block, rig.heard(EventKind::Swing)), (at(12, 2), 1));
}

#[test]
fn a_key_pressed_during_a_swing_means_what_it_did_before() {
    let mut rig = at_the_corner();
    tap(&mut rig, Up, Ticks::secs(1));
    rig.feed(Input::Press(Up));
    rig.until(|rig| rig.level.camera.is_swinging());
    rig.wait(SWING - Ticks(2));
    tap(&mut rig, Left, Ticks::secs(1));
    assert_eq!(rig.level.hero.block, at(11, 9));
}

#[test]
fn after_a_swing_keys_and_ears_follow_the_screen() {
    let mut rig = at_the_corner();
    (0..2).for_each(|_| tap(&mut rig, Up, Ticks::secs(1)));
    tap(&mut rig, Right, Ticks::secs(1));
    assert_eq!(rig.level.hero.block, at(12, 8));
    tap(&mut rig, Up, Ticks::secs(1));
    assert_eq!(rig.level.hero.block, at(11, 8));
    assert!(rig.level.camera.right().dot(Vec2::NEG_Y) > 0.9);
}

#[test]
fn the_camera_holds_still_around_the_summit() {
    let mut rig = Rig::new(picture("great"), at(6, 7));
    for key in [Right, Up, Left, Left, Down, Right] {
        tap(&mut rig, key, Ticks::secs(1));
    }
    assert_eq!((rig.level.hero.block, rig.heard(EventKind::Swing)), (at(6, 7), 0));
}

#[test]
fn the_camera_swings_for_a_hero_who_stays_behind_a_block_but_not_for_one_who_hops_on() {
    for (hops, swings) in [(1, 1), (2, 0)] {
        let mut rig = Rig::new("11111\n11111\n11211\n11111", at(3, 1));
        (0..hops).for_each(|_| rig.hop(Direction::Left));
        rig.wait(Ticks::secs(1));
        assert_eq!(rig.heard(EventKind::Swing), swings, "after {hops} hops");
    }
}

#[test]
fn edges_and_walls_stop_a_hop() {
    let mut rig = Rig::new("13\n12", at(0, 0));
    for way in [Direction::Up, Direction::Left, Direction::Right] {
        rig.hop(way);
    }
    assert_eq!((rig.level.hero.block, rig.heard(EventKind::Bump)), (at(0, 0), 3));
}
