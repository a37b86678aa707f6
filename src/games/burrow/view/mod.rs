//! Burrow's picture: a lamplit cut-away of one stratum, with the radar beside it.
//!
//! Everything is drawn from a [`Scene`], which holds only what its viewer may know.

mod actors;
mod advice;
mod art;
mod cutaway;
mod hud;
mod materials;
mod radar;
mod scene;
mod signs;
mod stamps;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Hud, theme};
use tuicade_engine::{Ticks, View};

pub use self::art::CHEESE;
use self::radar::Radar;
use self::scene::Scene;
use super::ai::Pilot;
use super::rules::animal::PLOT;
use super::rules::earth::Spot;
use super::rules::{Burrow, Kind};

const PLOT_PIXELS: i32 = 8;
/// The least view in which the light and the radar both fit.
const LEAST_VIEW: IVec2 = IVec2::new(60, 38);

/// How long a sign of the other animal is still pointed out.
const STALE: Ticks = Ticks::secs(20);

const fn to_pixels(steps: i32) -> i32 {
    steps * PLOT_PIXELS / PLOT
}

fn middle_of(spot: Spot) -> IVec2 {
    spot.truncate() * PLOT_PIXELS + PLOT_PIXELS / 2
}

/// The centre of a pixel.
fn point(pixel: IVec2) -> Vec2 {
    pixel.as_vec2() + 0.5
}

/// The pixel at a place in steps. It keeps to every `row_step`th row, as the camera does, so that
/// an animal does not jitter against the screen.
fn pixel_at(place: IVec2, row_step: i32) -> IVec2 {
    let grain = IVec2::new(1, row_step);
    (place * PLOT_PIXELS / grain + PLOT / 2) / PLOT * grain + PLOT_PIXELS / 2
}

pub fn draw(game: &Burrow, view: &View, pilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    canvas.scale_to_fit(LEAST_VIEW);
    let scene = Scene::new(game, view, 1 + canvas.scale() % 2);
    let radar = view.has_signs().then(|| Radar::fit(game.earth.size(), canvas));
    let stage = canvas.size().with_x(radar.as_ref().map_or(canvas.size().x, |radar| radar.beside));
    canvas.scroll_to(scene.lamp - stage / 2);
    cutaway::draw(&scene, stage.x, canvas);
    actors::draw(&scene, canvas);
    let Some(radar) = radar else { return Hud::default() };
    if let Some(player) = scene.player {
        signs::draw(&scene, player, canvas);
        if view.overlay && view.is_player() {
            draw_thinking(game, &scene, pilots, &radar, canvas);
        }
    }
    signs::draw_caption(&scene, canvas);
    canvas.fix_to_screen();
    radar.draw(&scene, canvas);
    if let Some(banner) = hud::banner(&scene) {
        banner.draw_within(stage.x, canvas);
    }
    hud::fill(&scene)
}

/// Each autopilot's route and purpose. This gives the computer away, as it is meant to.
fn draw_thinking(
    game: &Burrow,
    scene: &Scene,
    pilots: &[Option<Pilot>],
    radar: &Radar,
    canvas: &mut Canvas,
) {
    for (kind, pilot) in Kind::BOTH.into_iter().zip(pilots) {
        let Some((aim, route)) = pilot.as_ref().and_then(Pilot::intent) else { continue };
        let (name, ink) = art::badge(kind);
        for &spot in route {
            radar.mark(spot, "·", ink, None, canvas);
            if spot.z == scene.stratum {
                canvas.rect(middle_of(spot), IVec2::splat(2), ink);
            }
        }
        radar.mark_animal(&game.body(kind), canvas);
        let purpose = format!(" {name}: {} ", <&str>::from(aim.purpose));
        canvas.label_cell(IVec2::new(0, kind as i32), &purpose, theme::SHADOW, Some(ink));
    }
}
