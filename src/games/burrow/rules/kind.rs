//! The two sides.

use tuicade_engine::Seat;

/// One of the two animals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// In seat 0. It eats cheese and runs for the portal.
    Mouse,
    /// In seat 1. It wins by catching the mouse, or by outlasting the clock.
    Hunter,
}

impl Kind {
    /// In the order of their seats.
    pub(crate) const BOTH: [Self; 2] = [Self::Mouse, Self::Hunter];
    pub(crate) const NAMES: [&str; 2] = ["mouse", "hunter"];

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) const fn of(seat: Seat) -> Self {
        Self::BOTH[seat.index()]
    }

    pub(crate) const fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub(crate) const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}
