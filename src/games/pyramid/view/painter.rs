//! Puts figures into the picture of the blocks, hidden wherever a wall stands in front of them.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::draw::{Burst, Canvas, Layer, Role, Sprite};
use tuicade_engine::{Direction, Ticks};

use super::art::{Legend, OUTLINE, looking};
use super::layout::Layout;
use super::lens::Lens;
use super::sprites::Sprites;
use super::surface::Surface;
use crate::games::pyramid::terrain::Terrain;

/// A block hides a figure behind it if it is this many steps higher. One step hides nothing.
const WALL: f32 = 1.5;
/// Bursts are made for blocks this many pixels wide.
const BURST_WIDTH: f32 = 10.0;

/// A sprite, and the offset of the middle of its bottom row from a figure's feet.
pub type Part = (IVec2, Sprite);

/// How a figure is painted.
#[derive(Clone, Copy)]
pub struct Paint {
    pub legend: Legend,
    pub is_outlined: bool,
    /// The colour in which it shows through walls, if it does.
    pub silhouette: Option<Role>,
    /// The way on the screen that its eyes look.
    pub gaze: Direction,
}

impl Paint {
    pub const fn plain(legend: Legend) -> Self {
        Self { legend, is_outlined: false, silhouette: None, gaze: Direction::Down }
    }

    pub const fn outlined(legend: Legend) -> Self {
        Self { is_outlined: true, ..Self::plain(legend) }
    }
}

/// The pixels of a figure, as a bit each.
#[derive(Default)]
struct Shape([u32; 32]);

impl Shape {
    /// The column and row of the feet.
    const FEET: IVec2 = IVec2::new(16, 25);

    fn add(&mut self, offset: IVec2) {
        let at = offset + Self::FEET;
        self.0[at.y as usize] |= 1 << at.x;
    }

    /// Visits each pixel that is next to the shape but not in it, from the feet up.
    fn outline(&self, mut visit: impl FnMut(IVec2)) {
        for (y, rows) in (1..=Self::FEET.y).zip(self.0.windows(3)) {
            let mut ring = (rows[0] | rows[1] << 1 | rows[1] >> 1 | rows[2]) & !rows[1];
            while ring != 0 {
                visit(IVec2::new(ring.trailing_zeros() as i32, y) - Self::FEET);
                ring &= ring - 1;
            }
        }
    }
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub lens: Lens,
    pub layout: Layout,
    pub sprites: &'static Sprites,
    terrain: &'a Terrain,
    surface: Surface,
}

impl<'a> Painter<'a> {
    /// Starts the picture with `surface`.
    pub fn new(
        terrain: &'a Terrain,
        layout: Layout,
        lens: Lens,
        surface: Surface,
        canvas: &'a mut Canvas,
    ) -> Self {
        surface.copy_to(canvas);
        Self { canvas, lens, layout, sprites: layout.block.sprites(), terrain, surface }
    }

    /// The pixel where something stands: the middle of as much of its block as shows.
    pub fn anchor(&self, point: Vec3) -> IVec2 {
        let (lens, place) = (self.lens, point.truncate());
        let is_behind_step = |block: Vec2| {
            let block = block.as_ivec2();
            f32::from(
                self.terrain.height(block + lens.to_map(Direction::Down))
                    == self.terrain.height(block) + 1,
            )
        };
        let along = (place - place.floor()).max_element();
        let hidden =
            is_behind_step(place.floor()) * (1.0 - along) + is_behind_step(place.ceil()) * along;
        let back = hidden * lens.block.rise as f32 / lens.block.depth as f32 / 2.0;
        (lens.project(point) - lens.block.project(Vec3::Y * back) + 0.01).floor().as_ivec2()
    }

    /// Draws sprites that stand upright at a point.
    pub fn figure(&mut self, feet: Vec3, parts: &[Part], paint: Paint) {
        let anchor = self.anchor(feet);
        if !self.canvas.shows(anchor, Shape::FEET.y) {
            return;
        }
        let mut shape = Shape::default();
        for &(offset, sprite) in parts {
            let top_left = offset - IVec2::new(sprite.size().x / 2, sprite.size().y - 1);
            for (pixel, role) in sprite.pixels(paint.legend) {
                shape.add(top_left + pixel);
                self.plot(
                    anchor + top_left + pixel,
                    feet,
                    looking(role, paint.gaze),
                    paint.silhouette,
                );
            }
        }
        if paint.is_outlined {
            // As part of the figure it is kept where a cell has too many colours. Among letters it
            // must stay blank.
            let layer = if self.layout.is_lettered { Layer::Ground } else { Layer::Figure };
            let outline = Role { layer, ..OUTLINE };
            shape.outline(|offset| self.plot(anchor + offset, feet, outline, None));
        }
    }

    /// Draws a sprite that lies flat in the middle of a block.
    pub fn mark(&mut self, block: IVec2, sprite: Sprite, paint: Paint) {
        self.figure(
            self.terrain.top(block),
            &[(IVec2::Y * ((sprite.size().y - 1) / 2), sprite)],
            paint,
        );
    }

    #[inline]
    fn plot(&mut self, pixel: IVec2, feet: Vec3, role: Role, silhouette: Option<Role>) {
        if let Some(role) = if self.hides(pixel, feet) { silhouette } else { Some(role) } {
            self.canvas.dot(pixel, role);
        }
    }

    #[inline]
    fn hides(&self, pixel: IVec2, feet: Vec3) -> bool {
        self.surface.owner(pixel).is_some_and(|owner| {
            self.terrain.height(owner.block) as f32 >= feet.z + WALL
                && self.lens.nearness(owner.block.as_vec2()) > self.lens.nearness(feet.truncate())
        })
    }

    /// Whether the middle of a block's top is behind a wall.
    pub fn is_hidden(&self, block: IVec2) -> bool {
        let top = self.terrain.top(block);
        self.hides(self.anchor(top), top)
    }

    /// Whether a pixel is in the part of the picture that shows the pyramid.
    pub fn shows(&self, pixel: IVec2) -> bool {
        self.nearest_shown(pixel, IVec2::ZERO) == pixel
    }

    /// The nearest pixel that is `margin` inside that part.
    pub fn nearest_shown(&self, pixel: IVec2, margin: IVec2) -> IVec2 {
        let first = self.canvas.origin();
        pixel.min(first + self.layout.window - 1 - margin).max(first + margin)
    }

    /// Darkens the block beneath something.
    pub fn shadow(&mut self, feet: Vec3) {
        let block = feet.truncate().round().as_ivec2();
        let middle = self.anchor(feet.with_z(self.terrain.height(block) as f32));
        let reach = IVec2::new(self.lens.block.width * 3 / 10, self.lens.block.depth / 6);
        for y in -reach.y..=reach.y {
            for x in -reach.x + y.abs()..=reach.x - y.abs() {
                let pixel = middle + IVec2::new(x, y);
                if let Some(owner) = self.surface.owner(pixel).filter(|owner| owner.block == block)
                {
                    self.canvas.dot(pixel, owner.shadow);
                }
            }
        }
    }

    pub fn burst(&mut self, burst: &Burst, point: Vec3, age: Ticks) {
        let times = self.lens.block.width as f32 / BURST_WIDTH;
        let (reach, fall) = (burst.reach * times, burst.fall * times);
        let burst = Burst { count: (burst.count as f32 * times) as i32, reach, fall, ..*burst };
        let seed = point.dot(Vec3::new(1.0, 64.0, 7.0)) as i32;
        self.canvas.burst(&burst, self.lens.project(point), age, seed);
    }
}
