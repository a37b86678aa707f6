//! Draws a match: the land, the blocks, the marks on them, the figures, and the signs on top.

mod actors;
mod art;
mod backdrop;
mod blocks;
mod effects;
mod hud;
mod instructions;
mod landscapes;
mod layout;
mod lens;
mod marks;
mod minimap;
mod painter;
pub mod preview;
mod scene;
mod sprites;
mod stamp;
mod stones;
mod surface;
#[cfg(test)]
mod tests;

use tuicade_engine::View;
use tuicade_engine::draw::{Canvas, Hud};

use self::layout::Layout;
use self::lens::Lens;
use self::painter::Painter;
use self::scene::Scene;
use self::surface::Surface;
use super::ai::Pilot;
use super::rules::Pyramid;

pub fn draw(game: &Pyramid, view: &View, autopilot: Option<&Pilot>, canvas: &mut Canvas) -> Hud {
    let scene = &Scene::of(game, view);
    let has_signs = view.has_signs() && game.campaign.outcome().is_none();
    let layout = Layout::choose(scene.terrain(), view.zoom, has_signs, canvas);
    let painter = &mut draw_ground(scene, layout, canvas);
    marks::draw(scene, painter, view.overlay);
    if let Some(autopilot) = autopilot.filter(|_| view.overlay) {
        marks::draw_trail(scene, painter, autopilot);
    }
    actors::draw(scene, painter);
    effects::draw(scene, painter);
    if view.overlay {
        marks::label_enemies(scene, painter);
    }
    if has_signs {
        if view.is_player() {
            marks::introduce_hero(scene, painter);
        }
        effects::draw_points(scene, painter);
        marks::point_out_goals(scene, painter);
        marks::point_out_hunters(scene, painter);
        minimap::draw(scene, layout, painter.lens, painter.canvas);
        if let Some(banner) = hud::banner(scene) {
            banner.draw_within(layout.window.x, painter.canvas);
        }
    }
    hud::fill(game, view)
}

/// Draws the land and the blocks, and gives the painter for all that stands on them.
fn draw_ground<'a>(scene: &Scene<'a>, layout: Layout, canvas: &'a mut Canvas) -> Painter<'a> {
    let lens = Lens::aim(scene, layout, canvas);
    let mut surface = Surface::new(canvas);
    backdrop::draw(scene, layout, lens, &mut surface);
    blocks::draw(scene, layout, lens, &mut surface);
    Painter::new(scene.terrain(), layout, lens, surface, canvas)
}
