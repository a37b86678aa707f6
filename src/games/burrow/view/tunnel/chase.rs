//! How the camera behaves when the other animal is near: closing in, shaking, and the mirror.

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::random::unit_noise;

use super::eye::{nose_of, place_of};
use super::figures::FIREBALL_LIFE;
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::earth::Way;
use crate::games::burrow::rules::player::{Moment, Player};
use crate::games::burrow::rules::senses::BEAM;
use crate::games::burrow::view::scene::Scene;

/// While the other animal is in line, things look this much larger, and more so by each plot that
/// the mouse or the hunter is away. The roar then shows from the end of the light, and the hunter
/// still looms. A hunter must keep a wider view, to steer by.
const CLOSE_UP: f32 = 0.4;
const CLOSE_UP_PER_PLOT: [f32; 2] = [0.1, 0.3];
const CLOSE_UP_TIME: Ticks = Ticks::millis(400);
/// How far the ground shakes, as a share of the picture's height, and for how long after a blast.
const SHAKE: f32 = 0.03;
const SHAKE_TIME: Ticks = Ticks::millis(400);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bearing {
    Ahead,
    Behind,
}

/// Where the other animal is, if it is in the same straight tunnel or about to break into it.
fn bearing(player: &Player, moment: &Moment) -> Option<Bearing> {
    let (own, nose) = (&moment.own, nose_of(&moment.own));
    let other = moment.other.filter(|_| nose.z == 0.0)?;
    let is_ahead = (place_of(&other) - place_of(own)).dot(nose) > 0.0;
    let toward = if is_ahead { own.facing } else { own.facing.opposite() };
    let in_line = |spot| player.chart.straight_on(spot, toward).chain([spot]);
    let mut tunnel = [own.at, own.next_stop()].into_iter().flat_map(in_line);
    let is_in_line = tunnel.any(|spot| spot == other.at || spot == other.next_stop());
    is_in_line.then_some(if is_ahead { Bearing::Ahead } else { Bearing::Behind })
}

/// Whether the camera is looking straight at the other animal.
pub fn is_in_view(scene: &Scene, player: &Player, moment: &Moment) -> bool {
    let looking = if scene.view.looks_back { Bearing::Behind } else { Bearing::Ahead };
    bearing(player, moment) == Some(looking)
}

/// Whether the hunter is right behind the mouse, or a bomb has just gone off there.
pub fn wants_mirror(scene: &Scene, player: &Player, moment: &Moment) -> bool {
    let (own, now) = (&moment.own, scene.common.now);
    let back = Way::Flat(own.facing.opposite()).offset();
    let is_behind = |spot| (1..=BEAM as i32).any(|plots| own.at + back * plots == spot);
    let blast = scene.common.blast.filter(|blast| now - blast.when < FIREBALL_LIFE);
    let is_blasted = nose_of(own).z == 0.0 && blast.is_some_and(|blast| is_behind(blast.spot));
    own.kind == Kind::Mouse
        && !scene.view.looks_back
        && (is_blasted || bearing(player, moment) == Some(Bearing::Behind))
}

/// How much larger to show the other animal, once the camera has closed in.
pub fn close_up(moment: &Moment) -> f32 {
    1.0 + moment.other.map_or(0.0, |other| {
        let distance = place_of(&other).distance(place_of(&moment.own));
        CLOSE_UP + CLOSE_UP_PER_PLOT[other.kind as usize] * distance
    })
}

/// How far the camera had closed in `ago`.
pub fn magnification(scene: &Scene, player: &Player, ago: Ticks) -> f32 {
    if scene.view.reduced_motion {
        return 1.0;
    }
    let moments = (0..CLOSE_UP_TIME.0).map(|age| player.moment(ago + Ticks(age)));
    let wanted = |moment| if is_in_view(scene, player, &moment) { close_up(&moment) } else { 1.0 };
    moments.map(wanted).sum::<f32>() / CLOSE_UP_TIME.0 as f32
}

/// The hunter's roar and a blast in the same stratum shake the ground.
pub fn shake(scene: &Scene, moment: &Moment, time: Ticks) -> Vec2 {
    let is_roaring = moment.other.is_some_and(|other| other.is_roaring(time));
    let blast = scene.common.blast.filter(|blast| blast.spot.z == scene.stratum);
    let is_blasted = blast.is_some_and(|blast| time - blast.when < SHAKE_TIME);
    if scene.view.reduced_motion || !(is_roaring || is_blasted) {
        return Vec2::ZERO;
    }
    Vec2::from([0, 1].map(|axis| unit_noise(time.0 as i32, axis, 0) * 2.0 - 1.0)) * SHAKE
}
