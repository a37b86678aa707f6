//! The faults for which a course that can be read still can't be raced.

use std::collections::BTreeSet;

use glam::Vec2;
use tuicade_engine::Seat;

use super::mark::Mark;
use super::reader::Reader;
use super::{CHARACTER, Course, Feature, Gate, NAVIGABLE, Route, Water, survey};

/// The least distance along the route between two gates, so that their lines can't tangle.
const GATE_SPACING: f32 = 12.0;
const PITS: usize = 2;
/// How far a pit may lie from the driving line, in pixels.
const PIT_REACH: f32 = 40.0;

impl Reader<'_> {
    fn report(&self, place: Vec2, cause: impl std::fmt::Display) {
        self.source.report(self.source.error_at(place.as_ivec2() / CHARACTER, cause));
    }

    /// The checks that need no route.
    pub fn check_marks(&self, water: &Water) {
        for &(mark, place) in self.marks.iter().filter(|(mark, _)| !mark.is_ashore()) {
            if water.depth(place) < NAVIGABLE {
                let noun = mark.noun();
                self.report(place, format!("{noun} is on land, or too near it: move it out"));
            }
        }
        let count = self.pits().count();
        if count != PITS {
            let cause = format!("a course needs {PITS} pits (@), and this has {count}");
            self.source.report(self.source.error(cause));
        }
        if self.places_of(Mark::Pylon).next().is_none() {
            let cause = "a course needs pylons (!), or boats could skip the laps";
            self.source.report(self.source.error(cause));
        }
    }

    pub fn check_route(&self, water: &Water, route: &Route) {
        let is_afloat = |place| water.depth(place) >= NAVIGABLE;
        for (from, to) in route.links().collect::<BTreeSet<_>>() {
            let (from, to) = (&route.waypoints[from], &route.waypoints[to]);
            let (a, b) = (from.name, to.name);
            if is_afloat(from.place)
                && is_afloat(to.place)
                && !water.is_clear(from.place, to.place, NAVIGABLE)
            {
                self.report(
                    from.place,
                    format!("land is in the way from {a} to {b}: clear it, or add a waypoint"),
                );
            }
        }
        let dock = route.waypoints[0].place;
        let is_reachable = water.reachable_from(dock);
        let is_cut_off = |place| is_afloat(dock) && is_afloat(place) && !is_reachable(place);
        for &(mark, place) in &self.marks {
            let cause = match mark {
                Mark::Waypoint(name) if route.waypoints.iter().all(|it| it.name != name) => {
                    format!("waypoint {name} is not listed on any line: list it, or erase it")
                }
                Mark::Pickup(_) | Mark::Feature(Feature::Pit) if is_cut_off(place) => {
                    format!("no boat can reach {}: open a channel to it", mark.noun())
                }
                Mark::Feature(Feature::Pit) if route.nearest_link(place).1 > PIT_REACH => {
                    "this pit is too far from the line between waypoints: move it nearer".into()
                }
                _ => continue,
            };
            self.report(place, cause);
        }
    }

    pub fn check_raceable(&self, course: &Course) {
        if (0..Seat::MOST).any(|lane| course.water.depth(course.berth(lane)) < NAVIGABLE) {
            let dock = course.route.waypoints[0].place;
            self.report(dock, "the start is too narrow for four boats abreast: widen it");
        }
        self.check_gates(course);
    }

    fn check_gates(&self, course: &Course) {
        let is_crowded = |[first, second]: &&[Gate; 2]| second.along - first.along < GATE_SPACING;
        let crowded = course.gates.array_windows().filter(is_crowded).map(|[first, second]| {
            match second.pylon() {
                Some(_) => {
                    (second.place, "this pylon is too close after the one before: move it on")
                }
                None => (first.place, "this pylon is too close to the finish: move it back"),
            }
        });
        let off_the_line = survey::gates_off_the_line(course).map(|gate| {
            (
                gate.place,
                "the line between waypoints must pass this cleanly, 1 to 4 rows to one side",
            )
        });
        // A pylon is met on every lap, and one fault of it is enough.
        let mut reported = Vec::new();
        for (place, cause) in crowded.chain(off_the_line) {
            if !reported.contains(&place) {
                reported.push(place);
                self.report(place, cause);
            }
        }
    }
}
