//! Angles and offsets, as a boat sees them.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use tuicade_engine::Ticks;

/// The shortest turn from one angle to another, where clockwise is positive.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// An offset as a distance along the unit vector `ahead`, and a distance to its right.
#[inline]
pub fn relative_to(ahead: Vec2, offset: Vec2) -> Vec2 {
    Vec2::new(ahead.dot(offset), ahead.perp_dot(offset))
}

/// How far round something is at `time`, in radians, if it goes round once in each `period`.
pub fn angle_in_cycle(time: Ticks, period: Ticks) -> f32 {
    TAU * Ticks(time.0 % period.0).fraction_of(period)
}
