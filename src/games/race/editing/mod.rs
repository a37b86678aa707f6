//! The race in the map editor: its header, its palette, and the tools that shape land and water.

mod starters;
pub mod waypoints;

use glam::IVec2;
use strum::VariantNames;
use tuicade_engine::draw::{Ansi, Role, theme};
use tuicade_engine::editing::{Editing, HeaderKey, MapText, Reach, Starter, Tool, Value};

use self::waypoints::Part;
use super::map::{ICE, LARGEST, Scenery, is_land};
use super::view::preview;

const LAND: char = '#';
const WATER: char = ' ';
/// Half of a river's width, in characters: room for four boats abreast.
const RIVER: IVec2 = IVec2::new(7, 3);

const BLUE: Role = Role::ground(26, Ansi::Blue, ' ');
const GREEN: Role = Role::ground(28, Ansi::Green, ':');
const PICKUP: Role = Role::figure(213, Ansi::BrightMagenta, '$');
const HAZARD: Role = Role::figure(215, Ansi::BrightYellow, '*');

pub static KEYS: [HeaderKey; 8] = [
    key("scenery", Value::OneOf(Scenery::VARIANTS), "The country that it runs through."),
    key("laps", Value::Number(1..=9, 3), "How many times round."),
    key(
        "wind",
        Value::Text,
        "Its speed to the right, then downward, each from -5 to 5: such as 1 0",
    ),
    key("river-in", Value::Text, "Waypoints from the dock to the lap. The Way in tool lists them."),
    key("lap", Value::Text, "Three or more waypoints round the lake. The Lap tool lists them."),
    key(
        "river-out",
        Value::Text,
        "The lap's waypoint where boats turn off, then those to the finish.",
    ),
    key(
        "slow",
        Value::Repeated,
        "A waypoint, and the percent of top speed that rivals take it at: such as d 80",
    ),
    key(
        "current",
        Value::Repeated,
        "Two waypoints, and the water's speed between them, from -7 to 7: such as b d 4",
    ),
];

pub static EDITING: Editing = Editing {
    keys: &KEYS,
    tools: &[
        Tool {
            key: '=',
            reach: Reach::Path,
            apply: |map, _, path| dig_river(map, path),
            ..terrain(WATER, "River", BLUE, "Drag a river, wide enough to race on.")
        },
        terrain(LAND, "Land", GREEN, "Paints land. The game rounds off its shores."),
        Tool { key: '.', ..terrain(WATER, "Water", BLUE, "Paints water.") },
        Tool {
            apply: |map, _, ends| waypoints::drop(map, Part::WayIn, ends),
            ..mark(
                '1',
                "Way in",
                Part::WayIn.color(),
                "Drop the river-in waypoints in order, from the dock. Drag one to move it.",
            )
        },
        Tool {
            apply: |map, _, ends| waypoints::drop(map, Part::Lap, ends),
            ..mark(
                '2',
                "Lap",
                Part::Lap.color(),
                "Drop waypoints in order round the lap, or on its line to add a bend.",
            )
        },
        Tool {
            apply: |map, _, ends| waypoints::drop(map, Part::WayOut, ends),
            ..mark(
                '3',
                "Way out",
                Part::WayOut.color(),
                "Pick the lap's waypoint to turn off at, then drop river-out's to the finish.",
            )
        },
        mark(
            '!',
            "Pylon",
            theme::DANGER,
            "Goes 1 to 4 rows beside the line. Boats keep red on the left, green right.",
        ),
        mark(
            '@',
            "Pit",
            theme::ACCENT,
            "A course has two, near the line. Drag any mark to move it.",
        ),
        mark('$', "Flag", PICKUP, "Takes seconds off the time of a boat that picks it up."),
        mark('+', "Boost", PICKUP, "A burst of speed."),
        mark('%', "Fuel", PICKUP, "A can of fuel."),
        mark('/', "Ramp", HAZARD, "A jump, which faces along the line."),
        mark(')', "Big wave", HAZARD, "A standing wave across the line."),
        mark('~', "Surf", HAZARD, "A patch of rough water."),
        terrain(
            ICE,
            "Ice",
            Role::ground(110, Ansi::Grey, '_'),
            "Paints sheet ice, where boats slide.",
        ),
        mark('|', "Marshal", HAZARD, "A boat that patrols across the course."),
        Tool { key: '4', ..mark('?', "Fishing boat", HAZARD, "A slow boat to steer round.") },
        mark('*', "Whale", HAZARD, "It comes up now and then."),
        mark('\'', "Ducks", HAZARD, "A flock on the water."),
        mark('"', "Geese", HAZARD, "A flock on the water."),
        mark('&', "Crowd", theme::QUIET, "Spectators, who stand on land."),
        mark('^', "House", theme::QUIET, "It stands on land."),
        Tool {
            key: '0',
            apply: |map, _, squares| squares.iter().for_each(|&square| erase(map, square)),
            ..Tool::paint(
                WATER,
                "Erase",
                theme::EDGE,
                "Removes marks and waypoints, and leaves land and water as they are.",
            )
        },
    ],
    starters: &[
        Starter::Fixed("A small pond", starters::POND),
        Starter::Generated("A generated course", starters::generated),
        Starter::Generated("Bare land", |_| starters::bare_land().to_string()),
    ],
    largest: LARGEST,
    cells: IVec2::ONE,
    blank: LAND,
    preview: preview::prepare,
    ..Editing::DEFAULT
};

const fn key(name: &'static str, value: Value, about: &'static str) -> HeaderKey {
    HeaderKey { name, about, value }
}

/// A tool that paints round whatever stands or floats there.
const fn terrain(mark: char, name: &'static str, color: Role, about: &'static str) -> Tool {
    let apply: fn(&mut MapText, char, &[IVec2]) =
        |map, mark, squares| squares.iter().for_each(|&square| paint(map, square, mark));
    Tool { apply, ..Tool::paint(mark, name, color, about) }
}

/// A tool that drops its mark, or moves the one that it is put down on.
const fn mark(mark: char, name: &'static str, color: Role, about: &'static str) -> Tool {
    let apply: fn(&mut MapText, char, &[IVec2]) = |map, mark, ends| {
        if !move_mark(map, ends) && is_terrain(map.at(ends[1])) {
            map.set(ends[1], mark);
        }
    };
    Tool { reach: Reach::Ends, apply, ..Tool::paint(mark, name, color, about) }
}

pub fn is_terrain(mark: char) -> bool {
    matches!(mark, LAND | WATER | '.' | ICE)
}

fn paint(map: &mut MapText, square: IVec2, terrain: char) {
    if is_terrain(map.at(square)) {
        map.set(square, terrain);
    }
}

/// It leaves a rim of land round the picture.
fn dig_river(map: &mut MapText, path: &[IVec2]) {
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
fn lift(map: &mut MapText, square: IVec2) -> char {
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
fn move_mark(map: &mut MapText, ends: &[IVec2]) -> bool {
    let has_mark = !is_terrain(map.at(ends[0]));
    if has_mark && is_terrain(map.at(ends[1])) {
        let mark = lift(map, ends[0]);
        map.set(ends[1], mark);
    }
    has_mark
}

fn erase(map: &mut MapText, square: IVec2) {
    if !is_terrain(map.at(square)) {
        let mark = lift(map, square);
        waypoints::forget(map, mark);
    }
}
