//! The names of Burrow's events and looping sounds.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    /// A second of the countdown, or one of the clock's last ten, went by.
    Count,
    /// The hunt began.
    Go,
    /// You took a quiet step along an open tunnel.
    Step,
    /// You started on another pace of earth.
    Dig,
    /// You heard the other animal digging, roughly there.
    Rumble,
    /// You ran into hard rock.
    Clink,
    /// The floor gave way, and you fell into the tunnel below.
    Fall,
    /// You came out of a shaft into another stratum.
    Climb,
    /// The mouse took a bite.
    Nibble,
    /// The mouse finished a piece of cheese.
    Cheese,
    /// You picked up a bomb.
    Pickup,
    /// You dropped a bomb, armed.
    Arm,
    /// A bomb went off and the tunnel caved in.
    Blast,
    /// The two animals came into each other's sight, and the hunter roared.
    Spotted,
    /// The clock is running down, and the mouse squeaked with fright.
    Squeak,
    /// The portal opened, or moved away from a hunter who waited at it.
    Portal,
    /// The hunter caught the mouse.
    Caught,
    /// The mouse went through the portal.
    Escape,
    /// The clock ran out.
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LoopKind {
    /// Your pulse, which quickens as the other animal is seen or heard nearer.
    Heartbeat,
    /// The open portal's shimmer.
    Shimmer,
}
