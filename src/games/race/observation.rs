//! What a bot sees in the race. Places are in pixels, with y running down the screen.

use glam::Vec2;
use tuicade_engine::{Seat, Ticks};

use super::map::{Line, Pickup};
use super::rules::{Boat, Race, RaceStage, Throttle};

/// Pixels between the points of [`Observation::line`], and how many there are.
const LINE_SPACING: f32 = 10.0;
const LINE_POINTS: u8 = 12;
const SHORE_RANGE: f32 = 60.0;

/// The race, as one seat's player sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observation {
    /// The time since the gun, while the race is on.
    pub clock: Option<Ticks>,
    /// The seat's own boat.
    pub boat: Racer,
    /// The others, of which a time trial has none.
    pub rivals: Vec<Racer>,
    /// The heading that the boat is turning to, in radians.
    pub wanted_heading: f32,
    /// Whether the throttle is fully open.
    pub is_at_full_throttle: bool,
    /// Whether the boat will flip unless it straightens up or brakes.
    pub is_tipping: bool,
    /// The share of a tank that is left.
    pub fuel: f32,
    /// The driving line, every ten pixels from the boat on.
    pub line: Vec<Vec2>,
    /// A good place to steer at, over open water: down the course, or to a pit that is needed.
    pub aim: Vec2,
    /// A place to pass the next pylon, or the finish. On a lap with no pylon, a place further round.
    pub next_gate: Vec2,
    /// The pit that the boat has been called to. Brake within 30 pixels of it.
    pub pit: Option<Vec2>,
    /// Whether a pit's crew has the boat. It can leave once it has enough fuel.
    pub is_in_pit: bool,
    /// The open water dead ahead, up to 60 pixels.
    pub room_ahead: f32,
    /// The flags that this boat has not taken.
    pub flags: Vec<Vec2>,
    /// The boosts that are there for it.
    pub boosts: Vec<Vec2>,
    /// The cans of fuel that it has not taken.
    pub fuel_cans: Vec<Vec2>,
    /// Fishing boats, marshals, whales at the surface, sitting birds and floats.
    pub hazards: Vec<Vec2>,
}

/// One boat in the race.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Racer {
    /// Whose it is.
    pub seat: Seat,
    /// Its middle.
    pub place: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// In radians, clockwise from the right of the screen.
    pub heading: f32,
    /// From 0, undamaged, to 1.
    pub damage: f32,
    /// Its lap, from 1.
    pub lap: u32,
    /// Its place in the standings, from 1.
    pub standing: usize,
    /// Whether it can be steered: upright, on the water and not yet finished.
    pub can_steer: bool,
}

impl Observation {
    pub(super) fn of(race: &Race, seat: Seat) -> Self {
        let (boat, course) = (race.boat(seat), &*race.course);
        let on_offer = |wanted| boat.supplies.offers_of(wanted, course).collect();
        let alongs = (1..=LINE_POINTS).map(|nth| boat.card.along + f32::from(nth) * LINE_SPACING);
        let birds = race.surroundings.flocks.iter().filter_map(|flock| flock.hull(race.log.now));
        let hulls = race.surroundings.obstacles().map(|(hull, _)| hull).chain(birds);
        let floats = race.floats.iter().map(|float| float.place);
        Self {
            clock: (race.stage == RaceStage::Racing).then_some(race.clock),
            boat: Racer::of(race, boat),
            rivals: race.others(seat).map(|rival| Racer::of(race, rival)).collect(),
            wanted_heading: boat.helm.wanted(),
            is_at_full_throttle: boat.helm.throttle == Throttle::Full,
            is_tipping: boat.is_tipping(),
            fuel: boat.supplies.fuel,
            line: alongs.map(|along| course.route.point(along, Line::Driving)).collect(),
            aim: match boat.pit_ahead(course) {
                Some(_) => boat.way_to_pit(course),
                None => boat.way_round(course),
            },
            next_gate: course.gate(boat.card.next_gate).mouth(),
            pit: boat.pit_call.map(|call| call.place),
            is_in_pit: boat.pit_stop.is_some(),
            room_ahead: course.water.room(boat.place, boat.ahead, 0.0, SHORE_RANGE),
            flags: on_offer(Pickup::Flag),
            boosts: on_offer(Pickup::Boost),
            fuel_cans: on_offer(Pickup::FuelCan),
            hazards: hulls.map(|hull| hull.centre).chain(floats).collect(),
        }
    }
}

impl Racer {
    fn of(race: &Race, boat: &Boat) -> Self {
        Self {
            seat: boat.seat,
            place: boat.place,
            velocity: boat.velocity,
            heading: boat.heading,
            damage: boat.damage,
            lap: boat.lap(&race.course),
            standing: race.rank(boat.seat) + 1,
            can_steer: boat.is_racing() && !boat.is_airborne(),
        }
    }
}
