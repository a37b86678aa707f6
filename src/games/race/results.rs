//! The results, with the sum that makes each time.

use tuicade_engine::{Mode, Results, Seat, Standing, Stat, Ticks};

use super::rules::{Boat, Card, Race};

pub const PLACES: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];

pub fn results(race: &Race, seat: Seat) -> Results {
    let headings: &[_] =
        if race.tutor.is_some() { &[] } else { &["Clock", "Pylons", "Flags", "Time"] };
    let standing = |(place, boat): (u8, &Boat)| Standing {
        seat: boat.seat,
        name: race.name(boat.seat).into(),
        // A cup gives points to those still out, by how far they had got.
        place: (boat.card.finished.is_some() || race.terms.mode == Mode::Cup).then_some(place),
        stats: sum(&boat.card)[..headings.len()].into(),
    };
    Results {
        verdict: match (race.terms.mode, race.boat(seat)) {
            (Mode::Lesson, own) if own.card.finished.is_some() => {
                "That is all it takes. Now beat three rivals to it!".into()
            }
            (Mode::Lesson, _) => "The lesson will keep for another time.".into(),
            (Mode::Trial, own) if own.card.finished.is_some() => {
                lap_times(&own.card).unwrap_or_default()
            }
            (_, own) => verdict(race, own),
        },
        standings: (1..).zip(race.standings()).map(standing).collect(),
        headings,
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

pub fn lap_times(card: &Card) -> Option<String> {
    let times: Vec<_> = card.laps.iter().map(|&lap| seconds(lap)).collect();
    (!times.is_empty()).then(|| format!("Laps: {} s", times.join(", ")))
}

fn verdict(race: &Race, own: &Boat) -> String {
    let winner = race.standings().next().unwrap_or(own);
    let (Some(time), Some(best)) = (own.card.total(), winner.card.total()) else {
        let why = if own.supplies.is_dry() { "You ran out of fuel" } else { "You were still out" };
        return format!("{why}, and the race closed.");
    };
    if winner.seat == own.seat {
        return match race.standings().nth(1).and_then(|boat| Some((boat, boat.card.total()?))) {
            Some((second, next)) => {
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
