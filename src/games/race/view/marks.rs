//! What marks out the course: pylons, the way to the next one, pits, pickups and the finish.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Role};

use super::{Scene, art, pixel};
use crate::games::race::map::{Feature, GATE_WIDTH, Gate, Line, PIT_RADIUS, Pickup};

/// Pixels between the arrows that show the way, and how many show at once.
const GUIDE_SPACING: f32 = 22.0;
const GUIDES: i32 = 4;
/// How much of the next gate is drawn.
const GATE_ARM: i32 = 22;
const CHEVRON_ARM: i32 = 3;
const FLAG_BEAT: Ticks = Ticks(20);
/// No pickup or arrow reaches farther from its middle.
const MARK_REACH: i32 = 8;

/// An arrowhead with its point at `tip`, facing the nearest of eight ways so that it stays crisp.
fn chevron(canvas: &mut Canvas, tip: IVec2, way: Vec2, role: Role) {
    let way = eighth(way);
    for arm in [-way + way.perp(), -way - way.perp()] {
        (0..=CHEVRON_ARM).for_each(|step| canvas.dot(tip + arm.signum() * step, role));
    }
}

/// An arrow with its middle at `place`, facing the nearest of eight ways.
fn guide(canvas: &mut Canvas, place: IVec2, way: Vec2, role: Role) {
    let way = eighth(way);
    let is_slanting = way.x != 0 && way.y != 0;
    let sprite = if is_slanting { art::SLANTING_GUIDE } else { art::GUIDE };
    for (offset, _) in sprite.letters() {
        let offset = offset - sprite.size() / 2;
        canvas.dot(place + if is_slanting { offset * way } else { way.rotate(offset) }, role);
    }
}

/// The nearest step of a king in chess.
fn eighth(way: Vec2) -> IVec2 {
    const TAN_HALF_EIGHTH: f32 = 0.414;
    (way / way.abs().max_element() / (2.0 * TAN_HALF_EIGHTH)).round().as_ivec2()
}

impl Scene<'_> {
    /// What lies flat on the water, under wakes and hulls.
    pub fn draw_markings(&self, canvas: &mut Canvas) {
        self.course.all(Feature::Pit).for_each(|pit| self.draw_pit(pit, canvas));
        self.draw_finish(canvas);
        if self.boat.card.finished.is_none() {
            self.draw_guides(canvas);
            self.draw_gate(self.next_gate(), canvas);
        }
    }

    /// What floats.
    pub fn draw_buoys(&self, canvas: &mut Canvas) {
        for (pickup, place) in self.boat.stores.on_offer(self.course) {
            match pickup {
                _ if !canvas.shows(pixel(place), MARK_REACH) => {}
                Pickup::Flag => art::FLAG[self.idle_time.cycle(FLAG_BEAT, 2)].draw(place, canvas),
                Pickup::FuelCan => art::FUEL_CAN.draw(place, canvas),
                Pickup::Boost => {
                    let way = self.course.route.direction_by(place);
                    for (step, role) in [(-1, art::FLAME), (1, art::BOOST), (2, art::BOOST)] {
                        chevron(canvas, pixel(place) + eighth(way) * step, way, role);
                    }
                }
            }
        }
        self.race.floats.iter().for_each(|float| art::FLOAT.draw(float.place, canvas));
        self.course
            .pylons
            .iter()
            .for_each(|pylon| art::pylon(pylon.color).draw(pylon.place, canvas));
    }

    fn draw_guides(&self, canvas: &mut Canvas) {
        let route = &self.course.route;
        let first = (self.boat.card.along / GUIDE_SPACING) as i32 + 1;
        let alongs = (first..first + GUIDES).map(|guide| guide as f32 * GUIDE_SPACING);
        for along in alongs.filter(|&along| along < route.length()) {
            let place = pixel(route.point(along, Line::Driving));
            if canvas.shows(place, MARK_REACH) {
                guide(canvas, place, route.direction(along), self.country.guide);
            }
        }
    }

    /// A dotted arm from the pylon, across the water where boats must pass.
    fn draw_gate(&self, gate: &Gate, canvas: &mut Canvas) {
        let Some(pylon) = gate.pylon else { return };
        let dots = (4..GATE_ARM).step_by(2).map(|out| gate.place + gate.open_side() * out as f32);
        for dot in dots.take_while(|&dot| self.course.water.depth(dot) > 0.0) {
            canvas.dot(pixel(dot), art::pylon_role(pylon.color));
        }
    }

    /// A ring of floats, with a jetty to the pump on the nearest shore.
    fn draw_pit(&self, pit: Vec2, canvas: &mut Canvas) {
        if !canvas.shows(pixel(pit), 3 * PIT_RADIUS as i32) {
            return;
        }
        let centre = pit.floor() + 0.5;
        let rim = (PIT_RADIUS - 1.0) * (PIT_RADIUS - 1.0)..PIT_RADIUS * PIT_RADIUS;
        canvas.shade(centre, Vec2::splat(PIT_RADIUS), |offset, beneath| {
            if !rim.contains(&offset.length_squared()) {
                beneath
            } else if offset.abs().min_element() % 4.0 < 1.6 {
                art::PIT
            } else {
                art::PIT_STRIPE
            }
        });
        canvas.lettering(pixel(pit) + IVec2::Y, "PIT", 1, art::PIT_LETTERS);
        let landward = -self.course.water.seaward(pit);
        let shore = pit + landward * (self.course.water.depth(pit) + 4.0);
        let (end, side) = (pit + landward * PIT_RADIUS, landward.perp() * 1.5);
        canvas.polygon(&[end - side, end + side, shore + side, shore - side], art::PLANK);
        art::PUMP.draw(shore, canvas);
    }

    fn draw_finish(&self, canvas: &mut Canvas) {
        const SQUARE: f32 = 2.0;
        let finish = self.course.finish();
        if !canvas.shows(pixel(finish.place), GATE_WIDTH as i32) {
            return;
        }
        let across = finish.open_side();
        let [left, right] =
            [-across, across].map(|way| self.course.water.room(finish.place, way, 0.0, GATE_WIDTH));
        let reach = across.abs() * left.max(right) + 2.0 * SQUARE;
        canvas.shade(finish.place, reach, |offset, beneath| {
            let local = Vec2::new(offset.dot(finish.ahead), offset.dot(across));
            match pixel(local / SQUARE) {
                square if !(-1..2).contains(&square.x) || !(-left..right).contains(&local.y) => {
                    beneath
                }
                square if square.element_sum() % 2 == 0 => art::CHECK_LIGHT,
                _ => art::CHECK_DARK,
            }
        });
    }
}
