//! The floor and the dark earth behind the rocks, found by following a ray from door to door.
//!
//! Their light depends only on distance, so they hardly change as the camera moves along a
//! tunnel, and cost the terminal next to nothing.

use glam::Vec3;
use tuicade_engine::Direction;

use super::colours::{DARK, FLOOR, MATERIALS, WALL, band, tone};
use super::eye::Lens;
use super::raster::{Raster, Sample};
use super::rooms::{Room, Rooms, Shape};
use crate::games::burrow::rules::earth::Way;

/// A picture taller than this has one row of rays to two of pixels, since rocks hide the
/// walls' edges.
const MOST_RAYS: i32 = 60;
/// The pool of light that the animal stands in: how far ahead of the camera, and its radius.
const POOL_AHEAD: f32 = 0.58;
const POOL: f32 = 0.3;
/// By axis, the ways that go down it and up it.
const WAYS: [[Way; 2]; 3] = [
    [Way::Flat(Direction::Left), Way::Flat(Direction::Right)],
    [Way::Flat(Direction::Up), Way::Flat(Direction::Down)],
    [Way::Raise, Way::Lower],
];

pub fn draw(rooms: &Rooms, lens: &Lens, raster: &mut Raster) {
    let (first, origin) = rooms.nearest(lens.place);
    let pool = origin + lens.forward * POOL_AHEAD;
    let grain = if raster.size.y > MOST_RAYS { 2 } else { 1 };
    raster.fill(grain, |pixel| cast(&rooms.all, first, origin, lens.ray(pixel), pool));
}

/// What a ray from inside a room meets, and how deep.
fn cast(rooms: &[Room], first: usize, origin: Vec3, ray: Vec3, pool: Vec3) -> Sample {
    let (mut index, is_rising, slowness) = (first, ray.cmpge(Vec3::ZERO), ray.recip().abs());
    for _ in 0..rooms.len() {
        let room = &rooms[index];
        let depths = (Vec3::select(is_rising, room.high, room.low) - origin).abs() * slowness;
        let axis = depths.min_position();
        let (depth, way) = (depths[axis], WAYS[axis][usize::from(is_rising.test(axis))]);
        let mut off_centre = origin + ray * depth - room.middle;
        off_centre[axis] = 0.0;
        match room.door(way).filter(|door| off_centre.length_squared() < door.radius * door.radius)
        {
            None => {
                let is_floor = way == Way::Lower && room.shape != Shape::Shaft;
                let is_pool =
                    (origin + ray * depth - pool).truncate().length_squared() < POOL * POOL;
                let light = band(depth * depth * ray.length_squared());
                let role = match (is_floor, is_pool) {
                    (true, true) => MATERIALS[room.spot.z as usize].pool,
                    (true, false) => tone(&FLOOR, light),
                    (false, _) => tone(&WALL, light),
                };
                return Sample { role, depth, surface: index * Way::ALL.len() + way.index() };
            }
            Some(door) => match door.to {
                Some(next) => index = next,
                None => break,
            },
        }
    }
    Sample { role: DARK, depth: f32::MAX, surface: usize::MAX }
}
