//! The score, and what the results screen says.

use tuicade_engine::Report;
use tuicade_engine::time::clock;

use super::rules::earth::paces;
use super::rules::knowledge::Common;
use super::rules::{Burrow, Kind};

const WIN_POINTS: u32 = 1000;
/// For each piece that the mouse ate, or that a winning hunter kept from it.
const CHEESE_POINTS: u32 = 200;
/// For each second left, to the winner.
const SECOND_POINTS: u32 = 5;

fn has_won(common: &Common, kind: Kind) -> bool {
    common.ending.is_some_and(|(ending, _)| ending.winner() == kind)
}

/// The pieces of cheese that count for a side.
fn cheese(common: &Common, kind: Kind) -> u32 {
    match kind {
        Kind::Mouse => common.eaten.len() as u32,
        Kind::Hunter if has_won(common, kind) => (common.preset.needed - common.eaten.len()) as u32,
        Kind::Hunter => 0,
    }
}

fn time_points(common: &Common) -> u32 {
    common.time_left().secs_left() * SECOND_POINTS
}

pub fn score(common: &Common, kind: Kind) -> u32 {
    let prize = if has_won(common, kind) { WIN_POINTS + time_points(common) } else { 0 };
    cheese(common, kind) * CHEESE_POINTS + prize
}

/// A winner is shown where the points came from, and a loser how near it was.
pub fn report(game: &Burrow, kind: Kind) -> Report {
    let common = &game.common;
    let row = |what: &str, figure: String, points: Option<u32>| {
        vec![what.to_owned(), figure, points.map(|points| points.to_string()).unwrap_or_default()]
    };
    let pieces = cheese(common, kind);
    let mut table = vec![
        vec![String::new(), String::new(), "Points".to_owned()],
        row(
            if kind == Kind::Mouse { "Cheese eaten" } else { "Cheese saved" },
            format!("{pieces} of {}", common.preset.needed),
            Some(pieces * CHEESE_POINTS),
        ),
    ];
    let time_left = clock(common.time_left().secs_left());
    if has_won(common, kind) {
        table.push(row("Time left", time_left, Some(time_points(common))));
        table.push(row("Winning", String::new(), Some(WIN_POINTS)));
    } else {
        let (goal, distance) = shortfall(game, kind);
        table.push(row("Time left", time_left, None));
        table.push(row(goal, distance.to_string(), None));
    }
    let verdict = common.ending.map_or("", |(ending, _)| ending.verdict()).into();
    Report { verdict, table, own_row: None }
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
