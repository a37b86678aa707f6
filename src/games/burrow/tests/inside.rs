//! The view from inside the tunnel, and how it reads the keys.

use tuicade_engine::Button::{Down, Left, Lower, Right, Up};
use tuicade_engine::draw::Role;
use tuicade_engine::testing::{Picture, Play, STANDARD};
use tuicade_engine::{Button, Direction, Game, Input, Ticks, View};

use super::{EAST, HOME, SOUTH, from_home, plain_soil, view_of};
use crate::games::burrow::rules::Burrow;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Bomb, Ground, Spot};

/// Long enough for the camera to settle, and for a held key's first repeat to be past.
const A_WHILE: Ticks = Ticks::millis(800);

fn press_inside(game: &mut Burrow, button: Button) {
    game.give(game.interpret(Mouse.seat(), "tunnel", Input::Press(button)));
}

fn roles(game: &Burrow, view: &View) -> Vec<Role> {
    let picture = Picture::of(game, view, STANDARD);
    // Clear of the radar.
    picture.pixels().filter(|(place, _)| place.x < 50).map(|(_, role)| role).collect()
}

fn inside() -> View {
    view_of(Mouse, "tunnel")
}

/// The pixels that stand for any of these letters in ASCII.
fn area(game: &Burrow, view: &View, letters: &str) -> usize {
    roles(game, view).iter().filter(|role| letters.contains(char::from(role.ascii))).count()
}

/// The mouse is at home and faces east, in a tunnel that runs six plots each way.
fn in_a_tunnel() -> Burrow {
    let mut game = plain_soil();
    game.tunnel(from_home(-6, 0), &[EAST; 12], Ground::Tunnel);
    game.wait(A_WHILE);
    game
}

fn with_hunter_at(spot: Spot) -> Burrow {
    let mut game = in_a_tunnel();
    game.put(Hunter, spot);
    game.animal(Hunter).body.facing =
        if spot.x > HOME.x { Direction::Left } else { Direction::Right };
    game.wait(A_WHILE * 2);
    game
}

#[test]
fn left_and_right_turn_up_goes_on_and_down_turns_back() {
    let mut game = plain_soil();
    let turns = [Up, Right, Right, Left, Down].map(|button| {
        press_inside(&mut game, button);
        // It has dug on to the next plot, and turned there.
        game.wait(Ticks::millis(700));
        let facing = game.body(Mouse).facing;
        game.wait(A_WHILE);
        facing
    });
    assert_eq!(turns.map(Button::from), [Right, Down, Left, Down, Up]);
    assert_eq!(game.interpret(Mouse.seat(), "tunnel", Input::Press(Lower)), Input::Press(Lower));
    assert_eq!(game.interpret(Mouse.seat(), "above", Input::Press(Left)), Input::Press(Left));
}

#[test]
fn a_held_key_turns_once() {
    for (button, facing) in [(Left, Direction::Up), (Down, Direction::Left)] {
        let mut game = in_a_tunnel();
        press_inside(&mut game, button);
        game.wait(Ticks::millis(500));
        press_inside(&mut game, button);
        for _ in 0..60 {
            game.give(game.interpret(Mouse.seat(), "tunnel", Input::Repeat(button)));
        }
        assert_eq!(game.body(Mouse).facing, facing);
    }
}

#[test]
fn a_turn_pressed_late_for_a_bend_is_not_a_second_turn() {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST, EAST, SOUTH, SOUTH, SOUTH], Ground::Tunnel);
    press_inside(&mut game, Up);
    game.wait_to_reach(Mouse, from_home(2, 0));
    game.wait(Ticks::millis(250));
    press_inside(&mut game, Right);
    game.wait(Ticks::secs(3));
    assert_eq!(game.body(Mouse).at, from_home(2, 3));
}

#[test]
fn the_hunter_shows_as_eyes_in_the_dark_and_grows_as_it_comes() {
    let [far, middling, near] = [6, 3, 1].map(|x| with_hunter_at(from_home(x, 0)));
    assert!(area(&far, &inside(), "@") >= 2 && area(&far, &inside(), "B") == 0);
    let faces = [&middling, &near].map(|game| area(game, &inside(), "B"));
    assert!(0 < faces[0] && 2 * faces[0] < faces[1], "{faces:?}");
}

#[test]
fn walls_hide_what_is_behind_them_but_a_tag_points_to_the_hunter() {
    let mut game = in_a_tunnel();
    game.tunnel(from_home(0, 1), &[EAST; 3], Ground::Tunnel);
    game.common.cheese[0] = from_home(3, 1);
    game.earth.change(from_home(1, 1), |plot| plot.bomb = Some(Bomb::Loose));
    game.put(Hunter, from_home(2, 1));
    game.wait(A_WHILE * 2);
    assert_eq!(area(&game, &inside(), "@Bb"), 0);
    assert!(area(&game, &view_of(Mouse, "above"), "B") > 0);
    assert!(Picture::of(&game, &inside(), STANDARD).text().contains("HUNTER ↗"));
}

#[test]
fn a_hunter_behind_shows_in_the_mirror_and_larger_with_a_look_back() {
    let game = with_hunter_at(from_home(-2, 0));
    let faces = [false, true].map(|looks_back| area(&game, &View { looks_back, ..inside() }, "B"));
    assert!(0 < faces[0] && faces[0] < faces[1], "{faces:?}");
}

#[test]
fn a_side_tunnel_is_marked_on_its_own_side() {
    let mut game = in_a_tunnel();
    assert_eq!(area(&game, &inside(), "$"), 0);
    game.tunnel(from_home(2, 0), &[SOUTH], Ground::Tunnel);
    game.wait(A_WHILE);
    let picture = Picture::of(&game, &inside(), STANDARD);
    let moss: Vec<_> = picture.pixels().filter(|(_, role)| role.ascii == b'$').collect();
    assert!(!moss.is_empty() && moss.iter().all(|(place, _)| place.x > 27));
}

#[test]
fn a_turn_sweeps_round_unless_motion_is_reduced() {
    let pictures = |reduced_motion| {
        let mut game = in_a_tunnel();
        // Turned without moving, so that only the camera changes the picture.
        game.animal(Mouse).body.facing = Direction::Left;
        game.guides = [None, None];
        let view = View { reduced_motion, ..inside() };
        let mut pictures: Vec<_> =
            (0..A_WHILE.0).map(|_| (game.wait(Ticks::ONE), roles(&game, &view)).1).collect();
        pictures.dedup();
        pictures.len()
    };
    // Each picture of a swing costs about 3 kB, so there must not be one for every frame.
    assert!((5..=9).contains(&pictures(false)) && pictures(true) <= 2);
}

#[test]
fn the_face_crumbles_unless_motion_is_reduced() {
    let flying = |reduced_motion| {
        let mut game = plain_soil();
        game.press(Right);
        game.wait(Ticks::secs(1));
        let view = View { reduced_motion, ..inside() };
        let before = roles(&game, &view);
        // The clock moves on, but the mouse does not.
        game.common.now += Ticks(8);
        before != roles(&game, &view)
    };
    assert_eq!([false, true].map(flying), [true, false]);
}

#[test]
fn sounds_come_from_the_side_that_they_show_on() {
    let mut game = plain_soil();
    game.press(Down);
    assert_eq!(game.screen_right(Mouse.seat(), "tunnel"), Some(glam::Vec2::NEG_X));
    assert_eq!(game.screen_right(Mouse.seat(), "above"), None);
}
