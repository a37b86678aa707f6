//! Taps and holds, as the keys of a real keyboard reach the rules.

use tuicade_engine::Button::{self, Down, Up};
use tuicade_engine::KeyAction::{self, Pressed, Released, Typed};
use tuicade_engine::{Controller, Ticks};

use crate::games::paddles::rules::{Paddle, STEP, TABLE};

const REACH: f32 = 4.5;

type Keystroke = (u32, Button, KeyAction);

/// How far a paddle has come from the top of the table, after each tick of two seconds.
fn travel(keys: impl IntoIterator<Item = Keystroke>) -> Vec<f32> {
    let keys: Vec<_> = keys.into_iter().collect();
    let (mut paddle, mut controller) = (Paddle::default(), Controller::default());
    (0..60).for_each(|_| paddle.step(tuicade_engine::Input::Repeat(Up), REACH));
    (0..60).for_each(|_| paddle.step(tuicade_engine::Input::Idle, REACH));
    let after = |tick| {
        for &(_, button, action) in keys.iter().filter(|key| key.0 == tick) {
            controller.handle_key(button, action);
        }
        paddle.step(controller.next_input(), REACH);
        paddle.y - REACH
    };
    (0..Ticks::secs(2).0).map(after).collect()
}

fn assert_near(travel: &[f32], expected: f32) {
    let end = travel[travel.len() - 1];
    assert!((end - expected).abs() < 0.01, "{end} is not {expected}");
}

/// Down, held until the tick `until` on a keyboard with this delay and period.
fn held(delay: u32, period: usize, until: u32) -> impl Iterator<Item = Keystroke> {
    [0].into_iter().chain((delay..until).step_by(period)).map(|tick| (tick, Down, Typed))
}

#[test]
fn a_tap_is_one_step_with_or_without_a_release_and_half_of_it_is_soon_made() {
    let typed = travel([(0, Down, Typed)]);
    assert_near(&typed, STEP);
    assert!(typed[Ticks::millis(200).0 as usize] > STEP / 2.0);
    assert!(travel([(0, Down, Pressed), (5, Down, Released)]) == typed);
}

#[test]
fn taps_add_up_and_a_tap_the_other_way_turns_back_at_once() {
    assert_near(&travel([0, 15, 30].map(|tick| (tick, Down, Typed))), 3.0 * STEP);
    let back = travel([(0, Down, Typed), (20, Down, Typed), (30, Up, Typed)]);
    assert_near(&back, back[29] - STEP);
}

#[test]
fn a_held_key_never_stalls_on_the_way_across_the_table() {
    let far_side = TABLE.y - 2.0 * REACH;
    for (delay, period) in [(15, 2), (30, 2), (30, 5), (30, 6), (36, 3)] {
        let travel = travel(held(delay, period, 120));
        assert_near(&travel, far_side);
        let stalls = travel.array_windows().filter(|[a, b]| b <= a && *a < far_side).count();
        assert_eq!(stalls, 0, "after {delay} ticks, every {period}");
    }
}

#[test]
fn a_paddle_stops_soon_after_the_repeats_do_and_at_once_on_a_release() {
    for period in [2, 5] {
        let travel = travel(held(30, period, 51));
        assert!(travel[50] > 2.0 * STEP && travel[119] - travel[50] < 0.6 * STEP, "{travel:?}");
    }
    let released = travel([(0, Down, Pressed), (30, Down, Released)]);
    assert!(released[29] > 2.0 * STEP);
    assert_near(&released, released[29]);
}
