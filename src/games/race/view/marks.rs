//! What marks out the course: the arrows, pylons, pits, ramps, pickups and the finish.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Canvas, Role, pixel_at};

use super::{Scene, art};
use crate::games::race::map::{Feature, GATE_WIDTH, Gate, Line, PIT_RADIUS, Pickup, Site};
use crate::games::race::rules::{BIG_WAVE, RAMP, relative_to};

/// Pixels between the arrows that show the way.
const GUIDE_SPACING: f32 = 26.0;
/// How far ahead they show, in pixels, or as a share of a view's width where that is more.
const GUIDE_RANGE: (f32, f32) = (80.0, 0.8);
/// Pixels between those that lead off to a pit.
const PIT_GUIDE_SPACING: f32 = 14.0;
/// How much of the next gate is drawn, in pixels.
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

/// A solid arrow with its middle at `place`. Without colour it is made of letters that point.
fn guide(canvas: &mut Canvas, place: Vec2, way: Vec2, (xterm, ansi): (u8, Ansi)) {
    let letter = match way.abs().max_position() {
        0 if way.x > 0.0 => '>',
        0 => '<',
        _ if way.y > 0.0 => 'v',
        _ => '^',
    };
    let role = Role::ground(xterm, ansi, letter);
    if canvas.scale() > 1 {
        let corner = |(ahead, aside)| place + way * ahead + way.perp() * aside;
        canvas.polygon(&[(5.0, 0.0), (0.5, 3.3), (0.5, -3.3)].map(corner), role);
        canvas.polygon(&[(0.6, 1.1), (-4.5, 1.1), (-4.5, -1.1), (0.6, -1.1)].map(corner), role);
        return;
    }
    let way = eighth(way);
    let is_slanting = way.x != 0 && way.y != 0;
    let sprite = if is_slanting { art::SLANTING_GUIDE } else { art::GUIDE };
    let (place, middle) = (pixel_at(place), sprite.size() / 2);
    sprite.letters().map(|(offset, _)| offset - middle).for_each(|offset| {
        canvas.dot(place + if is_slanting { offset * way } else { way.rotate(offset) }, role);
    });
}

/// Shades a box of `half` size that lies along the course. `shader` is given each place in it as
/// a distance ahead of the middle and to its right.
fn shade_site(site: Site, half: Vec2, canvas: &mut Canvas, shader: impl Fn(Vec2) -> Option<Role>) {
    let reach = half.length();
    if canvas.shows(pixel_at(site.place), reach as i32 + 1) {
        canvas.shade(site.place, Vec2::splat(reach), |offset, beneath| {
            let local = relative_to(site.ahead, offset);
            local.abs().cmplt(half).all().then(|| shader(local)).flatten().unwrap_or(beneath)
        });
    }
}

/// The nearest of the eight steps to a neighbouring pixel.
fn eighth(way: Vec2) -> IVec2 {
    const TAN_HALF_EIGHTH: f32 = 0.414;
    (way / way.abs().max_element() / (2.0 * TAN_HALF_EIGHTH)).round().as_ivec2()
}

impl Scene<'_> {
    /// What is drawn on the water to show the way.
    pub fn draw_way(&self, canvas: &mut Canvas) {
        self.draw_finish(canvas);
        if self.boat.card.finished.is_none() {
            self.draw_guides(canvas);
        }
    }

    /// What lies low in the water, under hulls.
    pub fn draw_markings(&self, canvas: &mut Canvas) {
        self.course.all(Feature::Pit).for_each(|pit| self.draw_pit(pit, canvas));
        self.course.sites(Feature::BigWave).for_each(|wave| self.draw_big_wave(wave, canvas));
        self.course.sites(Feature::Ramp).for_each(|ramp| self.draw_ramp(ramp, canvas));
        if self.boat.card.finished.is_none() {
            self.draw_gate(self.next_gate(), canvas);
        }
    }

    /// What floats.
    pub fn draw_buoys(&self, canvas: &mut Canvas) {
        for (pickup, place) in self.boat.supplies.on_offer(self.course) {
            match pickup {
                _ if !canvas.shows(pixel_at(place), MARK_REACH) => {}
                Pickup::Flag => art::FLAG[self.idle_time.cycle(FLAG_BEAT, 2)].draw(place, canvas),
                Pickup::FuelCan => art::FUEL_CAN.draw(place, canvas),
                Pickup::Boost => {
                    let way = self.course.route.direction_by(place);
                    for (step, role) in [(-1, art::FLAME), (1, art::BOOST), (2, art::BOOST)] {
                        chevron(canvas, pixel_at(place) + eighth(way) * step, way, role);
                    }
                }
            }
        }
        self.race.floats.iter().for_each(|float| art::FLOAT.draw(float.place, canvas));
        for pylon in &self.course.pylons {
            art::pylon(pylon.color).draw(pylon.place, canvas);
        }
    }

    /// Once a pit has called the boat they turn yellow, and lead off to it.
    fn draw_guides(&self, canvas: &mut Canvas) {
        let (route, along, call) = (&self.course.route, self.boat.card.along, self.boat.pit_call);
        let call = call.filter(|_| self.boat.pit_stop.is_none());
        let (least, share) = GUIDE_RANGE;
        let range = least.max(share * canvas.size().x as f32);
        let color = call.map_or((self.landscape.guide, Ansi::Cyan), |_| art::PIT_GUIDE);
        let end = call.map_or(route.length(), |call| call.turn_off).min(along + range);
        let alongs = ((along / GUIDE_SPACING) as u32 + 1..).map(|nth| nth as f32 * GUIDE_SPACING);
        for along in alongs.take_while(|&along| along < end - MARK_REACH as f32) {
            let place = route.point(along, Line::Driving);
            if canvas.shows(pixel_at(place), MARK_REACH) {
                guide(canvas, place, route.direction(along), color);
            }
        }
        if let Some(call) = call.filter(|call| call.turn_off < along + range) {
            let from = route.point(call.turn_off, Line::Driving);
            let (way, length) = (call.place - from).normalize_and_length();
            let steps = (0..).map(|nth| nth as f32 * PIT_GUIDE_SPACING);
            for gone in steps.take_while(|&gone| gone < length - PIT_RADIUS - 4.0) {
                guide(canvas, from + way * gone, way, color);
            }
        }
    }

    /// Boards that grow lighter as they rise, with a stripe that points up them and shade beyond.
    fn draw_ramp(&self, ramp: Site, canvas: &mut Canvas) {
        shade_site(ramp, RAMP.half + Vec2::new(2.0, -1.5), canvas, |at| match at.x / RAMP.half.x {
            ..-1.0 => None,
            1.0.. => Some(self.landscape.hull_shadow),
            0.8.. => Some(art::RAMP_STEPS[3]),
            _ if at.y.abs() < 3.0 && (0.0..2.0).contains(&(at.x + at.y.abs())) => {
                Some(art::RAMP_STRIPE)
            }
            rise => Some(art::RAMP_STEPS[((rise + 1.0) * 1.65) as usize]),
        });
    }

    /// A standing breaker: a dark trough, a white crest that is bowed in the middle, and froth.
    fn draw_big_wave(&self, wave: Site, canvas: &mut Canvas) {
        shade_site(wave, BIG_WAVE.half + Vec2::X * 6.0, canvas, |at| {
            let fullness = 1.0 - at.y * at.y / (BIG_WAVE.half.y * BIG_WAVE.half.y);
            let is_streak = (at.y + BIG_WAVE.half.y) % 4.0 < 2.0;
            match (at.x + 3.0 * fullness - 2.0) / fullness.sqrt() {
                -5.0..-1.5 => Some(self.landscape.ripple),
                -1.5..1.0 => Some(art::CREST),
                1.0..2.5 => Some(art::FROTH),
                2.5..5.5 if is_streak => Some(self.landscape.wake),
                _ => None,
            }
        });
    }

    /// A dotted arm from the pylon, across the water where boats must pass.
    fn draw_gate(&self, gate: &Gate, canvas: &mut Canvas) {
        let Some(pylon) = gate.pylon() else { return };
        let dots = (4..GATE_ARM).step_by(2).map(|out| gate.place + gate.open_side() * out as f32);
        for dot in dots.take_while(|&dot| self.course.water.depth(dot) > 0.0) {
            canvas.dot(pixel_at(dot), art::pylon_role(pylon.color));
        }
    }

    /// A ring of floats, with a jetty to the pump on the nearest shore.
    fn draw_pit(&self, pit: Vec2, canvas: &mut Canvas) {
        if !canvas.shows(pixel_at(pit), 3 * PIT_RADIUS as i32) {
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
        canvas.lettering(pixel_at(pit) + IVec2::Y, "PIT", 1, art::PIT_LETTERS);
        let landward = -self.course.water.seaward(pit);
        let shore = pit + landward * (self.course.water.depth(pit) + 4.0);
        let (end, side) = (pit + landward * PIT_RADIUS, landward.perp() * 1.5);
        canvas.polygon(&[end - side, end + side, shore + side, shore - side], art::PLANK);
        art::PUMP.draw(shore, canvas);
    }

    fn draw_finish(&self, canvas: &mut Canvas) {
        const SQUARE: f32 = 2.0;
        let finish = self.course.finish();
        if !canvas.shows(pixel_at(finish.place), GATE_WIDTH as i32) {
            return;
        }
        let across = finish.open_side();
        let [left, right] =
            [-across, across].map(|way| self.course.water.room(finish.place, way, 0.0, GATE_WIDTH));
        let reach = across.abs() * left.max(right) + 2.0 * SQUARE;
        canvas.shade(finish.place, reach, |offset, beneath| {
            let local = Vec2::new(offset.dot(finish.ahead), offset.dot(across));
            match pixel_at(local / SQUARE) {
                square if !(-1..2).contains(&square.x) || !(-left..right).contains(&local.y) => {
                    beneath
                }
                square if square.element_sum() % 2 == 0 => art::CHECK_LIGHT,
                _ => art::CHECK_DARK,
            }
        });
    }
}
