//! Hulls at any heading, and the water that they throw.

use glam::Vec2;

use super::art::{self, Deck, Livery};
use super::{Scene, pixel};
use crate::draw::{Canvas, Role, theme};
use crate::games::Pose;
use crate::games::race::rules::{Boat, Condition, STEP, Throttle};
use crate::sim::Ticks;

/// From the middle of a boat to the back of its deck plan, in pixels.
const DECK_STERN: f32 = 4.75;
const DECK_REACH: f32 = 6.5;
/// How far ahead of the player's boat its wanted heading is marked.
const SIGHT: f32 = 11.0;

/// The ripples that show behind a boat at top speed, plus two.
const WAKE_LIFE: f32 = 12.0;

/// A hull's place in the picture.
#[derive(Clone, Copy)]
pub struct Placing {
    pub centre: Vec2,
    pub ahead: Vec2,
    /// Stretches its length and its beam.
    pub scale: Vec2,
}

impl Placing {
    /// Turned to the nearest half step of the rudder, so that its outline does not crawl.
    pub fn new(centre: Vec2, heading: f32) -> Self {
        let ahead = Vec2::from_angle((2.0 * heading / STEP).round() * STEP / 2.0);
        Self { centre, ahead, scale: Vec2::ONE }
    }
}

impl Livery {
    pub const fn plain(role: Role) -> Self {
        Self { paint: role, trim: role, gleam: role, cockpit: role }
    }
}

impl Canvas {
    pub(super) fn hull(&mut self, placing: Placing, deck: &Deck, livery: Livery) {
        let Placing { centre, ahead, scale } = placing;
        let letters_per_pixel = 2.0 / scale;
        self.shade(centre, Vec2::splat(DECK_REACH * scale.x), |offset, beneath| {
            let column = offset.dot(ahead) * letters_per_pixel.x + 2.0 * DECK_STERN;
            let row = ahead.perp_dot(offset).abs() * letters_per_pixel.y + 0.5;
            let row = deck.get(row as usize).filter(|_| column >= 0.0);
            match row.and_then(|row| row.as_bytes().get(column as usize)) {
                Some(b'p') => livery.paint,
                Some(b't') => livery.trim,
                Some(b'g') => livery.gleam,
                Some(b'k') => livery.cockpit,
                _ => beneath,
            }
        });
    }
}

impl Scene<'_> {
    /// The jet's white water astern, and two arms that spread from it and fade.
    pub fn draw_wake(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel(boat.place), 40) {
            return;
        }
        // The age that each stage lasts until, its colour, its spread and its length. There are few,
        // since each change is cells to send.
        let faint = Role { xterm: self.country.guide.xterm, ..art::FROTH };
        let stages =
            [(2, art::FOAM, 1.0, 2), (6, art::FROTH, 2.2, 1), (WAKE_LIFE as i32, faint, 3.4, 1)];
        for (age, ripple) in (0..).zip(&boat.trail.wake) {
            let Some(&(_, role, spread, length)) = stages.iter().find(|&&(until, ..)| age < until)
            else {
                break;
            };
            if age as f32 > WAKE_LIFE * ripple.pace - 2.0 {
                continue;
            }
            for side in [-spread, spread] {
                let place = ripple.place + ripple.ahead.perp() * side;
                if self.course.water.depth(place) > 0.0 {
                    (0..length).for_each(|back| {
                        canvas.dot(pixel(place - ripple.ahead * back as f32), role);
                    });
                }
            }
        }
    }

    pub fn draw_boat(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel(boat.place), 14) {
            return;
        }
        let placing = Placing::new(self.camera.steady(boat.place), boat.heading);
        let (deck, livery) = (&art::deck(boat.model), art::livery(boat.seat));
        match boat.condition {
            Condition::Afloat => self.draw_afloat(boat, placing, canvas),
            Condition::Flipped { .. } => {
                let keel_up = Livery { gleam: livery.paint, ..Livery::plain(livery.trim) };
                canvas.ring(placing.centre, 6.5, 7.3, art::FROTH);
                canvas.hull(placing, deck, keel_up);
            }
            Condition::Wrecked { .. } => {
                let embers = if self.idle_time.blinks(Ticks(8)) { art::FLAME } else { art::SPARK };
                canvas.hull(placing, deck, Livery { cockpit: embers, ..Livery::plain(art::SOOT) });
            }
        }
    }

    fn draw_afloat(&self, boat: &Boat, mut placing: Placing, canvas: &mut Canvas) {
        let (deck, mut livery) = (&art::deck(boat.model), art::livery(boat.seat));
        let Placing { centre, ahead, .. } = placing;
        if self.now < boat.boosted_until && boat.helm.throttle == Throttle::Full {
            let (stern, side) = (centre - ahead * (DECK_STERN - 0.5), ahead.perp());
            for (width, length, role) in [(1.9, 8.0, art::FLAME), (1.0, 5.0, art::SPARK)] {
                canvas.polygon(
                    &[stern + side * width, stern - side * width, stern - ahead * length],
                    role,
                );
            }
        }
        if boat.seat == self.view.seat {
            livery.cockpit = art::OWN_INK;
        }
        if boat.is_tipping() {
            placing.scale.y = 0.7;
            livery.trim = theme::DANGER;
        }
        let is_spared = self.now < boat.safe_until && !boat.is_in_pit(self.course);
        if is_spared && self.idle_time.blinks(Ticks(10)) {
            livery.paint = livery.gleam;
        }
        let shadow = Placing { centre: centre + Vec2::Y, ..placing };
        canvas.hull(shadow, deck, Livery::plain(self.country.hull_shadow));
        canvas.hull(placing, deck, livery);
    }

    /// Shows where the helm is set, so that a key answers before the hull has swung. Streaks of air
    /// show that a rival's slipstream is helping.
    pub fn draw_sight(&self, canvas: &mut Canvas) {
        let way = Vec2::from_angle(self.boat.helm.wanted());
        let place = self.camera.steady(self.boat.place) + way * SIGHT;
        canvas.dot(pixel(place), art::livery(self.boat.seat).paint);
        if self.race.is_in_slipstream(self.boat) {
            for side in [-way.perp(), way.perp()] {
                let streak = self.camera.steady(self.boat.place) + side * 4.0 + way * 2.0;
                canvas.line(streak, streak + way * 3.0, art::FROTH);
            }
        }
    }

    pub fn draw_ghost(&self, ghost: Pose, canvas: &mut Canvas) {
        let placing = Placing::new(self.camera.steady(ghost.place), ghost.heading);
        canvas.hull(placing, &art::deck(self.boat.model), Livery::plain(art::GHOST));
    }
}
