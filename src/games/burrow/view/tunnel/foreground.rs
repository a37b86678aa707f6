//! What is drawn in front of the whole tunnel: the player's own animal, and the match's last scene.

use glam::Vec2;
use tuicade_engine::draw::{Ansi, Role};
use tuicade_engine::random::unit_noise;
use tuicade_engine::time::eased;
use tuicade_engine::{Ticks, noise};

use super::eye::Eye;
use super::figures::{hunter_pose, step_of};
use super::pen::Pen;
use super::raster::Raster;
use super::{hunter, mouse, props};
use crate::games::burrow::rules::animal::Animal;
use crate::games::burrow::rules::player::Player;
use crate::games::burrow::rules::{Kind, MEAL};
use crate::games::burrow::view::scene::Scene;

/// The hunter lunges until its jaws fill the picture, and then they snap shut.
pub const LUNGE: Ticks = Ticks::millis(900);
/// How long the mouse takes to vanish into the portal.
const VANISHING: Ticks = Ticks::millis(1200);

const NIBBLE: Ticks = Ticks::millis(267);
/// Dust falls from the roof from this [nearness](Player::nearness) of the hunter.
const DUSTY: f32 = 0.5;
const MOST_DUST: f32 = 14.0;
const DUST_FALL: Ticks = Ticks::millis(1100);
const DUST: Role = Role::ground(187, Ansi::Grey, '\'');

/// A pen centred `down` the picture, with a unit of `size`. Both are shares of its height.
fn pen(raster: &mut Raster, down: f32, size: f32) -> Pen<'_> {
    let extent = raster.size.as_vec2();
    let origin = (extent * Vec2::new(0.5, down)).round();
    Pen { raster, origin, scale: Vec2::splat(extent.y * size), depth: f32::MIN, light: 0 }
}

/// The hunter's digging shakes dust down on the mouse, more of it the nearer it is.
pub fn draw_dust(scene: &Scene, player: &Player, time: Ticks, raster: &mut Raster) {
    if player.animal.body.kind == Kind::Hunter || scene.view.reduced_motion {
        return;
    }
    let count = (player.nearness(time) - DUSTY) / (1.0 - DUSTY) * MOST_DUST;
    let size = raster.size.as_vec2();
    for grain in 0..count as i32 {
        let time = time.0 + noise(grain, 0, 0) % DUST_FALL.0;
        let fallen = Ticks(time % DUST_FALL.0).fraction_of(DUST_FALL);
        let across = unit_noise(grain, (time / DUST_FALL.0) as i32, 1);
        let top = (size * Vec2::new(across, fallen * fallen * 0.8)).floor();
        let streak = Vec2::new(1.0, 1.0 + fallen * size.y / 22.0);
        raster.shade([top, top + streak], f32::MIN, |_| Some(DUST));
    }
}

pub fn draw_own(scene: &Scene, animal: &Animal, eye: &Eye, time: Ticks, raster: &mut Raster) {
    let (body, looks_back) = (&animal.body, scene.view.looks_back);
    let (step, is_eating) =
        (step_of(body, scene.view.animation_time(time)), animal.meal > Ticks::ZERO);
    if is_eating && !looks_back {
        let mut pen = pen(raster, 0.64, 0.14);
        // Counted to the tick that is shown, so that nothing moves between beats.
        props::cheese(&mut pen, (animal.meal - (scene.common.now - time)).fraction_of(MEAL));
        props::crumbs(&mut pen, scene.view.animation_time(time));
    }
    let nod =
        if is_eating && !scene.view.animation_time(time).blinks(NIBBLE) { 0.025 } else { 0.0 };
    let mut pen = match body.kind {
        Kind::Mouse => pen(raster, 0.85 - nod, 0.15),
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
        props::stars(&mut pen, scene.view.animation_time(time));
    }
}

/// The catch as one side sees it, `age` after it.
pub fn draw_catch(scene: &Scene, viewer: Kind, age: Ticks, raster: &mut Raster) {
    let swing = Vec2::from_angle(scene.view.animation_time(age).as_secs() * 7.0).y;
    if viewer == Kind::Hunter {
        let mut pen = pen(raster, 0.62, 0.22);
        mouse::front(&mut pen, swing);
        props::stars(&mut pen, scene.view.animation_time(age));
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
    props::portal(
        &mut pen(raster, 0.5, 0.5 + 0.2 * gone),
        Ticks(scene.view.animation_time(age).0 / 2),
    );
    if gone < 1.0 {
        mouse::back(&mut pen(raster, 0.85 - 0.35 * gone, 0.15 * (1.0 - gone)), 0.0, 0.0);
    }
}
