//! How the mouse and the hunter move: from plot to plot, and on until told otherwise.

use glam::IVec2;
use tuicade_engine::{Direction, Input, Seat, Ticks};

use super::earth::{Earth, Ground, Spot, Way};

/// The length of a plot in steps, the unit of speeds and places.
pub const PLOT: i32 = 2400;
/// A turn asked for this soon after a plot's middle was meant for that plot.
const LATE_TURN: i32 = PLOT * 35 / 100;
const FALL_SPEED: i32 = 130;
const RUSH_PERCENT: i32 = 150;
/// Going up or down is this much of the speed on the flat.
const SHAFT_PERCENT: i32 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Mouse,
    Hunter,
}

impl Kind {
    /// In the order of their seats.
    pub const BOTH: [Self; 2] = [Self::Mouse, Self::Hunter];

    pub const fn of(seat: Seat) -> Self {
        Self::BOTH[seat.index()]
    }

    pub const fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The tunnel that it leaves behind.
    pub const fn bore(self) -> Ground {
        match self {
            Self::Mouse => Ground::Run,
            Self::Hunter => Ground::Tunnel,
        }
    }

    /// Steps a tick, of which 40 make a plot a second.
    pub const fn speed(self, gait: Gait, way: Way) -> i32 {
        let flat = match (self, gait) {
            (_, Gait::Fall) => return FALL_SPEED,
            (_, Gait::Dig) => 60,
            (_, Gait::Squeeze) => 75,
            (Self::Hunter, Gait::Walk) => 120,
            (Self::Mouse, Gait::Walk) => 134,
        };
        if way.is_flat() { flat } else { flat * SHAFT_PERCENT / 100 }
    }

    /// How it would leave a plot by `way`, unless there is rock.
    pub fn gait(self, earth: &Earth, from: Spot, way: Way) -> Option<Gait> {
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
}

impl Body {
    /// Where it is in its stratum, in steps.
    pub fn place(&self) -> IVec2 {
        let moved = self.stride.map(|stride| stride.way.offset().truncate() * stride.done);
        self.at.truncate() * PLOT + moved.unwrap_or_default()
    }

    pub fn nearest_spot(&self) -> Spot {
        ((self.place() + PLOT / 2) / PLOT).extend(self.at.z)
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

    pub fn is_digging(&self) -> bool {
        self.stride.is_some_and(|s| matches!(s.gait, Gait::Dig | Gait::Squeeze) && !s.retreating)
    }
}

/// What came of one tick's movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    SetOff(Gait),
    Blocked,
    Arrived(Stride),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Animal {
    pub body: Body,
    /// The way to take from the next plot.
    pub order: Option<Way>,
    pub bombs: usize,
    pub dropped_at: Option<Ticks>,
    /// When it last ran into rock, and which way.
    pub bump: Option<(Ticks, Way)>,
    /// How long it has been eating.
    pub meal: Ticks,
    /// Whether it would dig on through a chamber's wall: it was digging when it came in, or has
    /// been sent that way since.
    is_pushing: bool,
    /// Its share of its kind's speed.
    pace_percent: i32,
}

impl Animal {
    pub fn new(kind: Kind, at: Spot, pace_percent: i32) -> Self {
        let (facing, never) = (Direction::Right, Ticks::ZERO);
        let body =
            Body { kind, at, stride: None, facing, stunned_until: never, rushing_until: never };
        Self {
            body,
            order: None,
            bombs: 0,
            dropped_at: None,
            bump: None,
            meal: never,
            is_pushing: false,
            pace_percent,
        }
    }

    /// Whether it dropped a bomb so lately that it neither drops another nor sets its own off.
    pub fn has_just_dropped(&self, now: Ticks) -> bool {
        self.dropped_at.is_some_and(|then| now - then <= Input::FIRST_REPEAT)
    }

    pub fn steer(&mut self, input: Input, earth: &Earth) {
        let Some(way) = input.button().and_then(Way::of) else { return };
        let is_fresh = matches!(input, Input::Press(_));
        if self.is_still_holding(way, is_fresh) {
            return;
        }
        (self.order, self.is_pushing) = (Some(way), true);
        let can_take = self.body.kind.gait(earth, self.body.at, way).is_some();
        let Some(stride) = self.body.stride.as_mut().filter(|s| s.gait != Gait::Fall) else {
            return;
        };
        if way == stride.heading().opposite() {
            stride.retreating = !stride.retreating;
            (self.order, self.is_pushing) = (None, false);
        } else if way != stride.way && is_fresh && stride.has_just_begun() && can_take {
            stride.retreating = true;
        }
    }

    /// Whether a key is only left over from an order that has been carried out: a held key must
    /// not drag the mouse off its cheese, dig through two strata or hammer on a rock.
    fn is_still_holding(&self, way: Way, is_fresh: bool) -> bool {
        if !way.is_flat() {
            return !is_fresh || self.body.stride.is_some_and(|stride| stride.heading() == way);
        }
        let is_ahead = way == Way::Flat(self.body.facing);
        if self.meal > Ticks::ZERO {
            return is_ahead && (!is_fresh || self.meal < Input::FIRST_REPEAT);
        }
        let is_at_rock = self.body.stride.is_none() && self.bump.is_some_and(|(_, w)| w == way);
        is_at_rock && !is_fresh
    }

    /// Where it goes from the end of its stride if it is told nothing: a digger digs on, and a
    /// walker follows the tunnel until there is a choice to make.
    pub fn momentum(&self, earth: &Earth) -> Option<Way> {
        let stride = self.body.stride.filter(|stride| stride.way.is_flat())?;
        let (way, plot) = (stride.heading(), earth.plot(self.body.next_stop()));
        if plot.opens(way) || (stride.gait == Gait::Dig && !stride.retreating) {
            return Some(way);
        }
        if plot.ground == Ground::Chamber {
            return self.is_pushing.then_some(way);
        }
        let mut exits = plot.exits().filter(|&exit| exit != way.opposite());
        let only_exit = exits.next().filter(|_| exits.next().is_none());
        only_exit.filter(|exit| exit.is_flat())
    }

    /// Moves for one tick, digging at `vigour_percent` of its usual speed. The caller digs out the plot
    /// that it arrives in.
    pub fn advance(&mut self, earth: &Earth, now: Ticks, vigour_percent: i32) -> Option<Progress> {
        let mut progress = None;
        let mut stride = if let Some(stride) = self.body.stride {
            stride
        } else {
            let way = self.order.take()?;
            let Some(gait) = self.body.kind.gait(earth, self.body.at, way) else {
                self.face(way);
                self.bump = Some((now, way));
                return Some(Progress::Blocked);
            };
            (self.bump, progress) = (None, Some(Progress::SetOff(gait)));
            Stride::new(way, gait)
        };
        self.face(stride.heading());
        stride.done += self.velocity(stride, now, vigour_percent);
        self.body.stride = Some(stride);
        if (1..PLOT).contains(&stride.done) {
            return progress;
        }
        self.order = self.order.or_else(|| self.momentum(earth));
        (self.body.at, self.body.stride) = (self.body.next_stop(), None);
        let is_in_chamber = earth.ground(self.body.at) == Ground::Chamber;
        self.is_pushing = stride.gait == Gait::Dig || (self.is_pushing && is_in_chamber);
        Some(Progress::Arrived(stride))
    }

    fn face(&mut self, way: Way) {
        if let Way::Flat(direction) = way {
            self.body.facing = direction;
        }
    }

    fn velocity(&self, stride: Stride, now: Ticks, vigour_percent: i32) -> i32 {
        let (gait, sign) = if stride.retreating { (Gait::Walk, -1) } else { (stride.gait, 1) };
        let effort = match gait {
            // A walker is already as quick as a player can steer.
            Gait::Walk | Gait::Fall => 100,
            Gait::Dig if now < self.body.rushing_until => RUSH_PERCENT,
            Gait::Dig | Gait::Squeeze => vigour_percent,
        };
        sign * self.body.kind.speed(gait, stride.way) * effort * self.pace_percent / (100 * 100)
    }

    pub fn rush(&mut self, until: Ticks) {
        self.body.rushing_until = self.body.rushing_until.max(until);
    }

    /// Stops it dead in the nearest open plot.
    pub fn stun(&mut self, until: Ticks, earth: &Earth) {
        let nearest = self.body.nearest_spot();
        if self.body.stride.is_some_and(|stride| earth.plot(self.body.at).opens(stride.way)) {
            self.body.at = nearest;
        }
        (self.body.stride, self.order) = (None, None);
        self.body.stunned_until = self.body.stunned_until.max(until);
    }
}
