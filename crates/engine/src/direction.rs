//! The four directions of a grid whose y axis points down.

use glam::IVec2;

/// A way to move or face on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards smaller y.
    Up,
    /// Towards larger x.
    Right,
    /// Towards larger y.
    Down,
    /// Towards smaller x.
    Left,
}

impl Direction {
    /// In clockwise order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its position in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Turned clockwise by `quarters`, which may be negative.
    pub const fn turned(self, quarters: i32) -> Self {
        Self::ALL[(self as i32 + quarters).rem_euclid(4) as usize]
    }

    /// The shortest turn to `other`, in quarters clockwise: from -1 to 2.
    pub const fn quarters_to(self, other: Self) -> i32 {
        (other as i32 - self as i32 + 1).rem_euclid(4) - 1
    }

    /// Turned about.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// Whether it is left or right.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// One step this way.
    pub const fn offset(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Right => IVec2::X,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
        }
    }
}
