//! What Tube's rules report, each by the name of its sound.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    /// The game opened, three seconds before the robot first moves.
    Start,
    /// The robot set off, on a new level or a new life.
    Go,
    /// The claw grabbed a nut or a bolt. It comes about four times a second.
    Grab,
    /// The claw grabbed a power cell, and the monsters are scared.
    PowerCell,
    /// The scare is about to end, and the monsters have begun to flash.
    PowerLow,
    /// The robot touched a scared monster.
    Zap,
    /// A monster climbed out of the drain.
    Emerge,
    /// A zapped monster went down the drain.
    Drain,
    /// The oil can appeared.
    BonusAppears,
    /// The claw grabbed the oil can.
    Bonus,
    /// The score earned another robot.
    ExtraLife,
    /// Nothing has been grabbed for so long that the monsters now outrun the robot.
    Hurry,
    /// The robot was caught, or ran flat, and fell to pieces.
    Death,
    /// The last nut or bolt of a level was grabbed.
    Clear,
    /// The last robot was lost.
    GameOver,
    /// A task of the lesson was done.
    WellDone,
    /// In a rush, one half was cleared and the other took a new shape.
    Refill,
    /// In a rush, the robot survived long enough to go faster.
    SpeedUp,
    /// A zap was worth the most that a chain pays.
    FullChain,
    /// A chain of zaps ran out.
    ChainEnds,
    /// One of a rush's last ten seconds began.
    Count,
    /// A rush ended.
    TimeUp,
}

/// The looping sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LoopKind {
    /// Monsters are scared. The pitch falls as the power runs out.
    Scared,
    /// A zapped monster is running for the drain.
    Retreat,
}
