//! Everything that the race reports, and the sounds that go on through it.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    /// One of the three seconds before the start began.
    Countdown,
    /// The race began.
    StartingGun,
    /// A boat opened its throttle right on the gun, and got a boost.
    FlyingStart,
    /// A boat ran into land.
    ShoreHit,
    /// A boat knocked into another, a fishing boat, a marshal or the whale.
    Bump,
    /// A boat struck a pylon.
    PylonHit,
    /// A boat took its next pylon on the proper side.
    PylonTaken,
    /// A boat went by its next pylon on the wrong side, and was given a penalty.
    PylonMissed,
    /// A boat dropped a float astern.
    FloatDropped,
    /// A boat ran over a float, and lost half its speed.
    FloatHit,
    /// A boat picked up a flag, which takes seconds off its time.
    Flag,
    /// A boat picked up a boost.
    Boost,
    /// A boat picked up a can of fuel.
    FuelCan,
    /// A boat's fuel ran low, in time for it to make the next pit.
    LowFuel,
    /// A boat's tank ran dry.
    OutOfFuel,
    /// A boat stopped in a pit, and the hose went in.
    Refuel,
    /// A boat's tank was filled to the top.
    TankFull,
    /// A boat took enough damage to smoke.
    Damaged,
    /// A pit's crew finished mending a boat.
    Repaired,
    /// A ramp or a big wave threw a boat in the air.
    Jump,
    /// A boat came down on the water.
    Landing,
    /// A boat began to slide on ice.
    Skid,
    /// A boat heeled so far in a turn that it is about to flip.
    Tipping,
    /// A boat turned over with a great splash.
    Flip,
    /// Two boats crashed and blew up.
    Explosion,
    /// A flipped or wrecked boat was put back on the water.
    Restart,
    /// A boat slapped through a wave.
    Wave,
    /// The whale surfaced and blew.
    Whale,
    /// A boat put up some ducks.
    Quack,
    /// A boat put up some geese.
    Honk,
    /// A boat ran into ducks or geese before they were clear of the water.
    BirdStrike,
    /// A marshal sounded its siren at a boat in its way.
    Siren,
    /// A fishing boat sounded its horn at a boat in its way.
    Horn,
    /// A boat began a lap other than the first or the last.
    Lap,
    /// A boat began its last lap.
    LastLap,
    /// A boat took the lead.
    Lead,
    /// A boat crossed the finish line.
    Finish,
    /// The race closed, and the crowd cheers the winners on the podium.
    Podium,
}

/// The looping sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LoopKind {
    /// The all-rounder's engine: an even burble.
    EngineOtter,
    /// The fastest boat's engine: a deep roar.
    EngineMarlin,
    /// The quickest starter's engine: a high buzz.
    EngineWasp,
    /// The best turner's engine: a turbine's whine.
    EngineManta,
    /// Water rushing along the listener's own hull.
    Water,
    /// Fuel running into the tank.
    Pump,
    /// The nearest spectators.
    Crowd,
}
