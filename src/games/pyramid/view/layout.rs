//! Chooses how large to draw the blocks: as large as still shows the whole map, if any size does.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::draw::{Canvas, Zoom};

use super::sprites::{LARGE, MEDIUM, SMALL, Sprites};
use crate::games::pyramid::camera;
use crate::games::pyramid::terrain::Terrain;

/// The shape of a block in world pixels. Rows run level across the screen, and columns slant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockSize {
    pub width: i32,
    /// How far to the right its back edge is of its front edge.
    pub slant: i32,
    pub depth: i32,
    /// One step of height. It is less than the depth, so the far side of the stairs shows too.
    pub rise: i32,
}

const fn size(width: i32, slant: i32, depth: i32, rise: i32) -> BlockSize {
    BlockSize { width, slant, depth, rise }
}

/// Largest first.
#[rustfmt::skip]
const SIZES: &[BlockSize] = &[
    size(20, 7, 12, 8), size(18, 6, 11, 7), size(16, 6, 10, 6), size(16, 5, 9, 6),
    size(16, 4, 8, 5), size(14, 4, 8, 5), size(12, 4, 7, 4), size(12, 3, 6, 4),
    size(11, 3, 6, 4), size(10, 3, 6, 4), size(9, 3, 6, 3), size(8, 3, 5, 3),
    size(8, 2, 4, 2), size(7, 2, 4, 2), size(6, 2, 4, 2),
];
/// Where edges are drawn with letters, every part of a block fills whole rows of text.
#[rustfmt::skip]
const LETTERED_SIZES: &[BlockSize] = &[
    size(18, 5, 10, 6), size(16, 4, 8, 4), size(14, 4, 8, 4), size(12, 3, 6, 4), size(10, 3, 6, 4),
    size(8, 2, 4, 2), size(7, 2, 4, 2), size(6, 2, 4, 2),
];
/// Only for a player who asks to see far.
const TINY: BlockSize = size(5, 1, 3, 1);
/// For a map that must scroll, by default and for a player who asks to see near.
const SCROLLING: BlockSize = size(8, 2, 4, 2);
const NEAR: BlockSize = size(12, 3, 6, 4);
/// No map is drawn magnified in fewer world pixels than this, from top to bottom.
const FEWEST_ROWS: i32 = 36;
/// The mini-map's panel takes at most one part in this many of the width.
const PANEL_SHARE: i32 = 5;

impl BlockSize {
    /// The move on the screen for one across, towards the camera and up, in blocks.
    pub fn project(self, offset: Vec3) -> Vec2 {
        Vec2::new(
            self.width as f32 * offset.x - self.slant as f32 * offset.y,
            self.depth as f32 * offset.y - self.rise as f32 * offset.z,
        )
    }

    pub const fn sprites(self) -> &'static Sprites {
        match self.width {
            ..=8 => &SMALL,
            9..=13 => &MEDIUM,
            _ => &LARGE,
        }
    }

    /// The corners of the picture of a whole map, with room for a figure on any block. The map's
    /// middle is at zero, and `right` is the way on it that points across the screen.
    pub fn bounds(self, terrain: &Terrain, right: Vec2) -> (Vec2, Vec2) {
        let half = Vec2::new((self.width + self.slant) as f32, self.depth as f32) / 2.0;
        let head = Vec2::Y * self.sprites().headroom as f32;
        terrain.corners.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &top| {
            let top = turned(top, terrain.middle(), right);
            (
                min.min(self.project(top) - half - head),
                max.max(self.project(top.with_z(0.0)) + half),
            )
        })
    }

    /// From every side that the camera takes, so that a swing never changes the size.
    fn fits(self, terrain: &Terrain, room: IVec2) -> bool {
        camera::views(terrain).iter().all(|ahead| {
            let (min, max) = self.bounds(terrain, ahead.turned(1).offset().as_vec2());
            (max - min).cmple(room.as_vec2()).all()
        })
    }
}

/// A point of the map as blocks across, towards the camera and up from `middle`.
pub fn turned(point: Vec3, middle: Vec2, right: Vec2) -> Vec3 {
    let offset = point.truncate() - middle;
    Vec3::new(right.dot(offset), right.perp_dot(offset), point.z)
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub block: BlockSize,
    /// Whether the whole map is in view.
    pub fits: bool,
    /// The world pixels that show the pyramid. Any to their right are the mini-map's panel.
    pub window: IVec2,
    /// Whether edges are drawn with letters, for want of colours or half blocks.
    pub is_lettered: bool,
    /// Whether blocks cover enough cells for an inlay and a window.
    pub is_detailed: bool,
}

impl Layout {
    /// Also sets the canvas's scale.
    pub fn choose(terrain: &Terrain, zoom: Zoom, has_signs: bool, canvas: &mut Canvas) -> Self {
        let palette = canvas.palette();
        let is_lettered = palette.is_monochrome() || palette.is_ascii();
        // A letter is a whole cell wide, so with letters finer pixels would be wasted.
        let unit = if is_lettered { canvas.cell_size().x } else { 1 };
        let sizes = if is_lettered { LETTERED_SIZES } else { SIZES };
        let tiny = (zoom == Zoom::Far && !is_lettered).then_some(TINY);
        let fitting = |scale: i32| {
            let mut sizes = sizes.iter().copied().chain(tiny);
            Some((sizes.find(|size| size.fits(terrain, canvas.extent() / scale))?, scale))
        };
        let width = |&(block, scale): &(BlockSize, i32)| block.width * scale;
        let most = (canvas.extent().y / FEWEST_ROWS / unit).max(1);
        // Coarser pixels must make the blocks a third larger to be worth it.
        let is_better = |best: &_, coarser: &_| 3 * width(coarser) > 4 * width(best);
        let fittings = (1..=most).filter_map(|times| fitting(times * unit));
        let whole = fittings.reduce(|best, next| if is_better(&best, &next) { next } else { best });
        let scrolling =
            (if zoom == Zoom::Near { NEAR } else { SCROLLING }, canvas.scale().max(unit));
        let whole = whole.filter(|whole| zoom != Zoom::Near || width(whole) >= width(&scrolling));
        let (block, scale) = whole.unwrap_or(scrolling);
        canvas.set_scale(scale);
        let is_detailed = block.rise >= 4 && block.width * scale >= 7 * canvas.cell_size().x;
        let has_panel = whole.is_none() && has_signs;
        let panel = if has_panel { panel_width(terrain, canvas) } else { 0 };
        Self {
            block,
            fits: whole.is_some(),
            window: canvas.size() - IVec2::X * panel,
            is_lettered,
            is_detailed,
        }
    }
}

/// A dividing line, a margin each side, and the most whole pixels for each block that fit.
fn panel_width(terrain: &Terrain, canvas: &Canvas) -> i32 {
    let (room, side) = (canvas.size().x / PANEL_SHARE - 3, terrain.size.max_element());
    let width = if room < side { room.max(1) } else { room / side * side } + 3;
    let step = canvas.scroll_step().x;
    ((width + step - 1) / step * step).min(canvas.size().x)
}
