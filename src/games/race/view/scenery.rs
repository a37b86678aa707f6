//! What stands on the land and lies on the water. It is all fixed to the world, so it scrolls
//! with the terminal and is not sent again.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, pixel_at};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Ticks, noise};

use super::landscape::Landscape;
use super::{Scene, art};
use crate::games::race::map::{Feature, LANE, Line, SURF_RADIUS, Site};

/// Each square of this size holds one tree at most.
const TREE_PLOT: i32 = 9;
/// Trees grow where the depth is below this, which is inland.
const TREE_LINE: f32 = -5.0;
/// Trees leave this much room round a house or a crowd.
const CLEARING: f32 = 11.0;
/// Each plot of open water holds one ripple.
const RIPPLE_PLOT: IVec2 = IVec2::new(17, 11);
const RIPPLE_DEPTH: f32 = 10.0;
const RIPPLE_BEAT: Ticks = Ticks::millis(2200);
/// Water that runs faster than this shows it, in pixels a second.
const RUNNING: f32 = 2.0;
const STREAK_PLOT: IVec2 = IVec2::new(17, 9);
const STREAK_BEAT: Ticks = Ticks::millis(400);
const SURF_BEAT: Ticks = Ticks::millis(400);
/// Pixels from one crest to the next.
const WAVELENGTH: f32 = 7.0;
/// How far the dock reaches from the middle of the start.
const DOCK_REACH: f32 = 2.7 * LANE;
/// Spectators stand in two rows of this many, and jump for a boat that is this near.
const FANS_IN_A_ROW: i32 = 6;
const EXCITEMENT_RANGE: f32 = 45.0;
const JUMP_BEAT: Ticks = Ticks::millis(250);

/// A place in each plot that is in or near the view, with random bits for its look.
fn plots(canvas: &Canvas, plot: IVec2) -> impl Iterator<Item = (IVec2, u32)> + use<> {
    const OVERHANG: i32 = 4;
    let from = (canvas.origin() - OVERHANG).div_euclid(plot);
    let to = (canvas.origin() + canvas.size() + OVERHANG).div_euclid(plot);
    (from.y..=to.y).flat_map(move |y| {
        (from.x..=to.x).map(move |x| {
            let bits = noise(x, y, plot.x);
            let within = IVec2::new((bits & 0xff) as i32, (bits >> 8 & 0xff) as i32) % (plot - 2);
            (IVec2::new(x, y) * plot + within, bits >> 16)
        })
    })
}

impl Scene<'_> {
    pub fn draw_scenery(&self, canvas: &mut Canvas) {
        self.draw_ground(canvas);
        self.draw_ripples(canvas);
        self.course.sites(Feature::Surf).for_each(|patch| self.draw_surf(patch, canvas));
        self.draw_current(canvas);
        self.draw_trees(canvas);
        self.draw_dock(canvas);
        self.course.all(Feature::House).for_each(|place| art::HOUSE.draw(place, canvas));
        self.course.all(Feature::Crowd).for_each(|place| self.draw_crowd(place, canvas));
    }

    /// They swell and fade where they lie, and a strong gust breaks their tops.
    fn draw_ripples(&self, canvas: &mut Canvas) {
        const LENGTHS: [i32; 2] = [2, 4];
        let is_gusty = self.race.surroundings.wind.length() > art::STIFF_WIND;
        plots(canvas, RIPPLE_PLOT).for_each(|(place, bits)| {
            if self.course.water.depth(place.as_vec2()) <= RIPPLE_DEPTH {
                return;
            }
            if self.course.is_icy(place.as_vec2()) {
                canvas.line(
                    place.as_vec2(),
                    place.as_vec2() + Vec2::new(3.0, -3.0),
                    art::ICE_GLINT,
                );
            } else if self.course.current(place.as_vec2()).length() < RUNNING {
                let length =
                    LENGTHS[(self.idle_time + Ticks(bits)).cycle(RIPPLE_BEAT, LENGTHS.len())];
                canvas.rect(place, IVec2::new(length, 1), self.landscape.ripple);
                if is_gusty && length == 4 {
                    let downwind = self.race.surroundings.wind.x > 0.0;
                    canvas.dot(place + IVec2::new(if downwind { 3 } else { 0 }, -1), art::FROTH);
                }
            }
        });
    }

    /// Streaks that move with the water, and are longest where it is fastest.
    fn draw_current(&self, canvas: &mut Canvas) {
        if !self.course.has_current() {
            return;
        }
        for (place, bits) in plots(canvas, STREAK_PLOT) {
            let (way, speed) = self.course.current(place.as_vec2()).normalize_and_length();
            let moved = (self.idle_time + Ticks(bits)).cycle(STREAK_BEAT, 4) as f32;
            let head = place.as_vec2() + way * (2.0 * moved - 1.0);
            if speed > RUNNING && self.course.water.depth(head) > 5.0 {
                canvas.line(head - way * speed * 0.6, head, self.landscape.wake);
                canvas.dot(pixel_at(head), art::FROTH);
            }
        }
    }

    /// Broken crests, which roll up the course.
    fn draw_surf(&self, Site { place: patch, ahead: way, .. }: Site, canvas: &mut Canvas) {
        if !canvas.shows(pixel_at(patch), SURF_RADIUS as i32) {
            return;
        }
        let onward = -way.signum() * if way.x.abs() > way.y.abs() { Vec2::X } else { Vec2::Y };
        let rolled = self.idle_time.cycle(SURF_BEAT, WAVELENGTH as usize) as f32;
        for crest in -2..2 {
            let along = crest as f32 * WAVELENGTH + rolled;
            let half_length = (SURF_RADIUS * SURF_RADIUS - along * along).max(0.0).sqrt() as i32;
            for across in -half_length..half_length {
                let (curl, role) = match (across + 3 * crest).rem_euclid(8) {
                    0 | 5 => (1.0, art::FROTH),
                    1..5 => (0.0, art::FOAM),
                    _ => continue,
                };
                let place = patch + onward * (along - curl) + onward.perp() * across as f32;
                if self.course.water.depth(place) > 1.0 {
                    canvas.dot(pixel_at(place - onward), self.landscape.ripple);
                    canvas.dot(pixel_at(place), role);
                }
            }
        }
    }

    fn draw_trees(&self, canvas: &mut Canvas) {
        let Landscape { trees, foliage, wooded, .. } = self.landscape;
        plots(canvas, IVec2::splat(TREE_PLOT)).for_each(|(place, bits)| {
            let is_near = |feature| self.course.is_near(feature, place.as_vec2(), CLEARING);
            if (bits as f32) < wooded * f32::from(u16::MAX)
                && self.course.water.depth(place.as_vec2()) < TREE_LINE
                && !is_near(Feature::House)
                && !is_near(Feature::Crowd)
            {
                canvas.sprite_around(place, trees[usize::from(bits % 4 == 0)], foliage);
            }
        });
    }

    /// A boardwalk behind the boats, with a finger between each two.
    fn draw_dock(&self, canvas: &mut Canvas) {
        let start = self.course.route.point(0.0, Line::Driving);
        if !canvas.shows(pixel_at(start), DOCK_REACH as i32) {
            return;
        }
        let ahead = self.course.route.direction(0.0);
        canvas.shade(start, Vec2::splat(DOCK_REACH), |offset, beneath| {
            let (along, across) = (offset.dot(ahead), ahead.perp_dot(offset).abs());
            match along {
                _ if across > 2.0 * LANE + 1.0 || along < -12.0 => beneath,
                ..-7.0 if across % 4.0 < 3.0 => art::PLANK,
                ..-6.0 => art::BEAM,
                ..-2.0 if (across + 0.75) % LANE < 1.5 => art::BEAM,
                _ => beneath,
            }
        });
    }

    /// A stand of spectators, who jump when a boat comes by.
    fn draw_crowd(&self, place: Vec2, canvas: &mut Canvas) {
        if !canvas.shows(pixel_at(place), 2 * FANS_IN_A_ROW) {
            return;
        }
        let is_near = |boat: Vec2| boat.distance(place) < EXCITEMENT_RANGE;
        let is_excited = self.race.boats.iter().any(|boat| is_near(boat.place));
        let corner = pixel_at(place) - IVec2::new(FANS_IN_A_ROW, 6);
        for x in 0..2 * FANS_IN_A_ROW + 2 {
            let top = corner + IVec2::X * x;
            let ashore =
                (0..10).filter(|&y| self.course.water.depth((top + IVec2::Y * y).as_vec2()) < -1.0);
            for y in ashore {
                let role = if y < 2 { art::AWNING[x as usize / 2 % 2] } else { art::BENCH };
                canvas.dot(top + IVec2::Y * y, role);
            }
        }
        for fan in 0..2 * FANS_IN_A_ROW {
            let (column, row) = (fan % FANS_IN_A_ROW, fan / FANS_IN_A_ROW);
            let feet =
                pixel_at(place) + IVec2::new(2 * column + row + 1 - FANS_IN_A_ROW, 4 * row - 1);
            if self.course.water.depth(feet.as_vec2()) < -1.0 {
                self.draw_spectator(feet, is_excited, canvas);
            }
        }
    }

    pub fn draw_spectator(&self, feet: IVec2, is_excited: bool, canvas: &mut Canvas) {
        let chance = unit_noise(feet.x, feet.y, 0);
        let time = self.idle_time + Ticks((chance * 1000.0) as u32);
        let jump = i32::from(is_excited && time.cycle(JUMP_BEAT, 4) == 0);
        let shirt = art::SHIRTS[(chance * art::SHIRTS.len() as f32) as usize];
        canvas.rect(feet - IVec2::Y * (1 + jump), IVec2::new(1, 2), shirt);
        canvas.dot(feet - IVec2::Y * (2 + jump), art::FACE);
    }
}
