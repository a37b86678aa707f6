//! Land and water. It is all fixed to the world, so it costs nothing once it is on the screen.

use glam::{IVec2, Vec2};

use super::art::{self, Country};
use super::{STIFF_WIND, Scene, pixel};
use crate::draw::{Canvas, Role};
use crate::games::race::map::{Feature, LANE, Line, SPACING, SURF_RADIUS, Water};
use crate::sim::random::unit_noise;
use crate::sim::{Ticks, noise};

/// Each square of this size holds one tree at most.
const TREE_PLOT: i32 = 9;
const TREE_LINE: f32 = -5.0;
/// Trees leave this much room round a house or a crowd.
const CLEARING: f32 = 11.0;
/// Each plot of open water holds one ripple.
const RIPPLE_PLOT: IVec2 = IVec2::new(17, 11);
const RIPPLE_DEPTH: f32 = 10.0;
const RIPPLE_BEAT: Ticks = Ticks::millis(1100);
const SURF_BEAT: Ticks = Ticks::millis(250);
/// Pixels from one crest to the next.
const WAVELENGTH: f32 = 7.0;

impl Country {
    pub fn ground(&self, depth: f32) -> Role {
        self.bands[self.bands.iter().filter(|&&(end, _)| depth >= end).count()].1
    }
}

/// Paints at the screen's resolution, a stretch between two columns of nodes at a time.
fn paint_ground(water: &Water, country: &Country, canvas: &mut Canvas) {
    let (zoom, origin, extent) = (canvas.zoom(), canvas.origin(), canvas.extent());
    let stretch = SPACING * zoom;
    let first = (origin.x - SPACING / 2).div_euclid(SPACING);
    let start = (first * SPACING + SPACING / 2 - origin.x) * zoom;
    for y in 0..extent.y {
        let section = water.cross_section(origin.y as f32 + (y as f32 + 0.5) / zoom as f32);
        let row = canvas.screen_span(y, 0..extent.x);
        let mut left = (section(first), country.ground(section(first)));
        for (column, x) in (first + 1..).zip((start..extent.x).step_by(stretch as usize)) {
            let depth = section(column);
            let right = (depth, country.ground(depth));
            let span = &mut row[x.max(0) as usize..(x + stretch).min(extent.x) as usize];
            if left.1 == right.1 {
                span.fill(left.1);
            } else {
                let slope = (right.0 - left.0) / stretch as f32;
                for (step, pixel) in ((-x).max(0)..).zip(span) {
                    *pixel = country.ground(left.0 + slope * (step as f32 + 0.5));
                }
            }
            left = right;
        }
    }
}

/// A place in each plot that is in or near the view, with bits of chance to go with it.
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
        paint_ground(&self.course.water, self.country, canvas);
        self.draw_ripples(canvas);
        self.course.all(Feature::Surf).for_each(|patch| self.draw_surf(patch, canvas));
        self.draw_trees(canvas);
        self.draw_dock(canvas);
        self.course.all(Feature::House).for_each(|place| canvas.prop(place, art::HOUSE));
        self.course.all(Feature::Crowd).for_each(|place| self.draw_crowd(place, canvas));
    }

    /// They swell and fade where they lie, and a strong gust breaks their tops.
    fn draw_ripples(&self, canvas: &mut Canvas) {
        const LENGTHS: [i32; 4] = [2, 3, 4, 3];
        let is_gusty = self.race.life.wind.length() > STIFF_WIND;
        for (place, bits) in plots(canvas, RIPPLE_PLOT) {
            if self.course.water.depth(place.as_vec2()) > RIPPLE_DEPTH {
                let length =
                    LENGTHS[(self.idle_time + Ticks(bits)).cycle(RIPPLE_BEAT, LENGTHS.len())];
                canvas.rect(place, IVec2::new(length, 1), self.country.ripple);
                if is_gusty && length == 4 {
                    let downwind = self.race.life.wind.x > 0.0;
                    canvas.dot(place + IVec2::new(if downwind { 3 } else { 0 }, -1), art::FROTH);
                }
            }
        }
    }

    /// Broken crests, which roll downwind.
    fn draw_surf(&self, patch: Vec2, canvas: &mut Canvas) {
        if !canvas.shows(pixel(patch), SURF_RADIUS as i32) {
            return;
        }
        let onward = Vec2::X * self.course.wind.x.signum();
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
                    canvas.dot(pixel(place - onward), self.country.ripple);
                    canvas.dot(pixel(place), role);
                }
            }
        }
    }

    fn draw_trees(&self, canvas: &mut Canvas) {
        let Country { tree, foliage, wooded, .. } = self.country;
        for (place, bits) in plots(canvas, IVec2::splat(TREE_PLOT)) {
            let is_near = |feature| self.course.is_near(feature, place.as_vec2(), CLEARING);
            if (bits as f32) < wooded * f32::from(u16::MAX)
                && self.course.water.depth(place.as_vec2()) < TREE_LINE
                && !is_near(Feature::House)
                && !is_near(Feature::Crowd)
            {
                canvas.sprite_around(place, *tree, foliage);
            }
        }
    }

    /// A boardwalk behind the boats, with a finger between each two.
    fn draw_dock(&self, canvas: &mut Canvas) {
        let start = self.course.route.point(0.0, Line::Driving);
        let ahead = self.course.route.direction(0.0);
        canvas.shade(start, Vec2::splat(3.0 * LANE), |offset, beneath| {
            let (along, across) = (offset.dot(ahead), ahead.perp_dot(offset).abs());
            let is_finger = along < -2.0 && (across + 0.75) % LANE < 1.5;
            match along {
                _ if across > 2.0 * LANE + 1.0 || along < -12.0 => beneath,
                ..-7.0 if across % 4.0 < 3.0 => art::PLANK,
                ..-6.0 => art::BEAM,
                _ if is_finger => art::BEAM,
                _ => beneath,
            }
        });
    }

    /// Spectators, who jump when a boat comes by.
    fn draw_crowd(&self, place: Vec2, canvas: &mut Canvas) {
        const EXCITEMENT_RANGE: f32 = 45.0;
        if !canvas.shows(pixel(place), 12) {
            return;
        }
        let is_near = |boat: Vec2| boat.distance(place) < EXCITEMENT_RANGE;
        let is_excited = self.race.boats.iter().any(|boat| is_near(boat.place));
        for fan in 0..12 {
            let feet = pixel(place) + IVec2::new(fan % 6 * 2 - 5 + fan / 6, fan / 6 * 4 - 1);
            let chance = unit_noise(feet.x, feet.y, 0);
            if self.course.water.depth(feet.as_vec2()) < -1.0 {
                let time = self.idle_time + Ticks((chance * 1000.0) as u32);
                let jump = i32::from(is_excited && time.cycle(Ticks::millis(250), 4) == 0);
                let shirt = art::SHIRTS[(chance * art::SHIRTS.len() as f32) as usize];
                canvas.rect(feet - IVec2::Y * (1 + jump), IVec2::new(1, 2), shirt);
                canvas.dot(feet - IVec2::Y * (2 + jump), art::FACE);
            }
        }
    }
}
