//! Burrow's picture: the tunnel from inside or a stratum from above, with the radar beside it.
//!
//! Everything is drawn from a [`Scene`], which holds only what its viewer may know.

mod above;
mod advice;
mod hud;
mod inks;
mod instructions;
mod plan;
pub mod preview;
mod radar;
mod scene;
mod summary;
mod tags;
mod tunnel;

use glam::IVec2;
use tuicade_engine::View;
use tuicade_engine::draw::{Canvas, Hud, theme};

pub use self::inks::CHEESE;
use self::radar::Radar;
use self::scene::Scene;
use self::tags::Tags;
use super::ai::Pilot;
use super::rules::{Burrow, Kind};

pub fn draw(game: &Burrow, view: &View, pilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    let scene = Scene::new(game, view);
    if scene.common.is_over() && view.has_signs() {
        summary::draw(&scene, canvas);
        return hud::fill(&scene);
    }
    let radar = view.has_signs().then(|| Radar::fit(game.earth.size(), canvas));
    let columns = radar.as_ref().map_or(canvas.cells().x, |radar| radar.beside);
    let width = columns * canvas.cell_size().x;
    let (middle, sees_other) = match scene.inside() {
        Some(player) => {
            (canvas.cells().with_x(columns) / 2, tunnel::draw(&scene, player, width, canvas))
        }
        None => above::draw(&scene, width, canvas),
    };
    let Some(radar) = radar else { return Hud::default() };
    canvas.fix_to_screen();
    Tags { scene: &scene, columns, middle }.draw(sees_other, canvas);
    radar.draw(&scene, canvas);
    if view.overlay && view.is_player() && scene.player.is_some() {
        draw_thinking(game, pilots, &radar, canvas);
    }
    if let Some(banner) = hud::banner(&scene) {
        banner.draw_within(width / canvas.scale(), canvas);
    }
    hud::fill(&scene)
}

/// Each autopilot's route and purpose. This gives the computer away, as it is meant to.
fn draw_thinking(game: &Burrow, pilots: &[Option<Pilot>], radar: &Radar, canvas: &mut Canvas) {
    for (kind, pilot) in Kind::BOTH.into_iter().zip(pilots) {
        let Some((aim, route)) = pilot.as_ref().and_then(Pilot::intent) else { continue };
        let (name, ink) = inks::badge(kind);
        for (.., spot) in route.moves() {
            radar.plans.mark(spot, "·", ink, theme::SHADOW, canvas);
        }
        radar.plans.mark_animal(&game.body(kind), canvas);
        let purpose = format!(" {name}: {} ", <&str>::from(aim.purpose));
        canvas.label_cell(IVec2::new(0, 1 + kind as i32), &purpose, theme::SHADOW, Some(ink));
    }
}
