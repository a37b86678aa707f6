//! Cheese, bombs, hearing, the portal and the clock.

use glam::IVec2;
use tuicade_engine::Button::{Action, Down, Left, Raise, Right};
use tuicade_engine::checksum::Checksum;
use tuicade_engine::testing::Play;
use tuicade_engine::{Game, Input, Outcome, Phase, Ticks};

use super::{EAST, HOME, SOUTH, from_home, heard_by, plain_soil};
use crate::games::burrow::EventKind;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Bomb, Earth, Ground, Spot, Way, paces};
use crate::games::burrow::rules::ending::{Ending, Plight};
use crate::games::burrow::rules::player::Sign;
use crate::games::burrow::rules::senses::ROAR;
use crate::games::burrow::rules::{Burrow, MEAL};

fn ending(game: &Burrow) -> Option<Ending> {
    game.common.ending.map(|(ending, _)| ending)
}

/// Feeds the mouse where it stands, and says where the portal then is.
fn feed(game: &mut Burrow, pieces: usize) -> Option<Spot> {
    for piece in 0..pieces {
        game.common.cheese[piece] = game.body(Mouse).at;
        game.wait(MEAL);
    }
    game.common.portal.map(|portal| portal.spot)
}

#[test]
fn the_mouse_stops_to_eat_under_a_held_key_and_the_hunter_learns_where() {
    let mut game = plain_soil();
    game.common.cheese[0] = from_home(1, 0);
    game.press_as(Mouse, Right);
    while game.common.eaten.is_empty() {
        assert!(game.body(Mouse).at.x <= HOME.x + 1);
        game.give_to(Mouse.seat(), Input::Repeat(Right));
    }
    assert_eq!(game.common.cheese.len(), 9);
    let clue = game.player(Hunter).clue.unwrap();
    assert_eq!((clue.sign, clue.spot), (Sign::Cheese, from_home(1, 0)));
}

#[test]
fn a_meal_that_is_left_does_not_count() {
    let mut game = plain_soil();
    game.common.cheese[0] = HOME;
    game.wait(MEAL - Ticks::ONE);
    game.press_as(Mouse, Down);
    game.wait(MEAL);
    assert_eq!(game.common.cheese.len(), 10);
}

#[test]
fn the_fifth_piece_opens_the_portal_and_reaching_it_wins() {
    let mut game = plain_soil();
    assert_eq!(feed(&mut game, 4), None);
    let portal = feed(&mut game, 1).unwrap();
    assert!(paces(portal, HOME) > 30);
    game.put(Mouse, portal - Spot::X);
    game.press_as(Mouse, Right);
    game.wait(Ticks::secs(4));
    assert_eq!(game.status(Mouse.seat()).phase, Phase::Over(Outcome::Won));
    assert_eq!(game.status(Hunter.seat()).phase, Phase::Over(Outcome::Lost));
}

#[test]
fn the_portal_moves_toward_the_mouse_when_the_hunter_waits_at_it() {
    let mut game = plain_soil();
    let first = feed(&mut game, 5).unwrap();
    game.put(Hunter, first);
    let events = game.wait(Ticks::secs(8));
    let second = game.common.portal.unwrap().spot;
    assert!(paces(second, HOME) < paces(second, first));
    assert_eq!(heard_by(Hunter, EventKind::Portal, &events), 1);
}

#[test]
fn the_hunter_catches_by_touch_and_not_through_a_wall() {
    let mut game = plain_soil();
    game.put(Hunter, from_home(1, 0));
    game.wait(Ticks::secs(1));
    assert_eq!(ending(&game), None);
    game.press_as(Hunter, Left);
    game.wait(Ticks::secs(1));
    assert_eq!(ending(&game), Some(Ending::Caught(Plight::Still)));
}

#[test]
fn the_ending_says_what_the_mouse_was_caught_doing() {
    let plight = |prepare: fn(&mut Burrow)| {
        let mut game = plain_soil();
        prepare(&mut game);
        game.wait(Ticks(2));
        game.put(Hunter, HOME);
        game.wait(Ticks::ONE);
        ending(&game)
    };
    let caught = |plight| Some(Ending::Caught(plight));
    assert_eq!(plight(|game| game.common.cheese[0] = HOME), caught(Plight::Eating));
    assert_eq!(plight(|game| drop(game.press(Right))), caught(Plight::Digging));
    assert_eq!(
        plight(|game| game.animal(Mouse).body.stunned_until = Ticks::secs(9)),
        caught(Plight::Stunned)
    );
}

#[test]
fn the_light_reaches_six_plots_down_a_straight_tunnel_but_not_round_a_bend() {
    let is_seen = |ways: &[Way], spot| {
        let mut game = plain_soil();
        game.tunnel(HOME, ways, Ground::Tunnel);
        game.put(Hunter, spot);
        game.wait(Ticks::ONE);
        assert_eq!(game.player(Mouse).glimpse.is_some(), game.player(Hunter).glimpse.is_some());
        game.player(Mouse).glimpse.is_some()
    };
    assert!(is_seen(&[EAST; 7], from_home(6, 0)) && !is_seen(&[EAST; 7], from_home(7, 0)));
    assert!(!is_seen(&[EAST, EAST, EAST, SOUTH], from_home(3, 1)));
}

#[test]
fn the_hunter_roars_before_it_charges_and_remembers_a_key_meanwhile() {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST; 2], Ground::Tunnel);
    game.put(Hunter, from_home(2, 0));
    game.wait_for(EventKind::Spotted);
    game.press_as(Hunter, Left);
    game.wait(ROAR - Ticks(2));
    assert_eq!(game.body(Hunter).stride, None);
    game.wait(Ticks::secs(1));
    assert_eq!(ending(&game), Some(Ending::Caught(Plight::Still)));
}

#[test]
fn a_stunned_hunter_catches_nothing() {
    let mut game = plain_soil();
    game.put(Hunter, HOME);
    game.animal(Hunter).body.stunned_until = game.common.now + Ticks::secs(1);
    game.wait(Ticks::secs(1));
    assert_eq!(ending(&game), None);
    game.wait(Ticks::ONE);
    assert_eq!(ending(&game), Some(Ending::Caught(Plight::Still)));
}

#[test]
fn a_hunter_coming_up_a_shaft_is_seen_before_it_arrives() {
    let mut game = plain_soil();
    game.put(Hunter, HOME + Way::Lower.offset());
    game.wait(Ticks::ONE);
    assert_eq!(game.player(Mouse).glimpse, None);
    game.press_as(Hunter, Raise);
    assert!(game.player(Mouse).glimpse.is_some() && ending(&game).is_none());
}

#[test]
fn a_hiding_mouse_squeaks_more_and_more_and_loses_on_time() {
    let mut game = plain_soil();
    let squeaks = [160, 40, 40].map(|seconds| {
        assert_eq!(ending(&game), None);
        heard_by(Hunter, EventKind::Squeak, &game.wait(Ticks::secs(seconds)))
    });
    assert!(squeaks[0] == 0 && 0 < squeaks[1] && squeaks[1] < squeaks[2], "{squeaks:?}");
    assert_eq!(game.player(Hunter).clue.unwrap().spot, HOME, "the last squeaks are exact");
    game.wait(Ticks::secs(3));
    assert_eq!(ending(&game), Some(Ending::TimeUp));
    assert_eq!(game.status(Hunter.seat()).phase, Phase::Over(Outcome::Won));
}

#[test]
fn digging_is_heard_roughly_and_nearby_but_walking_is_not() {
    let listen = |hunter: Spot, is_open: bool| {
        let mut game = plain_soil();
        game.tunnel(HOME, &vec![EAST; if is_open { 20 } else { 0 }], Ground::Run);
        game.put(Hunter, hunter);
        game.press_as(Mouse, Right);
        let events = game.wait(Ticks::secs(5));
        assert_eq!(heard_by(Mouse, EventKind::Rumble, &events), 0);
        assert_eq!(heard_by(Hunter, EventKind::Dig, &events), 0);
        let rumbles = events.iter().filter(|event| event.audience.contains(Hunter.seat()));
        rumbles.map(|event| event.place.unwrap().y as i32 - HOME.y).collect::<Vec<_>>()
    };
    let errors = listen(from_home(4, 6), false);
    assert!(errors.iter().all(|error| error.abs() <= 2) && errors.iter().any(|&error| error != 0));
    assert_eq!(listen(from_home(4, 6), true).len(), 0);
    assert_eq!(listen(from_home(4, 20), false).len(), 0);
}

#[test]
fn the_hunter_hears_farther_as_the_clock_runs_down() {
    let is_heard_after = |seconds| {
        let mut game = plain_soil();
        game.common.now += Ticks::secs(seconds);
        game.put(Hunter, from_home(4, 14));
        game.press_as(Mouse, Right);
        heard_by(Hunter, EventKind::Rumble, &game.wait(Ticks::secs(5))) > 0
    };
    assert_eq!([0, 150].map(is_heard_after), [false, true]);
}

#[test]
fn an_animal_carries_three_bombs_at_most() {
    let mut game = plain_soil();
    (1..=4).for_each(|x| game.earth.change(from_home(x, 0), |plot| plot.bomb = Some(Bomb::Loose)));
    game.press_as(Mouse, Right);
    game.wait_to_reach(Mouse, from_home(5, 0));
    assert_eq!(game.animal(Mouse).bombs, 3);
    assert_eq!(game.earth.plot(from_home(4, 0)).bomb, Some(Bomb::Loose));
}

/// The mouse has dropped a bomb three plots from home, and run on to the end of a tunnel.
fn mined() -> Burrow {
    let mut game = plain_soil();
    game.tunnel(HOME, &[EAST; 12], Ground::Tunnel);
    game.animal(Mouse).bombs = 2;
    game.press_as(Mouse, Right);
    game.wait_to_reach(Mouse, from_home(3, 0));
    game.press_as(Mouse, Action);
    game.wait(Ticks::millis(500));
    game.press_as(Mouse, Action);
    assert_eq!(game.animal(Mouse).bombs, 1, "a held key dropped two");
    game.wait_to_reach(Mouse, from_home(12, 0));
    game
}

#[test]
fn a_bomb_stuns_whoever_runs_over_it_and_caves_the_tunnel_in() {
    let mut game = mined();
    game.put(Hunter, HOME);
    game.press_as(Hunter, Right);
    assert_eq!(heard_by(Mouse, EventKind::Blast, &game.wait(Ticks::secs(2))), 1);
    let grounds = [1, 2, 3, 4, 5].map(|x| game.earth.ground(from_home(x, 0)).is_hollow());
    assert_eq!(grounds, [true, false, true, false, true]);
    game.press_as(Hunter, Right);
    game.wait(Ticks::secs(3));
    assert_eq!(game.body(Hunter).stride, None);
    game.wait_to_reach(Hunter, from_home(5, 0));
}

#[test]
fn a_blast_does_not_stun_from_afar() {
    let mut game = mined();
    game.put(Hunter, HOME);
    game.press_as(Hunter, Right);
    game.wait_to_reach(Hunter, from_home(3, 0));
    let is_stunned = |kind| game.body(kind).stunned_until > game.common.now;
    assert_eq!([Hunter, Mouse].map(is_stunned), [true, false]);
}

#[test]
fn a_bomb_does_not_spare_its_owner() {
    let mut game = mined();
    game.press_as(Mouse, Left);
    game.wait_to_reach(Mouse, from_home(3, 0));
    assert!(game.body(Mouse).stunned_until > game.common.now);
}

#[test]
fn the_other_sides_bomb_shows_only_from_close_by() {
    let mut game = mined();
    let seen = [1, 2].map(|x| {
        game.put(Hunter, from_home(x, 0));
        game.wait(Ticks::ONE);
        game.player(Hunter).chart.plot(from_home(3, 0)).bomb
    });
    assert_eq!(seen, [None, Some(Bomb::Armed { by: Mouse })]);
}

#[test]
fn the_checksum_tells_every_part_of_a_plot_apart() {
    let changes: [fn(&mut Earth); 7] = [
        |_| {},
        |earth| earth.change(HOME, |plot| plot.ground = Ground::Rubble),
        |earth| earth.change(HOME, |plot| plot.heading = EAST),
        |earth| earth.change(HOME, |plot| plot.bomb = Some(Bomb::Loose)),
        |earth| earth.change(HOME, |plot| plot.bomb = Some(Bomb::Armed { by: Mouse })),
        |earth| earth.change(HOME, |plot| plot.bomb = Some(Bomb::Armed { by: Hunter })),
        |earth| earth.bore(HOME, Way::Lower, Ground::Soil),
    ];
    let checksums = changes.map(|change| {
        let mut earth = Earth::of_soil(IVec2::splat(12));
        change(&mut earth);
        Checksum::of(&earth.plot(HOME))
    });
    for (nth, checksum) in checksums.iter().enumerate() {
        assert!(!checksums[..nth].contains(checksum), "change {nth}");
    }
}
