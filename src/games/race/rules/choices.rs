//! What each seat chooses before a race: its boat and its steering.

use strum::VariantArray;
use tuicade_engine::{Choice, Occupant, Seat, Setup};

use super::helm::Steering;
use super::model::Model;

/// In the order of [`Model`].
pub const BOAT: Choice = Choice {
    name: "boat",
    needs_releases: &[],
    options: &[
        ("otter", "speed ■■■·  pickup ■■··  handling ■■··  best in the fjord"),
        ("marlin", "speed ■■■■  pickup ■···  handling ■···  best in the lagoon"),
        ("wasp", "speed ■···  pickup ■■■■  handling ■···  best in the canyon"),
        ("manta", "speed ■■··  pickup ■■··  handling ■■■■  best in the bayou"),
    ],
};

/// In the order of [`Steering`].
pub const STEERING: Choice = Choice {
    name: "steering",
    needs_releases: &["classic"],
    options: &[
        ("point", "An arrow heads that way; a tap turns half as far"),
        ("rudder", "Left and right turn the boat, a step for each press"),
        ("classic", "The rudder: hold Up to go, and let go to slow"),
    ],
};

/// A seat's choice. The computer steers by rudder, which turns in finer steps.
pub fn steering(setup: &Setup, seat: Seat) -> Steering {
    let seat = setup.seat(seat);
    match (seat.picked(&STEERING), seat.occupant) {
        (None, Occupant::Computer) => Steering::Rudder,
        (pick, _) => Steering::VARIANTS[pick.unwrap_or(0)],
    }
}

/// Each seat's choice. A person who made none has the first, and the computer takes what is left.
pub fn models(setup: &Setup) -> [Model; Seat::MOST] {
    let mut picks: [_; Seat::MOST] = std::array::from_fn(|index| setup.seats[index].picked(&BOAT));
    for seat in setup.people() {
        picks[seat.index()].get_or_insert(0);
    }
    let mut spare = (0..Model::VARIANTS.len()).filter(|&model| !picks.contains(&Some(model)));
    picks.map(|pick| Model::VARIANTS[pick.or_else(|| spare.next()).unwrap_or(0)])
}
