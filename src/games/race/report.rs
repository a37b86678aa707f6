//! The results, with the sum that makes each time.

use tuicade_engine::time::stopwatch;
use tuicade_engine::{Report, Seat, Ticks};

use super::rules::{Boat, Card, Race};

pub const PLACES: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];

pub fn report(race: &Race, seat: Seat) -> Report {
    let heading = ["Boat", "Clock", "Pylons", "Flags", "Time"].map(String::from).to_vec();
    let rows = PLACES.iter().zip(race.standings()).map(|(place, boat)| {
        let mut row = vec![format!("{place} {}", race.name(boat.seat))];
        row.extend(sum(&boat.card));
        row
    });
    let table = std::iter::once(heading).chain(rows).collect();
    Report { verdict: verdict(race, race.boat(seat)), table, own_row: Some(race.rank(seat) + 1) }
}

fn sum(card: &Card) -> [String; 4] {
    let (Some(clock), Some(total)) = (card.finished, card.total()) else {
        return ["", "", "", "still out"].map(String::from);
    };
    let signed = |sign: char, time: Ticks| match time {
        Ticks::ZERO => "·".into(),
        time => format!("{sign}{}", seconds(time)),
    };
    let [clock, total] = [clock, total].map(|time| stopwatch(time.hundredths()));
    [clock, signed('+', card.penalty), signed('-', card.credit), total]
}

/// A short time to a tenth of a second.
pub fn seconds(time: Ticks) -> String {
    format!("{:.1}", time.as_secs())
}

fn verdict(race: &Race, own: &Boat) -> String {
    let [winner, second, ..] = race.standings();
    let (Some(time), Some(best)) = (own.card.total(), winner.card.total()) else {
        let why = if own.stores.is_dry() { "You ran out of fuel" } else { "You were still out" };
        return format!("{why}, and the race closed.");
    };
    if winner.seat == own.seat {
        return match second.card.total() {
            Some(next) => {
                format!("You beat {} by {} s.", race.name(second.seat), margin(next - time))
            }
            None => "You won with nobody else in sight.".into(),
        };
    }
    let gap = time - best;
    let why = if own.stores.is_dry() {
        ": you ran dry"
    } else if own.card.penalty > gap {
        ": missed pylons cost you"
    } else if own.card.out_of_action - winner.card.out_of_action > gap {
        ": spills cost you"
    } else if winner.card.credit - own.card.credit > gap {
        ", thanks to flags"
    } else {
        ""
    };
    format!("{} won by {} s{why}.", race.name(winner.seat), margin(gap))
}

fn margin(time: Ticks) -> String {
    format!("{:.2}", time.as_secs())
}
