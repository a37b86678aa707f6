//! The gauges above the table, and the line of text below it.

use tuicade_engine::draw::{Hud, Role, theme};
use tuicade_engine::{Button, Seat, View};

use super::art::RUBBER;
use crate::games::paddles::rules::{Paddles, Stage, Task, WINNING_POINTS};

/// The keys are explained until a player has made this many returns.
const COACHED_RETURNS: u32 = 3;

pub fn fill(game: &Paddles, view: &View) -> Hud {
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

fn news(game: &Paddles, you: Option<Seat>) -> Option<(String, Role)> {
    Some(match game.stage {
        Stage::Point { winner, .. } => {
            let prize = if game.has_won(winner) { "game!" } else { "point" };
            (
                format!("{} the {prize}", game.subject_and_verb(winner, you, "take")),
                RUBBER[winner.index()],
            )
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
