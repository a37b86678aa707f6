//! Reading presets, and laying out whatever they ask for.

use tuicade_engine::testing::own_map;
use tuicade_engine::{Game, MapError, Setup, Ticks, View};

use super::{pilots, setup};
use crate::games::burrow::rules::earth::Bomb;
use crate::games::burrow::rules::{Burrow, Kind};
use crate::games::burrow::{INFO, MAPS};
use crate::games::example_map;

fn start(text: &str, seed: u64) -> Result<(Burrow, Setup), MapError> {
    let setup = Setup { map: Some(own_map(text)), ..setup(seed) };
    Ok((Burrow::start(&setup)?, setup))
}

#[test]
fn every_built_in_earth_has_its_cheese_and_bombs_where_the_seed_puts_them() {
    for map in &MAPS {
        let [one, two] = [1, 2].map(|seed| start(map.text(), seed).unwrap().0);
        let is_bomb =
            |&index: &usize| one.earth.plot(one.earth.spot(index)).bomb == Some(Bomb::Loose);
        let preset = one.common.preset;
        assert_eq!((0..one.earth.plot_count()).filter(is_bomb).count(), preset.bombs);
        assert_eq!(one.common.cheese.len(), preset.cheese);
        assert_ne!(one.common.cheese, two.common.cheese);
    }
}

#[test]
fn the_presets_step_up_from_90_seconds() {
    let presets = MAPS.each_ref().map(|map| start(map.text(), 0).unwrap().0.common.preset);
    assert_eq!(presets[0].clock, Ticks::secs(90));
    assert!(presets.is_sorted_by(|a, b| a.clock < b.clock && a.size.cmplt(b.size).all()));
}

#[test]
fn a_preset_that_says_nothing_keeps_the_defaults_that_old_maps_rely_on() {
    let preset = start("", 0).unwrap().0.common.preset;
    assert_eq!((preset.size.to_array(), preset.clock), ([80, 45], Ticks::secs(240)));
    assert_eq!((preset.cheese, preset.needed, preset.bombs), (10, 5, 30));
}

#[test]
fn the_manuals_example_loads() {
    assert_eq!(start(&example_map(&INFO), 0).unwrap().0.common.preset.needed, 3);
}

#[test]
fn faults_name_the_line_and_the_cause() {
    for (text, fault) in [
        ("\nbomb: 3", "2: unknown key 'bomb': did you mean 'bombs'?"),
        ("width: 129", "1: width needs a number from 12 to 128, not '129'"),
        ("cheese: 3\nneeded: 4", "2: the mouse needs 4 pieces of cheese, but has only 3"),
        ("\n\ncheese: 3", "3: the mouse needs 5 pieces of cheese, but has only 3"),
        ("width: 12\nlength: 12\nchambers: 1", "3: an earth of 12x12 has room for 9 chambers"),
        ("width: 12\nbombs: 200", "2: an earth of 12x45 has room for 135 bombs, not 200"),
        ("rock: 1\n---\n #", "3: column 2: a preset has no picture"),
    ] {
        let error = start(text, 0).unwrap_err().to_string();
        assert!(error.starts_with(&format!("own.txt:{fault}")), "{error}");
    }
}

#[test]
fn the_mouse_can_get_out_of_the_most_awkward_earths() {
    let tiny = "width: 12\nlength: 12\nrock: 40";
    for text in [
        format!("{tiny}\ncheese: 7\nneeded: 7\nchambers: 0\ngalleries: 0\nbombs: 36"),
        format!("{tiny}\ncheese: 1\nneeded: 1\nchambers: 6\ngalleries: 400\nbombs: 0"),
        "width: 128\nlength: 12\nrock: 40\nneeded: 2\nclock: 900".to_owned(),
        "width: 128\nlength: 96\nrock: 40\nneeded: 1\ncheese: 40\nbombs: 500".to_owned(),
    ] {
        for seed in 0..4 {
            let (mut game, setup) = start(&text, seed).unwrap();
            let mut pilots = pilots(&setup);
            pilots[Kind::Hunter as usize] = None;
            // Out of the way, since in so small an earth the mouse could blunder into it.
            game.animal(Kind::Hunter).body.stunned_until = game.common.preset.clock;
            while !game.common.is_over() {
                game.fly(&mut pilots);
            }
            game.frame(&View::of(Kind::Mouse.seat()), &pilots);
            assert_eq!(game.common.ending.unwrap().0.winner(), Kind::Mouse, "{seed}: {text}");
        }
    }
}
