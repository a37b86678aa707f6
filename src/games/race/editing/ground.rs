//! Shaping land and water, and moving marks over them.

use glam::IVec2;
use tuicade_engine::editing::MapText;

use crate::games::race::map::{ICE, is_land};

pub const LAND: char = '#';
pub const WATER: char = ' ';
/// Half of a river's width, in characters: room for four boats abreast.
const RIVER: IVec2 = IVec2::new(7, 3);

pub fn is_terrain(mark: char) -> bool {
    matches!(mark, LAND | WATER | '.' | ICE)
}

pub fn paint(map: &mut MapText, square: IVec2, terrain: char) {
    if is_terrain(map.at(square)) {
        map.set(square, terrain);
    }
}

/// Turns the land along `path` to water. It leaves a rim of land round the picture.
pub fn dig_river(map: &mut MapText, path: &[IVec2]) {
    let size = map.size();
    let around =
        (-RIVER.y..=RIVER.y).flat_map(|y| (-RIVER.x..=RIVER.x).map(move |x| IVec2::new(x, y)));
    for offset in around.filter(|it| (it.as_vec2() / (RIVER.as_vec2() + 0.5)).length() < 1.0) {
        for square in path.iter().map(|&middle| middle + offset) {
            if square.min_element() > 0 && square.cmplt(size - 1).all() && map.at(square) == LAND {
                map.set(square, WATER);
            }
        }
    }
}

/// Takes a mark off, and leaves the terrain that is beside it.
pub fn lift(map: &mut MapText, square: IVec2) -> char {
    let (mark, sides) = (map.at(square), [IVec2::X, IVec2::NEG_X].map(|it| map.at(square + it)));
    let beneath = match sides {
        [LAND, LAND] => LAND,
        _ if is_land(mark) && sides.contains(&LAND) => LAND,
        _ if sides.contains(&ICE) => ICE,
        _ => WATER,
    };
    map.set(square, beneath);
    mark
}

/// Moves the mark at a stroke's start to its end, if that is free. Says whether there was one.
pub fn move_mark(map: &mut MapText, ends: &[IVec2]) -> bool {
    let has_mark = !is_terrain(map.at(ends[0]));
    if has_mark && is_terrain(map.at(ends[1])) {
        let mark = lift(map, ends[0]);
        map.set(ends[1], mark);
    }
    has_mark
}
