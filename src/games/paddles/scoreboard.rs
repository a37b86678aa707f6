//! What Paddles says in words: the gauges, the line of text and the results.

use tuicade_engine::draw::{Hud, Role, theme};
use tuicade_engine::{Button, Outcome, Phase, Results, Seat, Standing, Stat, View};

use super::rules::{Paddles, Stage, Task, WINNING_POINTS, opponent};
use super::view::RUBBER;

const COACHED_RETURNS: u32 = 3;

pub fn hud(game: &Paddles, view: &View) -> Hud {
    if let Some(tutor) = &game.tutor {
        let mut hud = Hud::default();
        hud.stat("RETURNS", game.paddle(tutor.pupil).returns.to_string(), theme::TEXT);
        tutor.lesson.instruct(&mut hud, |task| instruction(task, view));
        hud.say(game.task().map_or("", |task| explanation(game, task)), theme::QUIET);
        return hud;
    }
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

fn instruction(task: Task, view: &View) -> String {
    match task {
        Task::Step => format!("Tap {} to step up to the arrow", view.key(Button::Up)),
        Task::Run => format!("Hold {} to run down to the arrow", view.key(Button::Down)),
        Task::Return => "Meet the ball at the arrow".into(),
        Task::Bounce => "Return a ball that comes off the side".into(),
        Task::Angle => "Return one with the end of your paddle".into(),
        Task::Score => "Get a ball past the computer".into(),
    }
}

fn explanation(game: &Paddles, task: Task) -> &'static str {
    match task {
        _ if game.last_point().is_some() => "No point counts here: another ball is coming",
        Task::Step => "Each tap is one step",
        Task::Run => "Quick taps get there as soon",
        Task::Return => "The paddle returns it by itself",
        Task::Bounce => "Only easy has the arrow, so watch how it bounces",
        Task::Angle => "The nearer the end, the steeper the return",
        Task::Score => "Every return is faster, and steep ones are hard to reach",
    }
}

/// Who did something, with the verb to suit: "You win" or "Red wins".
fn does(game: &Paddles, seat: Seat, you: Option<Seat>, verb: &str) -> String {
    if you == Some(seat) { format!("You {verb}") } else { format!("{} {verb}s", game.name(seat)) }
}

fn news(game: &Paddles, you: Option<Seat>) -> Option<(String, Role)> {
    Some(match game.stage {
        Stage::Point { winner, .. } => {
            let prize = if game.has_won(winner) { "game!" } else { "point" };
            (format!("{} the {prize}", does(game, winner, you, "take")), RUBBER[winner.index()])
        }
        Stage::Rally if game.is_wearing() => {
            ("The paddles are wearing down!".into(), theme::DANGER)
        }
        Stage::Serve { .. } | Stage::Rally if game.is_game_point() => {
            ("Game point".into(), theme::ACCENT)
        }
        _ => return None,
    })
}

/// How to move, until the player has returned a few balls.
fn coaching(game: &Paddles, seat: Seat, view: &View) -> Option<(String, Role)> {
    let is_new = game.stage == Stage::Rally && game.paddle(seat).returns < COACHED_RETURNS;
    let (up, down) = (view.key(Button::Up), view.key(Button::Down));
    is_new.then(|| (format!("Tap {up} or {down} to step, or hold to run"), theme::QUIET))
}

pub fn results(game: &Paddles, seat: Seat) -> Results {
    let winner =
        if game.phase_for(seat) == Phase::Over(Outcome::Won) { seat } else { opponent(seat) };
    let wins = does(game, winner, Some(seat).filter(|_| !game.shares_keyboard), "win");
    let (conceded, rally) = (game.paddle(opponent(winner)).points, game.longest_rally);
    let standing = |(place, seat): (u8, Seat)| {
        let counts = [game.paddle(seat).points, game.paddle(seat).returns, game.score(seat)];
        let (name, stats) = (game.name(seat).into(), counts.map(Stat::Count).into());
        Standing { seat, name, place: Some(place), stats }
    };
    let mut results = Results {
        verdict: format!("{wins} {WINNING_POINTS}-{conceded}. The longest rally was {rally}."),
        standings: [(1, winner), (2, opponent(winner))].map(standing).into(),
        headings: &["Points", "Returns", "Score"],
        details: Vec::new(),
    };
    if let Some(tutor) = &game.tutor {
        let is_finished = tutor.lesson.is_finished();
        let verdict = if is_finished {
            "You are ready for a match."
        } else {
            "The lesson was left unfinished."
        };
        (results.verdict, results.headings) = (verdict.into(), &[]);
        results.standings.iter_mut().for_each(|standing| standing.stats.clear());
    }
    results
}
