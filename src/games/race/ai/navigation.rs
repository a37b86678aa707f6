//! Where to point a boat so that it gets round the course.

use glam::Vec2;

use crate::games::race::map::{Course, DRAUGHT, Line, NAVIGABLE};
use crate::games::race::rules::Boat;

/// How far down the line a pilot looks, in pixels.
const LOOK_AHEAD: f32 = 19.0;
/// How near a pilot will pass to a pylon.
const PYLON_BERTH: f32 = 5.5;
/// How far before a gate a pilot starts to mind it.
const GATE_APPROACH: f32 = 26.0;
/// The farthest that a pilot goes out of its way for anything.
pub const DETOUR_RANGE: f32 = 62.0;

/// The point of a line to steer at. From far off it is farther on, so as to join the line gently.
pub fn pursuit_point(course: &Course, boat: &Boat, line: Line) -> Vec2 {
    let (route, along) = (&course.route, boat.card.along);
    let gate = course.gate(boat.card.next_gate);
    if gate.has_line() && along > gate.along - LOOK_AHEAD && gate.beyond(boat.place) >= 0.0 {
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
    if gate.pylon().is_none() || short <= 0.0 || short + over <= 0.0 || !is_coming {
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
    boat.place.distance(place) < DETOUR_RANGE
        && (card.along + MARGIN..gate.along - MARGIN).contains(&card.locate(place, course))
        && gate.crossing(boat.place, place).is_none()
        && course.water.is_clear(boat.place, place, DRAUGHT)
}
