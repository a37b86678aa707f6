//! How a boat collects flags, boosts and cans of fuel.

use rand::RngExt;
use tuicade_engine::{Random, Ticks};

use super::{Boat, IncidentLog, Terms};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Course, Pickup};

/// The share of a tank in all of a course's cans together.
const CANS: f32 = 0.12;

/// From the middle of a boat, in pixels.
pub const PICKUP_REACH: f32 = 5.5;
const BOOST_RETURNS: Ticks = Ticks::secs(8);

impl Boat {
    pub fn collect_pickups(
        &mut self,
        course: &Course,
        terms: &Terms,
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        for (index, &(pickup, place)) in course.pickups.iter().enumerate() {
            let taken = &mut self.supplies.taken[index];
            taken.take_if(|at| pickup == Pickup::Boost && log.now - *at > BOOST_RETURNS);
            if taken.is_none() && self.place.distance_squared(place) < PICKUP_REACH * PICKUP_REACH {
                *taken = Some(log.now);
                self.take(pickup, course, terms, random, log);
            }
        }
    }

    fn take(
        &mut self,
        pickup: Pickup,
        course: &Course,
        terms: &Terms,
        random: &mut Random,
        log: &mut IncidentLog,
    ) {
        match pickup {
            Pickup::Flag => {
                let (Ticks(least), Ticks(most)) = terms.flag_worth.clone().into_inner();
                // A needless draw would change what the fishing boats of a time trial do next.
                let worth =
                    Ticks(if least < most { random.random_range(least..=most) } else { most });
                self.card.credit += worth;
                log.note(EventKind::Flag, self).worth = worth;
            }
            Pickup::Boost => {
                self.boosted_until = log.now + terms.boost_time;
                log.note(EventKind::Boost, self);
            }
            Pickup::FuelCan => {
                let can = CANS / course.places_of(Pickup::FuelCan).count() as f32;
                self.supplies.fuel = (self.supplies.fuel + can).min(1.0);
                log.note(EventKind::FuelCan, self);
            }
        }
    }
}
