//! The racing boats, and the water that they throw.

use glam::Vec2;
use tuicade_engine::draw::{Canvas, Role, theme};
use tuicade_engine::{Pose, Ticks};

use super::art::{self, Livery};
use super::hull::{DECK_STERN, Placing};
use super::{Scene, pixel};
use crate::games::race::rules::{Boat, Condition, RIPPLES, Throttle};

/// How far from the middle of a boat its flame may reach, and its wake, in pixels.
pub const BOAT_REACH: i32 = 14;
const WAKE_REACH: i32 = 40;
/// How far ahead of the player's boat its wanted heading is marked.
const SIGHT: f32 = 11.0;
/// A boost's flame and its core: half the width of each, its length and its colour.
const FLAME: [(f32, f32, Role); 2] = [(1.9, 8.0, art::FLAME), (1.0, 5.0, art::SPARK)];
/// The share of its beam that shows of a boat that is tipping.
const HEELED: f32 = 0.7;
const EMBER_BEAT: Ticks = Ticks(8);
const SPARED_BEAT: Ticks = Ticks(10);

/// One part of a wake. There are few, since each change is cells to send.
struct Spread {
    /// The age in ripples that it lasts until.
    until: usize,
    /// Pixels from the keel line to each arm.
    width: f32,
    role: Role,
}

impl Scene<'_> {
    /// The jet's white water astern, and two arms that spread from it and fade.
    pub fn draw_wake(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel(boat.place), WAKE_REACH) {
            return;
        }
        let spreads = [
            Spread { until: 2, width: 1.0, role: art::FOAM },
            Spread { until: 5, width: 2.0, role: art::FROTH },
            Spread { until: RIPPLES, width: 3.0, role: self.country.wake },
        ];
        for (age, ripple) in boat.trail.wake.iter().enumerate() {
            let spread = spreads.iter().find(|spread| age < spread.until);
            // A slow boat's wake is short, and one at rest has none.
            let lasts = (age + 1) as f32 <= RIPPLES as f32 * ripple.pace;
            let Some(&Spread { width, role, .. }) = spread.filter(|_| lasts) else { continue };
            for side in [-width, width] {
                let place = ripple.place + ripple.ahead.perp() * side;
                if canvas.shows(pixel(place), 1) && self.course.water.depth(place) > 0.0 {
                    canvas.dot(pixel(place), role);
                    canvas.dot(pixel(place - ripple.ahead), role);
                }
            }
        }
    }

    pub fn draw_boat(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel(boat.place), BOAT_REACH) {
            return;
        }
        let placing = Placing::new(self.camera.steady(boat.place), boat.heading);
        let (deck, livery) = (art::deck(boat.model), art::livery(boat.seat));
        match boat.condition {
            Condition::Afloat => self.draw_afloat(boat, placing, canvas),
            Condition::Flipped { .. } => {
                let keel_up = Livery { gleam: livery.paint, ..Livery::sanitized(livery.trim) };
                canvas.ring(placing.centre, 6.5, 7.3, art::FROTH);
                placing.draw(deck, keel_up, canvas);
            }
            Condition::Wrecked { .. } => {
                let embers =
                    if self.idle_time.blinks(EMBER_BEAT) { art::FLAME } else { art::SPARK };
                placing.draw(
                    deck,
                    Livery { cockpit: embers, ..Livery::sanitized(art::SOOT) },
                    canvas,
                );
            }
        }
    }

    fn draw_afloat(&self, boat: &Boat, mut placing: Placing, canvas: &mut Canvas) {
        let mut livery = art::livery(boat.seat);
        let Placing { centre, ahead, .. } = placing;
        if self.now < boat.boosted_until && boat.helm.throttle == Throttle::Full {
            let (stern, side) = (centre - ahead * (DECK_STERN - 0.5), ahead.perp());
            for (width, length, role) in FLAME {
                let corners = [stern + side * width, stern - side * width, stern - ahead * length];
                canvas.polygon(&corners, role);
            }
        }
        if boat.seat == self.view.seat {
            livery.cockpit = art::OWN_INK;
        }
        if boat.is_tipping() {
            (placing.scale.y, livery.trim) = (HEELED, theme::DANGER);
        }
        let is_spared = self.now < boat.safe_until && !boat.is_in_pit(self.course);
        if is_spared && self.idle_time.blinks(SPARED_BEAT) {
            livery.paint = livery.gleam;
        }
        placing.shadow = Some(self.country.hull_shadow);
        placing.draw(art::deck(boat.model), livery, canvas);
    }

    /// Shows where the helm is set, so that a key answers before the hull has swung. Streaks of air
    /// show that a rival's slipstream is helping.
    pub fn draw_sight(&self, canvas: &mut Canvas) {
        let centre = self.camera.steady(self.boat.place);
        let way = Vec2::from_angle(self.boat.helm.wanted());
        canvas.dot(pixel(centre + way * SIGHT), art::livery(self.boat.seat).paint);
        if self.race.is_in_slipstream(self.boat) {
            for side in [-way.perp(), way.perp()] {
                let streak = centre + side * 4.0 + way * 2.0;
                canvas.line(streak, streak + way * 3.0, art::FROTH);
            }
        }
    }

    pub fn draw_ghost(&self, ghost: Pose, canvas: &mut Canvas) {
        let placing = Placing::new(self.camera.steady(ghost.place), ghost.heading);
        placing.draw(art::deck(self.boat.model), Livery::sanitized(art::GHOST), canvas);
    }
}
