//! The rings of rocks that line the tunnels, and the clods that fly from the face being dug.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Direction, Ticks, noise};

use super::colours::{GRANITE, MATERIALS, MOSS, Ramp, WALL, band, tone};
use super::eye::Lens;
use super::raster::Raster;
use super::rooms::{FLOOR, Room, Rooms, SHAFT_RADIUS, Shape, bore_radius};
use crate::games::burrow::rules::earth::{Ground, Way};

const RING_ROCKS: usize = 12;
/// A rock's outline, before it is turned and stretched.
const OUTLINE: [Vec2; 6] = [
    Vec2::new(1.25, 0.15),
    Vec2::new(0.6, 0.85),
    Vec2::new(-0.75, 0.8),
    Vec2::new(-1.2, -0.1),
    Vec2::new(-0.55, -0.9),
    Vec2::new(0.85, -0.7),
];
/// The light is the animal's, so rocks nearer to the camera than this are lit from behind.
const BACKLIT: f32 = 0.72;
/// The radii in pixels from which a rock has a second colour, and a third.
const LEAST_GLEAMING: f32 = 11.0;
const LEAST_SHADED: f32 = 2.6;
/// Across and down a wall, and the radius, of each rock that studs it.
const STUDS: [(Vec2, f32); 7] = [
    (Vec2::new(-0.32, 0.2), 0.16),
    (Vec2::new(0.02, 0.22), 0.15),
    (Vec2::new(0.34, 0.18), 0.16),
    (Vec2::new(-0.18, -0.08), 0.16),
    (Vec2::new(0.2, -0.1), 0.17),
    (Vec2::new(-0.3, -0.36), 0.14),
    (Vec2::new(0.1, -0.4), 0.15),
];
const BOULDERS: [(Vec2, f32); 3] =
    [(Vec2::new(-0.2, 0.1), 0.27), (Vec2::new(0.24, 0.08), 0.26), (Vec2::new(0.0, -0.26), 0.26)];
const FACE_CLODS: i32 = 16;
/// How many are in the air at once, and how long each takes to fly past the camera.
const CLODS: i32 = 4;
const CLOD_LIFE: Ticks = Ticks::millis(530);

#[derive(Clone, Copy)]
struct Rock {
    place: Vec3,
    radius: f32,
    /// The way from it to the open air, which is its lit side.
    inward: Vec3,
    /// Decides its shape.
    seed: u32,
    /// How many tones darker it is than its distance makes it.
    dimness: usize,
    /// For its lit side and its underside.
    ramps: [&'static Ramp; 2],
}

pub struct Mason<'a> {
    pub rooms: &'a Rooms<'a>,
    pub lens: &'a Lens,
    pub raster: &'a mut Raster,
    /// The clock of the crumbling.
    pub time: Ticks,
}

/// Two directions that span the side of a room that `way` leads to.
fn plane(way: Way) -> (Vec3, Vec3) {
    match way {
        Way::Flat(toward) if toward.is_horizontal() => (Vec3::Y, Vec3::Z),
        Way::Flat(_) => (Vec3::X, Vec3::Z),
        Way::Raise | Way::Lower => (Vec3::X, Vec3::Y),
    }
}

/// One of `count` points that are spread evenly over a disc of radius 1.
fn sunflower(nth: i32, count: i32) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.4;
    Vec2::from_angle(nth as f32 * GOLDEN_ANGLE) * ((nth as f32 + 0.3) / count as f32).sqrt()
}

/// Chance that stays with a place, to the nearest half plot.
fn seed_at(place: Vec3) -> i32 {
    let halves = (place * 2.0).round().as_ivec3();
    noise(halves.x, halves.y, halves.z) as i32
}

impl Mason<'_> {
    pub fn draw(&mut self) {
        let (rooms, lens) = (self.rooms, self.lens);
        for (index, room) in rooms.all.iter().enumerate().filter(|(_, room)| room.is_before(lens)) {
            for way in Way::ALL {
                // Of two rooms that share a door, the later one lays its ring.
                let door = room.door(way).filter(|door| door.to.is_none_or(|to| to < index));
                if let Some(door) = door.filter(|door| door.radius.is_finite()) {
                    self.ring(room, room.side(way), way, door.radius);
                }
            }
            self.line(room);
            if let Some(way) = room.face {
                self.crumble(room, way);
            }
        }
    }

    /// Gives a straight tunnel a ring in its middle, and studs the walls of any other room.
    fn line(&mut self, room: &Room) {
        let Shape::Plot(ground) = room.shape else {
            if room.middle.clamp(room.low, room.high) == room.middle {
                self.ring(room, room.middle, Way::Lower, SHAFT_RADIUS);
            }
            return;
        };
        let ways = Direction::ALL.map(Way::Flat);
        let is_open = |way: &Way| room.door(*way).is_some() || room.face == Some(*way);
        let along = ways
            .into_iter()
            .find(|&along| Way::ALL.iter().all(|way| is_open(way) == (way.axis() == along.axis())));
        match along.filter(|_| ground != Ground::Chamber) {
            Some(_) if room.middle.clamp(room.low, room.high) != room.middle => {}
            Some(along) => self.ring(room, room.middle, along, bore_radius(ground)),
            None => {
                let sides = Way::ALL.into_iter().filter(|way| *way != Way::Lower && !is_open(way));
                sides.for_each(|way| self.stud(room, way));
            }
        }
    }

    /// Rings in doors are bolder than those between, so that far rings still stand apart.
    fn ring(&mut self, room: &Room, centre: Vec3, axis: Way, bore: f32) {
        let ((across, down), seed) = (plane(axis), seed_at(centre));
        let materials = &MATERIALS[room.spot.z as usize];
        let (ramps, dimness) =
            ([&materials.stone, &materials.shade], usize::from(centre == room.middle));
        let openings = self.openings_beside(room, centre, axis);
        let step = Vec2::from_angle(TAU / RING_ROCKS as f32);
        let mut spoke = Vec2::from_angle(unit_noise(seed, 0, 0) * TAU);
        for rock in 0..RING_ROCKS as i32 {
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
            let is_jamb = openings.iter().any(|opening| opening.dot(outward) > 0.6);
            let ramps = if is_jamb { MOSS.each_ref() } else { ramps };
            self.rock(&Rock { place, radius, inward: -outward, seed, dimness, ramps });
        }
    }

    /// The ways that side tunnels leave next to a door. Moss on that side of its ring shows them
    /// from far off, where the opening itself is edge on.
    fn openings_beside(&self, room: &Room, centre: Vec3, axis: Way) -> Vec<Vec3> {
        let door = room.door(axis).filter(|_| centre != room.middle);
        let beyond = door.and_then(|door| door.to).map(|to| &self.rooms.all[to]);
        let further = |it: &&Room| {
            it.middle.distance_squared(self.lens.place) > centre.distance_squared(self.lens.place)
        };
        let rooms = door.map(|_| room).into_iter().chain(beyond).filter(further);
        let tunnels = rooms.filter(|it| it.shape != Shape::Plot(Ground::Chamber));
        let sides = |it: &'_ Room| {
            Way::ALL.map(|way| it.door(way).filter(|_| way.crosses(axis)).map(|_| way))
        };
        tunnels.flat_map(sides).flatten().map(|way| way.offset().as_vec3()).collect()
    }

    fn stud(&mut self, room: &Room, wall: Way) {
        let (centre, (across, down)) = (room.side(wall), plane(wall));
        let materials = &MATERIALS[room.spot.z as usize];
        let (studs, ramps) = match self.rooms.chart.ground(room.spot + wall.offset()) {
            _ if wall == Way::Raise => (&STUDS[..4], [&materials.shade, &WALL]),
            Ground::Rock => (&BOULDERS[..], GRANITE.each_ref()),
            _ => (&STUDS[..], [&materials.stone, &materials.shade]),
        };
        let (seed, outward) = (seed_at(centre), wall.offset().as_vec3());
        let across = if seed & 1 == 0 { across } else { -across };
        for (stud, &(offset, radius)) in (0..).zip(studs) {
            let place = centre + across * offset.x + down * offset.y + outward * radius * 0.1;
            let inward = -outward - down * 0.7;
            self.rock(&Rock {
                place,
                radius,
                inward,
                seed: noise(seed, stud, 2),
                dimness: stud as usize % 2,
                ramps,
            });
        }
    }

    /// Packs the face with clods, and throws stones from it past the digger.
    fn crumble(&mut self, room: &Room, way: Way) {
        let (centre, (across, down), ahead) = (room.side(way), plane(way), way.offset().as_vec3());
        let materials = &MATERIALS[room.spot.z as usize];
        let is_last =
            way.is_flat() && self.rooms.chart.ground(room.spot + way.offset()) == Ground::Rock;
        for clod in 0..FACE_CLODS {
            let spoke = sunflower(clod, FACE_CLODS) * 0.42;
            let place = centre + across * spoke.x + down * spoke.y + ahead * 0.08;
            // Now and then one is clawed away, and another is found behind it.
            let seed = noise(clod, (self.time.0 + clod as u32 * 7) as i32 / CLOD_LIFE.0 as i32, 5);
            self.rock(&Rock {
                place,
                radius: 0.14,
                inward: -down,
                seed,
                dimness: seed as usize % 2,
                ramps: [&materials.soil, &WALL],
            });
        }
        if is_last {
            // The hard rock that will stop the digger shows through first.
            let bared = ((centre - room.middle).dot(ahead) + 0.5).clamp(0.0, 1.0);
            let (radius, ramps) = (0.1 + 0.25 * bared, GRANITE.each_ref());
            self.rock(&Rock { place: centre, radius, inward: -down, seed: 0, dimness: 0, ramps });
        }
        for clod in 0..CLODS {
            let time = self.time.0 + CLOD_LIFE.0 * clod as u32 / CLODS as u32;
            let (round, age) = ((time / CLOD_LIFE.0) as i32, Ticks(time % CLOD_LIFE.0));
            let (flown, seed) = (age.fraction_of(CLOD_LIFE), noise(clod, round, 3));
            let spoke = Vec2::from_angle(unit_noise(clod, round, 4) * TAU) * (0.1 + flown * 0.3);
            let place = centre + across * spoke.x + down * spoke.y - ahead * (0.1 + flown * 0.6)
                + Vec3::Z * flown * (flown - 0.6) * 0.5;
            let radius = 0.04;
            let ramps = [&materials.stone, &materials.shade];
            self.rock(&Rock { place, radius, inward: -down, seed, dimness: 0, ramps });
        }
    }

    fn rock(&mut self, rock: &Rock) {
        let Some(seen) = self.lens.project(rock.place) else { return };
        let radius = rock.radius * seen.scale;
        if !self.raster.touches(seen.pixel, radius * 1.2) {
            return;
        }
        let distance_squared = rock.place.distance_squared(self.lens.place);
        let light = if distance_squared < BACKLIT * BACKLIT { 2 } else { band(distance_squared) };
        let light = light + rock.dimness;
        let turn = OUTLINE[(rock.seed >> 4) as usize % OUTLINE.len()].normalize() * radius;
        let outline: [Vec2; 6] = std::array::from_fn(|corner| {
            let chip = (rock.seed >> (12 + 2 * corner) & 3) as f32 * 0.08;
            seen.pixel + OUTLINE[corner].rotate(turn) * (1.1 - chip)
        });
        let ([lit, shade], depth) = (rock.ramps, seen.depth - rock.radius * 1.4);
        if radius < LEAST_SHADED {
            return self.raster.polygon(&outline, depth, tone(lit, light));
        }
        // The lit facet is the same shape, shrunk toward the side that faces the open air.
        let crest = seen.pixel + self.lens.across(rock.inward).normalize_or_zero() * radius * 0.85;
        self.raster.polygon(&outline, depth, tone(shade, light));
        self.raster.polygon(
            &outline.map(|corner| crest.lerp(corner, 0.72)),
            depth,
            tone(lit, light),
        );
        if radius > LEAST_GLEAMING {
            let gleam = outline.map(|corner| crest.lerp(corner, 0.36));
            self.raster.polygon(&gleam, depth, tone(lit, light.saturating_sub(1)));
        }
    }
}
