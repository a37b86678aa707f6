//! Pylons, and the lines through them that boats must cross in order.

use glam::Vec2;

/// How far from its pylon, on the proper side, a gate may be crossed.
pub const GATE_WIDTH: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PylonColor {
    /// Stays on the boat's left.
    Red,
    /// Stays on the boat's right.
    Green,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pylon {
    pub place: Vec2,
    pub color: PylonColor,
    /// From 1, in the order that they are first met.
    pub number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GateKind {
    Pylon(Pylon),
    /// Counts the laps where no pylon does. It has no line and can't be missed: a boat passes it by
    /// getting that far along the route.
    Checkpoint,
    Finish,
}

/// One passing of a pylon or a checkpoint, or the finish.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub kind: GateKind,
    pub place: Vec2,
    /// The direction in which it is crossed.
    pub ahead: Vec2,
    pub along: f32,
}

/// What came of crossing a gate's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crossing {
    Taken,
    /// This many pixels outside the gate.
    Missed(f32),
}

impl Gate {
    pub fn pylon(&self) -> Option<Pylon> {
        if let GateKind::Pylon(pylon) = self.kind { Some(pylon) } else { None }
    }

    /// Whether it is passed by crossing a line.
    pub fn has_line(&self) -> bool {
        self.kind != GateKind::Checkpoint
    }

    /// How far beyond the gate's line a place is.
    pub fn beyond(&self, place: Vec2) -> f32 {
        (place - self.place).dot(self.ahead)
    }

    /// The unit vector from the pylon to the side where boats pass.
    pub fn open_side(&self) -> Vec2 {
        let is_green = self.pylon().is_some_and(|pylon| pylon.color == PylonColor::Green);
        if is_green { -self.ahead.perp() } else { self.ahead.perp() }
    }

    /// A good place to go through.
    pub fn mouth(&self) -> Vec2 {
        const BERTH: f32 = 9.0;
        self.place + self.open_side() * self.pylon().map_or(0.0, |_| BERTH)
    }

    /// Judges a move. A pylon's line has no ends, so nobody has to turn back for one.
    pub fn crossing(&self, from: Vec2, to: Vec2) -> Option<Crossing> {
        if self.beyond(from) >= 0.0 || self.beyond(to) < 0.0 {
            return None;
        }
        let out = (to - self.place).dot(self.open_side());
        match self.kind {
            GateKind::Checkpoint => None,
            GateKind::Finish => (out.abs() <= GATE_WIDTH).then_some(Crossing::Taken),
            GateKind::Pylon(_) if (0.0..=GATE_WIDTH).contains(&out) => Some(Crossing::Taken),
            GateKind::Pylon(_) => Some(Crossing::Missed((-out).max(out - GATE_WIDTH))),
        }
    }
}
