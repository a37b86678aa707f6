use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::Button::{self, Down, Left, Right, Up};

use super::*;
use crate::games::pyramid::camera::SWING;
use crate::games::pyramid::rules::hero::HOP;

/// The hero has just rounded the great pyramid's front right corner, and the camera has stayed.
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
fn a_held_key_never_meets_a_swing_however_late_its_repeats_begin() {
    for silence in [250, 500, 700] {
        let mut rig = at_the_corner();
        (0..2).for_each(|_| tap(&mut rig, Up, Ticks::millis(300)));
        tap(&mut rig, Up, Ticks::millis(silence));
        repeat(&mut rig, Up, Ticks::secs(4));
        let ending = (rig.level.hero.block, rig.heard(EventKind::Swing));
        assert_eq!(ending, (at(12, 0), 0), "after {silence} ms");
    }
}

#[test]
fn steady_taps_go_straight_on_and_the_camera_keeps_still() {
    for gap in (220..1800).step_by(50) {
        let mut rig = at_the_corner();
        (0..9).for_each(|_| tap(&mut rig, Up, Ticks::millis(gap)));
        let ending = (rig.level.hero.block, rig.heard(EventKind::Swing));
        assert_eq!(ending, (at(12, 2), 0), "every {gap} ms");
    }
}

#[test]
fn at_any_pace_a_hop_lands_the_way_that_its_arrow_points_on_the_screen() {
    let (mut rig, mut random) = (at_the_corner(), Stream::Rules.seeded(1));
    let mut undone = 0;
    for _ in 0..400 {
        let (arrow, from) = (*Direction::ALL.choose(&mut random).unwrap(), rig.level.hero.block);
        undone += u32::from(rig.level.camera.is_swinging());
        tap(&mut rig, arrow.into(), HOP);
        let (hop, right) = ((rig.level.hero.block - from).as_vec2(), rig.level.camera.right());
        let on_screen = Vec2::new(right.dot(hop), right.perp_dot(hop));
        assert!(hop == Vec2::ZERO || on_screen.abs_diff_eq(arrow.offset().as_vec2(), 0.01));
        rig.wait(Ticks(random.random_range(1..130)));
    }
    assert!(undone > 0 && rig.heard(EventKind::Swing) as u32 > undone && rig.halt.is_none());
}

/// The hero has gone well round the corner, and the camera has just begun to follow.
fn swinging() -> Rig {
    let mut rig = at_the_corner();
    (0..3).for_each(|_| tap(&mut rig, Up, Ticks::millis(300)));
    rig.until(|rig| rig.level.camera.is_swinging());
    rig
}

#[test]
fn an_arrow_pressed_during_a_swing_turns_the_camera_back() {
    let mut rig = swinging();
    rig.wait(SWING - Ticks::ONE);
    tap(&mut rig, Up, HOP);
    assert_eq!((rig.level.hero.block, rig.level.camera.right()), (at(12, 7), Vec2::X));
}

#[test]
fn after_a_swing_keys_and_ears_follow_the_screen() {
    let mut rig = swinging();
    rig.wait(SWING);
    tap(&mut rig, Up, HOP);
    assert_eq!(rig.level.hero.block, at(11, 8));
    assert!(rig.level.camera.right().abs_diff_eq(Vec2::NEG_Y, 0.01));
}

#[test]
fn the_camera_waits_while_an_enemy_is_after_the_hero() {
    let mut rig = at_the_corner();
    (0..3).for_each(|_| tap(&mut rig, Up, Ticks::millis(300)));
    rig.post(at(12, 0), Direction::Down);
    rig.until(|rig| rig.halt.is_some());
    assert_eq!(rig.heard(EventKind::Swing), 0);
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
fn the_camera_swings_for_a_hero_behind_a_wall_but_not_behind_a_step() {
    for (picture, swings) in [("11111\n11111\n12321\n11111", 1), ("11111\n11111\n12221\n11111", 0)]
    {
        let mut rig = Rig::new(picture, at(3, 1));
        tap(&mut rig, Left, Ticks::secs(2));
        assert_eq!(rig.heard(EventKind::Swing), swings, "{picture}");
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
