//! Where an animal is, how it is moving, and how fast each kind can go.

use glam::IVec2;
use tuicade_engine::{Direction, Ticks};

use super::earth::{Earth, Ground, Spot, Way};
use super::kind::Kind;

/// The length of a plot in steps, the unit of speeds and places.
pub const PLOT: i32 = 2400;
/// A turn asked for this soon after a plot's middle was meant for that plot.
const LATE_TURN: i32 = PLOT * 40 / 100;
const FALL_SPEED: i32 = 130;

impl Kind {
    /// The tunnel that it leaves behind.
    pub(crate) const fn bore(self) -> Ground {
        match self {
            Self::Mouse => Ground::Run,
            Self::Hunter => Ground::Tunnel,
        }
    }

    /// Steps a tick, of which 40 make a plot a second.
    pub(crate) fn speed(self, gait: Gait, way: Way) -> i32 {
        let flat = match (self, gait) {
            (_, Gait::Fall) => return FALL_SPEED,
            (_, Gait::Dig) => 60,
            (_, Gait::Squeeze) => 66,
            (Self::Hunter, Gait::Walk) => 108,
            (Self::Mouse, Gait::Walk) => 104,
        };
        // The mouse is the better climber, so that diving gains it ground.
        let percent = match self {
            _ if way.is_flat() => 100,
            Self::Mouse => 70,
            Self::Hunter => 50,
        };
        flat * percent / 100
    }

    /// How it would leave a plot by `way`, unless there is rock.
    pub(crate) fn gait(self, earth: &Earth, from: Spot, way: Way) -> Option<Gait> {
        match earth.ground(from + way.offset()) {
            Ground::Rock => None,
            _ if !earth.plot(from).opens(way) => Some(Gait::Dig),
            ground if ground < self.bore() => Some(Gait::Squeeze),
            _ => Some(Gait::Walk),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gait {
    Walk,
    /// The hunter widening the mouse's run.
    Squeeze,
    Dig,
    Fall,
}

/// A move from one plot to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stride {
    pub way: Way,
    pub gait: Gait,
    /// Steps so far, out of [`PLOT`].
    pub done: i32,
    /// Going back to the plot that it began from.
    pub retreating: bool,
}

impl Stride {
    pub const fn new(way: Way, gait: Gait) -> Self {
        Self { way, gait, done: 0, retreating: false }
    }

    pub const fn heading(self) -> Way {
        if self.retreating { self.way.opposite() } else { self.way }
    }

    /// Whether a turn asked for now is taken at the plot just left.
    pub const fn has_just_begun(self) -> bool {
        !self.retreating && self.done < LATE_TURN
    }
}

/// All that shows of an animal to whoever sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub kind: Kind,
    /// The plot that it stands in, or last stood in.
    pub at: Spot,
    pub stride: Option<Stride>,
    pub facing: Direction,
    pub stunned_until: Ticks,
    /// Cheese or a fright makes the mouse dig quickly for a while.
    pub rushing_until: Ticks,
    /// The hunter stops to roar when it first sees the mouse, which is the mouse's time to react.
    pub roaring_until: Ticks,
}

impl Body {
    pub const fn new(kind: Kind, at: Spot) -> Self {
        Self {
            kind,
            at,
            stride: None,
            facing: Direction::Right,
            stunned_until: Ticks::ZERO,
            rushing_until: Ticks::ZERO,
            roaring_until: Ticks::ZERO,
        }
    }

    /// Where it is in its stratum, in steps.
    pub fn place(&self) -> IVec2 {
        let moved = self.stride.map(|stride| stride.way.offset().truncate() * stride.done);
        self.at.truncate() * PLOT + moved.unwrap_or_default()
    }

    pub fn nearest_spot(&self) -> Spot {
        ((self.place() + PLOT / 2) / PLOT).extend(self.at.z)
    }

    /// The nearest plot that it can see out of: while it digs, the one behind it.
    pub fn open_spot(&self, earth: &Earth) -> Spot {
        let is_through = self.stride.is_some_and(|stride| earth.plot(self.at).opens(stride.way));
        if is_through { self.nearest_spot() } else { self.at }
    }

    /// The plot that it is coming to.
    pub fn next_stop(&self) -> Spot {
        let onward = self.stride.filter(|stride| !stride.retreating);
        onward.map_or(self.at, |stride| self.at + stride.way.offset())
    }

    /// The plot where a turn asked for now would be taken.
    pub fn turning_point(&self) -> Spot {
        if self.stride.is_some_and(Stride::has_just_begun) { self.at } else { self.next_stop() }
    }

    /// Whether a `place` in steps, in `stratum`, is within `reach` steps.
    pub fn is_within(&self, reach: i32, place: IVec2, stratum: i32) -> bool {
        let gap = (self.place() - place).abs();
        stratum == self.at.z && gap.max_element() <= reach && gap.length_squared() <= reach * reach
    }

    pub fn is_stunned(&self, now: Ticks) -> bool {
        now < self.stunned_until
    }

    pub fn is_roaring(&self, now: Ticks) -> bool {
        now < self.roaring_until
    }

    /// Whether it can neither move nor catch.
    pub fn is_held(&self, now: Ticks) -> bool {
        self.is_stunned(now) || self.is_roaring(now)
    }

    pub fn is_digging(&self) -> bool {
        self.stride.is_some_and(|s| matches!(s.gait, Gait::Dig | Gait::Squeeze) && !s.retreating)
    }
}
