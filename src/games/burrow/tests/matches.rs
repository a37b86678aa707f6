//! Whole matches: difficulty, stalling, and what must hold on every tick.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use tuicade_engine::testing::{own_map, seeds};
use tuicade_engine::{Button, Difficulty, Game, Input, Random, Setup};

use super::{pilots, setup, view_of};
use crate::games::burrow::ai::Pilot;
use crate::games::burrow::rules::bombs::MOST_CARRIED;
use crate::games::burrow::rules::earth::{Ground, Way};
use crate::games::burrow::rules::{Burrow, Kind};

/// How many of the first `seeds` matches the mouse wins. `meddle` is called before every tick.
fn escapes(
    seeds: u64,
    difficulty: Difficulty,
    meddle: impl Fn(&mut Burrow, &mut [Option<Pilot>; 2]),
) -> usize {
    let escapes = |&seed: &u64| {
        let setup = Setup { difficulty, ..setup(seed) };
        let (mut game, mut pilots) = (Burrow::start(&setup).unwrap(), pilots(&setup));
        while game.common.ending.is_none() {
            meddle(&mut game, &mut pilots);
            game.fly(&mut pilots);
        }
        game.common.ending.unwrap().0.winner() == Kind::Mouse
    };
    (0..seeds).filter(escapes).count()
}

#[test]
fn a_harder_hunter_catches_more() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|d| escapes(12, d, |_, _| {}));
    assert!(easy >= hard + 4, "{easy} and {hard}");
}

#[test]
fn a_mouse_that_hides_is_found_before_the_clock_ends() {
    for setup in (0..4).map(setup) {
        let (mut game, mut pilots) = (Burrow::start(&setup).unwrap(), pilots(&setup));
        pilots[Kind::Mouse as usize] = None;
        while game.common.ending.is_none() {
            game.fly(&mut pilots);
        }
        assert!(game.common.time_left().0 > 0, "seed {}", setup.seed);
    }
}

#[test]
fn a_hunter_that_waits_at_the_portal_loses() {
    // It is even spared the journey to the first portal.
    let wins = escapes(8, Difficulty::Normal, |game, pilots| {
        pilots[Kind::Hunter as usize] = None;
        if let Some(portal) = game.common.portal.filter(|portal| !portal.has_moved) {
            game.animal(Kind::Hunter).body.at = portal.spot;
        }
    });
    assert!(wins >= 7, "{wins}");
}

fn check(game: &Burrow) {
    for body in Kind::BOTH.map(|kind| game.body(kind)) {
        assert!(game.earth.ground(body.at).is_hollow(), "{body:?} is buried");
        assert_ne!(game.earth.ground(body.next_stop()), Ground::Rock);
        assert!(game.player(body.kind).animal.bombs <= MOST_CARRIED);
        for way in game.earth.plot(body.at).exits() {
            let next = game.earth.plot(body.at + way.offset());
            assert!(next.ground.is_hollow() && next.opens(way.opposite()), "{body:?} {way:?}");
        }
        let roof = game.earth.ground(body.at + Way::Raise.offset());
        assert!(!matches!(roof, Ground::Soil | Ground::Rubble), "{body:?} has a sound roof");
    }
    assert_eq!(game.common.cheese.len() + game.common.eaten.len(), game.common.preset.cheese);
}

#[test]
fn random_keys_in_a_crowded_earth_break_nothing() {
    let crowded =
        "width: 12\nlength: 12\ncheese: 3\nneeded: 2\nchambers: 1\ngalleries: 3\nbombs: 36";
    let map = Some(own_map(crowded));
    for seed in seeds(30) {
        let mut game = Burrow::start(&Setup { map: map.clone(), ..setup(seed) }).unwrap();
        let random = &mut Random::seed_from_u64(seed);
        while !game.common.is_over() {
            let inputs = Kind::BOTH.map(|_| {
                let stroke = [Input::Press, Input::Repeat, Input::Release].choose(random).unwrap();
                let input = stroke(*Button::VARIANTS.choose(random).unwrap());
                if random.random_ratio(1, 12) { input } else { Input::Idle }
            });
            game.advance(&inputs, &mut Vec::new());
            check(&game);
            if random.random_ratio(1, 100) {
                let camera = ["tunnel", "above"].choose(random).unwrap();
                game.frame(&view_of(*Kind::BOTH.choose(random).unwrap(), camera), &[]);
            }
        }
    }
}
