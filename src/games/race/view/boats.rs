//! The racing boats, and the water that they throw.

use glam::Vec2;
use tuicade_engine::draw::{Canvas, Role, pixel_at, theme};
use tuicade_engine::{Pose, Ticks};

use super::decks::{self, Livery};
use super::placing::{DECK_STERN, Placing};
use super::{Scene, art};
use crate::games::race::rules::{Boat, Condition, RIPPLES, Ripple, Throttle};

/// How far from the middle of a boat its flame may reach, and its wake, in pixels.
const BOAT_REACH: i32 = 14;
const WAKE_REACH: i32 = 40;
/// How far ahead of the player's boat its wanted heading is marked.
const SIGHT: f32 = 11.0;
/// A boost's flame and its core: half the width of each, its length and its colour.
const FLAME: [(f32, f32, Role); 2] = [(1.9, 8.0, art::FLAME), (1.0, 5.0, art::SPARK)];
/// The share of its beam that shows of a boat that is tipping.
const HEELED: f32 = 0.7;
/// How far up the screen a boat is drawn at the top of the longest jump, in pixels.
const LIFT: f32 = 7.0;
/// How much larger it is drawn there, where the pixels are fine enough.
const LOOMING: f32 = 0.3;
/// The damage from which a boat's trim is blackened.
const SCORCHED: f32 = 0.25;
const EMBER_BEAT: Ticks = Ticks(8);
const SAFE_BEAT: Ticks = Ticks(10);

/// The age, in ripples, up to which a wake is white. It changes look only once, since each change
/// costs bytes.
const WHITE_WATER: usize = 1;
/// The length of any other boat's wake, in ripples.
const RIVALS_WAKE: usize = 4;

impl Scene<'_> {
    /// The jet's white water astern, and two arms that spread from it and fade.
    pub fn draw_wake(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel_at(boat.place), WAKE_REACH) {
            return;
        }
        let wake = &boat.trail.wake;
        let stern = wake.front().map(|&newest| Ripple { place: boat.stern(), ..newest });
        let is_own = boat.seat == self.boat.seat;
        let length = if is_own { RIPPLES } else { RIVALS_WAKE };
        // In coarse pixels, three more pairs of arms would clutter the pack and cost many bytes.
        let arms: &[f32] = if is_own || !is_coarse(canvas) { &[-1.0, 1.0] } else { &[0.0] };
        for (age, (newer, older)) in stern.iter().chain(wake).zip(wake).enumerate().take(length) {
            // A slow boat's wake is short, and one at rest has none.
            if (age + 1) as f32 > RIPPLES as f32 * older.pace.min(newer.pace) + 0.5 {
                continue;
            }
            let (width, role) =
                if age <= WHITE_WATER { (1.0, art::FOAM) } else { (2.2, self.landscape.wake) };
            for side in arms.iter().map(|arm| arm * width) {
                let [from, to] = [newer, older].map(|it| it.place + it.ahead.perp() * side);
                if self.course.water.depth(to) > 0.5 {
                    stroke(from, to, role, canvas);
                }
            }
        }
    }

    pub fn placing_of(&self, boat: &Boat) -> Placing {
        Placing::new(self.camera.steady(boat.place), boat.heading)
    }

    /// Puffs that hang over the wake of a damaged boat.
    pub fn draw_smoke(boat: &Boat, canvas: &mut Canvas) {
        let puffs =
            boat.trail.wake.iter().take(RIPPLES - 2).enumerate().filter(|(_, it)| it.is_smoky);
        for (age, ripple) in puffs {
            let (radius, role) = if age < 2 { (1.0, art::SOOT) } else { (1.5, art::SMOKE) };
            canvas.disc(ripple.place.floor() - Vec2::Y, radius, role);
        }
    }

    pub fn draw_boat(&self, boat: &Boat, canvas: &mut Canvas) {
        if !canvas.shows(pixel_at(boat.place), BOAT_REACH) {
            return;
        }
        let placing = self.placing_of(boat);
        let (deck, livery) = (decks::deck(boat.model), decks::livery(boat.seat));
        match boat.condition {
            Condition::Afloat => {
                let shadow = Some(self.landscape.hull_shadow);
                self.draw_upright(boat, Placing { shadow, ..placing }, canvas);
            }
            Condition::Airborne(flight) => {
                let height = flight.height(self.now);
                placing.draw(deck, Livery::plain(self.landscape.deep_shadow()), canvas);
                let centre = self.camera.steady(boat.place - Vec2::Y * LIFT * height);
                let looming = if canvas.scale() > 1 { LOOMING * height } else { 0.0 };
                let scale = Vec2::splat(1.0 + looming);
                self.draw_upright(boat, Placing { centre, scale, ..placing }, canvas);
            }
            Condition::Flipped { .. } => {
                let keel_up = Livery { gleam: livery.paint, ..Livery::plain(livery.trim) };
                canvas.ring(placing.centre, 6.5, 7.3, art::FROTH);
                placing.draw(deck, keel_up, canvas);
            }
            Condition::Wrecked { .. } => {
                let embers =
                    if self.idle_time.blinks(EMBER_BEAT) { art::FLAME } else { art::SPARK };
                placing.draw(deck, Livery { cockpit: embers, ..Livery::plain(art::SOOT) }, canvas);
            }
        }
    }

    fn draw_upright(&self, boat: &Boat, mut placing: Placing, canvas: &mut Canvas) {
        let mut livery = decks::livery(boat.seat);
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
        } else if canvas.scale() == 1 {
            // Rivals are drawn with one colour fewer, which saves many bytes a frame.
            livery.gleam = livery.paint;
        }
        if boat.damage >= SCORCHED {
            livery.trim = art::SOOT;
        }
        if boat.is_tipping() {
            (placing.scale.y, livery.trim) = (HEELED, theme::DANGER);
        }
        let is_safe = self.now < boat.safe_until && boat.pit_stop.is_none();
        if is_safe && self.idle_time.blinks(SAFE_BEAT) {
            livery.paint = decks::livery(boat.seat).gleam;
        }
        placing.draw(decks::deck(boat.model), livery, canvas);
    }

    /// Shows where the helm is set, so that a key answers before the hull has swung. Streaks of air
    /// show that a rival's slipstream is helping.
    pub fn draw_sight(&self, canvas: &mut Canvas) {
        let centre = self.camera.steady(self.boat.place);
        let way = Vec2::from_angle(self.boat.helm.wanted());
        canvas.dot(pixel_at(centre + way * SIGHT), decks::livery(self.boat.seat).paint);
        if self.race.is_in_slipstream(self.boat) {
            for side in [-way.perp(), way.perp()] {
                let streak = centre + side * 4.0 + way * 2.0;
                canvas.line(streak, streak + way * 3.0, art::FROTH);
            }
        }
    }

    pub fn draw_ghost(&self, ghost: Pose, canvas: &mut Canvas) {
        let placing = Placing::new(self.camera.steady(ghost.place), ghost.heading);
        let livery = Livery { cockpit: self.landscape.ripple, ..Livery::plain(art::GHOST) };
        placing.draw(decks::deck(self.boat.model), livery, canvas);
    }
}

fn is_coarse(canvas: &Canvas) -> bool {
    canvas.scale() == 1 && canvas.cell_size().x == 1
}

/// A line that stays fine and smooth at a large scale.
fn stroke(from: Vec2, to: Vec2, role: Role, canvas: &mut Canvas) {
    if canvas.scale() == 1 {
        return canvas.line(from, to, role);
    }
    let aside = (to - from).normalize_or_zero().perp() * 0.45;
    canvas.polygon(&[from - aside, from + aside, to + aside, to - aside], role);
}
