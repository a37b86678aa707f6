//! The results, with the sum that makes each time.

use tuicade_engine::{Results, Seat, Standing, Stat, Ticks};

use super::rules::{Boat, Card, Race};

pub const PLACES: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];

pub fn results(race: &Race, seat: Seat) -> Results {
    let standing = |(place, boat): (u8, &Boat)| Standing {
        seat: boat.seat,
        name: race.name(boat.seat).into(),
        place: boat.card.total().map(|_| place),
        stats: sum(&boat.card).into(),
    };
    Results {
        verdict: verdict(race, race.boat(seat)),
        standings: (1..).zip(race.standings()).map(standing).collect(),
        headings: &["Clock", "Pylons", "Flags", "Time"],
        details: Vec::new(),
    }
}

fn sum(card: &Card) -> [Stat; 4] {
    let (Some(clock), Some(total)) = (card.finished, card.total()) else {
        return [Stat::Missing; 4];
    };
    let (penalty, credit) = (Stat::Penalty(card.penalty), Stat::Credit(card.credit));
    [Stat::Stopwatch(clock), penalty, credit, Stat::Stopwatch(total)]
}

/// A short time to a tenth of a second.
pub fn seconds(time: Ticks) -> String {
    format!("{:.1}", time.as_secs())
}

fn verdict(race: &Race, own: &Boat) -> String {
    let [winner, second, ..] = race.standings();
    let (Some(time), Some(best)) = (own.card.total(), winner.card.total()) else {
        let why = if own.supplies.is_dry() { "You ran out of fuel" } else { "You were still out" };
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
    let why = if own.supplies.is_dry() {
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
