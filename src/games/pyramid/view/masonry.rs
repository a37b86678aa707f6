//! Draws the blocks and the ground, and tells what they hide.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Role};
use tuicade_engine::noise;

use super::column::{Column, Gait};
use super::lens::Lens;
use super::looks::{Scenery, Stone};
use super::sight::Sight;
use super::tiles::{Patch, Tiles};
use crate::games::pyramid::terrain::Terrain;

/// One square of the ground in this many has a fleck.
const FLECK_RARITY: u32 = 4;

/// What each screen pixel shows, from which it follows what the blocks hide.
pub struct Relief {
    sight: Sight,
    tiles: Tiles,
    width: i32,
    /// Row by row, after a spare row for marks that fall above the picture.
    patches: Vec<Patch>,
}

impl Relief {
    /// Paints the whole canvas.
    pub fn draw(
        land @ (terrain, scenery): (&Terrain, &Scenery),
        lens: Lens,
        stone_of: impl Fn(IVec2) -> &'static Stone,
        canvas: &mut Canvas,
    ) -> Self {
        let (extent, sight) = (canvas.extent(), Sight::new(lens, canvas));
        // The ground here is below the picture, and so is the top of the highest block on it.
        let nearest = extent.y as f32 + sight.rise * terrain.peak as f32;
        let bounds = sight.bounds(Vec2::new(extent.x as f32, nearest));
        let tiles = Tiles::lay(bounds, land, lens, stone_of);
        let width = extent.x as usize;
        let mut patches = vec![Patch::NONE; width * (extent.y as usize + 1)];
        let (gait, unmarked) = (Gait::new(sight, nearest), extent.y.into());
        for x in 0..extent.x {
            Column { patches: &mut patches[x as usize..], width, unmarked }
                .mark_all(x, &tiles, &gait);
        }
        let mut relief = Self { sight, tiles, width: extent.x, patches };
        relief.sweep(canvas);
        if !lens.is_blurred {
            relief.draw_flecks(scenery, lens, canvas);
        }
        relief
    }

    /// Carries each mark up its column as far as the next, and paints the result.
    fn sweep(&mut self, canvas: &mut Canvas) {
        let rows = self.patches.chunks_exact_mut(self.width.max(1) as usize).rev();
        let mut below: &[Patch] = &[];
        for (y, row) in (0..canvas.extent().y).rev().zip(rows) {
            for (patch, &below) in row.iter_mut().zip(below) {
                *patch = if *patch == Patch::NONE { below } else { *patch };
            }
            for (pixel, &patch) in canvas.screen_span(y, 0..self.width).iter_mut().zip(&*row) {
                *pixel = self.tiles.colour(patch);
            }
            below = row;
        }
    }

    fn draw_flecks(&self, scenery: &Scenery, lens: Lens, canvas: &mut Canvas) {
        let (first, last) = self.sight.bounds(canvas.extent().as_vec2());
        let size = IVec2::new(scenery.fleck.width, 1) * self.sight.zoom;
        for y in first.y..=last.y {
            for place in (first.x..=last.x).map(|x| IVec2::new(x, y)) {
                let on_map = lens.to_map(place);
                if !noise(on_map.x, on_map.y, 0).is_multiple_of(FLECK_RARITY) {
                    continue;
                }
                let middle = self.sight.pixel_at(place.as_vec2() + 0.5);
                let corner = (middle - Vec2::X * size.x as f32 / 2.0).ceil().as_ivec2();
                cover(canvas, corner, size, |pixel, shown| {
                    let is_bare = shown == scenery.ground && self.floor(pixel) == Some(0);
                    if is_bare { scenery.fleck.role } else { shown }
                });
            }
        }
    }

    /// For a pixel that is on the screen, as in all that follows.
    #[inline]
    fn patch(&self, pixel: IVec2) -> Patch {
        self.patches[((pixel.y + 1) * self.width + pixel.x) as usize]
    }

    /// The height of the level surface that a pixel shows, unless it shows a wall.
    #[inline]
    pub fn floor(&self, pixel: IVec2) -> Option<i32> {
        let patch = self.patch(pixel);
        (!patch.is_wall()).then(|| self.tiles.owner(patch).1)
    }

    /// The colour of a shadow that falls on a pixel.
    pub fn shadow(&self, pixel: IVec2) -> Role {
        self.tiles.shadow(self.patch(pixel))
    }

    /// Whether a block is in front of the point that would show at `pixel` from `height`.
    #[inline]
    pub fn hides(&self, pixel: IVec2, height: f32) -> bool {
        let (place, top) = self.tiles.owner(self.patch(pixel));
        if height >= top as f32 || top == 0 {
            return false;
        }
        // It may yet be in front of the block, or beside it on the camera's side.
        let Sight { rise, down, .. } = self.sight;
        let within =
            self.sight.ground_at(pixel.as_vec2() + Vec2::Y * rise * height) - place.as_vec2();
        within.y < 1.0 && if down.x < 0.0 { within.x > 0.0 } else { within.x < 1.0 }
    }
}

/// Asks `shader` about each screen pixel of a rectangle, and what shows there.
#[inline]
pub fn cover(
    canvas: &mut Canvas,
    corner: IVec2,
    size: IVec2,
    shader: impl Fn(IVec2, Role) -> Role,
) {
    for y in corner.y..corner.y + size.y {
        let span = canvas.screen_span(y, corner.x..corner.x + size.x);
        for (x, shown) in (corner.x.max(0)..).zip(span) {
            *shown = shader(IVec2::new(x, y), *shown);
        }
    }
}
