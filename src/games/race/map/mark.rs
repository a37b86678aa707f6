//! What each character of a course's picture means.

use glam::IVec2;

use super::{Feature, Pickup, Water};

pub const ICE: char = '_';

/// Anything but land, water and ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Waypoint(char),
    Pylon,
    Pickup(Pickup),
    Feature(Feature),
}

impl Mark {
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' => Self::Waypoint(character),
            '!' => Self::Pylon,
            '$' => Self::Pickup(Pickup::Flag),
            '+' => Self::Pickup(Pickup::Boost),
            '%' => Self::Pickup(Pickup::FuelCan),
            '@' => Self::Feature(Feature::Pit),
            '~' => Self::Feature(Feature::Surf),
            ')' => Self::Feature(Feature::BigWave),
            '/' => Self::Feature(Feature::Ramp),
            '|' => Self::Feature(Feature::Marshal),
            '?' => Self::Feature(Feature::FishingBoat),
            '*' => Self::Feature(Feature::Whale),
            '\'' => Self::Feature(Feature::Ducks),
            '"' => Self::Feature(Feature::Geese),
            '&' => Self::Feature(Feature::Crowd),
            '^' => Self::Feature(Feature::House),
            _ => return None,
        })
    }

    pub fn is_ashore(self) -> bool {
        matches!(self, Self::Feature(Feature::Crowd | Feature::House))
    }

    pub fn noun(self) -> String {
        match self {
            Self::Waypoint(name) => format!("waypoint {name}"),
            Self::Pylon => "this pylon".into(),
            Self::Pickup(_) => "this pickup".into(),
            Self::Feature(Feature::Pit) => "this pit".into(),
            Self::Feature(_) => "this mark".into(),
        }
    }
}

pub fn is_land(character: char) -> bool {
    character == '#' || Mark::of(character).is_some_and(Mark::is_ashore)
}

/// The ice of a picture whose characters `at` gives. A mark that is drawn beside ice lies on it.
pub fn ice(size: IVec2, at: impl Fn(IVec2) -> char) -> Option<Water> {
    let is_ice = |cell: IVec2| match at(cell) {
        ICE => true,
        '#' | '.' | ' ' => false,
        _ => [IVec2::X, IVec2::NEG_X].iter().any(|&side| at(cell + side) == ICE),
    };
    let has_ice = (0..size.y).any(|y| (0..size.x).any(|x| at(IVec2::new(x, y)) == ICE));
    has_ice.then(|| Water::new(size, |cell| !is_ice(cell)))
}
