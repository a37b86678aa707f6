//! The race in the map editor: its palette of tools.

pub mod ground;
mod starters;
pub mod waypoints;

use glam::IVec2;
use tuicade_engine::draw::{Ansi, Role, theme};
use tuicade_engine::editing::{Editing, MapText, Reach, Starter, Tool};

use self::ground::{LAND, WATER, dig_river, is_terrain, lift, move_mark, paint};
use self::waypoints::Part;
use super::map::{ICE, KEYS, LARGEST};
use super::view::preview;

const BLUE: Role = Role::ground(26, Ansi::Blue, ' ');
const GREEN: Role = Role::ground(28, Ansi::Green, ':');
const PICKUP: Role = Role::figure(213, Ansi::BrightMagenta, '$');
const HAZARD: Role = Role::figure(215, Ansi::BrightYellow, '*');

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
            apply: |map, _, ends| waypoints::place(map, Part::WayIn, ends),
            ..mark(
                '1',
                "Way in",
                Part::WayIn.color(),
                "Drop the river-in waypoints in order, from the dock. Drag one to move it.",
            )
        },
        Tool {
            apply: |map, _, ends| waypoints::place(map, Part::Lap, ends),
            ..mark(
                '2',
                "Lap",
                Part::Lap.color(),
                "Drop waypoints in order round the lap, or on its line to add a bend.",
            )
        },
        Tool {
            apply: |map, _, ends| waypoints::place(map, Part::WayOut, ends),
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
    preview: |map, draft| preview::prepare(map, draft, EDITING.tools),
    ..Editing::DEFAULT
};

/// A tool that paints terrain, and leaves marks where they are.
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

fn erase(map: &mut MapText, square: IVec2) {
    if !is_terrain(map.at(square)) {
        let mark = lift(map, square);
        waypoints::forget(map, mark);
    }
}
