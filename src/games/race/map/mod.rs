//! A course: its water, the way round, and all that stands or floats on it.

mod checks;
mod current;
mod gate;
mod keys;
mod mark;
mod path;
mod reader;
mod route;
mod survey;
mod water;

use glam::Vec2;
use strum::{EnumString, VariantNames};
use tuicade_engine::Seat;

use self::current::Current;
pub use self::gate::{Crossing, GATE_WIDTH, Gate, GateKind, Pylon, PylonColor};
pub use self::keys::KEYS;
pub use self::mark::{ICE, ice, is_land};
pub use self::reader::LARGEST;
pub use self::route::{Line, Route};
pub use self::water::{CHARACTER, DRAUGHT, NAVIGABLE, Run, SPACING, Water};

// In pixels.
pub const PIT_RADIUS: f32 = 11.0;
pub const SURF_RADIUS: f32 = 13.0;
/// Between boats at the dock.
pub const LANE: f32 = 8.0;

#[derive(Debug)]
pub struct Course {
    pub title: String,
    pub scenery: Scenery,
    /// In pixels a second, at the height of a gust.
    pub wind: Vec2,
    pub water: Water,
    /// The sheets of ice, as a field whose depth is the distance from their edge.
    pub ice: Option<Water>,
    currents: Vec<Current>,
    pub route: Route,
    pub pylons: Vec<Pylon>,
    /// In the order of the race, ending with the finish.
    pub gates: Vec<Gate>,
    pub pickups: Vec<(Pickup, Vec2)>,
    /// In the order of the race.
    pub pit_visits: Vec<PitVisit>,
    sites: Vec<Site>,
}

/// One time that the race goes by a pit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PitVisit {
    pub place: Vec2,
    pub along: f32,
    /// How far along a boat leaves the driving line for it.
    pub turn_off: f32,
}

/// Where a feature is, and which way the race goes by it.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub feature: Feature,
    pub place: Vec2,
    pub ahead: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Scenery {
    #[default]
    Palms,
    Pines,
    Marsh,
    Desert,
    Autumn,
    Snow,
    Night,
    Jungle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Flag,
    Boost,
    FuelCan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Pit,
    Surf,
    BigWave,
    Ramp,
    Marshal,
    FishingBoat,
    Whale,
    Ducks,
    Geese,
    Crowd,
    House,
}

impl Course {
    pub fn sites(&self, wanted: Feature) -> impl Iterator<Item = Site> {
        self.sites.iter().copied().filter(move |site| site.feature == wanted)
    }

    pub fn all(&self, wanted: Feature) -> impl Iterator<Item = Vec2> {
        self.sites(wanted).map(|site| site.place)
    }

    pub fn is_icy(&self, place: Vec2) -> bool {
        self.ice.as_ref().is_some_and(|ice| ice.depth(place) > 0.0)
    }

    pub fn has_current(&self) -> bool {
        !self.currents.is_empty()
    }

    /// The water's velocity, in pixels a second.
    pub fn current(&self, place: Vec2) -> Vec2 {
        current::flow(&self.currents, place)
    }

    /// The nearest of a feature, if the course has any.
    pub fn nearest(&self, feature: Feature, to: Vec2) -> Option<Vec2> {
        self.all(feature).min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
    }

    pub fn is_near(&self, feature: Feature, place: Vec2, radius: f32) -> bool {
        self.all(feature).any(|other| other.distance_squared(place) < radius * radius)
    }

    pub fn places_of(&self, wanted: Pickup) -> impl Iterator<Item = Vec2> {
        self.pickups.iter().filter(move |(pickup, _)| *pickup == wanted).map(|&(_, place)| place)
    }

    /// Where the boat in a lane waits for the gun.
    pub fn berth(&self, lane: usize) -> Vec2 {
        let from_middle = lane as f32 - (Seat::MOST - 1) as f32 / 2.0;
        let across = self.route.direction(0.0).perp();
        self.route.point(0.0, Line::Driving) + across * from_middle * LANE
    }

    /// The lane whose berth is nearest to a place.
    pub fn lane_of(&self, place: Vec2) -> usize {
        (0..Seat::MOST).min_by_key(|&lane| self.berth(lane).distance(place) as u32).unwrap_or(0)
    }

    /// The gate with this index, or the finish for a boat that is through them all.
    pub fn gate(&self, index: usize) -> &Gate {
        self.gates.get(index).unwrap_or_else(|| self.finish())
    }

    /// The first gate from this index on that is not a checkpoint.
    pub fn gate_with_line(&self, index: usize) -> &Gate {
        self.gates.iter().skip(index).find(|gate| gate.has_line()).unwrap_or_else(|| self.finish())
    }

    pub fn finish(&self) -> &Gate {
        &self.gates[self.gates.len() - 1]
    }
}
