//! Stands cheese, bombs, the portal and the other animal in the tunnel, each at its distance.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use tuicade_engine::Ticks;

use super::colours::band;
use super::eye::{Lens, middle_of, nose_of, place_of};
use super::pen::Pen;
use super::raster::Raster;
use super::rooms::{FLOOR, Rooms, Shape};
use super::{hunter, mouse, props};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::body::Body;
use crate::games::burrow::rules::earth::{Bomb, Spot};
use crate::games::burrow::rules::senses::ROAR;
use crate::games::burrow::view::inks;
use crate::games::burrow::view::scene::Scene;

/// Radii, in plots.
const HUNTER_SIZE: f32 = 0.47;
const MOUSE_SIZE: f32 = 0.27;
const CHEESE_SIZE: f32 = 0.14;
const BOMB_SIZE: f32 = 0.115;
const PORTAL_SIZE: f32 = 0.42;
const ARROW_SIZE: f32 = 0.11;
/// Things to pick up are gone from view this near, where the animal's own back is.
const UNDERFOOT: f32 = 0.6;
/// The most pixels that an arrow's radius may be, as a share of the picture's height.
const LARGEST_ARROW: f32 = 0.11;
/// A turn is marked from this many plots before it.
const CUE_REACH: usize = 3;
/// Both feet, once each.
const GAIT_CYCLE: Ticks = Ticks::millis(400);
pub const FIREBALL_LIFE: Ticks = Ticks::millis(600);

/// Which foot is forward, from -1 to 1.
pub fn step_of(body: &Body, time: Ticks) -> f32 {
    let phase = Ticks(time.0 % GAIT_CYCLE.0).fraction_of(GAIT_CYCLE);
    let is_moving = body.stride.is_some() && !body.is_held(time);
    if is_moving { Vec2::from_angle(phase * TAU).x } else { 0.0 }
}

pub struct Figures<'a> {
    pub scene: &'a Scene<'a>,
    pub rooms: &'a Rooms<'a>,
    pub lens: &'a Lens,
    pub raster: &'a mut Raster,
    /// The tick that the picture shows.
    pub time: Ticks,
}

impl Figures<'_> {
    /// A pen for something of `radius` whose middle is at `place`.
    fn pen(&mut self, place: Vec3, radius: f32) -> Option<Pen<'_>> {
        let seen = self.lens.project(place)?;
        let light = match band(place.distance_squared(self.lens.place)) {
            0..=4 => 0,
            5 => 1,
            _ => 2,
        };
        let (scale, depth) = (Vec2::splat(seen.scale * radius), seen.depth - radius.min(0.3));
        Some(Pen { raster: self.raster, origin: seen.pixel, scale, depth, light })
    }

    /// A pen for something that stands on the floor of a plot.
    fn pen_on_floor(&mut self, spot: Spot, radius: f32) -> Option<Pen<'_>> {
        let pen = self.pen(middle_of(spot) + Vec3::Z * (FLOOR - radius), radius)?;
        (pen.depth + radius > UNDERFOOT).then_some(pen)
    }

    pub fn draw_things(&mut self) {
        let (scene, rooms, time) =
            (self.scene, self.rooms, self.scene.view.animation_time(self.time));
        let plots = rooms.all.iter().filter(|room| room.shape != Shape::Shaft);
        for spot in plots.map(|room| room.spot).filter(|spot| spot.z == scene.stratum) {
            if let Some(bomb) = scene.bomb_at(spot)
                && let Some(mut pen) = self.pen_on_floor(spot, BOMB_SIZE)
            {
                props::bomb(&mut pen, (bomb != Bomb::Loose).then_some(time));
            }
            if scene.common.cheese.contains(&spot)
                && let Some(mut pen) = self.pen_on_floor(spot, CHEESE_SIZE)
            {
                props::cheese(&mut pen, 0.0);
            }
            if scene.common.portal.is_some_and(|portal| portal.spot == spot)
                && let Some(mut pen) = self.pen(middle_of(spot) - Vec3::Z * 0.08, PORTAL_SIZE)
            {
                props::portal(&mut pen, time);
            }
        }
    }

    pub fn draw_blast(&mut self) {
        let Some(blast) = self.scene.common.blast else { return };
        let (age, is_calm) = (self.time - blast.when, self.scene.view.reduced_motion);
        let is_in_line = self.lens.across(middle_of(blast.spot) - self.lens.place).length() < 0.5;
        if age < FIREBALL_LIFE
            && blast.spot.z == self.scene.stratum
            && let Some(mut pen) = self.pen(middle_of(blast.spot), 0.8)
        {
            // It bursts out through the rubble that it brings down.
            pen.depth -= if is_in_line { 2.4 } else { 0.5 };
            props::fireball(&mut pen, if is_calm { 0.8 } else { age.fraction_of(FIREBALL_LIFE) });
        }
    }

    /// Hangs an arrow where the route next turns, or rings the floor or the roof there.
    pub fn draw_cue(&mut self) {
        let Some((objective, cue)) = self.scene.cue() else { return };
        let (middle, way) = (middle_of(cue.spot), cue.way.offset().as_vec3());
        let (toward, ink) = (self.lens.across(way), inks::objective(objective).1);
        let largest = Vec2::splat(self.raster.size.y as f32 * LARGEST_ARROW);
        let is_in_line = self.scene.is_lit_by_beam(cue.spot);
        let drop = if cue.way.is_flat() { -0.1 } else { way.z * FLOOR * 0.8 };
        if toward.length() > 0.7
            && cue.after <= CUE_REACH
            && self.rooms.hold(middle)
            && let Some(mut pen) = self.pen(middle + Vec3::Z * drop, ARROW_SIZE)
        {
            pen.scale = pen.scale.clamp(largest * 0.85, largest);
            // Larger than life, so the rings round it must not clip it.
            pen.depth = if is_in_line { 0.0 } else { pen.depth };
            if cue.way.is_flat() {
                props::arrow(&mut pen, toward.normalize(), ink);
            } else {
                props::target(&mut pen, ink);
            }
        }
    }

    pub fn draw_animal(&mut self, body: &Body) {
        let (place, nose, time) = (place_of(body), nose_of(body), self.time);
        if !self.rooms.hold(place + nose * 0.35) && !self.rooms.hold(place) {
            return;
        }
        let gap = place - self.lens.place;
        let facing = nose.dot(gap.normalize_or_zero());
        let is_leftward = nose.dot(self.lens.right) < 0.0;
        let (step, animated) = (step_of(body, time), self.scene.view.animation_time(time));
        let pen = match body.kind {
            Kind::Hunter => self.pen(place + nose * 0.15, HUNTER_SIZE),
            Kind::Mouse => self.pen(place + Vec3::Z * (FLOOR - MOUSE_SIZE), MOUSE_SIZE),
        };
        let Some(mut pen) = pen else { return };
        if body.is_roaring(time) {
            pen.light = pen.light.min(1);
        }
        if is_leftward && facing.abs() < 0.6 {
            pen.scale.x = -pen.scale.x;
        }
        let pose = hunter_pose(body, gap.length(), time);
        match (body.kind, facing) {
            // It turns its head to roar, whichever way it was going.
            (Kind::Hunter, _) if facing < -0.6 || body.is_roaring(time) => {
                hunter::front(&mut pen, pose);
            }
            (Kind::Hunter, 0.6..) => hunter::back(&mut pen, pose),
            (Kind::Hunter, _) => hunter::side(&mut pen, pose),
            (Kind::Mouse, ..-0.6) => mouse::front(&mut pen, step),
            (Kind::Mouse, 0.6..) => mouse::back(&mut pen, step, 0.0),
            (Kind::Mouse, _) => mouse::side(&mut pen, step),
        }
        if body.is_stunned(time) {
            props::stars(&mut pen, animated);
        }
    }
}

/// How far the hunter has reared up to roar, from 0 to 1.
pub fn rearing(hunter: &Body, time: Ticks) -> f32 {
    let left = (hunter.roaring_until - time).fraction_of(ROAR);
    (left.min(1.0 - left) * 6.0).min(1.0)
}

/// It rears to roar, and its jaws open as it closes in.
pub fn hunter_pose(body: &Body, distance: f32, time: Ticks) -> hunter::Pose {
    let is_dazed = body.is_stunned(time);
    let rear = rearing(body, time);
    let gape = ((4.6 - distance) / 2.8).clamp(0.2, 1.0).max(rear);
    let (gape, rear) = if is_dazed { (0.3, 0.0) } else { (gape, rear) };
    hunter::Pose { step: step_of(body, time), gape, rear, is_dazed }
}
