//! Pyramid in the map editor: raising and lowering blocks, and maps to start from.

use glam::IVec2;
use rand::RngExt;
use strum::VariantNames;
use tuicade_engine::Stream;
use tuicade_engine::draw::theme;
use tuicade_engine::editing::{Editing, HeaderKey, MapText, Reach, Starter, Tool, Value};

use super::map::{MOST_ENEMIES, Rule, Scenery};
use super::terrain::LARGEST;
use super::view::preview::{self, HEIGHTS, start};

const GROUND: char = '.';
const TALLEST: u32 = 9;

pub static EDITING: Editing = Editing {
    keys: &[
        HeaderKey {
            name: "look",
            about: "The land around it, and the colour of its stone.",
            value: Value::OneOf(Scenery::VARIANTS),
        },
        HeaderKey {
            name: "rule",
            about: "One visit lights a block, or two, or each flips it. Left out, it goes by the level.",
            value: Value::OneOf(Rule::VARIANTS),
        },
        HeaderKey {
            name: "enemies",
            about: "How many snuffers hunt at once. Left out, it goes by the level.",
            value: Value::Number(0..=MOST_ENEMIES as i32, 2),
        },
        HeaderKey {
            name: "start",
            about: "The column and the row where Wick starts. The Start tool sets it.",
            value: Value::Text,
        },
    ],
    tools: &[
        Tool {
            apply: |map, _, squares| change_heights(map, squares, 1),
            ..Tool::paint(
                '+',
                "Raise",
                theme::GOOD,
                "Raises blocks a step. A hop climbs or drops one step at most.",
            )
        },
        Tool {
            apply: |map, _, squares| change_heights(map, squares, -1),
            ..Tool::paint('-', "Lower", theme::COOL, "Lowers blocks a step, down to the ground.")
        },
        Tool {
            reach: Reach::Ends,
            apply: |map, _, ends| set_start(map, ends[1]),
            ..Tool::paint('@', "Start", theme::ACCENT, "Sets the block that Wick starts on.")
        },
        height('1', "One"),
        height('2', "Two"),
        height('3', "Three"),
        height('4', "Four"),
        height('5', "Five"),
        height('6', "Six"),
        height('7', "Seven"),
        height('8', "Eight"),
        height('9', "Nine"),
        Tool::paint(GROUND, "Ground", HEIGHTS[0], "Takes blocks away. Nobody hops on the ground."),
    ],
    starters: &[
        Starter::Fixed("A small mound", SMALL),
        Starter::Generated("Generated hills", hills),
    ],
    largest: LARGEST,
    blank: GROUND,
    after_resize: |map, shift| {
        if let Some(start) = start(map).filter(|_| shift != IVec2::ZERO) {
            set_start(map, start + shift);
        }
    },
    preview: preview::prepare,
    ..Editing::DEFAULT
};

const SMALL: &str = "\
game: pyramid
title: My Pyramid
start: 3 4
---
11111
12221
12321
12221
11111
";

const fn height(digit: char, name: &'static str) -> Tool {
    let color = HEIGHTS[digit as usize - '0' as usize];
    Tool::paint(digit, name, color, "Makes blocks this many steps high.")
}

fn mark_of(height: u32) -> char {
    char::from_digit(height.min(TALLEST), 10).filter(|_| height > 0).unwrap_or(GROUND)
}

fn change_heights(map: &mut MapText, squares: &[IVec2], step: i32) {
    for &square in squares {
        let height = map.at(square).to_digit(10).unwrap_or(0);
        map.set(square, mark_of(height.saturating_add_signed(step)));
    }
}

fn set_start(map: &mut MapText, square: IVec2) {
    map.set_value("start", &format!("{} {}", square.x + 1, square.y + 1 - map.blank_rows()));
}

/// A few stepped peaks that run into each other. Each falls a step a block, and the later ones
/// stand on the first, so every block can be reached.
fn hills(seed: u64) -> String {
    const MIDDLE: IVec2 = IVec2::new(5, 4);
    let random = &mut Stream::Layout(0).seeded(seed);
    let mut peaks = vec![(MIDDLE, random.random_range(3..=4))];
    for _ in 0..3 {
        let offset = IVec2::new(random.random_range(-3..=3), random.random_range(-2..=2));
        peaks.push((MIDDLE + offset, 3));
    }
    let look = Scenery::VARIANTS[random.random_range(0..Scenery::VARIANTS.len() as u32) as usize];
    let mut map = MapText::new(&format!("game: pyramid\ntitle: My Hills\nlook: {look}\n"));
    let size = 2 * MIDDLE + 1;
    for square in (0..size.element_product()).map(|at| IVec2::new(at % size.x, at / size.x)) {
        let under =
            |&(peak, height): &(IVec2, u32)| height.saturating_sub(peak.chebyshev_distance(square));
        map.set(square, mark_of(peaks.iter().map(under).max().unwrap_or(0)));
    }
    set_start(&mut map, MIDDLE + 2 * IVec2::Y);
    map.to_string()
}
