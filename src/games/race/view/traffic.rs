//! Fishing boats, marshals, whales and birds, and the spray and fire of what has just happened.

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Role, pixel_at, theme};

use super::decks::{self, Livery};
use super::placing::Placing;
use super::{Scene, art};
use crate::games::race::events::EventKind;
use crate::games::race::rules::{Flock, Hull, Incident, Whale};

const WHALE_SCALE: Vec2 = Vec2::new(1.7, 1.7);
/// Where each bird sits, from the middle of its flock.
const BIRDS: [Vec2; 3] = [Vec2::new(0.0, -2.0), Vec2::new(-3.0, 1.0), Vec2::new(2.0, 2.0)];
const FLOCK_REACH: i32 = 7;
/// How far birds fly before they turn for home.
const FLIGHT: f32 = 110.0;
/// How much wider a flock spreads in flight.
const SCATTER: f32 = 4.0;
const WING_BEAT: Ticks = Ticks(8);
const BEACON_BEAT: Ticks = Ticks(24);
const FIREBALL: Ticks = Ticks::millis(600);

fn placing(hull: &Hull) -> Placing {
    Placing::new(hull.centre.floor() + 0.5, hull.ahead.to_angle())
}

impl Scene<'_> {
    pub fn draw_traffic(&self, canvas: &mut Canvas) {
        for whale in &self.race.surroundings.whales {
            draw_whale(whale, self.landscape.deep_shadow(), canvas);
        }
        for boat in &self.race.surroundings.fishing_boats {
            placing(&boat.hull).draw(&decks::FISHING_BOAT, decks::FISHING_LIVERY, canvas);
        }
        let mut livery = decks::MARSHAL_LIVERY;
        if self.idle_time.blinks(BEACON_BEAT) {
            livery.cockpit = theme::COOL;
        }
        for marshal in &self.race.surroundings.marshals {
            placing(&marshal.hull).draw(&decks::OTTER, livery, canvas);
        }
    }

    pub fn draw_flock(&self, flock: &Flock, canvas: &mut Canvas) {
        if flock.flight.is_none() && !canvas.shows(pixel_at(flock.home), FLOCK_REACH) {
            return;
        }
        for (offset, lag) in BIRDS.into_iter().zip(0..) {
            let (flown, pose) = match flock.flight {
                None => (Vec2::ZERO, art::BIRD_SITTING),
                Some((_, way)) => {
                    let gone = flock.flown(self.now);
                    let out_and_back = 4.0 * gone * (1.0 - gone);
                    let beat = (self.now + Ticks(lag * WING_BEAT.0 / 2)).cycle(WING_BEAT, 2);
                    ((way * FLIGHT + offset * SCATTER) * out_and_back, art::BIRD_FLYING[beat])
                }
            };
            art::bird(flock.kind, pose).draw(flock.home + offset + flown, canvas);
        }
    }

    pub fn draw_incident(&self, incident: &Incident, canvas: &mut Canvas) {
        let is_near = |&place: &Vec2| canvas.shows(pixel_at(place), art::DEBRIS.reach as i32);
        let Some(place) = incident.place.filter(is_near) else {
            return;
        };
        let (age, is_own) = (self.now - incident.at, incident.who == Some(self.boat.seat));
        let burst = match incident.what {
            EventKind::ShoreHit | EventKind::Wave | EventKind::PylonHit => &art::SPRAY,
            EventKind::Landing => &art::LANDING,
            EventKind::Flip | EventKind::Whale | EventKind::FloatHit => &art::SPLASH,
            EventKind::BirdStrike => &art::FEATHERS,
            EventKind::Bump => &art::SPARKS,
            EventKind::Explosion => &art::DEBRIS,
            EventKind::Flag | EventKind::FuelCan | EventKind::Repaired | EventKind::PylonTaken
                if is_own =>
            {
                &art::GLITTER
            }
            _ => return,
        };
        if incident.what == EventKind::Explosion && age < FIREBALL {
            let spent = age.fraction_of(FIREBALL);
            let radius = 4.0 + 6.0 * spent;
            canvas.ring(place, radius * spent * spent, radius, art::FLAME);
            canvas.disc(place, 6.0 * (1.0 - spent), art::SPARK);
        }
        canvas.burst(burst, place, age, incident.at.0 as i32 + place.x as i32);
    }
}

fn draw_whale(whale: &Whale, shadow: Role, canvas: &mut Canvas) {
    const SURFACED: Livery =
        Livery { trim: art::WHALE_BACK, gleam: art::WHITE, ..Livery::plain(art::WHALE) };
    let livery = if whale.up_for.is_some() { SURFACED } else { Livery::plain(shadow) };
    Placing { scale: WHALE_SCALE, ..placing(&whale.hull) }.draw(&decks::WHALE_BODY, livery, canvas);
}
