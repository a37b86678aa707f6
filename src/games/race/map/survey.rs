//! Works out what a map need not say: the pylons' order and colours, any checkpoints, the
//! overtaking line, and the ways in to the pits.

use glam::Vec2;

use super::{
    Course, Crossing, Gate, GateKind, Line, NAVIGABLE, PitVisit, Pylon, PylonColor, Route, Water,
};

/// Pixels between the driving line and the overtaking line.
const LINE_GAP: f32 = 8.0;
/// The least room between the driving line and a pylon.
const PYLON_ROOM: f32 = 4.0;

/// Numbers the pylons as the route meets them, coloured by the side that they are on.
pub fn gates(route: &Route, posts: impl Iterator<Item = Vec2>) -> (Vec<Pylon>, Vec<Gate>) {
    let mut passes: Vec<_> =
        posts.flat_map(|place| route.passes(place).map(move |along| (along, place))).collect();
    passes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pylons: Vec<Pylon> = Vec::new();
    let mut gates = Vec::new();
    for (along, place) in passes {
        let ahead = route.direction(along);
        let pylon =
            pylons.iter().copied().find(|pylon| pylon.place == place).unwrap_or_else(|| {
                let is_to_the_right =
                    ahead.perp_dot(place - route.point(along, Line::Driving)) > 0.0;
                let color = if is_to_the_right { PylonColor::Green } else { PylonColor::Red };
                let pylon = Pylon { place, color, number: pylons.len() + 1 };
                pylons.push(pylon);
                pylon
            });
        gates.push(Gate { kind: GateKind::Pylon(pylon), place, ahead, along });
    }
    gates.push(gate_on_the_line(GateKind::Finish, route.length(), route));
    (pylons, gates)
}

/// Progress is measured from gate to gate, so a lap with no pylon needs other gates, or it could
/// not be told from the next.
pub fn add_checkpoints(course: &mut Course) {
    let Course { route, pylons, gates, .. } = course;
    if route.laps > 1 && !pylons.iter().any(|pylon| route.is_by_the_lap(pylon.place)) {
        let checkpoint = |along| gate_on_the_line(GateKind::Checkpoint, along, route);
        gates.extend(route.lap_midpoints().map(checkpoint));
        gates.sort_by(|a, b| a.along.total_cmp(&b.along));
    }
}

fn gate_on_the_line(kind: GateKind, along: f32, route: &Route) -> Gate {
    Gate { kind, place: route.point(along, Line::Driving), ahead: route.direction(along), along }
}

/// Each time that the race goes by a pit. Boats turn off for it as soon as it is in plain sight
/// and no pylon comes first.
pub fn pit_visits(
    route: &Route,
    water: &Water,
    gates: &[Gate],
    pits: impl Iterator<Item = Vec2>,
) -> Vec<PitVisit> {
    const STRIDE: f32 = 4.0;
    const MOST_STRIDES: u8 = 11;
    let visit = |place: Vec2, along: f32| {
        let is_open = |&from: &f32| {
            !gates.iter().any(|gate| (from..along).contains(&gate.along))
                && water.is_clear(route.point(from, Line::Driving), place, NAVIGABLE)
        };
        let mut earlier = (1..=MOST_STRIDES).rev().map(|back| along - f32::from(back) * STRIDE);
        PitVisit { place, along, turn_off: earlier.find(is_open).unwrap_or(along) }
    };
    let mut visits: Vec<_> =
        pits.flat_map(|pit| route.passes(pit).map(move |along| visit(pit, along))).collect();
    visits.sort_by(|a, b| a.along.total_cmp(&b.along));
    visits
}

/// Puts each waypoint's twin on whichever side has more room from land and pylons.
pub fn lay_overtaking_line(route: &mut Route, water: &Water, pylons: &[Pylon]) {
    let room = |place: Vec2| {
        pylons.iter().map(|pylon| pylon.place.distance(place)).fold(water.depth(place), f32::min)
    };
    let twin = |place: Vec2| {
        let aside = route.direction_by(place).perp() * LINE_GAP;
        let [left, right] = [place - aside, place + aside];
        let wide = if room(left) > room(right) { left } else { right };
        if room(wide) > LINE_GAP / 2.0 { wide } else { place }
    };
    let twins: Vec<_> = route.waypoints.iter().map(|waypoint| twin(waypoint.place)).collect();
    route.waypoints.iter_mut().zip(twins).for_each(|(waypoint, wide)| waypoint.wide = wide);
}

/// Runs down the driving line as a boat would, and finds the gates that it fails to take.
pub fn gates_off_the_line(course: &Course) -> impl Iterator<Item = &Gate> {
    const STRIDE: f32 = 2.0;
    const OVERRUN: f32 = 20.0;
    let point = move |along| course.route.point(along, Line::Driving);
    let mut along = 0.0;
    course.gates.iter().filter(move |gate| {
        while along < gate.along + OVERRUN {
            let (from, to) = (point(along), point(along + STRIDE));
            along += STRIDE;
            if let Some(crossing) = gate.crossing(from, to) {
                let grazes = gate.pylon().is_some() && to.distance(gate.place) < PYLON_ROOM;
                return grazes || crossing != Crossing::Taken;
            }
        }
        // So that the overrun does not carry the boat past the next gate too.
        along = gate.along;
        true
    })
}
