//! Digging, walking and steering with nothing but presses.

use tuicade_engine::Button::{Down, Left, Lower, Raise, Right};
use tuicade_engine::testing::Play;
use tuicade_engine::{Input, Ticks};

use super::{EAST, HOME, SOUTH, from_home, heard_by, plain_soil};
use crate::games::burrow::EventKind;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Ground, Spot, Way};

const BELOW: Spot = Way::Lower.offset();

#[test]
fn one_press_digs_until_rock() {
    let mut game = plain_soil();
    game.earth.change(from_home(4, 0), |plot| plot.ground = Ground::Rock);
    game.press_as(Mouse, Right);
    let events = game.wait(Ticks::secs(5));
    assert_eq!(game.body(Mouse).at, from_home(3, 0));
    assert_eq!(heard_by(Mouse, EventKind::Clink, &events), 1);
    let plot = game.earth.plot(from_home(2, 0));
    assert_eq!((plot.ground, plot.heading, plot.exits().count()), (Ground::Run, EAST, 2));
    assert_eq!(
        game.give_to(Mouse.seat(), Input::Repeat(Right)),
        [],
        "a held key must not hammer on it"
    );
}

#[test]
fn the_hunter_is_slow_in_soil_quicker_in_a_run_and_quickest_in_a_tunnel() {
    let time_through = |ground: Option<Ground>| {
        let (mut game, start) = (plain_soil(), from_home(0, 10));
        ground.inspect(|&ground| game.tunnel(start, &[EAST; 5], ground));
        game.put(Hunter, start);
        game.press_as(Hunter, Right);
        let time = game.wait_to_reach(Hunter, from_home(5, 10));
        assert_eq!(game.earth.ground(from_home(3, 10)), Ground::Tunnel);
        time
    };
    let [soil, run, tunnel] = [None, Some(Ground::Run), Some(Ground::Tunnel)].map(time_through);
    assert!(soil > run && run > tunnel, "{soil:?} {run:?} {tunnel:?}");
}

#[test]
fn hunger_makes_the_hunter_dig_ever_faster() {
    let digging_time = |kind, seconds| {
        let mut game = plain_soil();
        game.common.now += Ticks::secs(seconds);
        let goal = game.body(kind).at - 5 * Spot::X;
        game.press_as(kind, Left);
        game.wait_to_reach(kind, goal)
    };
    let [first, second, third] = [0, 100, 200].map(|seconds| digging_time(Hunter, seconds));
    assert!(first > second && second > third);
    assert_eq!(digging_time(Mouse, 0), digging_time(Mouse, 200));
}

#[test]
fn a_key_pressed_in_a_chamber_digs_on_through_its_wall_but_a_walker_coming_in_stops() {
    for (start, end) in [(4, 8), (0, 5)] {
        let mut game = plain_soil();
        game.tunnel(HOME, &[EAST; 3], Ground::Tunnel);
        game.earth.change(from_home(9, 0), |plot| plot.ground = Ground::Rock);
        game.put(Mouse, from_home(start, 0));
        (3..=5).for_each(|x| game.earth.vault(from_home(x, 0)));
        game.press(Right);
        game.wait(Ticks::secs(5));
        assert_eq!(game.body(Mouse).at, from_home(end, 0));
    }
}

#[test]
fn a_walker_follows_bends_and_stops_at_the_end() {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST, EAST, SOUTH, SOUTH, EAST], Ground::Tunnel);
    game.press_as(Mouse, Right);
    let events = game.wait(Ticks::secs(4));
    assert_eq!(game.body(Mouse).at, from_home(3, 2));
    assert_eq!(heard_by(Mouse, EventKind::Dig, &events), 0);
}

#[test]
fn a_turn_pressed_a_little_late_is_taken_at_the_plot_just_left() {
    for (lateness, column) in [(Ticks::millis(150), 1), (Ticks::millis(400), 2)] {
        let mut game = plain_soil();
        game.press_as(Mouse, Right);
        game.wait_to_reach(Mouse, from_home(1, 0));
        game.wait(lateness);
        game.press_as(Mouse, Down);
        game.wait_to_reach(Mouse, from_home(column, 2));
    }
}

#[test]
fn a_turn_pressed_a_plot_early_waits_for_the_side_tunnel_unless_it_is_pressed_twice() {
    for (presses, column) in [(1, 3), (2, 2)] {
        let mut game = plain_soil();
        game.tunnel(HOME, &[EAST; 6], Ground::Tunnel);
        game.tunnel(from_home(3, 0), &[SOUTH; 2], Ground::Tunnel);
        game.press(Right);
        game.wait_to_reach(Mouse, from_home(1, 0));
        game.wait(Ticks::millis(200));
        (0..presses).for_each(|_| drop(game.press(Down)));
        game.wait_until(|game| game.body(Mouse).at.y == HOME.y + 2);
        assert_eq!(game.body(Mouse).at, from_home(column, 2));
    }
}

#[test]
fn the_mouse_stops_short_of_a_hunter_ahead() {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST; 9], Ground::Tunnel);
    game.put(Hunter, from_home(9, 0));
    game.press(Right);
    game.wait(Ticks::secs(5));
    assert_eq!((game.body(Mouse).at, game.common.ending), (from_home(6, 0), None));
}

#[test]
fn the_opposite_key_turns_back_at_once_and_leaves_the_plot_undug() {
    let mut game = plain_soil();
    game.press_as(Mouse, Right);
    game.wait(Ticks::millis(500));
    let furthest = game.body(Mouse).place().x;
    game.press_as(Mouse, Left);
    assert!(game.body(Mouse).place().x < furthest);
    game.wait(Ticks::secs(2));
    assert_eq!((game.body(Mouse).at, game.earth.ground(from_home(1, 0))), (HOME, Ground::Soil));
}

#[test]
fn a_held_key_digs_through_one_stratum_only() {
    let mut game = plain_soil();
    game.press_as(Mouse, Lower);
    game.wait(Ticks::millis(500));
    game.press_as(Mouse, Lower);
    (0..300).for_each(|_| drop(game.give_to(Mouse.seat(), Input::Repeat(Lower))));
    assert_eq!(game.body(Mouse).at, HOME + BELOW);
}

#[test]
fn nobody_digs_out_of_the_top() {
    let mut game = plain_soil();
    assert_eq!(heard_by(Mouse, EventKind::Clink, &game.press_as(Mouse, Raise)), 1);
    assert_eq!(game.body(Mouse).stride, None);
}

#[test]
fn digging_over_a_tunnel_drops_you_in_and_leaves_a_shaft() {
    let mut game = plain_soil();
    game.tunnel(from_home(2, -1) + BELOW, &[SOUTH; 2], Ground::Tunnel);
    game.press_as(Mouse, Right);
    assert_eq!(game.player(Mouse).chart.ground(from_home(2, 0)), Ground::Crust, "no warning");
    let events = game.wait(Ticks::secs(3));
    assert_eq!(game.body(Mouse).at, from_home(2, 0) + BELOW);
    assert_eq!(heard_by(Mouse, EventKind::Fall, &events), 1);
    assert_eq!(heard_by(Mouse, EventKind::Step, &game.press_as(Mouse, Raise)), 1);
    game.wait_to_reach(Mouse, from_home(2, 0));
}
