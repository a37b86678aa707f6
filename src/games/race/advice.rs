//! What a driver should do now. The view puts it into words.

use tuicade_engine::{Button, Ticks};

use super::rules::{Boat, PitRule, PitStop, Race, RaceStage, TOW_REACH, Throttle};

/// A boat is aground below this share of its top speed, with land ahead.
const AGROUND: f32 = 0.3;
/// The cosine of the angle to the course beyond which a boat is going the wrong way.
const WRONG_WAY: f32 = -0.6;
/// How near a pit its brake is called for: in time for a slow hand to be within the crew's reach.
const PIT_APPROACH: f32 = TOW_REACH + 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    WaitForGo,
    ReadyToGo,
    Tipping,
    InTow,
    Refuelling,
    Fuelled,
    OpenThrottle,
    Aground { way_off: Button },
    GoRound,
    WrongWay,
    BrakeForPit,
    FindPit,
    HalfThrottle,
}

impl Advice {
    pub fn for_boat(boat: &Boat, race: &Race) -> Option<Self> {
        match race.stage {
            _ if !boat.is_racing() => None,
            RaceStage::Countdown { .. } if boat.helm.throttle != Throttle::Full => {
                Some(Self::WaitForGo)
            }
            RaceStage::Countdown { .. } if boat.boosted_until == Ticks::ZERO => {
                Some(Self::ReadyToGo)
            }
            RaceStage::Racing => Self::under_way(boat, race),
            _ => None,
        }
    }

    /// The most pressing comes first.
    fn under_way(boat: &Boat, race: &Race) -> Option<Self> {
        let (course, throttle) = (&race.course, boat.helm.throttle);
        let is_manual = race.terms.pit_rule == PitRule::Manual;
        let is_near_pit = || {
            boat.pit_ahead(course).is_some_and(|pit| pit.place.distance(boat.place) < PIT_APPROACH)
        };
        Some(match boat.pit_stop {
            Some(PitStop::Towing { .. }) => Self::InTow,
            Some(_) if is_manual && boat.has_enough_fuel(course) => Self::Fuelled,
            Some(_) => Self::Refuelling,
            None if boat.is_tipping() => Self::Tipping,
            None if throttle < Throttle::Half && boat.is_stalled() => Self::OpenThrottle,
            None if let Some(way_off) = way_off_the_shore(boat, race) => Self::Aground { way_off },
            None if is_manual && is_near_pit() => Self::BrakeForPit,
            None if boat.pit_ahead(course).is_none() && boat.is_cut_off(course) => Self::GoRound,
            None if boat.pit_call.is_some() => Self::FindPit,
            None if boat.ahead.dot(course.route.direction(boat.card.along)) < WRONG_WAY => {
                Self::WrongWay
            }
            None if throttle == Throttle::Half => Self::HalfThrottle,
            None => return None,
        })
    }
}

/// For a boat that is nosing into land, the key that turns it out and down the course.
fn way_off_the_shore(boat: &Boat, race: &Race) -> Option<Button> {
    let water = &race.course.water;
    if boat.pace() >= AGROUND || !boat.has_land_ahead(&race.course) {
        return None;
    }
    let onward = (boat.way_round(&race.course) - boat.place).normalize_or_zero();
    boat.helm.button_to_face((onward + water.seaward(boat.place)).to_angle(), 0.5)
}
