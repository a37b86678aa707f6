//! How an animal is steered: from plot to plot, and on until told otherwise.

use tuicade_engine::{Input, Ticks};

use super::body::{Body, Gait, PLOT, Stride};
use super::earth::{Earth, Ground, Spot, Way};
use super::kind::Kind;

/// How long a piece of cheese takes to eat.
pub const MEAL: Ticks = Ticks::secs(3);
const RUSH_PERCENT: i32 = 150;
/// A second bomb sooner than this is wasted, since the first blast shakes it safe.
const BETWEEN_BOMBS: Ticks = Ticks::secs(3);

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
    /// The way that its player last asked for, until it is taken.
    pub order: Option<Way>,
    pub bombs: usize,
    pub dropped_at: Option<Ticks>,
    /// When it last ran into rock, and which way.
    pub bump: Option<(Ticks, Way)>,
    /// How long it has been eating.
    pub meal: Ticks,
    /// Whether the order was pressed twice, and so does not wait for a side tunnel.
    is_insisting: bool,
    /// Whether it is passing a plot with its order kept for the side tunnel beyond.
    is_passing: bool,
    /// Whether it would dig on through a chamber's wall: it was digging when it came in, or has
    /// been sent that way since.
    is_pushing: bool,
    /// Its share of its kind's speed.
    speed_percent: i32,
}

impl Animal {
    pub fn new(kind: Kind, at: Spot, speed_percent: i32) -> Self {
        Self {
            body: Body::new(kind, at),
            order: None,
            bombs: 0,
            dropped_at: None,
            bump: None,
            meal: Ticks::ZERO,
            is_insisting: false,
            is_passing: false,
            is_pushing: false,
            speed_percent,
        }
    }

    /// Whether it dropped a bomb so lately that it neither drops another nor sets its own off.
    pub fn has_just_dropped(&self, now: Ticks) -> bool {
        self.dropped_at.is_some_and(|then| now - then <= Input::FIRST_REPEAT)
    }

    pub fn is_bomb_worth_dropping(&self, now: Ticks) -> bool {
        self.bombs > 0 && self.dropped_at.is_none_or(|then| now - then > BETWEEN_BOMBS)
    }

    pub fn steer(&mut self, input: Input, earth: &Earth) {
        let Some(way) = input.button().and_then(Way::of) else { return };
        let is_fresh = matches!(input, Input::Press(_));
        if self.is_still_holding(way, is_fresh) {
            return;
        }
        self.is_insisting = self.order == Some(way) && (is_fresh || self.is_insisting);
        (self.order, self.is_pushing, self.is_passing) = (Some(way), true, false);
        let is_late = is_fresh && self.is_late_turn(way, earth);
        let Some(stride) = self.body.stride.as_mut().filter(|s| s.gait != Gait::Fall) else {
            return;
        };
        if way == stride.heading().opposite() {
            stride.retreating = !stride.retreating;
            (self.order, self.is_pushing) = (None, false);
            self.face(way);
        } else if is_late {
            stride.retreating = true;
            self.face(way);
        }
    }

    /// Whether a turn was meant for the plot just left, and not for a side tunnel ahead.
    fn is_late_turn(&self, way: Way, earth: &Earth) -> bool {
        let Some(stride) = self.body.stride.filter(|s| s.has_just_begun() && s.way != way) else {
            return false;
        };
        let is_open_ahead =
            earth.plot(self.body.next_stop()).opens(way) || self.waits_for_side_tunnel(way, earth);
        match self.body.kind.gait(earth, self.body.at, way) {
            None => false,
            Some(Gait::Dig) => stride.gait == Gait::Dig || !is_open_ahead,
            Some(_) => true,
        }
    }

    /// Whether a turn would be into the wall at the next plot, with a side tunnel one further on.
    fn waits_for_side_tunnel(&self, turn: Way, earth: &Earth) -> bool {
        let Some(stride) = self.body.stride.filter(|s| !s.retreating) else { return false };
        let next = self.body.next_stop();
        turn.crosses(stride.way)
            && !self.is_insisting
            && earth.plot(next).opens(stride.way)
            && !earth.plot(next).opens(turn)
            && earth.plot(next + stride.way.offset()).opens(turn)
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

    /// The way that it will leave the next plot by, if no other key is pressed.
    pub fn next_way(&self, earth: &Earth) -> Option<Way> {
        match self.order {
            Some(turn) if self.waits_for_side_tunnel(turn, earth) => {
                self.body.stride.map(Stride::heading)
            }
            Some(order) => Some(order),
            None => self.momentum(earth),
        }
    }

    /// With no order, a digger digs on, and a walker follows the tunnel until there is a choice.
    fn momentum(&self, earth: &Earth) -> Option<Way> {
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

    /// Moves for one tick, digging at `vigour_percent` of its usual speed. It takes the `shunned`
    /// way only if ordered to. The caller digs out the plot that it arrives in.
    pub fn advance(
        &mut self,
        earth: &Earth,
        now: Ticks,
        vigour_percent: i32,
        shunned: Option<Way>,
    ) -> Option<Progress> {
        let set_off = if self.body.stride.is_none() { self.set_off(earth, now) } else { None };
        let Some(mut stride) = self.body.stride else { return set_off };
        stride.done += self.velocity(stride, now, vigour_percent);
        self.body.stride = Some(stride);
        if (1..PLOT).contains(&stride.done) {
            return set_off;
        }
        let onward = self.next_way(earth);
        self.is_passing = self.order.is_some() && onward != self.order;
        self.order = self.order.or(onward.filter(|&way| Some(way) != shunned));
        (self.body.at, self.body.stride) = (self.body.next_stop(), None);
        let is_in_chamber = earth.ground(self.body.at) == Ground::Chamber;
        self.is_pushing = stride.gait == Gait::Dig || (self.is_pushing && is_in_chamber);
        Some(Progress::Arrived(stride))
    }

    fn set_off(&mut self, earth: &Earth, now: Ticks) -> Option<Progress> {
        let is_early = std::mem::take(&mut self.is_passing) && self.order.is_some();
        let way = if is_early { Way::Flat(self.body.facing) } else { self.order.take()? };
        self.is_insisting = false;
        self.face(way);
        let Some(gait) = self.body.kind.gait(earth, self.body.at, way) else {
            self.bump = Some((now, way));
            return Some(Progress::Blocked);
        };
        (self.bump, self.body.stride) = (None, Some(Stride::new(way, gait)));
        Some(Progress::SetOff(gait))
    }

    fn face(&mut self, way: Way) {
        self.body.facing = way.direction().unwrap_or(self.body.facing);
    }

    fn velocity(&self, stride: Stride, now: Ticks, vigour_percent: i32) -> i32 {
        let (gait, sign) = if stride.retreating { (Gait::Walk, -1) } else { (stride.gait, 1) };
        let effort = match gait {
            // Only digging is sped up: any faster, a walk would be too quick to steer.
            Gait::Walk | Gait::Fall => 100,
            Gait::Dig if now < self.body.rushing_until => RUSH_PERCENT,
            Gait::Dig | Gait::Squeeze => vigour_percent,
        };
        sign * self.body.kind.speed(gait, stride.way) * effort * self.speed_percent / (100 * 100)
    }

    pub fn rush(&mut self, until: Ticks) {
        self.body.rushing_until = self.body.rushing_until.max(until);
    }

    /// Stops it dead in the nearest open plot.
    pub fn stun(&mut self, until: Ticks, earth: &Earth) {
        self.body.at = self.body.open_spot(earth);
        (self.body.stride, self.order) = (None, None);
        self.body.stunned_until = self.body.stunned_until.max(until);
    }
}
