//! Zaps in a row, each worth more than the last.

use tuicade_engine::Ticks;

/// For each monster zapped on one power cell. Any more are worth the last.
const ONE_CELL_POINTS: [u32; 4] = [200, 400, 800, 1600];
/// Each zap of a timed chain is worth this much more than the one before, up to [`LONGEST`] zaps.
const LINK_POINTS: u32 = 400;
pub const LONGEST: u32 = 10;
/// How long a timed chain waits for its next zap.
pub const HOLD: Ticks = Ticks::secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chain {
    /// Every power cell starts it again.
    OneCell { zaps: u32 },
    /// It runs on from cell to cell, until the robot is lost or goes too long without a zap.
    Timed { zaps: u32, left: Ticks },
}

impl Chain {
    pub const ONE_CELL: Self = Self::OneCell { zaps: 0 };
    pub const TIMED: Self = Self::Timed { zaps: 0, left: Ticks::ZERO };

    /// The same kind of chain, with no zaps.
    pub fn broken(self) -> Self {
        match self {
            Self::OneCell { .. } => Self::ONE_CELL,
            Self::Timed { .. } => Self::TIMED,
        }
    }

    /// What the next zap is worth.
    pub fn points(self) -> u32 {
        match self {
            Self::OneCell { zaps } => {
                ONE_CELL_POINTS[(zaps as usize).min(ONE_CELL_POINTS.len() - 1)]
            }
            Self::Timed { zaps, .. } => LINK_POINTS * (zaps + 1).min(LONGEST),
        }
    }

    /// The zaps of a timed chain, which a player can follow and try to keep going.
    pub fn length(self) -> u32 {
        match self {
            Self::OneCell { .. } => 0,
            Self::Timed { zaps, .. } => zaps,
        }
    }

    pub fn add_zap(&mut self) {
        match self {
            Self::OneCell { zaps } => *zaps += 1,
            Self::Timed { zaps, left } => (*zaps, *left) = (*zaps + 1, HOLD),
        }
    }

    pub fn grab_power_cell(&mut self) {
        if let Self::OneCell { zaps } = self {
            *zaps = 0;
        }
    }

    /// Advances one tick, and says whether the chain ran out on it.
    pub fn tick(&mut self) -> bool {
        let Self::Timed { zaps: 1.., left } = self else { return false };
        *left = *left - Ticks::ONE;
        let has_run_out = *left == Ticks::ZERO;
        if has_run_out {
            *self = Self::TIMED;
        }
        has_run_out
    }
}
