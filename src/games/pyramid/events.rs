//! Everything that the rules report.

use strum::{IntoStaticStr, VariantNames};
use tuicade_engine::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EventKind {
    /// A second of the countdown passed, or one of the last ten before time runs out.
    Count,
    /// Play began on a level.
    Start,
    /// The hero took off. Up to five times a second.
    Hop,
    /// The hero landed and a block grew brighter. Up to five times a second.
    Light,
    /// A lit block went out, under the hero or a moth.
    Unlight,
    /// The hero tried to hop off the edge or up a wall, or to throw with empty hands.
    Bump,
    /// The camera began to swing to another face, or round a pyramid that is all alight.
    Swing,
    /// The hero picked up a rock.
    PickUp,
    /// The hero threw a rock.
    Throw,
    /// A thrown rock fell down one step.
    Tumble,
    /// A new rock landed on the pyramid.
    RockFall,
    /// A block began to glow where an enemy is about to arrive.
    Warning,
    /// An enemy landed from a hop.
    EnemyHop,
    /// An enemy noticed the hero and began to wind up.
    Notice,
    /// A rock or a bomb killed an enemy, or a moth was caught.
    Kill,
    /// A frozen enemy was smashed.
    Shatter,
    /// The hero set off a bomb block.
    Bomb,
    /// The hero set off a freeze block.
    Freeze,
    /// Frozen enemies began to crack, and will soon be free.
    Crack,
    /// Frozen enemies came free.
    Thaw,
    /// A moth settled on a lit block.
    Flutter,
    /// Blocks were marked for rain.
    Cloud,
    /// The rain fell.
    Splash,
    /// A row was marked for a gust.
    Breeze,
    /// The gust blew.
    Gust,
    /// A short wick is about to go out.
    Gutter,
    /// The hero lost a life.
    Death,
    /// The hero came back after losing a life.
    Respawn,
    /// The last block was lit.
    Clear,
    /// The last life was lost.
    GameOver,
}

impl EventKind {
    pub fn event(self) -> Event {
        let is_key = matches!(self, Self::Start | Self::Death | Self::Clear | Self::GameOver);
        if is_key { Event::new(self).key_moment() } else { Event::new(self) }
    }
}
