//! Where a point of the world falls in the picture. There is no perspective, so a settled camera
//! pans by sliding the same picture, which a terminal can do for almost nothing.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::Direction;
use tuicade_engine::draw::Canvas;

use crate::games::pyramid::camera::{self, Camera};
use crate::games::pyramid::terrain::Terrain;

/// The pixels left around the map when the picture stops panning: left and above, then right and
/// below. They clear the hero's flame, the small map and the countdown's briefing.
const MARGINS: (Vec2, Vec2) = (Vec2::new(20.0, 18.0), Vec2::new(30.0, 16.0));
/// From an actor's feet to its middle, in pixels.
const WAIST: Vec2 = Vec2::new(0.0, -5.0);

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The unit vector on the map that points to the right of the screen.
    pub right: Vec2,
    /// Of the map's four ways, the one nearest to `right`.
    rightward: Direction,
    /// The same as an offset.
    turn: IVec2,
    /// Where the map's origin falls, in world pixels.
    shift: Vec2,
    /// In a swing fine lines are left out: they would only flicker, and cost bytes.
    pub is_blurred: bool,
}

impl Lens {
    /// Points the canvas at what the camera is following.
    pub fn aim(camera: &Camera, terrain: &Terrain, canvas: &mut Canvas) -> Self {
        let right = camera.right();
        let is_nearest = |way: &Direction| right.dot(way.offset().as_vec2()) > 0.7;
        let rightward = Direction::ALL.into_iter().find(is_nearest).unwrap_or(Direction::Right);
        let lens = Self {
            right,
            rightward,
            turn: rightward.offset(),
            shift: Vec2::ZERO,
            is_blurred: false,
        };
        let top_left = lens.frame(camera.focus, terrain, canvas.size().as_vec2());
        if camera.is_swinging() {
            return Self { shift: -top_left, is_blurred: true, ..lens };
        }
        canvas.scroll_to(top_left.round().as_ivec2());
        lens
    }

    /// The top left of a picture that centres on `focus`, unless it would waste room on the ground.
    fn frame(self, focus: Vec3, terrain: &Terrain, size: Vec2) -> Vec2 {
        let tops = terrain.corners.iter().map(|&top| self.project(top));
        let (min, max) = tops.fold((Vec2::MAX, Vec2::MIN), |(a, b), at| (a.min(at), b.max(at)));
        let (first, last) = (min - MARGINS.0, max + MARGINS.1 - size);
        let centred = self.project(focus) + WAIST - size / 2.0;
        Vec2::select(last.cmplt(first), (first + last) / 2.0, centred.min(last).max(first))
    }

    pub fn project(self, point: Vec3) -> Vec2 {
        camera::project(self.right, point) + self.shift
    }

    pub fn pixel(self, point: Vec3) -> IVec2 {
        self.project(point).round().as_ivec2()
    }

    /// How far a point is towards the camera, in blocks.
    pub fn nearness(self, point: Vec3) -> f32 {
        self.right.perp().dot(point.truncate())
    }

    /// The screen's direction that is nearest to a way on the map.
    pub fn on_screen(self, way: Direction) -> Direction {
        way.turned(self.rightward.quarters_to(Direction::Right))
    }

    /// Turns an offset across and down the screen into one on the map.
    pub fn to_map(self, offset: IVec2) -> IVec2 {
        self.turn.rotate(offset)
    }

    /// Turns an offset on the map into one across and down the screen.
    pub fn to_grid(self, offset: IVec2) -> IVec2 {
        self.turn.with_y(-self.turn.y).rotate(offset)
    }
}
