//! The face that is being dug away, and the stones that fly from it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Ticks, noise};

use super::colours::{GRANITE, MATERIALS, WALL};
use super::eye::Lens;
use super::raster::Raster;
use super::rock::{Rock, plane};
use super::rooms::{Room, Rooms};
use crate::games::burrow::rules::earth::{Ground, Way};

const FACE_CLODS: i32 = 16;
const FACE_RADIUS: f32 = 0.42;
/// How many stones are in the air at once, from a face and from a wall that is giving way.
const FACE_STONES: i32 = 4;
const BREACH_STONES: i32 = 9;
/// How long each takes to fly past the camera.
const FLIGHT: Ticks = Ticks::millis(530);

/// One of `count` points that are spread evenly over a disc of radius 1.
fn sunflower(nth: i32, count: i32) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.4;
    Vec2::from_angle(nth as f32 * GOLDEN_ANGLE) * ((nth as f32 + 0.3) / count as f32).sqrt()
}

pub struct Digging<'a> {
    pub rooms: &'a Rooms<'a>,
    pub lens: &'a Lens,
    pub raster: &'a mut Raster,
    /// The time that drives the crumbling.
    pub time: Ticks,
}

impl Digging<'_> {
    pub fn draw(&mut self) {
        for room in &self.rooms.all {
            if let Some(way) = room.face {
                self.pack_face(room, way);
                self.throw_stones(room, way, FACE_STONES);
            }
            if let Some(way) = self.rooms.breach_in(room) {
                self.throw_stones(room, way, BREACH_STONES);
            }
        }
    }

    fn pack_face(&mut self, room: &Room, way: Way) {
        let (centre, (across, down), ahead) = (room.side(way), plane(way), way.offset().as_vec3());
        let ramps = [&MATERIALS[room.spot.z as usize].soil, &WALL];
        for clod in 0..FACE_CLODS {
            let spoke = sunflower(clod, FACE_CLODS) * FACE_RADIUS;
            let place = centre + across * spoke.x + down * spoke.y + ahead * 0.08;
            // Each in turn is clawed away, and another is found behind it.
            let seed = noise(clod, (self.time.0 as i32 + clod * 7) / FLIGHT.0 as i32, 5);
            let (inward, dimness) = (-down, seed as usize % 2);
            Rock { inward, dimness, ..Rock::new(place, 0.14, seed, ramps) }
                .draw(self.lens, self.raster);
        }
        if way.is_flat() && self.rooms.chart.ground(room.spot + way.offset()) == Ground::Rock {
            // The hard rock that will stop the digger shows through first.
            let bared = ((centre - room.middle).dot(ahead) + 0.5).clamp(0.0, 1.0);
            Rock::new(centre, 0.1 + 0.25 * bared, 0, GRANITE.each_ref())
                .draw(self.lens, self.raster);
        }
    }

    /// From one side of a room into it.
    fn throw_stones(&mut self, room: &Room, side: Way, count: i32) {
        let (centre, (across, down)) = (room.side(side), plane(side));
        let ramps = MATERIALS[room.spot.z as usize].rock();
        for stone in 0..count {
            let time = self.time.0 + FLIGHT.0 * stone as u32 / count as u32;
            let (round, flown) =
                ((time / FLIGHT.0) as i32, Ticks(time % FLIGHT.0).fraction_of(FLIGHT));
            let spoke = Vec2::from_angle(unit_noise(stone, round, 4) * TAU) * (0.1 + flown * 0.3);
            let outward = across * spoke.x + down * spoke.y;
            let arc = Vec3::Z * flown * (flown - 0.6) * 0.5;
            let place = centre + outward - side.offset().as_vec3() * (0.1 + flown * 0.6) + arc;
            Rock::new(place, 0.04, noise(stone, round, 3), ramps).draw(self.lens, self.raster);
        }
    }
}
