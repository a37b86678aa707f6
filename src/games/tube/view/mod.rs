//! Draws a game of Tube, from the wall at the back to the labels at the front.

mod actors;
pub mod art;
mod camera;
mod hud;
mod instructions;
mod lens;
mod minimap;
mod pipes;
pub mod preview;
mod scene;
mod signs;
mod sprites;

use tuicade_engine::View;
use tuicade_engine::draw::{Canvas, Hud};

pub use self::art::ACCENT;
use self::camera::Camera;
pub use self::hud::epitaph;
use self::scene::Scene;
use super::rules::Tube;

pub fn draw(game: &Tube, view: &View, canvas: &mut Canvas) -> Hud {
    let (round, camera) = (&game.round, Camera::aim(game, view, canvas));
    let scene = Scene::new(game, view, camera);
    scene.draw_wall(canvas);
    scene.draw_pipes(canvas);
    scene.draw_items(canvas);
    scene.draw_prize(canvas);
    scene.draw_actors(canvas);
    if view.overlay {
        signs::number_blocks(canvas, camera.lens, round, &scene.blocks);
    }
    if view.has_signs() {
        scene.point_to_trail(canvas);
        scene.introduce_robot(canvas);
        signs::point_to_monsters(canvas, &camera, round, view.reduced_motion);
        canvas.fix_to_screen();
        if let Some(minimap) = camera.minimap {
            minimap.draw(canvas, camera.lens, round, camera.places(), view.reduced_motion);
        }
        if let Some(banner) = hud::banner(game) {
            banner.draw_within(camera.size.x, canvas);
        }
    }
    hud::fill(game, view)
}
