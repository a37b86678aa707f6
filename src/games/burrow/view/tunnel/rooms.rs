//! The hollows near the camera, as boxes joined by round doors.
//!
//! They are found by walking out from the animal over its own chart, so the rest of the earth
//! costs nothing, and nothing is drawn that the animal has not seen.

use glam::Vec3;

use super::eye::{Lens, middle_of, place_of};
use crate::games::burrow::rules::body::{Body, Gait, PLOT};
use crate::games::burrow::rules::earth::{Earth, Ground, Spot, Way};
use crate::games::burrow::rules::player::Player;
use crate::games::burrow::rules::senses::BEAM;

/// How far below a tunnel's axis its floor is.
pub const FLOOR: f32 = 0.32;
pub const SHAFT_RADIUS: f32 = 0.4;
/// The hole that opens in cracked earth, just before it gives way.
const CRACK_RADIUS: f32 = 0.28;
/// How far ahead of a digger the face is.
const FACE_GAP: f32 = 0.56;
/// A digger is through a thin wall after this many steps.
const BREAKTHROUGH: i32 = PLOT / 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A plot of tunnel or chamber.
    Plot(Ground),
    /// From a plot down to the one beneath.
    Shaft,
}

#[derive(Clone, Copy)]
pub struct Door {
    pub radius: f32,
    /// The room beyond, unless it is out of the light.
    pub to: Option<usize>,
}

pub struct Room {
    /// Its plot, or for a shaft the plot at its top.
    pub spot: Spot,
    pub shape: Shape,
    pub middle: Vec3,
    pub low: Vec3,
    pub high: Vec3,
    /// By [`Way::index`].
    pub doors: [Option<Door>; 6],
    /// The side that is being dug away.
    pub face: Option<Way>,
    /// The doors between it and the animal.
    steps: usize,
}

impl Room {
    fn new(spot: Spot, shape: Shape, steps: usize) -> Self {
        let (middle, low, high) = match shape {
            Shape::Plot(_) => (middle_of(spot), -0.5, FLOOR),
            Shape::Shaft => (middle_of(spot) + Vec3::Z, FLOOR - 1.0, 0.5),
        };
        let (low, high) = (middle + Vec3::new(-0.5, -0.5, low), middle + Vec3::new(0.5, 0.5, high));
        Self { spot, shape, middle, low, high, doors: [None; 6], face: None, steps }
    }

    pub fn door(&self, way: Way) -> Option<Door> {
        self.doors[way.index()]
    }

    /// The middle of one of its sides.
    pub fn side(&self, way: Way) -> Vec3 {
        (self.middle + way.offset().as_vec3() * 2.0).clamp(self.low, self.high) * way.axis()
            + self.middle * (Vec3::ONE - way.axis())
    }

    pub fn holds(&self, point: Vec3) -> bool {
        point.clamp(self.low, self.high).distance_squared(point) < 1e-4
    }

    /// Whether it may show. Rooms behind the camera are walked through, but not furnished.
    pub fn is_before(&self, lens: &Lens) -> bool {
        let offset = self.middle - lens.place;
        let depth = offset.dot(lens.forward);
        depth > -0.8 && lens.across(offset).length() < depth * 1.3 + 1.6
    }

    fn end_at(&mut self, face: Vec3, way: Way) {
        let (axis, is_rising) = (way.axis().max_position(), way.offset().element_sum() > 0);
        if is_rising {
            self.high[axis] = face[axis].max(self.low[axis] + 0.02);
        } else {
            self.low[axis] = face[axis].min(self.high[axis] - 0.02);
        }
        self.face = Some(way);
    }
}

/// The radius of a tunnel through ground of this kind.
pub fn bore_radius(ground: Ground) -> f32 {
    match ground {
        Ground::Chamber => f32::INFINITY,
        Ground::Tunnel => 0.5,
        _ => 0.44,
    }
}

/// A way that is being dug, and so is not on the chart yet.
#[derive(Clone, Copy)]
struct Dig {
    from: Spot,
    way: Way,
    bore: Ground,
    /// Where it ends for now, unless it has broken through.
    face: Option<Vec3>,
}

impl Dig {
    /// `next` is the way that the animal is about to set off, between two strides.
    fn by(body: &Body, next: Option<Way>, place: Vec3, chart: &Earth) -> Option<Self> {
        let (way, done) = body.stride.map(|s| (s.way, s.done)).or(next.map(|way| (way, 0)))?;
        let falls = body.stride.is_some_and(|stride| stride.gait == Gait::Fall);
        let is_thin = way.is_flat() && chart.ground(body.at + way.offset()).is_hollow();
        let face = (!is_thin && !falls).then(|| place + way.offset().as_vec3() * FACE_GAP);
        let is_dug = body.kind.gait(chart, body.at, way) == Some(Gait::Dig);
        (is_dug && !(is_thin && done < BREAKTHROUGH)).then_some(Self {
            from: body.at,
            way,
            bore: body.kind.bore(),
            face,
        })
    }

    fn opens(&self, spot: Spot, way: Way) -> bool {
        let to = self.from + self.way.offset();
        (spot, way) == (self.from, self.way) || (spot, way) == (to, self.way.opposite())
    }
}

pub struct Rooms<'a> {
    pub chart: &'a Earth,
    pub all: Vec<Room>,
    digs: Vec<Dig>,
}

impl<'a> Rooms<'a> {
    /// `subject` is where the camera takes the player's own animal to be.
    pub fn around(player: &'a Player, subject: Vec3) -> Self {
        let (chart, body) = (&player.chart, &player.animal.body);
        let own = Dig::by(body, player.animal.order, subject, chart);
        let other = player.glimpse.and_then(|it| Dig::by(&it, None, place_of(&it), chart));
        let digs = own.into_iter().chain(other).collect();
        let first = Room::new(body.at, Shape::Plot(chart.ground(body.at).max(Ground::Run)), 0);
        let mut rooms = Self { chart, all: vec![first], digs };
        let mut next = 0;
        while next < rooms.all.len() {
            for way in Way::ALL {
                rooms.all[next].doors[way.index()] = rooms.door(next, way);
            }
            next += 1;
        }
        rooms
    }

    fn opens(&self, spot: Spot, way: Way) -> bool {
        let is_charted = self.chart.plot(spot).opens(way);
        is_charted || self.digs.iter().any(|dig| dig.opens(spot, way))
    }

    /// Finds what lies through one side of a room, and adds it if it is new.
    fn door(&mut self, index: usize, way: Way) -> Option<Door> {
        let Room { spot, shape, face, steps, .. } = self.all[index];
        let is_open = match shape {
            Shape::Plot(_) => self.opens(spot, way),
            Shape::Shaft => !way.is_flat(),
        };
        if way == Way::Lower
            && shape != Shape::Shaft
            && !is_open
            && self.chart.ground(spot) == Ground::Crust
        {
            return Some(Door { radius: CRACK_RADIUS, to: None });
        }
        if !is_open || face == Some(way) {
            return None;
        }
        let (beyond, is_shaft) = match (shape, way) {
            (Shape::Plot(_), Way::Lower) | (Shape::Shaft, Way::Raise) => {
                (spot, shape != Shape::Shaft)
            }
            (_, way) => (spot + way.offset(), way == Way::Raise),
        };
        let dig = self.digs.iter().find(|dig| dig.opens(spot, way)).copied();
        let ground = self.chart.ground(beyond).max(dig.map_or(Ground::Soil, |dig| dig.bore));
        let radius = match shape {
            Shape::Plot(own) if way.is_flat() => {
                bore_radius(own.min(dig.map_or(ground, |dig| dig.bore)).max(Ground::Run))
            }
            _ => SHAFT_RADIUS,
        };
        let is_it = |room: &Room| room.spot == beyond && (room.shape == Shape::Shaft) == is_shaft;
        let to = self.all.iter().position(is_it).or_else(|| {
            let shape = if is_shaft { Shape::Shaft } else { Shape::Plot(ground) };
            (steps <= BEAM && (is_shaft || ground.is_hollow())).then(|| {
                let mut room = Room::new(beyond, shape, steps + 1);
                if let Some(face) = dig.filter(|dig| dig.way == way).and_then(|dig| dig.face) {
                    room.end_at(face, way);
                }
                self.all.push(room);
                self.all.len() - 1
            })
        });
        Some(Door { radius, to })
    }

    /// The side of a room that a digger is bursting in through.
    pub fn breach_in(&self, room: &Room) -> Option<Way> {
        let is_into_it = |dig: &&Dig| dig.from + dig.way.offset() == room.spot && dig.way.is_flat();
        let dig = self.digs.iter().filter(|dig| dig.face.is_none()).find(is_into_it);
        dig.filter(|_| room.shape != Shape::Shaft).map(|dig| dig.way.opposite())
    }

    /// The room that a point is in, or nearest to, and the nearest point inside it.
    pub fn nearest(&self, point: Vec3) -> (usize, Vec3) {
        let inside = self.all.iter().map(|room| point.clamp(room.low + 0.001, room.high - 0.001));
        let gap = |inside: &Vec3| inside.distance_squared(point);
        inside.enumerate().min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1))).unwrap_or((0, point))
    }

    /// Whether a point is inside any room, or very nearly.
    pub fn hold(&self, point: Vec3) -> bool {
        self.nearest(point).1.distance_squared(point) < 0.01
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;
    use crate::games::burrow::rules::Kind;
    use crate::games::burrow::rules::animal::Animal;

    #[test]
    fn there_are_no_more_rooms_in_a_larger_maze() {
        let rooms = |side: i32| {
            let mut chart = Earth::of_soil(IVec2::splat(side));
            (0..chart.plot_count()).for_each(|index| chart.vault(chart.spot(index)));
            let middle = Spot::new(side / 2, side / 2, 1);
            let player = Player::new(Animal::new(Kind::Mouse, middle, 100), chart);
            Rooms::around(&player, middle_of(middle)).all.len()
        };
        assert_eq!(rooms(20), rooms(90));
    }
}
