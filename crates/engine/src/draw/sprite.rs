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
    /// A sprite from rows of ASCII, of equal length. One that has a front is drawn facing right.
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

    /// Where the first letter is, and the steps to the next letter and to the next row.
    fn axes(self) -> [IVec2; 3] {
        let last = self.size() - 1;
        match self.facing {
            Direction::Right => [IVec2::ZERO, IVec2::X, IVec2::Y],
            Direction::Left => [last.with_y(0), IVec2::NEG_X, IVec2::Y],
            Direction::Down => [IVec2::ZERO, IVec2::Y, IVec2::X],
            Direction::Up => [last.with_x(0), IVec2::NEG_Y, IVec2::X],
        }
    }

    /// Each letter with its offset from the top left.
    pub fn letters(self) -> impl Iterator<Item = (IVec2, char)> {
        let [first, along, across] = self.axes();
        (0..).zip(self.rows).flat_map(move |(y, row)| {
            let letters = (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.');
            letters.map(move |(x, letter)| (first + along * x + across * y, letter))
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
        if !self.shows(top_left, sprite.size().max_element()) {
            return;
        }
        let [first, along, across] = sprite.axes();
        // Letters come in runs, so the last one's colour is kept.
        let (mut last, mut role) = (b'.', None);
        let mut role_of = |letter: u8| {
            if letter != last && letter != b'.' {
                let entry = legend.iter().find(|&&(key, _)| key == char::from(letter));
                (last, role) = (letter, entry.map(|&(_, role)| role));
            }
            role.filter(|_| letter != b'.')
        };
        let is_plain = self.scale() == 1 && along == IVec2::X;
        for (y, row) in (0..).zip(sprite.rows) {
            let start = top_left + first + across * y;
            if is_plain {
                let IVec2 { x, y } = start - self.origin();
                let letters = row.bytes().skip(x.min(0).unsigned_abs() as usize);
                for (pixel, letter) in
                    self.screen_span(y, x..x + row.len() as i32).iter_mut().zip(letters)
                {
                    *pixel = role_of(letter).unwrap_or(*pixel);
                }
            } else {
                for (x, letter) in (0..).zip(row.bytes()) {
                    role_of(letter).inspect(|&role| self.dot(start + along * x, role));
                }
            }
        }
    }

    /// Paints a sprite centred on a world pixel.
    pub fn sprite_around(&mut self, middle: IVec2, sprite: Sprite, legend: &[(char, Role)]) {
        self.sprite(middle - sprite.size() / 2, sprite, legend);
    }
}
