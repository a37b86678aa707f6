//! Fishing boats, whales and birds, and the spray and fire of what has just happened.

use glam::Vec2;

use super::art::{self, Livery};
use super::boats::Placing;
use super::{Scene, pixel};
use crate::draw::Canvas;
use crate::games::race::happening::Happening;
use crate::games::race::map::Feature;
use crate::games::race::rules::{BIRDS_AWAY, Flock, Hull, Incident, Whale};
use crate::sim::Ticks;

const WHALE_SCALE: Vec2 = Vec2::new(1.7, 1.7);
/// Where each bird sits, from the middle of its flock.
const BIRDS: [Vec2; 3] = [Vec2::new(0.0, -3.0), Vec2::new(-5.0, 1.0), Vec2::new(3.0, 2.0)];
/// How far birds fly before they turn for home.
const FLIGHT: f32 = 110.0;
const FIREBALL: Ticks = Ticks::millis(600);

fn placing(hull: &Hull) -> Placing {
    Placing::new(hull.centre.floor() + 0.5, hull.ahead.to_angle())
}

impl Scene<'_> {
    pub fn draw_traffic(&self, canvas: &mut Canvas) {
        self.race.life.whales.iter().for_each(|whale| draw_whale(whale, canvas));
        for boat in &self.race.life.fishing_boats {
            canvas.hull(placing(&boat.hull), &art::FISHING_BOAT, art::FISHING_LIVERY);
        }
    }

    pub fn draw_flock(&self, flock: &Flock, canvas: &mut Canvas) {
        for (offset, lag) in BIRDS.into_iter().zip(0..) {
            let (flown, pose) = flock.flight.map_or((Vec2::ZERO, 0), |(since, way)| {
                let gone = (self.now - since).fraction_of(BIRDS_AWAY);
                let out = 4.0 * gone * (1.0 - gone);
                (
                    (way * FLIGHT + offset * 4.0) * out,
                    1 + (self.now + Ticks(4 * lag)).cycle(Ticks(8), 2),
                )
            });
            canvas.prop(flock.home + offset + flown, art::bird(flock.kind == Feature::Geese, pose));
        }
    }

    pub fn draw_incident(&self, incident: &Incident, canvas: &mut Canvas) {
        let Some(place) = incident.place.filter(|&place| canvas.shows(pixel(place), 16)) else {
            return;
        };
        let (age, is_own) = (self.now - incident.at, incident.who == Some(self.boat.seat));
        let burst = match incident.what {
            Happening::ShoreHit | Happening::Wave | Happening::PylonHit => &art::SPRAY,
            Happening::Flip | Happening::Whale | Happening::FloatHit => &art::SPLASH,
            Happening::Bump => &art::SPARKS,
            Happening::Explosion => &art::DEBRIS,
            Happening::Flag | Happening::FuelCan | Happening::PylonTaken if is_own => &art::GLITTER,
            _ => return,
        };
        if incident.what == Happening::Explosion && age < FIREBALL {
            let spent = age.fraction_of(FIREBALL);
            let radius = 4.0 + 6.0 * spent;
            canvas.ring(place, radius * spent * spent, radius, art::FLAME);
            canvas.disc(place, 6.0 * (1.0 - spent), art::SPARK);
        }
        canvas.burst(burst, place, age, incident.at.0 as i32 + place.x as i32);
    }
}

fn draw_whale(whale: &Whale, canvas: &mut Canvas) {
    const SURFACED: Livery =
        Livery { trim: art::WHALE_BACK, gleam: art::WHITE, ..Livery::plain(art::WHALE) };
    let livery = if whale.up_for.is_some() { SURFACED } else { Livery::plain(art::WHALE_SHADOW) };
    canvas.hull(Placing { scale: WHALE_SCALE, ..placing(&whale.hull) }, &art::WHALE_BODY, livery);
}
