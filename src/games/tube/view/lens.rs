//! How large the maze is drawn, and where its blocks and actors fall in pixels.

use glam::{BVec2, IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Role, Sprite};

use super::art::{Cast, LARGE, SMALL, legend};
use crate::games::tube::map::{Block, Maze};
use crate::games::tube::rules::track::{BLOCK, Track};

#[derive(Clone, Copy)]
pub struct Lens {
    /// Its position in [`LENSES`].
    pub number: usize,
    /// The pixels from one block to the next.
    pub pitch: i32,
    /// The pixels across a pipe, which is odd.
    pub bore: i32,
    pub cast: &'static Cast,
    /// The pixels along the side of each dot of a sprite.
    pub dot: i32,
}

/// Pipes are shaded by formula, so they can fill a window more closely than whole zooms would.
pub static LENSES: [Lens; 9] = [
    Lens { number: 0, pitch: 7, bore: 5, cast: &SMALL, dot: 1 },
    Lens { number: 1, pitch: 8, bore: 5, cast: &SMALL, dot: 1 },
    Lens { number: 2, pitch: 9, bore: 7, cast: &SMALL, dot: 1 },
    Lens { number: 3, pitch: 11, bore: 9, cast: &LARGE, dot: 1 },
    Lens { number: 4, pitch: 14, bore: 11, cast: &LARGE, dot: 1 },
    Lens { number: 5, pitch: 17, bore: 13, cast: &LARGE, dot: 1 },
    Lens { number: 6, pitch: 23, bore: 19, cast: &LARGE, dot: 2 },
    Lens { number: 7, pitch: 29, bore: 21, cast: &LARGE, dot: 2 },
    Lens { number: 8, pitch: 41, bore: 31, cast: &LARGE, dot: 3 },
];

impl Lens {
    /// The largest that shows the whole maze in `pixels`, or else the smallest.
    pub fn fitting(maze: &Maze, pixels: IVec2) -> Self {
        *LENSES.iter().rfind(|lens| lens.fits(maze, pixels).all()).unwrap_or(&LENSES[0])
    }

    /// Whether `pixels` holds all the pipes, across and down.
    pub fn fits(self, maze: &Maze, pixels: IVec2) -> BVec2 {
        ((maze.size - 1) * self.pitch + self.bore).cmple(pixels)
    }

    /// How many times larger than the smallest it draws, to the nearest whole number.
    pub fn magnification(self) -> i32 {
        (self.pitch + LENSES[0].pitch / 2) / LENSES[0].pitch
    }

    /// The middle pixel of the block at a column and row.
    pub fn middle(self, place: IVec2) -> IVec2 {
        place * self.pitch + self.pitch / 2
    }

    /// The pixel at a place that may lie between blocks.
    pub fn pixel(self, place: Vec2) -> IVec2 {
        (place * self.pitch as f32).round().as_ivec2() + self.pitch / 2
    }

    /// The radius of the centre line of a bend.
    pub fn bend_radius(self) -> f32 {
        ((self.pitch - 1) / 2) as f32
    }

    /// Where a block's item lies: on the centre line, which in a bend cuts the corner.
    pub fn seat(self, block: &Block) -> IVec2 {
        self.middle(block.place) + self.corner_cut(block, 0.0).round().as_ivec2()
    }

    /// The middle pixel of an actor.
    pub fn actor(self, maze: &Maze, track: Track) -> IVec2 {
        let off_middle = track.progress.min(track.to_go()) as f32 / BLOCK as f32;
        let cut = self.corner_cut(&maze[track.nearest(maze)], off_middle);
        self.pixel(track.place(maze) + cut / self.pitch as f32)
    }

    /// How far the centre line is from a square corner, `off_middle` blocks from a block's middle.
    fn corner_cut(self, block: &Block, off_middle: f32) -> Vec2 {
        const DEEPEST: f32 = 1.0 - std::f32::consts::FRAC_1_SQRT_2;
        if block.ways().count() != 2 {
            return Vec2::ZERO;
        }
        let inward: IVec2 = block.ways().map(|(way, _)| way.offset()).sum();
        let closeness = 1.0 - 2.0 * off_middle;
        inward.as_vec2() * DEEPEST * self.bend_radius() * closeness * closeness
    }

    /// The top left pixel of one dot of a sprite whose middle is at `middle`.
    pub fn corner(self, sprite: Sprite, middle: IVec2, dot: IVec2) -> IVec2 {
        middle - sprite.size() * self.dot / 2 + dot * self.dot
    }

    /// Draws the whole of a sprite, with `body` as its main colour.
    pub fn stamp(self, canvas: &mut Canvas, middle: IVec2, sprite: Sprite, body: Role) {
        for (dot, role) in sprite.pixels(&legend(body)) {
            canvas.rect(self.corner(sprite, middle, dot), IVec2::splat(self.dot), role);
        }
    }
}
