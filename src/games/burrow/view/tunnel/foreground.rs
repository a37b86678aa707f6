//! What is drawn in front of the whole tunnel: the player's own animal, and the match's last scene.

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::time::eased;

use super::eye::Eye;
use super::figures::{hunter_pose, step_of};
use super::pen::Pen;
use super::raster::Raster;
use super::{hunter, mouse, props};
use crate::games::burrow::rules::animal::Animal;
use crate::games::burrow::rules::{Kind, MEAL};
use crate::games::burrow::view::scene::Scene;

/// The hunter lunges until its jaws fill the picture, and then they snap shut.
pub const LUNGE: Ticks = Ticks::millis(900);
/// How long the mouse takes to vanish into the portal.
const VANISHING: Ticks = Ticks::millis(1200);

/// A pen centred `down` the picture, with a unit of `size`. Both are shares of its height.
fn pen(raster: &mut Raster, down: f32, size: f32) -> Pen<'_> {
    let extent = raster.size.as_vec2();
    let origin = (extent * Vec2::new(0.5, down)).round();
    Pen { raster, origin, scale: Vec2::splat(extent.y * size), depth: f32::MIN, light: 0 }
}

pub fn draw_own(scene: &Scene, animal: &Animal, eye: &Eye, time: Ticks, raster: &mut Raster) {
    let (body, looks_back) = (&animal.body, scene.view.looks_back);
    let step = step_of(body, scene.animated(time));
    if animal.meal > Ticks::ZERO && !looks_back {
        props::cheese(&mut pen(raster, 0.64, 0.14), animal.meal.fraction_of(MEAL));
    }
    let mut pen = match body.kind {
        Kind::Mouse => pen(raster, 0.85, 0.15),
        Kind::Hunter => pen(raster, if looks_back { 0.86 } else { 0.93 }, 0.28),
    };
    let pose = hunter::Pose { step, ..hunter_pose(body, f32::MAX, time) };
    match (body.kind, looks_back) {
        (Kind::Mouse, false) => mouse::back(&mut pen, step, eye.swing.clamp(-1.0, 1.0)),
        (Kind::Mouse, true) => mouse::front(&mut pen, step),
        (Kind::Hunter, false) => hunter::back(&mut pen, pose),
        (Kind::Hunter, true) => hunter::front(&mut pen, pose),
    }
    if body.is_stunned(time) {
        props::stars(&mut pen, scene.animated(time));
    }
}

/// The catch as one side sees it, `age` after it.
pub fn draw_catch(scene: &Scene, viewer: Kind, age: Ticks, raster: &mut Raster) {
    let swing = Vec2::from_angle(scene.animated(age).as_secs() * 7.0).y;
    if viewer == Kind::Hunter {
        let mut pen = pen(raster, 0.62, 0.22);
        mouse::front(&mut pen, swing);
        props::stars(&mut pen, scene.animated(age));
        hunter::back(&mut self::pen(raster, 1.1, 0.28), hunter::Pose::default());
    } else if age < LUNGE && !scene.view.reduced_motion {
        let spent = age.fraction_of(LUNGE);
        let size = 0.45 + 1.3 * spent * spent * spent;
        let pose = hunter::Pose { gape: 1.0, rear: 1.0, ..hunter::Pose::default() };
        hunter::front(&mut pen(raster, 0.5 - (size - 0.45) * 0.35, size), pose);
    } else {
        let mut pen = pen(raster, 0.56, 0.46);
        hunter::front(&mut pen, hunter::Pose::default());
        mouse::dangling_tail(&mut pen, swing);
    }
}

/// The portal swallows the picture, with the mouse tumbling away into it.
pub fn draw_escape(scene: &Scene, age: Ticks, raster: &mut Raster) {
    let gone = if scene.view.reduced_motion { 0.5 } else { eased(age.fraction_of(VANISHING)) };
    props::portal(&mut pen(raster, 0.5, 0.5 + 0.2 * gone), Ticks(scene.animated(age).0 / 2));
    if gone < 1.0 {
        mouse::back(&mut pen(raster, 0.85 - 0.35 * gone, 0.15 * (1.0 - gone)), 0.0, 0.0);
    }
}
