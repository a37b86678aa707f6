//! Finds how far the content of the screen has moved.
//!
//! Short stretches of the cells that changed are looked for on the old screen. Each place where one
//! is found votes for the shift that would bring it from there.

use std::cmp::Reverse;

use ratatui_core::layout::Rect;

use super::Shift;
use crate::cell::Fingerprint;
use crate::grid::Grid;
use crate::picture::Picture;

/// The cells in a stretch.
const STRETCH: usize = 8;
/// The stretches that are looked for are kept in a hash table of this many bits.
const TABLE_BITS: u32 = 9;
/// With fewer changed stretches than this, moving anything would cost more than it saved.
const FEWEST_STRETCHES: usize = 4;
/// A stretch that is found more often than this says too little about where it came from.
const MOST_VOTES: u8 = 24;
/// How many of the shifts with most votes are worth trying.
const CANDIDATES: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    hash: u64,
    x: u16,
    y: u16,
    votes_left: u8,
}

/// Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Search {
    table: Vec<Slot>,
    /// Each shift that was voted for, and the slot that voted.
    votes: Vec<(i16, i16, u16)>,
}

impl Search {
    /// The shifts within `area` that are worth trying, likeliest first.
    pub fn likely_shifts(&mut self, shown: &Grid, wanted: &Picture, area: Rect) -> Vec<Shift> {
        if self.sample(shown, wanted, area) < FEWEST_STRETCHES {
            return Vec::new();
        }
        self.vote(shown, area);
        self.votes.sort_unstable_by_key(|&(across, down, _)| {
            u32::from(across as u16) << 16 | u32::from(down as u16)
        });
        // A stretch shares one vote among all the places where it was found.
        let weight = |&(.., slot): &(i16, i16, u16)| {
            1024 / u32::from(MOST_VOTES - self.table[usize::from(slot)].votes_left)
        };
        let by_shift = self.votes.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1));
        let mut tally: Vec<(u32, Shift)> = (by_shift.filter(|votes| votes.len() > 1))
            .map(|votes| {
                let shift = Shift { across: votes[0].0.into(), down: votes[0].1.into() };
                (votes.iter().map(weight).sum(), shift)
            })
            .collect();
        tally.sort_by_key(|(votes, it)| (Reverse(*votes), it.across.abs() + it.down.abs()));
        tally.into_iter().take(CANDIDATES).map(|(_, shift)| shift).collect()
    }

    /// Fills the table with stretches that have changed and are not plain, and counts them.
    fn sample(&mut self, shown: &Grid, wanted: &Picture, area: Rect) -> usize {
        self.table.clear();
        let columns = usize::from(area.left())..usize::from(area.right());
        let mut count = 0;
        for y in (area.top()..area.bottom()).filter(|&y| wanted.damage.has_row(y.into())) {
            let [old, new] = [shown, &wanted.grid]
                .map(|grid| grid.prints(y.into())[columns.clone()].as_chunks::<STRETCH>().0);
            for (n, (old, new)) in old.iter().zip(new).enumerate() {
                if old != new && *new != [new[0]; STRETCH] {
                    self.table.resize(1 << TABLE_BITS, Slot::default());
                    let (hash, x) =
                        (new.iter().copied().fold(0, roll), area.left() + (n * STRETCH) as u16);
                    self.table[slot(hash)] = Slot { hash, x, y, votes_left: MOST_VOTES };
                    count += 1;
                }
            }
        }
        count
    }

    fn vote(&mut self, shown: &Grid, area: Rect) {
        self.votes.clear();
        let table = &mut self.table[..1 << TABLE_BITS];
        for y in area.top()..area.bottom() {
            let row = &shown.prints(y.into())[area.left().into()..area.right().into()];
            let (first, rest) = row.split_at(STRETCH - 1);
            let mut hash = first.iter().copied().fold(0, roll);
            for (n, &last) in rest.iter().enumerate() {
                hash = roll(hash, last);
                let found = &mut table[slot(hash)];
                if found.hash == hash && found.votes_left > 0 {
                    found.votes_left -= 1;
                    let across = (area.left() + n as u16).wrapping_sub(found.x) as i16;
                    self.votes.push((across, y.wrapping_sub(found.y) as i16, slot(hash) as u16));
                }
            }
        }
    }
}

/// Adds a cell to the hash of a stretch. Each is shifted out again by the eight that follow it.
#[inline]
fn roll(hash: u64, print: Fingerprint) -> u64 {
    (hash << (u64::BITS as usize / STRETCH)).wrapping_add(print.0.into())
}

#[inline]
fn slot(hash: u64) -> usize {
    (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE_BITS)) as usize
}
