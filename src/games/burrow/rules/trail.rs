//! Where an animal has been.

use std::ops::Range;

use glam::IVec2;

use super::earth::{STRATA, Spot};
use crate::games::burrow::map::MOST_WIDTH;

/// The plots that an animal has been through, a bit for each, so that the radar can ask about a
/// patch of them at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    /// Indexed by `y * STRATA + stratum`. Bit `x` is column `x`.
    rows: Vec<u128>,
}

impl Trail {
    pub fn new(size: IVec2) -> Self {
        Self { rows: vec![0; (size.y * STRATA) as usize] }
    }

    pub fn add(&mut self, spot: Spot) {
        self.rows[(spot.y * STRATA + spot.z) as usize] |= 1 << spot.x;
    }

    /// A test of whether the trail touches a range of columns within `rows` of a stratum. `None` if
    /// it is nowhere in those rows, which is the usual case.
    pub fn across(&self, rows: Range<i32>, stratum: i32) -> Option<impl Fn(&Range<i32>) -> bool> {
        let merged = rows.fold(0, |bits, y| bits | self.rows[(y * STRATA + stratum) as usize]);
        (merged != 0).then_some(move |columns: &Range<i32>| {
            // The shifts drop the columns on either side of the range, which must not be empty.
            merged >> columns.start << (MOST_WIDTH - columns.len() as i32) != 0
        })
    }
}
