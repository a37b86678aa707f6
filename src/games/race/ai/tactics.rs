//! What a pilot does in each state.

use glam::{FloatExt, Vec2};

use super::automaton::State;
use super::character::Character;
use super::navigation::mind_the_gate;
use super::pilot::Plan;
use super::senses::{RAY_WIDTH, Senses};
use crate::games::race::map::{DRAUGHT, Feature, Line, NAVIGABLE, PIT_RADIUS, Pickup};
use crate::games::race::rules::{Boat, Hull, Model};

// Distances are in pixels.
/// How far to one side a pilot passes a person.
const PASSING_BERTH: f32 = 7.0;
/// How far a pilot leaves its line to cover a chaser or to lean on a neighbour.
const WEAVE: f32 = 5.0;
/// How far off its line a pilot goes for a boost.
const BOOST_DETOUR: f32 = 16.0;
/// The share of its top speed that a pilot slows to for a hull in its way.
const CAUTIOUS: f32 = 0.6;
/// A pilot brakes this far from the middle of a pit, well inside the ring so as not to slide out.
const PIT_BERTH: f32 = PIT_RADIUS - 2.0;
/// The lead over every person at which a pilot is complacent, and at which it waits for them.
const OUT_OF_SIGHT: f32 = 80.0;
const OUT_OF_REACH: f32 = 240.0;
/// A hull this near the next pylon can be passed only on the pylon's proper side.
const BY_A_PYLON: f32 = 32.0;
/// How far before a waypoint a pilot slows to its speed.
const BRAKING_DISTANCE: f32 = 16.0;

impl Senses<'_> {
    /// Where the pilot would go with nothing in its way.
    pub fn goal(self) -> Vec2 {
        let line = self.line(Line::Driving);
        let detour = match self.pilot.state {
            State::Start => Some(self.boat.place + self.boat.ahead * BRAKING_DISTANCE),
            State::Collided | State::Recover => self.pilot.path.last().copied(),
            State::Pit => self.pit(),
            State::Search => self.pickup(Pickup::Flag),
            _ => None,
        };
        detour.unwrap_or_else(|| {
            let racing = self.racing_target(line).unwrap_or(line) + self.elbow_room();
            let is_safe = |&target: &Vec2| {
                self.course.water.depth(target) > NAVIGABLE
                    && self.course.water.is_clear(self.boat.place, target, DRAUGHT)
            };
            mind_the_gate(self.course, self.boat, Some(racing).filter(is_safe).unwrap_or(line))
        })
    }

    /// A better place to steer at than `line`, given the boats and boosts about.
    fn racing_target(self, line: Vec2) -> Option<Vec2> {
        let right = self.boat.ahead.perp();
        let towards =
            |other: &Boat| line + right * (other.place - line).dot(right).clamp(-WEAVE, WEAVE);
        let boost = self.pickup(Pickup::Boost).filter(|&boost| {
            let along = self.boat.card.locate(boost, self.course);
            boost.distance(self.course.route.point(along, Line::Driving)) < BOOST_DETOUR
                && along < self.boat.card.along + 2.5 * BOOST_DETOUR
        });
        boost.or_else(|| match self.pilot.state {
            State::OvertakeRival => Some(self.line(self.line_not_taken_by(self.boat_ahead()?))),
            State::OvertakePlayer => {
                let person = self.boat_ahead()?;
                let beside = person.place + self.gap(person).0 * PASSING_BERTH;
                Some(line + right * (beside - line).dot(right).clamp(-2.0 * WEAVE, 2.0 * WEAVE))
            }
            State::Attack => self.prey().map(towards),
            State::Defend => self.chaser().map(towards),
            _ => None,
        })
    }

    /// A nudge away from a boat that is close alongside, unless the pilot means to hit it.
    fn elbow_room(self) -> Vec2 {
        let neighbour = self.neighbour().filter(|_| self.pilot.state != State::Attack);
        let side = neighbour.map_or(PASSING_BERTH, |boat| self.bearing_of(boat.place).y);
        self.boat.ahead.perp() * -side.signum() * 2.0 * (PASSING_BERTH - side.abs()).max(0.0)
    }

    fn line_not_taken_by(self, other: &Boat) -> Line {
        let gap = |line| self.course.route.point(other.card.along, line).distance(other.place);
        if gap(Line::Driving) < gap(Line::Overtaking) { Line::Overtaking } else { Line::Driving }
    }

    pub fn plan(self) -> Plan {
        let drops_float = self.pilot.character == Some(Character::Trapper)
            && self.has_float_to_spare()
            && self.has_gate_to_block();
        let plan = Plan { target: self.pilot.goal, pace: self.cruising_pace(), drops_float };
        match self.pilot.state {
            State::Collided => Plan { pace: -1.0, ..plan },
            State::Pit if self.is_at_pit() => Plan { pace: 0.0, ..plan },
            State::Avoid | State::Pit | State::Recover => {
                let is_close =
                    |hull: Hull| hull.centre.distance(self.boat.place) < BRAKING_DISTANCE;
                // At full speed a boat that is not lined up for its pit would go round it.
                let goal = self.bearing_of(plan.target);
                let is_off_line = self.pilot.state == State::Pit && goal.x < 2.0 * goal.y.abs();
                let must_slow = is_off_line || self.hull_in_the_way().is_some_and(is_close);
                let pace = if must_slow { CAUTIOUS } else { plan.pace };
                Plan { target: self.way_past_hull().unwrap_or(plan.target), pace, ..plan }
            }
            State::Delay => {
                let pace = self.boat_ahead().map_or(1.0, Boat::pace).max(CAUTIOUS);
                Plan { pace: pace.min(plan.pace), ..plan }
            }
            State::Attack => {
                let is_in_line = |boat: &Boat| self.bearing_of(boat.place).y.abs() < RAY_WIDTH;
                let drops_float =
                    self.has_float_to_spare() && self.chaser().is_some_and(is_in_line);
                Plan { drops_float, ..plan }
            }
            _ => plan,
        }
    }

    fn is_at_pit(self) -> bool {
        self.boat.pit_stop.is_some()
            || self.course.is_near(Feature::Pit, self.boat.place, PIT_BERTH)
    }

    fn cruising_pace(self) -> f32 {
        let (skill, along) = (self.pilot.skill, self.boat.card.along);
        let people =
            self.race.others(self.boat.seat).filter(|boat| self.race.people.contains(boat.seat));
        let lead_over = |person: &Boat| {
            let forgiven = person.card.penalty.min(skill.forgives);
            along - person.card.along + forgiven.as_secs() * Model::FASTEST
        };
        let lead = people.map(lead_over).reduce(f32::min).unwrap_or(0.0);
        let nerve = match lead {
            ..OUT_OF_SIGHT => {
                lead.max(0.0).remap(0.0, OUT_OF_SIGHT, skill.nerve, skill.complacency)
            }
            ..OUT_OF_REACH => {
                lead.remap(OUT_OF_SIGHT, OUT_OF_REACH, skill.complacency, skill.mercy)
            }
            _ => skill.mercy,
        };
        let done = along / self.course.route.length();
        let nerve = nerve + self.pilot.character.map_or(0.0, |character| character.effort(done));
        let coming = self.course.route.onward(along).skip(1);
        let coming = coming.take_while(|&(at, _)| at < along + BRAKING_DISTANCE);
        coming.map(|(_, waypoint)| waypoint.speed).fold(nerve, f32::min)
    }

    /// A place beside the hull on the ray, on the nearer side unless land or a pylon forbids it.
    fn way_past_hull(self) -> Option<Vec2> {
        let hull = self.hull_on_ray()?;
        let (place, goal) = (self.boat.place, self.pilot.goal);
        let right = (hull.centre - place).normalize_or_zero().perp();
        let leaning = (goal - place).normalize_or_zero() + self.boat.ahead;
        let aside = right * right.dot(leaning).signum() * (hull.reach(right) + RAY_WIDTH + 1.0);
        let gate = self.course.gate(self.boat.card.next_gate);
        let is_by_pylon = gate.pylon().is_some() && gate.place.distance(hull.centre) < BY_A_PYLON;
        let is_open = |&way: &Vec2| {
            self.course.water.depth(way) > NAVIGABLE
                && mind_the_gate(self.course, self.boat, way) == way
                && !(is_by_pylon && (way - gate.place).dot(gate.open_side()) < RAY_WIDTH)
        };
        let ways = [hull.centre + aside, hull.centre - aside];
        // Birds or a float cost less than a missed pylon or the shore.
        let is_solid = hull.half.x > RAY_WIDTH;
        ways.into_iter().find(is_open).or(is_solid.then_some(ways[0]))
    }
}
