//! Small pictures written as rows of letters, where `.` is see-through.

use glam::IVec2;

use super::{Canvas, Role};
use crate::Direction;

/// A small picture, whose letters a legend turns into colours.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    facing: Direction,
}

impl Sprite {
    /// A sprite from rows of equal length. One that has a front is drawn facing right.
    pub const fn new(rows: &'static [&'static str]) -> Self {
        Self { rows, facing: Direction::Right }
    }

    /// Mirrored to face left, or turned to face up or down.
    pub const fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    /// Its width and height in pixels, as it is facing.
    pub fn size(self) -> IVec2 {
        let (long, wide) = (self.rows[0].len() as i32, self.rows.len() as i32);
        if self.facing.is_horizontal() { IVec2::new(long, wide) } else { IVec2::new(wide, long) }
    }

    /// Each letter with its offset from the top left.
    pub fn letters(self) -> impl Iterator<Item = (IVec2, char)> {
        let last = self.size() - 1;
        let place = move |along: i32, across: i32| match self.facing {
            Direction::Right => IVec2::new(along, across),
            Direction::Left => IVec2::new(last.x - along, across),
            Direction::Down => IVec2::new(across, along),
            Direction::Up => IVec2::new(across, last.y - along),
        };
        (0..).zip(self.rows).flat_map(move |(y, row)| {
            let letters = (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.');
            letters.map(move |(x, letter)| (place(x, y), letter))
        })
    }

    /// Each pixel's offset from the top left, coloured by `legend`, which may leave letters out.
    pub fn pixels(self, legend: &[(char, Role)]) -> impl Iterator<Item = (IVec2, Role)> {
        self.letters().filter_map(|(offset, letter)| {
            legend.iter().find(|&&(key, _)| key == letter).map(|&(_, role)| (offset, role))
        })
    }
}

impl Canvas {
    /// Paints a sprite from its top left corner.
    pub fn sprite(&mut self, top_left: IVec2, sprite: Sprite, legend: &[(char, Role)]) {
        if self.shows(top_left, sprite.size().max_element()) {
            sprite.pixels(legend).for_each(|(offset, role)| self.dot(top_left + offset, role));
        }
    }

    /// Paints a sprite centred on a world pixel.
    pub fn sprite_around(&mut self, middle: IVec2, sprite: Sprite, legend: &[(char, Role)]) {
        self.sprite(middle - sprite.size() / 2, sprite, legend);
    }
}
