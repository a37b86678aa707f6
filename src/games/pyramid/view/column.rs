//! Finds what one column of the screen shows.
//!
//! A column is a straight line across the map. Walking it away from the camera, each tile shows its
//! wall and then its top, as far as they rise above all that came before. So the work is a few sums
//! for each tile, however many pixels it covers, and what is hidden costs next to nothing.

use glam::{IVec2, Vec2};

use super::sight::Sight;
use super::tiles::{Facet, Patch, Tile, Tiles, Verge};

/// A distance down the screen, in 65,536ths of a row. Rounding a float to a row would be the
/// dearest part of a frame.
type Depth = i64;
const ROW: Depth = 1 << 16;
/// The share of a block's depth that makes a line one world pixel thick.
const RANK_LINE: f32 = 10.0 / 58.0;

fn depth(rows: f32) -> Depth {
    (rows * ROW as f32) as Depth
}

/// The first whole row below a point.
#[inline]
fn row_below(point: Depth) -> i64 {
    (point >> ROW.ilog2()) + 1
}

/// What is the same for the walks of all columns.
pub struct Gait {
    sight: Sight,
    /// The row at which the ground is where they start.
    start: f32,
    /// The way from one file of tiles to the next: -1, or in a swing perhaps 1.
    sideways: i32,
    /// How long it takes to cross a file, a rank, the line at a rank's edge, and each [`Verge`].
    file: Depth,
    rank: Depth,
    rank_line: Depth,
    verges: [Depth; Verge::WIDTHS.len()],
    /// One step of height, and one world pixel.
    rise: Depth,
    dot: Depth,
}

impl Gait {
    pub fn new(sight: Sight, start: f32) -> Self {
        let strides = sight.down.abs().recip();
        Self {
            sight,
            start,
            sideways: if sight.down.x < 0.0 { 1 } else { -1 },
            file: depth(strides.x),
            rank: depth(strides.y),
            verges: Verge::WIDTHS.map(|width| depth(strides.x * width)),
            rank_line: depth(strides.y * RANK_LINE),
            rise: depth(sight.rise),
            dot: depth(sight.zoom as f32),
        }
    }
}

/// A walk's way through one tile. Each point is given by where the ground would show there.
struct Step {
    place: IVec2,
    entry: Depth,
    came_from_side: bool,
    /// Where its line crosses into the next file, and into the next rank.
    next_file: Depth,
    next_rank: Depth,
}

impl Step {
    fn first(x: i32, gait: &Gait) -> Self {
        let start = gait.sight.ground_at(Vec2::new(x as f32, gait.start));
        let place = start.floor();
        let far_corner = place + Vec2::X * f32::from(gait.sideways > 0);
        let crossings = gait.start + (far_corner - start) / gait.sight.down;
        Self {
            place: place.as_ivec2(),
            entry: depth(gait.start),
            came_from_side: false,
            next_file: depth(crossings.x),
            next_rank: depth(crossings.y),
        }
    }

    #[inline]
    fn exit(&self) -> Depth {
        self.next_file.max(self.next_rank)
    }

    #[inline]
    fn advance(&mut self, gait: &Gait) {
        (self.entry, self.came_from_side) = (self.exit(), self.next_file > self.next_rank);
        if self.came_from_side {
            self.place.x += gait.sideways;
            self.next_file -= gait.file;
        } else {
            self.place.y -= 1;
            self.next_rank -= gait.rank;
        }
    }

    #[inline]
    fn wall(&self, gait: &Gait) -> Facet {
        match self.came_from_side {
            _ if gait.sideways > 0 => Facet::Front,
            true => Facet::Side,
            false if self.entry < self.next_file + gait.verges[Verge::Line as usize] => {
                Facet::Joint
            }
            false => Facet::Front,
        }
    }
}

/// One column of the screen. Only the lowest pixel of each patch is marked.
pub struct Column<'a> {
    /// Row by row, from this column's entry in a spare row above the picture.
    pub patches: &'a mut [Patch],
    pub width: usize,
    /// How many rows, from the top, are still to mark.
    pub unmarked: i64,
}

impl Column<'_> {
    pub fn mark_all(mut self, x: i32, tiles: &Tiles, gait: &Gait) {
        let mut step = Step::first(x, gait);
        // Of the last tile that showed.
        let (mut last_height, mut fell_sideways) = (0, false);
        while self.unmarked > 0 {
            let tile = tiles.at(step.place);
            let lift = gait.rise * i64::from(tile.height);
            let end = step.exit() - lift;
            if row_below(end) < self.unmarked {
                if tile.height < last_height {
                    let lowest = (self.unmarked - 1) * ROW;
                    // A side's edge climbs more than a row a column, so one dot would leave gaps.
                    let thickness = gait.dot + if fell_sideways { ROW } else { 0 };
                    self.mark(tile.patch(Facet::Outline), end.max(lowest - thickness));
                }
                self.mark_wall(tile, step.wall(gait), step.entry - lift, gait);
                self.mark_top(tile, &step, lift, gait);
                (last_height, fell_sideways) = (tile.height, step.next_file > step.next_rank);
            }
            step.advance(gait);
        }
    }

    /// Gives a patch the unmarked rows below `end`. If there are none, the next patch overwrites
    /// its mark.
    #[inline]
    fn mark(&mut self, patch: Patch, end: Depth) {
        self.patches[self.unmarked.max(0) as usize * self.width] = patch;
        self.unmarked = self.unmarked.min(row_below(end));
    }

    #[inline]
    fn mark_wall(&mut self, tile: Tile, facet: Facet, brink: Depth, gait: &Gait) {
        // A wall too high to hop is laid in courses, which can be counted.
        if row_below(brink + gait.rise) < self.unmarked {
            for course in (1..i64::from(tile.height)).rev() {
                let line = brink + gait.rise * course;
                self.mark(tile.patch(facet), line + gait.dot);
                self.mark(tile.patch(Facet::Side), line);
            }
        }
        self.mark(tile.patch(facet), brink);
    }

    #[inline]
    fn mark_top(&mut self, tile: Tile, step: &Step, lift: Depth, gait: &Gait) {
        let (side, back) = (step.next_file - lift, step.next_rank - lift);
        let (end, width) = (side.max(back), gait.verges[tile.verge as usize]);
        if gait.sideways > 0 {
            // Only in a swing, when blocks have no lines but the ground still has shadows.
            self.mark(tile.patch(Facet::Verge), end.max(side + gait.file - width));
            return self.mark(tile.patch(Facet::Top), end);
        }
        let verge = end.max(side + width);
        self.mark(tile.patch(Facet::FrontEdge), verge.max(back + gait.rank - gait.rank_line));
        self.mark(tile.patch(Facet::Top), verge.max(back + gait.rank_line));
        self.mark(tile.patch(Facet::BackEdge), verge);
        self.mark(tile.patch(Facet::Verge), end);
    }
}
