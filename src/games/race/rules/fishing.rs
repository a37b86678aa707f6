//! Fishing boats, which wander slowly about their marks.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::{Random, Ticks};

use super::{Boat, Hull, IncidentLog};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Feature, PIT_RADIUS, Water};

const HALF_HULL: Vec2 = Vec2::new(4.5, 2.2);
/// In pixels a second.
const SPEED: f32 = 4.0;
/// In radians a second.
const TURN_RATE: f32 = 0.9;
const DECIDES_EVERY: Ticks = Ticks::secs(2);
/// Each turn that a skipper considers, in radians, and its weight in open water.
const TURNS: [(f32, f32); 6] =
    [(0.0, 4.0), (-0.7, 2.0), (0.7, 2.0), (-1.6, 1.0), (1.6, 1.0), (3.0, 0.2)];
/// Scales the weight of a turn that leads out of its grounds.
const STRAYING: f32 = 0.05;

// In pixels.
const LOOKOUT: f32 = 24.0;
/// It keeps this far from the shore, so that a racer can't be pinned against it.
const DEPTH: f32 = 10.0;
/// It seldom comes nearer than this to the driving line.
const LINE_CLEARANCE: f32 = 6.0;
/// The radius of its grounds, round its mark.
const GROUNDS: f32 = 30.0;
const HORN_RANGE: f32 = 20.0;

#[derive(Clone, Debug)]
pub struct FishingBoat {
    pub hull: Hull,
    home: Vec2,
    /// The unit vector that it is turning to.
    wanted: Vec2,
}

impl FishingBoat {
    pub(super) fn new(home: Vec2, random: &mut Random) -> Self {
        let ahead = Vec2::from_angle(random.random_range(0.0..TAU));
        Self { hull: Hull { centre: home, ahead, half: HALF_HULL }, home, wanted: ahead }
    }

    pub(super) fn wander(
        &mut self,
        course: &Course,
        racers: &[Boat],
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        if log.now.0.is_multiple_of(DECIDES_EVERY.0) {
            self.choose_way(course, random);
            self.warn_off(racers, log);
        }
        self.sail(&course.water);
    }

    /// Any turn may be taken, but open water near home and out of the racers' way weighs most.
    fn choose_way(&mut self, course: &Course, random: &mut Random) {
        let Hull { centre, ahead, .. } = self.hull;
        let way = |turn: f32| Vec2::from_angle(turn).rotate(ahead);
        let weight = |&(turn, liking): &(f32, f32)| {
            let room = course.water.room(centre, way(turn), DEPTH, LOOKOUT);
            let bound_for = centre + way(turn) * room;
            let to_pit =
                course.nearest(Feature::Pit, bound_for).map_or(0.0, |pit| pit.distance(bound_for));
            let to_line = |place| course.route.nearest_link(place).1 - LINE_CLEARANCE;
            let to_line = to_line(bound_for).min(to_line(centre.lerp(bound_for, 0.4)));
            let quiet = to_line.min(to_pit - 2.0 * PIT_RADIUS).clamp(0.5, LOOKOUT);
            let is_home = bound_for.distance(self.home) < GROUNDS;
            liking * room * quiet * quiet * if is_home { 1.0 } else { STRAYING }
        };
        let chosen = TURNS.choose_weighted(random, weight);
        self.wanted = chosen.map_or_else(|_| course.water.seaward(centre), |&(turn, _)| way(turn));
    }

    fn warn_off(&self, racers: &[Boat], log: &mut IncidentLog) {
        let centre = self.hull.centre;
        if let Some(racer) = racers.iter().find(|boat| boat.place.distance(centre) < HORN_RANGE) {
            log.note(EventKind::Horn, racer).place = Some(centre);
        }
    }

    fn sail(&mut self, water: &Water) {
        let hull = &mut self.hull;
        // Full lock, easing off over the last fifth of a radian.
        let lock = hull.ahead.perp_dot(self.wanted).clamp(-0.2, 0.2) * 5.0;
        hull.ahead += hull.ahead.perp() * lock * TURN_RATE * Ticks::STEP_SECONDS;
        hull.ahead = hull.ahead.normalize();
        let onward = hull.centre + hull.ahead * SPEED * Ticks::STEP_SECONDS;
        if water.depth(onward) >= DEPTH.min(water.depth(hull.centre)) {
            hull.centre = onward;
        }
    }
}
