//! The view from above: a lamplit cut-away of one stratum.

mod actors;
mod art;
mod cutaway;
mod grid;
mod light;
mod marks;
mod materials;
mod soil;
mod stamps;

use glam::IVec2;
use tuicade_engine::draw::Canvas;

use self::grid::{PLOT_PIXELS, pixel_at};
use super::scene::Scene;

/// How far past the earth's edge the view may go, in world pixels.
const MARGIN: i32 = 2 * PLOT_PIXELS;

/// Draws the leftmost `width` screen pixels. Gives the lamp's cell, and whether the other animal
/// is in the picture.
pub fn draw(scene: &Scene, width: i32, canvas: &mut Canvas) -> (IVec2, bool) {
    let size = canvas.size().with_x((width + canvas.scale() - 1) / canvas.scale());
    let lamp = pixel_at(scene.lamp, canvas);
    let slack = scene.chart.size() * PLOT_PIXELS + 2 * MARGIN - size;
    let followed = (lamp + MARGIN - size / 2).min(slack).max(IVec2::ZERO);
    canvas.scroll_to(IVec2::select(slack.cmplt(IVec2::ZERO), slack / 2, followed) - MARGIN);
    cutaway::draw(scene, size.x, canvas);
    marks::draw_route(scene, canvas);
    actors::draw(scene, size.x, canvas);
    if let Some(player) = scene.player.filter(|_| scene.view.has_signs()) {
        marks::draw(scene, player, canvas);
    }
    let other = scene.player.and_then(|player| player.glimpse);
    let sees_other = other.is_some_and(|other| {
        let place = pixel_at(other.place(), canvas) - canvas.origin();
        place.cmpge(IVec2::splat(-PLOT_PIXELS / 2)).all()
            && place.cmplt(size + PLOT_PIXELS / 2).all()
    });
    (canvas.cell_at(lamp), sees_other)
}
