//! Where a point of the world falls in the picture. There is no perspective, so every block is
//! drawn alike, and a pan slides the same picture, which a terminal can do for almost nothing.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::Direction;
use tuicade_engine::draw::Canvas;

use super::layout::{BlockSize, Layout, turned};
use super::scene::Scene;

/// The world pixels left around a map that scrolls, when the picture stops panning.
const MARGIN: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub block: BlockSize,
    /// The unit vector on the map that points to the right of the screen.
    pub right: Vec2,
    /// Of the map's four ways, the one nearest to `right`.
    rightward: Direction,
    middle: Vec2,
    /// Where the map's middle falls, in world pixels.
    shift: Vec2,
}

impl Lens {
    /// Centres a map that fits, and otherwise points the canvas at what the camera is following.
    pub fn aim(scene: &Scene, layout: Layout, canvas: &mut Canvas) -> Self {
        let (terrain, block, quarters) = (scene.terrain(), layout.block, scene.quarters());
        let rightward = Direction::Right.turned(quarters.round() as i32);
        let swung = Vec2::from_angle((quarters - quarters.round()) * FRAC_PI_2);
        let right = rightward.offset().as_vec2().rotate(swung);
        let mut lens =
            Self { block, right, rightward, middle: terrain.middle(), shift: Vec2::ZERO };
        let ((min, max), window) = (block.bounds(terrain, right), layout.window.as_vec2());
        // Blocks start on whole cells, where their edges are sharpest and cost least to send.
        let settled = Self { right: rightward.offset().as_vec2(), ..lens };
        let corner = settled.project(terrain.top(terrain.blocks[0])) - lens.half_top();
        let step = if layout.is_lettered { canvas.scroll_step() } else { IVec2::ONE }.as_vec2();
        let wanted = if layout.fits { (window - min - max) / 2.0 } else { Vec2::ZERO };
        lens.shift = ((corner + wanted) / step + 0.4).floor() * step - corner;
        if !layout.fits {
            let (first, last) = (min - MARGIN, max + MARGIN - window);
            let centred = lens.project(scene.level.camera.focus + Vec3::Z) - window / 2.0;
            let top_left =
                Vec2::select(last.cmplt(first), (first + last) / 2.0, centred.min(last).max(first));
            canvas.scroll_to(top_left.round().as_ivec2());
        }
        lens
    }

    /// From the back left corner of a block's top to its middle, with the camera at rest.
    pub fn half_top(self) -> Vec2 {
        self.block.project(Vec3::new(0.5, 0.5, 0.0))
    }

    pub fn project(self, point: Vec3) -> Vec2 {
        self.block.project(turned(point, self.middle, self.right)) + self.shift
    }

    /// Grows as a place comes in front of others.
    pub fn nearness(self, place: Vec2) -> f32 {
        let place = turned(place.extend(0.0), self.middle, self.right);
        place.y + place.x * self.block.slant as f32 / self.block.width as f32
    }

    /// How far the camera is from the nearest face, as a rotation.
    pub fn swung(self) -> Vec2 {
        self.to_grid(IVec2::X).as_vec2().rotate(self.right)
    }

    /// The screen's direction that is nearest to a way on the map.
    pub fn on_screen(self, way: Direction) -> Direction {
        way.turned(self.rightward.quarters_to(Direction::Right))
    }

    /// The offset on the map that is nearest to a direction on the screen.
    pub fn to_map(self, way: Direction) -> IVec2 {
        self.rightward.offset().rotate(way.offset())
    }

    /// Turns an offset on the map into one across and down the screen.
    pub fn to_grid(self, offset: IVec2) -> IVec2 {
        (self.rightward.offset() * IVec2::new(1, -1)).rotate(offset)
    }
}
