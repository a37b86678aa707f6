//! Where to point a boat so that it gets round the course.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;

use crate::games::race::map::{Course, Line, NAVIGABLE, Water};
use crate::games::race::rules::Boat;

/// How far down the line a pilot looks, in pixels.
const LOOK_AHEAD: f32 = 19.0;
/// How near a pilot will pass to a pylon.
const PYLON_BERTH: f32 = 5.5;
/// How far before a gate a pilot starts to mind it.
const GATE_APPROACH: f32 = 26.0;
/// The least water under the middle of a hull that is afloat.
pub const DRAUGHT: f32 = 1.5;
/// The farthest that a pilot goes out of its way for anything.
pub const ERRAND_RANGE: f32 = 62.0;

/// The point of a line to steer at. From far off it is farther on, so as to join the line gently.
pub fn pursuit_point(course: &Course, boat: &Boat, line: Line) -> Vec2 {
    let (route, along) = (&course.route, boat.card.along);
    let gate = course.gate(boat.card.next_gate);
    if along > gate.along - LOOK_AHEAD && gate.beyond(boat.place) >= 0.0 {
        // Past the line without having crossed it, so back for another try.
        return route.point(gate.along - LOOK_AHEAD, Line::Driving);
    }
    let astray = boat.place.distance(route.point(along, line)).min(LOOK_AHEAD);
    // There may be land soon after the finish.
    route.point((along + LOOK_AHEAD + astray).min(route.length() + NAVIGABLE - DRAUGHT), line)
}

/// Moves a target that would take the boat too near its next pylon, or the wrong side of it.
pub fn mind_the_gate(course: &Course, boat: &Boat, target: Vec2) -> Vec2 {
    let gate = course.gate(boat.card.next_gate);
    let (short, over) = (-gate.beyond(boat.place), gate.beyond(target));
    let is_coming = gate.along - boat.card.along < GATE_APPROACH || over > 0.0;
    if gate.pylon.is_none() || short <= 0.0 || short + over <= 0.0 || !is_coming {
        return target;
    }
    let crossing = boat.place.lerp(target, short / (short + over));
    if (crossing - gate.place).dot(gate.open_side()) >= PYLON_BERTH || short > 2.0 * GATE_APPROACH {
        return target;
    }
    let lead = (PYLON_BERTH - short).max(0.0);
    gate.place + gate.open_side() * PYLON_BERTH + gate.ahead * lead
}

/// Whether a boat can call at `place` without turning back or missing a pylon.
pub fn is_on_the_way(course: &Course, boat: &Boat, place: Vec2) -> bool {
    const MARGIN: f32 = 2.0;
    let (card, gate) = (&boat.card, course.gate(boat.card.next_gate));
    boat.place.distance(place) < ERRAND_RANGE
        && (card.along + MARGIN..gate.along - MARGIN)
            .contains(&course.locate(place, card.next_gate))
        && gate.crossing(boat.place, place).is_none()
        && course.water.is_clear(boat.place, place, DRAUGHT)
}

/// A short way round the land by A*, with the next place to make for last.
pub fn path(water: &Water, from: Vec2, to: Vec2) -> Vec<Vec2> {
    const STRAIGHT: i32 = 10;
    const SLANTED: i32 = 14;
    const SHALLOW_TOLL: i32 = 40;
    let goal = Water::node_at(to);
    let length = |offset: IVec2| {
        let offset = offset.abs();
        STRAIGHT * offset.max_element() + (SLANTED - STRAIGHT) * offset.min_element()
    };
    let neighbours = |&node: &IVec2| {
        let offsets = (0..9).map(|index| IVec2::new(index % 3, index / 3) - 1);
        offsets.filter_map(move |offset| {
            let depth = water.node_depth(node + offset);
            let toll = if depth < 2.0 * NAVIGABLE { SHALLOW_TOLL } else { 0 };
            (depth > DRAUGHT).then(|| (node + offset, length(offset) + toll))
        })
    };
    let is_there = |&node: &IVec2| length(goal - node) <= SLANTED;
    let found = astar(&Water::node_at(from), neighbours, |&node| length(goal - node), is_there);
    let nodes = found.map(|(nodes, _)| nodes).unwrap_or_default();
    std::iter::once(to).chain(nodes.into_iter().skip(1).rev().map(Water::place_of)).collect()
}
