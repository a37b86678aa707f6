//! Puts runs in the order that takes fewest bytes.
//!
//! A change of colour costs two or three times as much as a move of the cursor, so all the runs of
//! one pen go together. The next pen is the cheapest to take up, and its next run is the nearest.

use std::cmp::Reverse;
use std::iter;

use crate::pen::Pen;
use crate::runs::Run;
use crate::wire::rough_move_cost;

/// Roughly the bytes of a move, and of a change of pen apart from its colours.
const MOVE_BYTES: isize = 5;
const PEN_BYTES: usize = 2;
const DETOUR_BYTES: u8 = 1;
/// The estimate of which order is better is too rough for this many runs, or fewer.
const FEW_RUNS: usize = 16;
/// How many batches or runs are weighed as the next, which bounds the work for a busy frame.
const NEXT_BATCHES: usize = 48;
const NEXT_RUNS: usize = 32;
/// With more batches than this, only those that share a colour with the pen are priced.
const FEW_BATCHES: usize = 12;
/// Stands for no run or batch, in a list of their places.
const NONE: u32 = u32::MAX;

/// All the runs of one pen.
#[derive(Clone, Copy, Debug)]
struct Batch {
    pen: Pen,
    first: u32,
    last: u32,
    /// Where its first run starts.
    start: (u16, u16),
    can_swap: bool,
    ink_bytes: u8,
    paper_bytes: u8,
}

impl Batch {
    fn new(place: u32, run: Run) -> Self {
        let (pen, ink_bytes, paper_bytes) = (run.pen, run.pen.ink.cost(), run.pen.paper.cost());
        // Blanks come free with any other batch on their paper, so they are worth putting off.
        let bytes =
            if pen.is_for_blanks() { [0, 2 * paper_bytes] } else { [ink_bytes, paper_bytes] };
        let [ink_bytes, paper_bytes] = bytes.map(|bytes| bytes as u8);
        let (start, can_swap) = (run.start(), run.can_swap);
        Self { pen, first: place, last: place, start, can_swap, ink_bytes, paper_bytes }
    }

    /// Roughly the bytes that it takes to change to this batch's pen.
    #[inline]
    fn cost(&self, held: Pen) -> u8 {
        let colors = |ink, paper| {
            u8::from(self.pen.ink != ink) * self.ink_bytes
                + u8::from(self.pen.paper != paper) * self.paper_bytes
        };
        let swapped = if self.can_swap { colors(held.paper, held.ink) } else { u8::MAX };
        colors(held.ink, held.paper).min(swapped) + 3 * u8::from(self.pen.effects != held.effects)
    }
}

/// Runs grouped by pen. Its lists are kept between frames only for their memory.
#[derive(Debug, Default)]
pub struct Batches {
    /// They are taken from the end, so that little has to close up.
    list: Vec<Batch>,
    /// For each run, the next of its batch.
    next_runs: Vec<u32>,
    /// A hash table of places in `list`.
    slots: Vec<u32>,
    /// The start and place of each run that the pen in use has still to paint, last first.
    waiting: Vec<((u16, u16), u32)>,
}

impl Batches {
    /// Groups `runs`, and says whether the changes of pen that this saves outweigh the moves.
    pub fn group(&mut self, runs: &[Run]) -> bool {
        let size = (2 * runs.len()).next_power_of_two();
        self.list.clear();
        self.next_runs.clear();
        self.next_runs.resize(runs.len(), NONE);
        self.slots.clear();
        self.slots.resize(size, NONE);
        for (place, &run) in (0..).zip(runs) {
            let mut slot = (run.pen.hash() >> 40) as usize & (size - 1);
            while self.list.get(self.slots[slot] as usize).is_some_and(|it| it.pen != run.pen) {
                slot = (slot + 1) & (size - 1);
            }
            if let Some(batch) = self.list.get_mut(self.slots[slot] as usize) {
                self.next_runs[batch.last as usize] = place;
                (batch.last, batch.can_swap) = (place, batch.can_swap && run.can_swap);
            } else {
                self.slots[slot] = self.list.len() as u32;
                self.list.push(Batch::new(place, run));
            }
        }
        self.list.sort_unstable_by_key(|batch| Reverse(batch.pen));
        runs.len() <= FEW_RUNS || self.are_worthwhile(runs)
    }

    fn are_worthwhile(&self, runs: &[Run]) -> bool {
        let papers = self.list.chunk_by(|one, next| one.pen.paper == next.pen.paper);
        let by_pen = papers.map(|same| {
            same[0].pen.paper.cost() + same.len() * (same[0].pen.ink.cost() + PEN_BYTES)
        });
        let (mut balance, mut held) = (-(by_pen.sum::<usize>() as isize), Pen::DEFAULT);
        for [before, run] in runs.array_windows() {
            let is_adjacent =
                (before.columns().end, before.row()) == (run.columns().start, run.row());
            let (pen, bytes) = run.pen.cheapest_after(held, run.can_swap);
            let saved = if bytes > 0 { bytes + PEN_BYTES } else { 0 };
            balance += saved as isize - if is_adjacent { MOVE_BYTES } else { 0 };
            held = pen;
        }
        balance >= 0
    }

    /// Chooses the next pen, whose runs [`Self::next_run`] then gives.
    pub fn next_pen(&mut self, runs: &[Run], held: Pen, cursor: (u16, u16)) -> Option<Pen> {
        let (mut place, mut least) = (self.list.len().checked_sub(1)?, u8::MAX);
        let near = self.list.len().saturating_sub(NEXT_BATCHES);
        let are_few = self.list.len() <= FEW_BATCHES;
        let shares = |color| color == held.ink || color == held.paper;
        for (n, batch) in self.list[near..].iter().enumerate() {
            if are_few || shares(batch.pen.ink) || shares(batch.pen.paper) {
                let bytes = batch.cost(held) + rough_move_cost(cursor, batch.start);
                if bytes <= least {
                    (place, least) = (near + n, bytes);
                }
            }
        }
        let batch = self.list.remove(place);
        let (pen, _) = batch.pen.cheapest_after(held, batch.can_swap);
        self.waiting.clear();
        self.wait_for(runs, batch);
        let is_its_blanks = |it: &Batch| it.pen.is_for_blanks() && pen.prints_blank(it.pen.paper);
        let near = near.min(self.list.len());
        if let Some(place) = self.list[near..].iter().position(is_its_blanks) {
            let blanks = self.list.remove(near + place);
            self.wait_for(runs, blanks);
            self.waiting.sort_by_key(|&(_, place)| place);
        }
        self.waiting.reverse();
        Some(pen)
    }

    fn wait_for(&mut self, runs: &[Run], batch: Batch) {
        let next = |&run: &u32| Some(self.next_runs[run as usize]).filter(|&next| next != NONE);
        let places = iter::successors(Some(batch.first), next);
        self.waiting.extend(places.map(|place| (runs[place as usize].start(), place)));
    }

    /// The place of the pen's run that is nearest the cursor.
    pub fn next_run(&mut self, cursor: (u16, u16)) -> Option<usize> {
        let mut place = self.waiting.len().checked_sub(1)?;
        // A run that is passed over costs more to come back for, so another must be clearly nearer.
        let mut least = rough_move_cost(cursor, self.waiting[place].0).saturating_sub(DETOUR_BYTES);
        if least > 0 {
            for (n, &(start, _)) in self.waiting.iter().enumerate().rev().take(NEXT_RUNS) {
                let bytes = rough_move_cost(cursor, start);
                if bytes < least {
                    (place, least) = (n, bytes);
                }
            }
        }
        Some(self.waiting.remove(place).1 as usize)
    }
}
