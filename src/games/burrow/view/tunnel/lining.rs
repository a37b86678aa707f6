//! What lines the hollows: rings of rocks in tunnels, studded walls, and what hangs in chambers.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Direction, noise};

use super::colours::{GRANITE, MATERIALS, MOSS, WALL, band, tone};
use super::eye::Lens;
use super::pen::Pen;
use super::raster::Raster;
use super::rock::{BACKLIT, Rock, plane};
use super::rooms::{FLOOR, Room, Rooms, SHAFT_RADIUS, Shape, bore_radius};
use crate::games::burrow::rules::earth::{Ground, Way};

const RING_ROCKS: i32 = 12;
/// How far below a shaft's middle each of its inner rings is.
const SHAFT_RINGS: [f32; 2] = [-0.3, 0.1];
/// Across and down a wall, and the radius, of each rock that studs it.
const STUDS: [[f32; 3]; 7] = [
    [-0.32, 0.2, 0.16],
    [0.02, 0.22, 0.15],
    [0.34, 0.18, 0.16],
    [-0.18, -0.08, 0.16],
    [0.2, -0.1, 0.17],
    [-0.3, -0.36, 0.14],
    [0.1, -0.4, 0.15],
];
const BOULDERS: [[f32; 3]; 3] = [[-0.2, 0.1, 0.27], [0.24, 0.08, 0.26], [0.0, -0.26, 0.26]];
/// The roots or stalactites in each plot of a chamber.
const HANGINGS: i32 = 4;

/// A random seed that depends only on the place, to the nearest fifth of a plot.
fn seed_at(place: Vec3) -> i32 {
    let fifths = (place * 5.0 + 0.25).round().as_ivec3();
    noise(fifths.x, fifths.y, fifths.z) as i32
}

pub struct Lining<'a> {
    pub rooms: &'a Rooms<'a>,
    pub lens: &'a Lens,
    pub raster: &'a mut Raster,
}

impl Lining<'_> {
    pub fn draw(&mut self) {
        let (rooms, lens) = (self.rooms, self.lens);
        for (index, room) in rooms.all.iter().enumerate().filter(|(_, room)| room.is_before(lens)) {
            for way in Way::ALL {
                // Of two rooms that share a door, the later one lays its ring.
                let door = room.door(way).filter(|door| door.to.is_none_or(|to| to < index));
                if let Some(door) = door.filter(|door| door.radius.is_finite()) {
                    let openings = self.openings_beyond(room, way);
                    self.ring(room, room.side(way), way, door.radius, &openings);
                }
            }
            // The rings of a shaft that is being dug are mostly beside the camera, out of view.
            if let Some(way) = room.face.filter(|way| !way.is_flat()) {
                self.ring(room, room.side(way), way, SHAFT_RADIUS, &[]);
            }
            match room.shape {
                Shape::Plot(ground) => self.line_plot(room, ground),
                Shape::Shaft => {
                    for centre in SHAFT_RINGS.map(|drop| room.middle + Vec3::Z * drop) {
                        self.ring(room, centre, Way::Lower, SHAFT_RADIUS, &[]);
                    }
                }
            }
        }
    }

    /// Gives a straight tunnel a ring in its middle, and studs the walls of any other plot.
    fn line_plot(&mut self, room: &Room, ground: Ground) {
        let is_open = |way: &Way| room.door(*way).is_some() || room.face == Some(*way);
        let is_along =
            |along: &Way| Way::ALL.iter().all(|way| is_open(way) == (way.axis() == along.axis()));
        let along = Direction::ALL.map(Way::Flat).into_iter().find(is_along);
        if let Some(along) = along.filter(|_| ground != Ground::Chamber) {
            return self.ring(room, room.middle, along, bore_radius(ground), &[]);
        }
        let sides = Way::ALL.into_iter().filter(|way| *way != Way::Lower && !is_open(way));
        sides.for_each(|way| self.stud(room, way));
        if ground == Ground::Chamber && !is_open(&Way::Raise) {
            self.hang(room);
        }
    }

    /// The ways that side tunnels leave just beyond a door. Moss on that side of its ring shows
    /// them from far off, where the opening itself is edge on.
    fn openings_beyond(&self, room: &Room, way: Way) -> Vec<Vec3> {
        let next = room.door(way).and_then(|door| door.to).map(|to| &self.rooms.all[to]);
        let is_outward = (room.side(way) - self.lens.place).dot(way.offset().as_vec3()) > 0.0;
        let beyond = if is_outward { next } else { Some(room) };
        let tunnel = beyond.filter(|it| it.shape != Shape::Plot(Ground::Chamber));
        let opens =
            |side: &Way| side.crosses(way) && tunnel.is_some_and(|it| it.door(*side).is_some());
        Way::ALL.into_iter().filter(opens).map(|side| side.offset().as_vec3()).collect()
    }

    /// A ring round `axis`, unless it has yet to be dug out. It is mossy toward `openings`.
    fn ring(&mut self, room: &Room, centre: Vec3, axis: Way, bore: f32, openings: &[Vec3]) {
        if !room.holds(centre) {
            return;
        }
        let ((across, down), seed) = (plane(axis), seed_at(centre));
        let stone = MATERIALS[room.spot.z as usize].rock();
        // Rings in doors are bolder than those between, so that far rings still stand apart.
        let dimness = usize::from(centre == room.middle);
        let step = Vec2::from_angle(TAU / RING_ROCKS as f32);
        let mut spoke = Vec2::from_angle(unit_noise(seed, 0, 0) * TAU);
        for rock in 0..RING_ROCKS {
            spoke = spoke.rotate(step);
            let (outward, seed) = (across * spoke.x + down * spoke.y, noise(seed, rock, 1));
            let mut place = centre + outward * bore;
            let mut radius = bore * (0.2 + (seed >> 8 & 7) as f32 * 0.012);
            if axis.is_flat() && place.z - centre.z > FLOOR {
                if place.distance_squared(self.lens.place) < BACKLIT * BACKLIT {
                    continue;
                }
                // Only the tops of the lowest rocks show through the floor.
                (place.z, radius) = (centre.z + FLOOR, radius * 0.35);
            }
            let is_mossy = openings.iter().any(|opening| opening.dot(outward) > 0.6);
            let ramps = if is_mossy { MOSS.each_ref() } else { stone };
            Rock { place, radius, inward: -outward, seed, dimness, ramps }
                .draw(self.lens, self.raster);
        }
    }

    fn stud(&mut self, room: &Room, wall: Way) {
        let (centre, (across, down)) = (room.side(wall), plane(wall));
        let materials = &MATERIALS[room.spot.z as usize];
        let (studs, ramps) = match self.rooms.chart.ground(room.spot + wall.offset()) {
            _ if wall == Way::Raise => (&STUDS[..4], [&materials.shade, &WALL]),
            Ground::Rock => (&BOULDERS[..], GRANITE.each_ref()),
            _ => (&STUDS[..], materials.rock()),
        };
        let (seed, outward) = (seed_at(centre), wall.offset().as_vec3());
        let across = if seed & 1 == 0 { across } else { -across };
        for (stud, &[x, y, radius]) in (0..).zip(studs) {
            let place = centre + across * x + down * y + outward * radius * 0.1;
            let rock = Rock::new(place, radius, noise(seed, stud, 2), ramps);
            let (inward, dimness) = (-outward - down * 0.7, stud as usize % 2);
            Rock { inward, dimness, ..rock }.draw(self.lens, self.raster);
        }
    }

    /// Roots in the top stratum, and stalactites below it.
    fn hang(&mut self, room: &Room) {
        let (ceiling, seed) = (room.side(Way::Raise), seed_at(room.middle));
        for nth in 0..HANGINGS {
            let chance = |what| unit_noise(seed, nth, what) - 0.5;
            let place = ceiling + Vec3::new(chance(0), chance(1), 0.0) * 0.8;
            let Some(top) = self.lens.project(place).filter(|it| it.depth > BACKLIT) else {
                continue;
            };
            let light = band(place.distance_squared(self.lens.place));
            let paint = [tone(&MATERIALS[room.spot.z as usize].hanging, light); 3];
            let (origin, scale) = (top.pixel, Vec2::splat(top.scale));
            let mut pen = Pen { raster: self.raster, origin, scale, depth: top.depth, light: 0 };
            let (length, bend) = (0.24 + chance(2) * 0.2, chance(3).signum() * 0.035);
            if room.spot.z == 0 {
                let knots = [[0.0, 0.0, 0.03], [bend, length / 2.0, 0.024], [-bend, length, 0.016]];
                pen.stroke(&knots, paint);
            } else {
                pen.polygon([[-0.06, -0.05], [0.06, -0.05], [0.0, length]], paint);
            }
        }
    }
}
