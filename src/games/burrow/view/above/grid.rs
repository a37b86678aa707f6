//! From plots and steps to the world pixels of the view from above.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::Canvas;

use crate::games::burrow::rules::body::PLOT;
use crate::games::burrow::rules::earth::Spot;

pub const PLOT_PIXELS: i32 = 8;

pub const fn to_pixels(steps: i32) -> i32 {
    steps * PLOT_PIXELS / PLOT
}

pub fn middle_of(spot: Spot) -> IVec2 {
    spot.truncate() * PLOT_PIXELS + PLOT_PIXELS / 2
}

/// The centre of a pixel.
pub fn point(pixel: IVec2) -> Vec2 {
    pixel.as_vec2() + 0.5
}

/// The pixel at a place in steps. It moves by whole cells, as the camera does, so that an animal
/// does not jitter against the screen.
pub fn pixel_at(place: IVec2, canvas: &Canvas) -> IVec2 {
    let grain = canvas.scroll_step();
    (place * PLOT_PIXELS / grain + PLOT / 2) / PLOT * grain + PLOT_PIXELS / 2
}

/// The plots of a stratum that show in the leftmost `width` world pixels, or overhang them.
pub fn spots_in_view(
    stratum: i32,
    width: i32,
    canvas: &Canvas,
) -> impl Iterator<Item = Spot> + use<> {
    let plot_at = |pixel: IVec2| pixel.div_euclid(IVec2::splat(PLOT_PIXELS));
    let (origin, overhang) = (canvas.origin(), PLOT_PIXELS / 2);
    let first = plot_at(origin - overhang);
    let last = plot_at(origin + canvas.size().with_x(width) + overhang);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Spot::new(x, y, stratum)))
}
