//! What the results screen says.

use tuicade_engine::{Game, Results, Seat, Stat};

use super::rules::{Course, Halt, Stage, Tube};
use super::view;

pub fn results(game: &Tube) -> Results {
    let tally = game.tally;
    let (parts, zaps) = (("Nuts and bolts", tally.parts), ("Zaps", tally.zaps));
    let details = match &game.course {
        Course::Levels(_) => {
            let levels = ("Levels cleared", game.campaign.levels_cleared());
            vec![levels, parts, zaps, ("Oil cans", tally.oil_cans)]
        }
        Course::Lesson(_) => vec![parts, zaps],
        Course::Rush(rush) => vec![
            ("Halves", rush.halves_cleared),
            zaps,
            ("Longest chain", tally.longest_chain),
            ("Robots lost", rush.robots_lost),
        ],
    };
    let details = details.into_iter().map(|(heading, count)| (heading, Stat::Count(count)));
    let phase = game.status(Seat::FIRST).phase;
    let mut results = Results::solo(phase, verdict(game), details.collect());
    if let Some(tutor) = game.tutor() {
        tutor.lesson.amend(&mut results);
    }
    results
}

fn verdict(game: &Tube) -> String {
    let (level, left) = (game.campaign.level(), game.round.stock.left());
    match (&game.course, game.campaign.stage()) {
        (Course::Rush(rush), _) => format!("Time is up, at speed {}.", rush.speed),
        (Course::Lesson(_), _) => "You know your way around.".into(),
        (Course::Levels(_), Stage::Over(Halt::LifeLost(fate))) => {
            format!("{} on level {level}, {left} to go.", view::epitaph(fate))
        }
        (Course::Levels(_), _) => format!("Level {level} is picked clean."),
    }
}
