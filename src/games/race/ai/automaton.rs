//! A rival's states, and one table of the transitions between them.

use strum::{IntoStaticStr, VariantArray};

use self::Guard::{Unless, When};
use self::State::{
    Air, Attack, Avoid, Collided, Cruise, Damaged, Defend, Delay, OvertakePlayer, OvertakeRival,
    Pit, Recover, Search, Skidding, Start,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum State {
    /// Waits for the gun, and tries to time the throttle.
    Start,
    /// Follows the driving line.
    Cruise,
    /// Switches line to get by the computer's boat.
    OvertakeRival,
    /// Aims for the widest gap beside a person, who keeps to no line.
    OvertakePlayer,
    /// Boxed in, so sits behind.
    Delay,
    /// Steers round a hull that its ray has met.
    Avoid,
    /// Backs up and turns.
    Collided,
    /// Follows an A* path back to the line.
    Recover,
    /// Makes for a pit, and waits there for fuel.
    Pit,
    /// Goes for a flag.
    Search,
    /// Bumps a boat alongside, or drops a float on one astern.
    Attack,
    /// Covers the line of a boat that is closing in.
    Defend,
    /// Keeps out of duels and leaves flags alone, until a pit has mended it.
    Damaged,
    /// Can't steer, so sets the helm for where it will land.
    Air,
    /// Steers into the slide until the hull grips again.
    Skidding,
}

/// Something that a pilot may notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    UnderWay,
    Stuck,
    BackedOff,
    LineInSight,
    PitOnTheWay,
    HullOnRay,
    FlagOnTheWay,
    PreyInReach,
    PersonAhead,
    RivalAhead,
    BoxedIn,
    Chased,
    Smoking,
    InTheAir,
    Sliding,
}

#[derive(Clone, Copy, Debug)]
enum Guard {
    When(Cue),
    Unless(Cue),
}

const DUELLING: &[State] = &[Cruise, OvertakeRival, OvertakePlayer, Delay, Attack, Defend];
const ON_THE_LINE: &[State] =
    &[Cruise, OvertakeRival, OvertakePlayer, Delay, Attack, Defend, Damaged, Skidding];
const OVERTAKING: &[State] = &[OvertakeRival, OvertakePlayer];
const ON_AN_ERRAND: &[State] = &[Avoid, Recover, Pit, Search];

/// From any of these states, on this guard, to that state. The first row that fits is taken.
const TRANSITIONS: &[(&[State], Guard, State)] = &[
    (&[Start], When(Cue::UnderWay), Cruise),
    // In the air nothing else can be helped.
    (ON_THE_LINE, When(Cue::InTheAir), Air),
    (ON_AN_ERRAND, When(Cue::InTheAir), Air),
    (&[Air], Unless(Cue::InTheAir), Cruise),
    // Getting out of trouble.
    (ON_THE_LINE, When(Cue::Stuck), Collided),
    (ON_AN_ERRAND, When(Cue::Stuck), Collided),
    (&[Collided], When(Cue::BackedOff), Recover),
    (ON_THE_LINE, Unless(Cue::LineInSight), Recover),
    (&[Recover], When(Cue::LineInSight), Cruise),
    // Fuel and repairs.
    (ON_THE_LINE, When(Cue::PitOnTheWay), Pit),
    (&[Avoid, Search], When(Cue::PitOnTheWay), Pit),
    (&[Pit], Unless(Cue::PitOnTheWay), Cruise),
    // Keeping out of trouble.
    (ON_THE_LINE, When(Cue::HullOnRay), Avoid),
    (&[Search], When(Cue::HullOnRay), Avoid),
    (&[Avoid], Unless(Cue::HullOnRay), Cruise),
    (DUELLING, When(Cue::Sliding), Skidding),
    (&[Damaged], When(Cue::Sliding), Skidding),
    (&[Skidding], Unless(Cue::Sliding), Cruise),
    (DUELLING, When(Cue::Smoking), Damaged),
    (&[Damaged], Unless(Cue::Smoking), Cruise),
    // Flags.
    (DUELLING, When(Cue::FlagOnTheWay), Search),
    (&[Search], Unless(Cue::FlagOnTheWay), Cruise),
    // The other boats.
    (&[Cruise, Defend], When(Cue::PreyInReach), Attack),
    (&[Attack], Unless(Cue::PreyInReach), Cruise),
    (&[Cruise], When(Cue::PersonAhead), OvertakePlayer),
    (&[Cruise], When(Cue::RivalAhead), OvertakeRival),
    (OVERTAKING, When(Cue::BoxedIn), Delay),
    (&[Delay], Unless(Cue::BoxedIn), Cruise),
    (&[OvertakePlayer], Unless(Cue::PersonAhead), Cruise),
    (&[OvertakeRival], Unless(Cue::RivalAhead), Cruise),
    (&[Cruise], When(Cue::Chased), Defend),
    (&[Defend], Unless(Cue::Chased), Cruise),
];

impl State {
    /// The state to change to, if any, given which cues `hold`.
    pub fn next(self, holds: impl Fn(Cue) -> bool) -> Option<Self> {
        let passes = |guard| match guard {
            When(cue) => holds(cue),
            Unless(cue) => !holds(cue),
        };
        let mut rows = TRANSITIONS.iter();
        rows.find(|(from, guard, _)| from.contains(&self) && passes(*guard)).map(|&(.., to)| to)
    }
}
