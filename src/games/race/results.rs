//! The results, with the sum that makes each time.

use tuicade_engine::{Mode, Results, Seat, Standing, Stat, Ticks};

use super::rules::{Boat, Card, Race};

pub const PLACES: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];
const SUM: [&str; 4] = ["Clock", "Pylons", "Flags", "Time"];

pub fn results(race: &Race, seat: Seat) -> Results {
    if !race.terms.is_contest() {
        return solo(race, race.boat(seat));
    }
    let standing = |(place, boat): (u8, &Boat)| Standing {
        seat: boat.seat,
        name: race.name(boat.seat).into(),
        // A cup gives points to those still out, by how far they had got.
        place: (boat.card.finished.is_some() || race.terms.mode == Mode::Cup).then_some(place),
        stats: sum(&boat.card).into(),
    };
    Results {
        verdict: verdict(race, race.boat(seat)),
        standings: (1..).zip(race.standings()).map(standing).collect(),
        headings: &SUM,
        details: Vec::new(),
    }
}

/// A lesson's or a time trial's, where there is no table of places to show.
fn solo(race: &Race, own: &Boat) -> Results {
    let standing = |seat| {
        let has_finished = race.driven_by(seat).is_some() && race.has_won(seat);
        Standing {
            seat,
            name: race.name(seat).into(),
            place: has_finished.then_some(1),
            stats: Vec::new(),
        }
    };
    let mut standings: Vec<_> = Seat::all(Seat::MOST).map(standing).collect();
    standings.sort_by_key(|standing| standing.place.is_none());
    let (verdict, details) = match (race.terms.mode, own.card.finished) {
        (Mode::Lesson, _) => ("That is all it takes. Now for three rivals!".into(), Vec::new()),
        (_, Some(_)) => (
            lap_times(&own.card).unwrap_or_default(),
            SUM.into_iter().zip(sum(&own.card)).collect(),
        ),
        (_, None) => (verdict(race, own), Vec::new()),
    };
    let mut results = Results { verdict, standings, headings: &[], details };
    if let Some(tutor) = &race.tutor {
        tutor.lesson.amend(&mut results);
    }
    results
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

/// Every lap's time, or only the best where they would not fit.
pub fn lap_times(card: &Card) -> Option<String> {
    let best = *card.laps.iter().min()?;
    let times: Vec<_> = card.laps.iter().map(|&lap| seconds(lap)).collect();
    Some(match format!("Laps: {} s", times.join(", ")) {
        all if all.len() <= Results::COLUMNS => all,
        _ => format!("Best of {} laps: {} s", times.len(), seconds(best)),
    })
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
