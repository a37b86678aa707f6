//! Where the camera is, worked out from the last few ticks, and what it projects where.
//!
//! Space is measured in plots: x runs east, y south and z down. Strata are two apart, with a
//! shaft between them.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::Ticks;

use crate::games::burrow::rules::body::{Body, PLOT, Stride};
use crate::games::burrow::rules::earth::{Spot, Way};
use crate::games::burrow::rules::player::Player;

/// How long a turn or a tilt takes.
const TURN: Ticks = Ticks::millis(330);
/// The camera's place is averaged over this long, which rounds off corners.
const GLIDE: Ticks = Ticks::millis(100);
/// How far behind the animal it is. Under half a plot, so that it never swings into a wall.
const BOOM: Vec3 = Vec3::new(0.44, 0.44, 0.2);
/// How far it tilts into a shaft, in radians.
const TILT: f32 = 1.35;
/// Nothing nearer than this is drawn.
const NEAR: f32 = 0.12;
const STRATUM_SPACING: Vec3 = Vec3::new(1.0, 1.0, 2.0);

pub fn middle_of(spot: Spot) -> Vec3 {
    spot.as_vec3() * STRATUM_SPACING
}

pub fn place_of(body: &Body) -> Vec3 {
    let moved = body.stride.map(|s| middle_of(s.way.offset()) * s.done as f32 / PLOT as f32);
    middle_of(body.at) + moved.unwrap_or_default()
}

/// The way that an animal's nose points.
pub fn nose_of(body: &Body) -> Vec3 {
    let climb = body.stride.map(Stride::heading).filter(|way| !way.is_flat());
    climb.unwrap_or(Way::Flat(body.facing)).offset().as_vec3()
}

/// Whether the camera was turning or tilting `ago`.
pub fn is_swinging(player: &Player, ago: Ticks) -> bool {
    nose_of(&player.moment(ago).own) != nose_of(&player.moment(ago + TURN).own)
}

#[derive(Clone, Copy)]
pub struct Eye {
    pub place: Vec3,
    /// Where the animal that it follows is.
    pub subject: Vec3,
    /// In radians clockwise from east.
    pub yaw: f32,
    /// In radians downward.
    pub pitch: f32,
    /// The radians that it has yet to turn clockwise, to be behind the animal.
    pub swing: f32,
}

impl Eye {
    /// Behind a player's animal as it was `ago`. Unless it `is_smooth`, it cuts to each new heading.
    pub fn behind(player: &Player, ago: Ticks, is_smooth: bool) -> Self {
        let body = |age: u32| player.moment(ago + Ticks(age)).own;
        let span = if is_smooth { TURN.0 } else { 1 };
        let (mut swing, mut nose, mut total, mut quarters) = (0.0, Vec3::ZERO, 0.0, 0);
        for age in 0..span {
            // Weights that rise and then fall make a turn start and stop gently.
            let weight = ((age + 1) * (span - age)) as f32;
            swing += weight * quarters as f32 * FRAC_PI_2;
            nose += weight * nose_of(&body(age));
            total += weight;
            quarters += body(age + 1).facing.quarters_to(body(age).facing);
        }
        let (swing, nose) = (swing / total, nose / total);
        let subject = (0..GLIDE.0).map(|age| place_of(&body(age))).sum::<Vec3>() / GLIDE.0 as f32;
        let yaw = body(0).facing.offset().as_vec2().to_angle() - swing;
        Self { place: subject - nose * BOOM, subject, yaw, pitch: nose.z * TILT, swing }
    }

    /// Looking back, from as far ahead of the animal as it was behind.
    pub fn reversed(self) -> Self {
        let place = 2.0 * self.subject - self.place;
        Self { place, yaw: self.yaw + PI, pitch: -self.pitch, ..self }
    }

    /// Turned `share` of the way to face `target`.
    pub fn turned_to(self, target: Vec3, share: f32) -> Self {
        let toward = (target - self.subject).truncate().try_normalize();
        let turn = toward.map_or(0.0, |toward| Vec2::from_angle(self.yaw).angle_to(toward));
        let place = self.place.lerp(self.subject, share);
        Self { place, yaw: self.yaw + turn * share, pitch: self.pitch * (1.0 - share), ..self }
    }
}

/// An eye with a picture to fill.
pub struct Lens {
    pub place: Vec3,
    pub right: Vec3,
    pub down: Vec3,
    pub forward: Vec3,
    /// The pixel that is straight ahead.
    pub centre: Vec2,
    /// The pixels that a plot spans, one plot away.
    focal: f32,
}

/// Where a point shows.
#[derive(Clone, Copy)]
pub struct Projection {
    pub pixel: Vec2,
    pub depth: f32,
    /// The pixels that a plot spans there.
    pub scale: f32,
}

impl Lens {
    pub fn new(eye: &Eye, size: IVec2, magnification: f32) -> Self {
        let (level, tilt) = (Vec2::from_angle(eye.yaw), Vec2::from_angle(eye.pitch));
        let (ahead, size) = (level.extend(0.0), size.as_vec2());
        Self {
            place: eye.place,
            right: level.perp().extend(0.0),
            down: Vec3::Z * tilt.x - ahead * tilt.y,
            forward: ahead * tilt.x + Vec3::Z * tilt.y,
            // Above the middle, to leave room for the animal.
            centre: (size * Vec2::new(0.5, 0.44)).round(),
            focal: (size.y * 0.66).max(size.x * 0.45) * magnification,
        }
    }

    pub fn project(&self, point: Vec3) -> Option<Projection> {
        let offset = point - self.place;
        let depth = offset.dot(self.forward);
        (depth > NEAR).then(|| {
            let scale = self.focal / depth;
            let pixel = self.centre + self.across(offset) * scale;
            Projection { pixel, depth, scale }
        })
    }

    /// The part of a direction that lies across the picture.
    pub fn across(&self, direction: Vec3) -> Vec2 {
        Vec2::new(direction.dot(self.right), direction.dot(self.down))
    }

    /// The ray through a pixel, of a length that goes one unit deep.
    pub fn ray(&self, pixel: Vec2) -> Vec3 {
        let offset = (pixel - self.centre) / self.focal;
        self.forward + self.right * offset.x + self.down * offset.y
    }
}
