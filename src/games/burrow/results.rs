//! The score, and what the results screen says.

use tuicade_engine::{Results, Standing, Stat};

use super::rules::common::Common;
use super::rules::earth::paces;
use super::rules::{Burrow, Kind};

const WIN_POINTS: u32 = 1000;
/// For each piece that the mouse ate, or that a winning hunter kept from it.
const CHEESE_POINTS: u32 = 200;
/// For each second left, to the winner.
const SECOND_POINTS: u32 = 5;

/// The pieces of cheese that count for a side.
fn cheese(common: &Common, kind: Kind) -> u32 {
    match kind {
        Kind::Mouse => common.eaten.len() as u32,
        Kind::Hunter if common.has_won(kind) => (common.preset.needed - common.eaten.len()) as u32,
        Kind::Hunter => 0,
    }
}

fn time_points(common: &Common) -> u32 {
    common.time_left().secs_left() * SECOND_POINTS
}

pub fn score(common: &Common, kind: Kind) -> u32 {
    let prize = if common.has_won(kind) { WIN_POINTS + time_points(common) } else { 0 };
    cheese(common, kind) * CHEESE_POINTS + prize
}

/// A winner is shown where the points came from, and a loser how near it was.
pub fn results(game: &Burrow, kind: Kind) -> Results {
    let common = &game.common;
    let pieces = Stat::OutOf(cheese(common, kind), common.preset.needed as u32);
    let mut details = vec![
        (if kind == Kind::Mouse { "Cheese eaten" } else { "Cheese saved" }, pieces),
        ("Time left", Stat::Clock(common.time_left())),
    ];
    if common.has_won(kind) {
        details.push(("Time bonus", Stat::Count(time_points(common))));
    } else {
        let (goal, distance) = shortfall(game, kind);
        details.push((goal, Stat::Count(distance as u32)));
    }
    details.push(("Score", Stat::Count(score(common, kind))));
    if game.tutor.is_some() {
        // Its clock is hidden, so points for the time left would mean nothing.
        details = vec![("Time", Stat::Clock(common.elapsed()))];
    }
    let mut sides = [Kind::Mouse, Kind::Hunter];
    sides.sort_by_key(|&side| !common.has_won(side));
    let standing = |(place, side): (u8, Kind)| Standing {
        seat: side.seat(),
        name: side.name().into(),
        place: Some(place),
        stats: Vec::new(),
    };
    let verdict = common.ending.map_or("", |(ending, _)| ending.verdict()).into();
    let standings = (1..).zip(sides).map(standing).collect();
    let mut results = Results { verdict, standings, headings: &[], details };
    if let Some(tutor) = &game.tutor {
        tutor.lesson.amend(&mut results);
    }
    results
}

/// What a side was after, and how many paces off it was.
fn shortfall(game: &Burrow, kind: Kind) -> (&'static str, i32) {
    let at = game.body(kind).at;
    let (what, goal) = match (kind, game.common.portal) {
        (Kind::Hunter, _) => ("Paces from the mouse", Some(game.body(Kind::Mouse).at)),
        (Kind::Mouse, Some(portal)) => ("Paces from the portal", Some(portal.spot)),
        (Kind::Mouse, None) => ("Paces from cheese", game.common.nearest_prize(at)),
    };
    (what, goal.map_or(0, |goal| paces(at, goal)))
}
