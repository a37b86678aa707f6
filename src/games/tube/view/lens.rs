//! The maze at one size: where its blocks and actors fall in pixels, and which sprites suit them.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Palette, Role, Sprite};

use super::art::Skin;
use super::sprites::{
    CAST_3, CAST_5, CAST_9, CAST_13, Cast, PROPS_3, PROPS_5, PROPS_7, PROPS_9, Props, STUDS,
};
use crate::games::tube::map::{Block, Maze};
use crate::games::tube::rules::track::{BLOCK, Track};

/// Pipes are shaded by formula, so any pitch in this range can be drawn.
pub const SMALLEST_PITCH: i32 = 3;
pub const LARGEST_PITCH: i32 = 48;
/// The smallest pitch at which each thing in a pipe has a shape of its own.
pub const ROOMY_PITCH: i32 = 7;

#[derive(Clone, Copy)]
pub struct Lens {
    /// The pixels from one block to the next.
    pub pitch: i32,
    /// The pixels across a pipe, which is odd so that it has a centre line.
    pub bore: i32,
    /// The thickness of a pipe's walls. Where they would not show well, it has none.
    pub wall: i32,
    pub cast: &'static Cast,
    pub props: &'static Props,
    /// The pixels along the side of each dot of a sprite.
    pub dot: i32,
    /// The middle pixel of the maze's first column and row.
    pub anchor: IVec2,
    pub palette: Palette,
}

impl Lens {
    pub fn new(pitch: i32, palette: Palette) -> Self {
        let has_octants = palette.has_octants();
        let (cast, props, dot) = match pitch {
            ..4 => (&CAST_3, &PROPS_3, 1),
            4..7 => (&CAST_5, &PROPS_3, 1),
            7 => (&CAST_5, &PROPS_5, 1),
            8 => (&CAST_9, &PROPS_5, 1),
            9..14 => (&CAST_9, &PROPS_7, 1),
            14..20 => (&CAST_13, &PROPS_9, 1),
            20..28 => (&CAST_9, &PROPS_7, 2),
            28.. => (&CAST_13, &PROPS_9, pitch / 14),
        };
        // An octant cell has only two colours, so a small pipe and what lies in it must be plain.
        let is_plain = pitch < if has_octants { 12 } else { ROOMY_PITCH };
        let props = if has_octants && is_plain && pitch >= 6 { &STUDS } else { props };
        let bore = if pitch < 6 { 3 } else { (pitch * 7 / 10) | 1 };
        let mut lens =
            Self { pitch, bore, wall: 0, cast, props, dot, anchor: IVec2::ZERO, palette };
        if !is_plain && !lens.is_lettered() {
            lens.wall = if lens.is_crowded() { 2 } else { (bore + 4) / 9 };
        }
        lens
    }

    /// The pixels that all of a maze's pipes take.
    pub fn span(self, maze: &Maze) -> IVec2 {
        (maze.size - 1) * self.pitch + self.bore
    }

    /// How many times [`ROOMY_PITCH`] the pitch is, to the nearest whole number from 1.
    pub fn magnification(self) -> i32 {
        ((self.pitch + ROOMY_PITCH / 2) / ROOMY_PITCH).max(1)
    }

    /// Whether a cell, which has only two colours, holds more than two dots of a sprite. Shading
    /// and outlines would then only blur its shape.
    pub fn is_crowded(self) -> bool {
        self.dot == 1 && self.palette.has_octants()
    }

    /// Whether things are told apart by letters and shapes, for want of colours or half blocks.
    pub fn is_lettered(self) -> bool {
        self.palette.is_monochrome() || self.palette.is_ascii()
    }

    /// The middle pixel of the block at a column and row.
    pub fn middle(self, place: IVec2) -> IVec2 {
        self.anchor + place * self.pitch
    }

    /// The pixel at a place that may lie between blocks.
    pub fn pixel(self, place: Vec2) -> IVec2 {
        self.anchor + (place * self.pitch as f32).round().as_ivec2()
    }

    /// The column and row of the block that holds a pixel.
    pub fn place(self, pixel: IVec2) -> IVec2 {
        (pixel - self.anchor + self.pitch / 2).div_euclid(IVec2::splat(self.pitch))
    }

    pub fn has_round_bends(self) -> bool {
        self.bore > 3
    }

    /// The radius of the centre line of a bend.
    pub fn bend_radius(self) -> f32 {
        ((self.pitch - 1) / 2) as f32
    }

    /// Where a block's item lies: on the centre line, which in a bend cuts the corner.
    pub fn item_pixel(self, block: &Block) -> IVec2 {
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
        if block.ways().count() != 2 || !self.has_round_bends() {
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

    /// What a letter of a sprite looks like.
    #[inline]
    pub fn role(self, skin: Skin, letter: char) -> Role {
        let skin = if self.is_crowded() { skin.flat() } else { skin };
        skin.role(letter, if self.palette.is_ascii() { 'o' } else { ' ' })
    }

    /// Draws the whole of a sprite.
    pub fn stamp(self, canvas: &mut Canvas, middle: IVec2, sprite: Sprite, skin: Skin) {
        let corner = self.corner(sprite, middle, IVec2::ZERO);
        for (dot, letter) in sprite.letters() {
            self.paint_dot(canvas, corner + dot * self.dot, self.role(skin, letter));
        }
    }

    /// Paints one dot of a sprite, from its top left pixel.
    #[inline]
    fn paint_dot(self, canvas: &mut Canvas, corner: IVec2, role: Role) {
        if self.dot == 1 {
            canvas.dot(corner, role);
        } else {
            canvas.rect(corner, IVec2::splat(self.dot), role);
        }
    }
}
