//! Turns the way that a pen has gone into the squares that a tool is given.

use glam::IVec2;
use tuicade_engine::Direction;
use tuicade_engine::editing::{Editing, MapText, Reach, Tool};

use super::plan::squares;

/// How far the wide brush reaches, in character cells.
const WIDE_BRUSH: IVec2 = IVec2::new(4, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Brush,
    #[strum(to_string = "wide brush")]
    WideBrush,
    Line,
    Box,
    Fill,
}

impl Shape {
    /// The shapes that a tool can draw.
    pub fn all_for(tool: &Tool) -> &'static [Self] {
        match tool.reach {
            Reach::Ends => &[Self::Brush],
            Reach::Path => &[Self::Brush, Self::Line, Self::Box],
            Reach::Area => &[Self::Brush, Self::WideBrush, Self::Line, Self::Box, Self::Fill],
        }
    }

    /// This shape if the tool can draw it, or else the brush.
    pub fn for_tool(self, tool: &Tool) -> Self {
        if Self::all_for(tool).contains(&self) { self } else { Self::Brush }
    }
}

/// What is holding the pen down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Keys,
    Mouse,
}

pub struct Stroke {
    pub pen: Pen,
    /// Never empty. Each square shares a side with the one before.
    path: Vec<IVec2>,
}

impl Stroke {
    pub fn new(pen: Pen, start: IVec2) -> Self {
        Self { pen, path: vec![start] }
    }

    pub fn end(&self) -> IVec2 {
        self.path[self.path.len() - 1]
    }

    pub fn extend_to(&mut self, square: IVec2) {
        self.path.extend(line(self.end(), square).skip(1));
    }

    /// Uses a tool on a map, which grows to hold the stroke.
    pub fn apply(&self, editing: &Editing, tool: &Tool, shape: Shape, map: &mut MapText) {
        let size = squares(editing, map);
        let is_eraser = editing.tools.last().is_some_and(|eraser| eraser.key == tool.key);
        let reached = self.path.iter().fold(size, |size, &square| size.max(square + 1));
        let bounds = if is_eraser || shape == Shape::Fill { size } else { reached };
        let picture = (bounds - 1) * editing.spacing + 1;
        // A picture that is too large already must not be cut down by a stroke.
        if bounds != size && map.size().cmple(picture).all() && editing.blank != ' ' {
            map.reframe(IVec2::ZERO, picture, editing.blank);
        }
        let mut covered = self.covered(editing, tool.reach, shape, map);
        if tool.reach == Reach::Area {
            covered.retain(|square| square.min_element() >= 0 && square.cmplt(bounds).all());
            covered.sort_unstable_by_key(|square| (square.y, square.x));
            covered.dedup();
        }
        (tool.apply)(map, tool.mark, &covered);
    }

    fn covered(&self, editing: &Editing, reach: Reach, shape: Shape, map: &MapText) -> Vec<IVec2> {
        let (start, end) = (self.path[0], self.end());
        match (reach, shape) {
            (Reach::Ends, _) => vec![start, end],
            (_, Shape::Brush) => self.path.clone(),
            (_, Shape::WideBrush) => {
                let radius = (WIDE_BRUSH / editing.cells).max(IVec2::ONE);
                let is_round = |it: &IVec2| (it.as_vec2() / radius.as_vec2()).length() < 1.2;
                let tip: Vec<_> = rectangle(-radius, radius).filter(is_round).collect();
                self.path.iter().flat_map(|&at| tip.iter().map(move |&it| at + it)).collect()
            }
            (_, Shape::Line) => line(start, end).collect(),
            (Reach::Path, Shape::Box) => {
                let mut outline = Self::new(self.pen, start);
                for corner in [end.with_y(start.y), end, end.with_x(start.x), start] {
                    outline.extend_to(corner);
                }
                outline.path
            }
            (_, Shape::Box) => rectangle(start.min(end), start.max(end)).collect(),
            (_, Shape::Fill) => flood(editing, map, end),
        }
    }
}

/// Every square from `first` to `last` on both axes.
pub fn rectangle(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

/// The straightest way between two squares that takes no diagonal step.
fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let (length, way) = ((to - from).abs(), (to - from).signum());
    let onward = move |&gone: &IVec2| {
        let is_across = (2 * gone.x + 1) * length.y < (2 * gone.y + 1) * length.x;
        (gone != length).then_some(gone + if is_across { IVec2::X } else { IVec2::Y })
    };
    std::iter::successors(Some(IVec2::ZERO), onward).map(move |gone| from + gone * way)
}

/// The squares that have the same mark as `start`, and are joined to it by others that do.
fn flood(editing: &Editing, map: &MapText, start: IVec2) -> Vec<IVec2> {
    let (size, mark) = (squares(editing, map), map.at(start * editing.spacing));
    let mut seen = vec![false; size.element_product() as usize];
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(square) = waiting.pop() {
        let is_inside = square.min_element() >= 0 && square.cmplt(size).all();
        if is_inside
            && !std::mem::replace(&mut seen[(square.y * size.x + square.x) as usize], true)
            && map.at(square * editing.spacing) == mark
        {
            found.push(square);
            waiting.extend(Direction::ALL.map(|way| square + way.offset()));
        }
    }
    found
}
