//! The pixels of one block, one step high. They are worked out once a frame, for the camera's
//! angle, and every block is a copy, so edges are as sharp in a swing as at rest.

use std::ops::Range;

use glam::{IVec2, Mat2, Vec2, Vec3};

use super::layout::Layout;
use super::lens::Lens;

/// A part of a block that is all one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum Facet {
    Top,
    /// The middle of the top.
    Inlay,
    BackEdge,
    LeftEdge,
    FrontEdge,
    RightEdge,
    Front,
    /// The middle of the front.
    Window,
    /// The bottom row of the front.
    Foot,
    /// The line between two fronts.
    Joint,
    Side,
    /// The line between two sides.
    SideJoint,
}

/// A run of pixels, measured from the top's back left corner.
pub struct Span {
    pub y: i32,
    pub columns: Range<i32>,
    pub facet: Facet,
}

pub struct Stamp {
    pub top: Vec<Span>,
    pub walls: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Top,
    Front,
    Side,
}

/// Keeps the middles of pixels off the edges of blocks, where rounding would decide their colour.
const PIXEL_MIDDLE: Vec2 = Vec2::new(0.511, 0.503);
/// The same where edges are letters. It keeps both halves of a slanting edge in one cell.
const LETTER_MIDDLE: Vec2 = Vec2::new(0.011, 0.503);

impl Stamp {
    pub fn new(lens: Lens, layout: Layout) -> Self {
        let (block, swung) = (lens.block, lens.swung());
        let axes = Mat2::from_cols(block.project(Vec3::X), block.project(Vec3::Y));
        let to_block = Mat2::from_cols(swung, swung.perp()) * axes.inverse();
        let per_step = to_block * block.project(Vec3::Z);
        // The box round the block, with a pixel to spare, so that every edge has one beyond it.
        let reach = to_block.inverse().abs() * Vec2::splat(0.5) + 1.0;
        let first = (lens.half_top() - reach).floor().as_ivec2();
        let size = (lens.half_top() + reach).ceil().as_ivec2() + IVec2::Y * block.rise - first;
        let middle = if layout.is_lettered { LETTER_MIDDLE } else { PIXEL_MIDDLE };
        let pixel = |index: i32| first + IVec2::new(index % size.x, index / size.x);
        let (half_top, mut hits) =
            (lens.half_top(), Vec::with_capacity(size.element_product() as usize));
        for y in first.y..first.y + size.y {
            let start = |x| to_block * (IVec2::new(x, y).as_vec2() + middle - half_top);
            hits.extend((first.x..first.x + size.x).map(|x| cast(start(x), per_step)));
        }

        let mut stamp = Self { top: Vec::new(), walls: Vec::new() };
        for (index, hit) in (0..).zip(&hits) {
            let Some((face, at)) = *hit else { continue };
            let face_at = |by: i32| hits.get((index + by) as usize).and_then(|&hit| Some(hit?.0));
            let ends = [-size.x, -1, size.x, 1].map(|by| face_at(by) != Some(face));
            let spans = if face == Face::Top { &mut stamp.top } else { &mut stamp.walls };
            extend(spans, pixel(index), facet(face, at, ends, layout));
        }
        stamp
    }
}

/// Follows a line of sight from the level of the top down one step. Gives the face that it meets,
/// and where on that face, from -0.5 to 0.5 each way.
fn cast(start: Vec2, per_step: Vec2) -> Option<(Face, Vec2)> {
    let (a, b) = ((-0.5 - start) / per_step, (0.5 - start) / per_step);
    let (entries, exit) = (a.min(b), a.max(b).min_element());
    let entry = entries.max_element();
    let at = start + per_step * entry;
    match entry {
        _ if entry.max(0.0) >= exit.min(1.0) => None,
        ..=0.0 => Some((Face::Top, start)),
        _ if entries.y >= entries.x => Some((Face::Front, Vec2::new(at.x, entry - 0.5))),
        _ => Some((Face::Side, Vec2::new(at.y, entry - 0.5))),
    }
}

/// `ends` says whether the face ends above the pixel, to its left, below it and to its right.
fn facet(face: Face, at: Vec2, [above, left, below, right]: [bool; 4], layout: Layout) -> Facet {
    let block = layout.block;
    let is_inlay = if layout.is_lettered {
        above && (at.x + 0.02).abs() < 0.125
    } else {
        (at - 0.04).abs().cmplt(Vec2::new(0.23, 0.24)).all()
    };
    let has_window = layout.is_detailed && !layout.is_lettered;
    match face {
        Face::Top if left => Facet::LeftEdge,
        Face::Top if is_inlay => Facet::Inlay,
        Face::Top if above => Facet::BackEdge,
        Face::Top if below && (!right || at.y > 0.3) => Facet::FrontEdge,
        Face::Top if right => Facet::RightEdge,
        Face::Top => Facet::Top,
        Face::Front if left => Facet::Joint,
        Face::Front if below => Facet::Foot,
        Face::Front if has_window && !above && (at.x - 0.03).abs() < 0.11 => Facet::Window,
        Face::Front => Facet::Front,
        Face::Side if at.x < -0.5 + 1.0 / block.depth as f32 => Facet::SideJoint,
        Face::Side => Facet::Side,
    }
}

fn extend(spans: &mut Vec<Span>, IVec2 { x, y }: IVec2, facet: Facet) {
    match spans.last_mut() {
        Some(last) if (last.y, last.columns.end, last.facet) == (y, x, facet) => {
            last.columns.end += 1;
        }
        _ => spans.push(Span { y, columns: x..x + 1, facet }),
    }
}
