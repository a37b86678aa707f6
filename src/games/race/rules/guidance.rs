//! Where a boat should go next, by water. The tags point there, and crews aim boats there.

use glam::Vec2;

use super::Boat;
use crate::games::race::map::{Course, Line};

/// How far down the course a boat is aimed, in pixels.
const AIM: f32 = 24.0;
/// Nearer to a gate's line than this, a boat is as good as through.
const THROUGH: f32 = 4.0;
/// The depth that a hull needs to get through a gap: half its beam, and a little more.
const PASSABLE: f32 = 2.6;
/// How far ahead of a boat's middle its bow is.
const BOW: f32 = 5.0;

impl Boat {
    /// The place to steer at to get on round the course.
    pub fn way_round(&self, course: &Course) -> Vec2 {
        self.way_within(AIM, course)
    }

    /// The place to steer at to reach the pit that it has been called to, taking any pylons first.
    pub fn way_to_pit(&self, course: &Course) -> Vec2 {
        match self.pit_ahead(course) {
            Some(call) if self.card.along + AIM > call.turn_off => {
                self.by_water(call.place, course)
            }
            Some(call) => self.way_within((call.turn_off - self.card.along).min(3.0 * AIM), course),
            None => self.way_within(3.0 * AIM, course),
        }
    }

    /// Whether there is land, or a gap too narrow for it, between the boat and the arrows.
    pub fn is_cut_off(&self, course: &Course) -> bool {
        let on_line = |share: f32| course.route.point(self.card.along + share * AIM, Line::Driving);
        ![0.3, 1.0].into_iter().any(|share| self.can_see(on_line(share), course))
    }

    pub fn has_land_ahead(&self, course: &Course) -> bool {
        course.water.depth(self.place + self.ahead * BOW) < PASSABLE
    }

    /// The farthest place in plain sight on the next `reach` of the course, up to the next pylon.
    fn way_within(&self, reach: f32, course: &Course) -> Vec2 {
        let (gate, along) = (course.gate(self.card.next_gate), self.card.along);
        let is_gate_next = gate.along < along + reach && gate.beyond(self.place) < -THROUGH;
        let on_line = |share: f32| course.route.point(along + share * reach, Line::Driving);
        let farthest = if is_gate_next { gate.mouth() } else { on_line(1.0) };
        let mut places = [farthest, on_line(0.6), on_line(0.3)].into_iter();
        let in_sight = places.find(|&place| self.can_see(place, course));
        in_sight.unwrap_or_else(|| self.by_water(on_line(0.3), course))
    }

    /// `goal` if it is in plain sight, or else the farthest place in sight on the way round to it.
    fn by_water(&self, goal: Vec2, course: &Course) -> Vec2 {
        if self.can_see(goal, course) {
            return goal;
        }
        let path = course.water.path(self.place, goal);
        let in_sight = path.iter().find(|&&place| self.can_see(place, course));
        in_sight.or(path.last()).copied().unwrap_or(goal)
    }

    fn can_see(&self, place: Vec2, course: &Course) -> bool {
        course.water.is_clear(self.place, place, PASSABLE.min(course.water.depth(self.place)))
    }
}
