//! What a game tells the map editor: its header keys, its tools, its first maps and how to draw a
//! map that is not finished. The editor does the rest, and finds faults by starting a match.
//!
//! The editor works in *squares*. A square is one character of the picture, unless the game gives
//! a wider [`spacing`](Editing::spacing).

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2};

use crate::MapChoice;
use crate::draw::{Canvas, Role};
pub use crate::map::{HeaderLine, MapText};

/// A game's part of the map editor, for [`GameInfo::editing`](crate::GameInfo::editing).
#[derive(Debug)]
pub struct Editing {
    /// The keys of the header, apart from `game`, `title` and `about`.
    pub keys: &'static [HeaderKey],
    /// The palette, with the eraser last. A game whose maps have no picture has none.
    pub tools: &'static [Tool],
    /// Maps to start from, of which the first should be small and valid. The editor adds a copy
    /// of each built-in one.
    pub starters: &'static [Starter],
    /// The columns and rows of the picture from one square to the next.
    pub spacing: IVec2,
    /// The most squares across and down.
    pub largest: IVec2,
    /// The character cells that a square takes on the screen.
    pub cells: IVec2,
    /// What a picture is filled with as it grows.
    pub blank: char,
    /// Mends a map whose edges have moved, which has shifted its picture by so many squares.
    pub after_resize: fn(&mut MapText, IVec2),
    /// Prepares to draw a map, which may be at fault in any way. It is given the text, and the
    /// same as a [draft](MapChoice::draft) to load.
    pub preview: fn(&MapText, &MapChoice) -> Box<dyn Preview>,
}

impl Editing {
    /// Squares of one character, which the editor draws in the colours of the tools. Fill in the
    /// rest with `..`.
    pub const DEFAULT: Self = Self {
        keys: &[],
        tools: &[],
        starters: &[],
        spacing: IVec2::ONE,
        largest: IVec2::splat(100),
        cells: IVec2::new(2, 1),
        blank: ' ',
        after_resize: |_, _| {},
        preview: |_, _| Box::new(()),
    };
}

/// One key of a map's header.
#[derive(Clone, Debug)]
pub struct HeaderKey {
    /// In lower case.
    pub name: &'static str,
    /// A sentence on what it takes.
    pub about: &'static str,
    /// What the form offers for it.
    pub value: Value,
}

/// What a key of the header takes.
#[derive(Clone, Debug)]
pub enum Value {
    /// Whatever is typed.
    Text,
    /// The same, on any number of lines.
    Repeated,
    /// A whole number, and the one that the form starts from when the key is left out.
    Number(RangeInclusive<i32>, i32),
    /// One of these words.
    OneOf(&'static [&'static str]),
}

/// A map to start from.
#[derive(Clone, Copy, Debug)]
pub enum Starter {
    /// Its name in the menu, and its text.
    Fixed(&'static str, &'static str),
    /// Its name in the menu, and what makes its text from a seed.
    Generated(&'static str, fn(u64) -> String),
}

/// One entry of the palette.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// The key that picks it: a digit or a sign, since letters and `?` are the editor's.
    pub key: char,
    /// A word or two.
    pub name: &'static str,
    /// A sentence on what it does, of up to 78 columns.
    pub about: &'static str,
    /// The character that it draws.
    pub mark: char,
    /// Its colour in the palette.
    pub color: Role,
    /// Which squares it is given.
    pub reach: Reach,
    /// Changes a map, given the tool's mark and the squares of a whole stroke.
    pub apply: fn(&mut MapText, char, &[IVec2]),
}

impl Tool {
    /// A tool that puts its mark on every square of a stroke, and is picked by typing the mark.
    pub const fn paint(mark: char, name: &'static str, color: Role, about: &'static str) -> Self {
        let apply: fn(&mut MapText, char, &[IVec2]) =
            |map, mark, squares| squares.iter().for_each(|&square| map.set(square, mark));
        Self { key: mark, name, about, mark, color, reach: Reach::Area, apply }
    }
}

/// Which squares of a stroke a tool is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Two: where the stroke began and where it ended, which may be the same.
    Ends,
    /// Those along it in order, each sharing a side with the one before.
    Path,
    /// Those that it covers, each once. Such a tool can also fill.
    Area,
}

/// Where the squares of a map fall on a canvas whose scale is 1.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The top left corner of square (0, 0), in pixels.
    pub origin: Vec2,
    /// The pixels across and down a square, which are fractions for a large map seen whole.
    pub pitch: Vec2,
}

impl Grid {
    /// The middle of a square, in pixels.
    pub fn middle(self, square: IVec2) -> Vec2 {
        self.origin + (square.as_vec2() + 0.5) * self.pitch
    }

    /// Where the middle of a pixel is, in squares from the map's top left corner.
    pub fn locate(self, pixel: IVec2) -> Vec2 {
        (pixel.as_vec2() + 0.5 - self.origin) / self.pitch
    }

    /// Paints a square.
    pub fn fill(self, square: IVec2, role: Role, canvas: &mut Canvas) {
        let corner = |it: IVec2| (self.origin + it.as_vec2() * self.pitch).round().as_ivec2();
        canvas.rect(corner(square), (corner(square + 1) - corner(square)).max(IVec2::ONE), role);
    }

    /// Writes a character in the middle of a square.
    pub fn label(self, square: IVec2, mark: char, ink: Role, paper: Role, canvas: &mut Canvas) {
        let pixel = (self.middle(square) - 0.01).floor().as_ivec2();
        if canvas.shows(pixel, 0) {
            canvas.label(pixel, &crate::text::sanitized(&mark.to_string()), ink, Some(paper));
        }
    }
}

/// A map made ready to draw. Each `draw` method says whether it drew anything.
pub trait Preview: Send {
    /// Draws it from above, where the editing is done.
    fn draw_plan(&self, _grid: Grid, _canvas: &mut Canvas) -> bool {
        false
    }

    /// Whether there is a [scene](Self::draw_scene) to offer beside the plan.
    fn has_scene(&self) -> bool {
        false
    }

    /// Draws it as a player will see it, around the square `focus`.
    fn draw_scene(&self, _focus: IVec2, _canvas: &mut Canvas) -> bool {
        false
    }
}

/// Leaves the drawing to the editor.
impl Preview for () {}
