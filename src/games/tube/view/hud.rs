//! The gauges, the message row and the banners.

use tuicade_engine::draw::{Banner, Hud, Role, theme};
use tuicade_engine::{COUNTDOWN, Ticks};

use super::CAUGHT_STILL;
use super::art::{self, CLAW, OIL, POWER};
use crate::games::tube::Tube;
use crate::games::tube::map::Breed;
use crate::games::tube::rules::monster::Drive;
use crate::games::tube::rules::round::{Bonus, Round};
use crate::games::tube::rules::tuning::{LIVES, RESERVE, SCARE_WARNING};
use crate::games::tube::rules::{Doom, Halt, Stage};

const NEWS_STAY: Ticks = Ticks::secs(3);
/// The levels on which crossings are explained.
const LESSONS: u32 = 3;

pub const fn epitaph(doom: Doom) -> &'static str {
    match doom {
        Doom::CaughtBy(Breed::Red) => "Caught by Rust the chaser",
        Doom::CaughtBy(Breed::Green) => "Cut off by Gunk the flanker",
        Doom::CaughtBy(Breed::Blue) => "Ran into Drip the wanderer",
        Doom::RanFlat => "The battery ran flat",
    }
}

pub fn fill(game: &Tube, overlay: bool) -> Hud {
    let (mut hud, round) = (Hud::default(), &game.round);
    hud.score(game.tally.score);
    hud.progress(
        (game.campaign.lives(), LIVES),
        game.campaign.level(),
        round.stock.left() as usize,
    );
    if let Some(scare) = round.scare.filter(|_| game.campaign.is_playing()) {
        hud.meter("POWER", scare.left.fraction_of(round.pace.scare), POWER);
    } else if round.drive() == Drive::Hurry {
        let left = round.pace.patience + RESERVE - round.idle();
        hud.meter("CHARGE", left.fraction_of(RESERVE), theme::DANGER);
    }
    if overlay {
        hud.say("Steps to the robot above, and to the drain below", theme::TEXT);
    } else {
        let (text, role) = message(game);
        hud.say(text, role);
    }
    hud
}

fn message(game: &Tube) -> (String, Role) {
    match game.campaign.stage() {
        Stage::Countdown | Stage::Ready => (game.round.maze.title.clone(), art::ACCENT),
        Stage::Playing => news(game),
        Stage::Halted(halt) | Stage::Over(halt) => match halt {
            Halt::Cleared => {
                let points = game.round.clear_points();
                let praise = if game.round.is_flawless { ", and not a scratch" } else { "" };
                (format!("Every nut and bolt{praise}: +{points}"), theme::GOOD)
            }
            Halt::LifeLost(doom) => (epitaph(doom).into(), theme::DANGER),
        },
    }
}

/// The most pressing thing to know during play.
fn news(game: &Tube) -> (String, Role) {
    let round = &game.round;
    let (text, role) = match (round.scare, round.bonus, round.drive()) {
        _ if game.extra_life.is_some_and(|when| game.campaign.now() - when < NEWS_STAY) => {
            ("An extra life!", theme::GOOD)
        }
        (Some(scare), ..) if scare.left <= SCARE_WARNING => ("Power is running out!", CLAW),
        (Some(_), ..) => ("They are scared: run into them!", POWER),
        (.., Drive::Hurry) => ("They are gaining on you: grab something!", theme::DANGER),
        _ if game.campaign.level() <= LESSONS && has_missed_a_turn(round) => {
            ("No turning at a crossing: the copper pipe is a bridge", theme::TEXT)
        }
        (_, Bonus::Out { until }, _) => {
            let (points, left) = (round.pace.bonus_points, (until - round.clock).secs_left());
            return (format!("An oil can! {points} points for {left} s more"), OIL);
        }
        (.., Drive::Lull) => ("They have lost your scent, for now", theme::QUIET),
        (.., Drive::Chase) => (round.maze.title.as_str(), theme::QUIET),
    };
    (text.into(), role)
}

fn has_missed_a_turn(round: &Round) -> bool {
    round.robot.balked.is_some_and(|when| round.clock - when < NEWS_STAY)
}

pub fn banner(game: &Tube) -> Option<Banner> {
    let (age, stock) = (game.campaign.stage_age(), &game.round.stock);
    Some(match game.campaign.stage() {
        Stage::Countdown => Banner::countdown(COUNTDOWN - age),
        Stage::Ready if stock.left() == stock.total() => {
            Banner::caption(format!("LEVEL {}", game.campaign.level()))
        }
        Stage::Ready => Banner::caption("READY"),
        Stage::Playing => Banner::go(age)?,
        Stage::Halted(Halt::Cleared) => Banner::cheer("CLEAR!", theme::GOOD),
        Stage::Halted(Halt::LifeLost(_)) if age < CAUGHT_STILL => return None,
        Stage::Halted(Halt::LifeLost(Doom::CaughtBy(_))) => Banner::setback("CAUGHT!"),
        Stage::Halted(Halt::LifeLost(Doom::RanFlat)) => Banner::setback("RAN FLAT"),
        Stage::Over(_) => return None,
    })
}
