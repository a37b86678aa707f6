use super::*;
use crate::games::example_map;
use crate::games::pyramid::map::{MOST_FLIPPING_BLOCKS, Rule};
use crate::games::pyramid::rules::plan::RULES;

#[test]
fn the_great_pyramid_has_169_blocks_and_a_single_seven() {
    let Board { terrain, .. } = read(&format!("---{}", picture("great"))).unwrap();
    let heights: Vec<_> = terrain.blocks.iter().map(|&at| terrain.height(at)).collect();
    assert_eq!((heights.len(), heights.iter().filter(|&&height| height == 7).count()), (169, 1));
}

#[test]
fn each_level_has_its_own_look_and_its_designed_rule() {
    let mut looks = Vec::new();
    for ((number, file), rule) in (1..).zip(&MAPS).zip(RULES) {
        let board = file.load::<Board>().unwrap();
        assert_eq!(Plan::of(number, Difficulty::Normal, &board).rule, rule);
        assert!(!looks.contains(&board.scenery), "{}", file.name());
        assert!(file.describe("about").unwrap().len() <= 52);
        looks.push(board.scenery);
    }
}

#[test]
fn blocks_flip_back_on_small_maps_only() {
    for board in MAPS.iter().map(|file| file.load::<Board>().unwrap()) {
        let flips = Plan::of(7, Difficulty::Normal, &board).rule == Rule::Flip;
        assert_eq!(flips, board.terrain.blocks.len() <= MOST_FLIPPING_BLOCKS);
    }
}

#[test]
fn a_faulty_map_is_refused_with_its_line_and_cause() {
    let wide = format!("---\n{}", "1".repeat(65));
    let big_flip = format!("rule: flip\n---\n{}", "1".repeat(41));
    let cases = [
        ("---\n11\n1x", "3: column 2: 'x' is no height: use 1 to 9, or '.' for the ground"),
        ("---\n111", "2: column 1: a map needs at least 4 blocks"),
        ("---\n111\n113", "3: column 3: this block can't be reached"),
        ("---\n1111.1", "2: column 6: this block can't be reached"),
        ("start: 2\n---\n1111", "1: start needs a column and a row"),
        ("start: 5 1\n---\n1111", "1: start needs a number from 1 to 4, not '5'"),
        ("start: 1 1\n---\n.1111", "1: there is no block at column 1, row 1"),
        ("look: dessert\n---\n1111", "1: unknown look 'dessert': did you mean 'desert'?"),
        ("enemies: 9\n---\n1111", "1: enemies needs a number from 0 to 8, not '9'"),
        ("rocks: 9\n---\n1111", "1: unknown key 'rocks'"),
        (&big_flip, "1: flip is for maps of up to 40 blocks, not 41"),
        (&wide, "2: the picture is 65x1, and may be 64x64 at most"),
    ];
    for (text, expected) in cases {
        let fault = read(text).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("map.txt:{expected}")), "{fault}");
    }
}

#[test]
fn the_manuals_example_loads() {
    assert_eq!(read(&example_map(&INFO)).unwrap().rule, Some(Rule::Twice));
}
