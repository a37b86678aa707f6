//! The way that a player is shown.

use tuicade_engine::testing::{Picture, Play, STANDARD, seeds};
use tuicade_engine::{Game, Input, MapChoice, Setup, Ticks};

use super::{from_home, plain_soil, setup, view_of};
use crate::games::burrow::observation::Observation;
use crate::games::burrow::rules::Burrow;
use crate::games::burrow::rules::Kind::{Hunter, Mouse};
use crate::games::burrow::rules::earth::{Ground, Spot, Way};
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::{EventKind, MAPS};

fn advised(game: &Burrow) -> Input {
    Observation::of(game, Mouse).advice.map_or(Input::Idle, Input::Press)
}

#[test]
fn the_tag_leads_round_rock() {
    let mut game = plain_soil();
    game.common.cheese = vec![from_home(3, 0)];
    for spot in [(1, -2), (1, -1), (1, 0), (0, -1)].map(|(x, y)| from_home(x, y)) {
        game.earth.change(spot, |plot| plot.ground = Ground::Rock);
    }
    game.put(Mouse, from_home(0, 0));
    game.wait(Ticks::ONE);
    for (camera, tag) in [("above", "CHEESE: ↓ NOW"), ("tunnel", "CHEESE: → NOW")] {
        assert!(Picture::of(&game, &view_of(Mouse, camera), STANDARD).text().contains(tag));
    }
    while game.common.eaten.is_empty() {
        let events = game.give(advised(&game));
        assert_eq!(super::heard_by(Mouse, EventKind::Clink, &events), 0);
        assert!(game.common.elapsed() < Ticks::secs(10));
    }
}

#[test]
fn the_tag_counts_down_to_a_turn_and_names_the_key_for_another_stratum() {
    let tag = |cheese: Spot| {
        let mut game = plain_soil();
        game.common.cheese = vec![cheese];
        game.wait(Ticks::ONE);
        game.give(advised(&game));
        Picture::of(&game, &view_of(Mouse, "tunnel"), STANDARD).text()
    };
    assert!(tag(from_home(3, -2)).contains("CHEESE: ← in 3"));
    assert!(tag(from_home(2, 0) + Way::Lower.offset()).contains("CHEESE: Z down in 2"));
}

#[test]
fn a_bot_that_does_as_advised_gets_out_of_every_preset() {
    for (map, seed) in MAPS.iter().flat_map(|map| seeds(3).map(move |seed| (map, seed))) {
        let setup = Setup { map: Some(MapChoice::BuiltIn(map)), ..setup(seed) };
        let mut game = Burrow::start(&setup).unwrap();
        game.animal(Hunter).body.stunned_until = Ticks::secs(999);
        // It looks ten times a second.
        let bot = |game: &Burrow| {
            if game.common.now.0.is_multiple_of(6) { advised(game) } else { Input::Idle }
        };
        game.play_until(bot, Play::has_ended);
        assert_eq!(game.common.ending.unwrap().0, Ending::Escaped, "{} {seed}", map.name());
    }
}
