//! What the results screen says.

use tuicade_engine::{Results, Seat, Standing, Stat};

use super::rules::{Paddles, WINNING_POINTS, opponent};

pub fn results(game: &Paddles, seat: Seat) -> Results {
    let winner = if game.phase_for(seat).is_won() { seat } else { opponent(seat) };
    // No point counts in a lesson, so it has no figures to show.
    let is_lesson = game.tutor.is_some();
    let standing = |(place, seat): (u8, Seat)| {
        let counts = [game.paddle(seat).points, game.paddle(seat).returns, game.score(seat)];
        let stats = if is_lesson { Vec::new() } else { counts.map(Stat::Count).into() };
        Standing { seat, name: game.name(seat).into(), place: Some(place), stats }
    };
    let mut results = Results {
        verdict: verdict(game, winner, seat),
        standings: [(1, winner), (2, opponent(winner))].map(standing).into(),
        headings: if is_lesson { &[] } else { &["Points", "Returns", "Score"] },
        details: Vec::new(),
    };
    if let Some(tutor) = &game.tutor {
        tutor.lesson.amend(&mut results);
    }
    results
}

fn verdict(game: &Paddles, winner: Seat, reader: Seat) -> String {
    if game.tutor.is_some() {
        return "You are ready for a match.".into();
    }
    let you = (!game.shares_keyboard).then_some(reader);
    let wins = game.subject_and_verb(winner, you, "win");
    let (conceded, rally) = (game.paddle(opponent(winner)).points, game.longest_rally);
    format!("{wins} {WINNING_POINTS}-{conceded}. The longest rally was {rally}.")
}
