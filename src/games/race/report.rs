//! The results, with the sum that makes each time.

use super::rules::{Boat, Race};
use crate::games::Report;
use crate::sim::time::stopwatch;
use crate::sim::{Seat, Ticks};

pub const PLACES: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];
/// The most letters of a name that are shown.
const NAME_LETTERS: usize = 10;

pub fn name(race: &Race, seat: Seat) -> String {
    race.names[seat.index()].chars().take(NAME_LETTERS).collect()
}

pub fn report(race: &Race, seat: Seat) -> Report {
    let heading = ["Boat", "Clock", "Pylons", "Flags", "Time"].map(String::from).to_vec();
    let rows = PLACES.iter().zip(race.standings()).map(|(place, boat)| {
        let (card, who) = (&boat.card, format!("{place} {}", name(race, boat.seat)));
        let time = |time: Option<Ticks>| time.map(|time| stopwatch(time.hundredths()));
        let sum = card
            .finished
            .map(|_| (format!("+{}", seconds(card.penalty)), format!("-{}", seconds(card.credit))));
        let (penalty, credit) = sum.unwrap_or_default();
        let total = time(card.total()).unwrap_or_else(|| "still out".into());
        vec![who, time(card.finished).unwrap_or_default(), penalty, credit, total]
    });
    let table = std::iter::once(heading).chain(rows).collect();
    Report { verdict: verdict(race, race.boat(seat)), table, own_row: Some(race.rank(seat) + 1) }
}

/// A short time to a tenth of a second.
pub fn seconds(time: Ticks) -> String {
    format!("{:.1}", time.as_secs())
}

fn verdict(race: &Race, own: &Boat) -> String {
    let [winner, second, ..] = race.standings();
    let (Some(time), Some(best)) = (own.card.total(), winner.card.total()) else {
        let why = if own.stores.is_dry() { ", out of fuel" } else { "" };
        return format!("The race closed with you still out{why}.");
    };
    if winner.seat == own.seat {
        return match second.card.total() {
            Some(next) => {
                format!("You beat {} by {} s.", name(race, second.seat), margin(next - time))
            }
            None => "You won with nobody else in sight.".into(),
        };
    }
    let gap = time - best;
    let why = if own.stores.is_dry() {
        ": you ran dry"
    } else if own.card.penalty > gap {
        ": missed pylons cost you"
    } else if winner.card.credit - own.card.credit > gap {
        ", thanks to flags"
    } else {
        ""
    };
    format!("{} won by {} s{why}.", name(race, winner.seat), margin(gap))
}

fn margin(time: Ticks) -> String {
    format!("{:.2}", time.as_secs())
}
