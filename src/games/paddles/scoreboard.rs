//! What Paddles says in words: the gauges, the line of text and the results.

use tuicade_engine::draw::{Hud, Role, theme};
use tuicade_engine::{Button, Results, Seat, Standing, Stat, View};

use super::rules::{Paddles, PaddlesStage, WINNING_POINTS, opponent};
use super::view::RUBBER;

const COACHED_RETURNS: u32 = 3;

pub fn hud(game: &Paddles, view: &View) -> Hud {
    let you = view.is_player().then_some(view.seat).filter(|_| !game.shares_keyboard);
    let labels = match you {
        Some(Seat::FIRST) => ["YOU", "RIVAL"],
        Some(_) => ["RIVAL", "YOU"],
        None => ["RED", "GOLD"],
    };
    let mut hud = Hud::default();
    hud.score(game.score(view.seat));
    for ((label, paddle), rubber) in labels.into_iter().zip(game.sides).zip(RUBBER) {
        hud.pips(label, '●', paddle.points as usize, WINNING_POINTS as usize, rubber);
    }
    hud.stat("RALLY", game.rally.to_string(), theme::TEXT);
    if let Some((text, role)) = news(game, you).or_else(|| coaching(game, you?, view)) {
        hud.say(text, role);
    }
    hud
}

/// Who did something, with the verb to suit: "You win" or "Red wins".
fn does(game: &Paddles, seat: Seat, you: Option<Seat>, verb: &str) -> String {
    if you == Some(seat) { format!("You {verb}") } else { format!("{} {verb}s", game.name(seat)) }
}

fn news(game: &Paddles, you: Option<Seat>) -> Option<(String, Role)> {
    Some(match game.stage {
        PaddlesStage::Point { winner, .. } => {
            let prize = if game.has_won(winner) { "game!" } else { "point" };
            (format!("{} the {prize}", does(game, winner, you, "take")), RUBBER[winner.index()])
        }
        PaddlesStage::Rally if game.is_wearing() => {
            ("The paddles are wearing down!".into(), theme::DANGER)
        }
        PaddlesStage::Serve { .. } | PaddlesStage::Rally if game.is_game_point() => {
            ("Game point".into(), theme::ACCENT)
        }
        _ => return None,
    })
}

/// How to move, until the player has returned a few balls.
fn coaching(game: &Paddles, seat: Seat, view: &View) -> Option<(String, Role)> {
    let is_new = game.stage == PaddlesStage::Rally && game.paddle(seat).returns < COACHED_RETURNS;
    let (up, down) = (view.key(Button::Up), view.key(Button::Down));
    is_new.then(|| (format!("Tap {up} or {down} to step, or hold to run"), theme::QUIET))
}

pub fn results(game: &Paddles, seat: Seat) -> Results {
    let winner = if game.has_won(seat) { seat } else { opponent(seat) };
    let wins = does(game, winner, Some(seat).filter(|_| !game.shares_keyboard), "win");
    let (conceded, rally) = (game.paddle(opponent(winner)).points, game.longest_rally);
    let standing = |(place, seat): (u8, Seat)| {
        let counts = [game.paddle(seat).points, game.paddle(seat).returns, game.score(seat)];
        let (name, stats) = (game.name(seat).into(), counts.map(Stat::Count).into());
        Standing { seat, name, place: Some(place), stats }
    };
    Results {
        verdict: format!("{wins} {WINNING_POINTS}-{conceded}. The longest rally was {rally}."),
        standings: [(1, winner), (2, opponent(winner))].map(standing).into(),
        headings: &["Points", "Returns", "Score"],
        details: Vec::new(),
    }
}
