//! The gauges, the message row and the banners.

use tuicade_engine::draw::{Banner, Hud, Role, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{Button, Direction, Ticks, View};

use super::art::{ACCENT, CLAW, OIL, POWER};
use super::instructions;
use crate::games::tube::map::Breed;
use crate::games::tube::rules::chain::Chain;
use crate::games::tube::rules::hint::Hint;
use crate::games::tube::rules::monster::{Drive, Monster, Mood};
use crate::games::tube::rules::round::{OilCan, Round};
use crate::games::tube::rules::rush::{self, Rush};
use crate::games::tube::rules::tuning::{RESERVE, SCARE_WARNING};
use crate::games::tube::rules::{Course, Fate, Halt, Stage, Tube};

/// Everything stands still for this long when the robot is caught, so that the player sees how.
pub const CAUGHT_STILL: Ticks = Ticks::millis(600);
const NEWS_STAY: Ticks = Ticks::secs(3);
/// The levels on which a try at turning on a crossing is explained.
const EARLY_LEVELS: u32 = 3;

pub const fn epitaph(fate: Fate) -> &'static str {
    match fate {
        Fate::CaughtBy(Breed::Red) => "Caught by Rust the chaser",
        Fate::CaughtBy(Breed::Green) => "Cut off by Gunk the flanker",
        Fate::CaughtBy(Breed::Blue) => "Ran into Drip the wanderer",
        Fate::RanFlat => "The battery ran flat",
    }
}

pub fn fill(game: &Tube, view: &View) -> Hud {
    let (mut hud, round) = (Hud::default(), &game.round);
    hud.score(game.tally.score);
    match &game.course {
        Course::Levels(levels) => {
            let (lives, level) = (game.campaign.lives(), game.campaign.level());
            hud.progress((lives, levels.lives()), level, round.stock.left() as usize);
        }
        Course::Lesson(tutor) => {
            hud.stat("LEFT", format!("{:<3}", round.stock.left()), theme::ACCENT);
            tutor.lesson.instruct(&mut hud, |task| instructions::ask(task, round, view));
        }
        Course::Rush(rush) => {
            let ink =
                if rush.time_left <= rush::LAST_STRETCH { theme::DANGER } else { theme::TEXT };
            hud.stat("TIME", clock(rush.time_left.secs_left()), ink);
            hud.stat("SPEED", rush.speed.to_string(), theme::ACCENT);
        }
    }
    if let Chain::Timed { zaps, .. } = round.chain {
        hud.stat("CHAIN", format!("{zaps:<2}"), if zaps > 0 { POWER.body } else { theme::QUIET });
    }
    if let Some(left) = round.scare.filter(|_| game.campaign.is_playing()) {
        hud.meter("POWER", left.fraction_of(round.pace.scare), POWER.body);
    } else if round.drive() == Drive::Hurry {
        let left = round.pace.patience + RESERVE - round.idle();
        hud.meter("CHARGE", left.fraction_of(RESERVE), theme::DANGER);
    }
    if view.overlay {
        hud.say("Steps to the robot (and below them, to the drain)", theme::TEXT);
    } else {
        let (text, role) = message(game, view);
        hud.say(text, role);
    }
    hud
}

fn message(game: &Tube, view: &View) -> (String, Role) {
    let round = &game.round;
    match (game.campaign.halted_by(), &game.course) {
        (None, _) if !game.campaign.is_playing() => (round.maze.title.clone(), ACCENT),
        (None, Course::Lesson(_)) => {
            (game.task().map_or("", |task| instructions::explain(task, round)).into(), theme::QUIET)
        }
        (None, _) => news(game, view),
        (Some(Halt::Cleared), Course::Levels(_)) => {
            let praise = if round.is_flawless { ", and not a scratch" } else { "" };
            (format!("Every nut and bolt{praise}: +{}", round.clear_points()), theme::GOOD)
        }
        (Some(Halt::Cleared), Course::Lesson(tutor)) if tutor.lesson.has_timed_out() => {
            ("That is the end of the lesson".into(), theme::TEXT)
        }
        (Some(Halt::Cleared), Course::Lesson(_)) => {
            ("That is all there is to it".into(), theme::GOOD)
        }
        (Some(Halt::Cleared), Course::Rush(_)) => ("Time is up".into(), theme::GOOD),
        (Some(Halt::LifeLost(fate)), course) => {
            let cost = match course {
                Course::Levels(_) => "",
                Course::Lesson(_) if fate == Fate::RanFlat => "",
                Course::Lesson(_) => ": here it costs nothing",
                Course::Rush(_) => ": it costs speed and the chain",
            };
            (format!("{}{cost}", epitaph(fate)), theme::DANGER)
        }
    }
}

/// The most pressing thing to know during play.
fn news(game: &Tube, view: &View) -> (String, Role) {
    let (round, now) = (&game.round, game.campaign.now());
    let is_any = |mood| round.monsters.iter().any(|monster| monster.mood == mood);
    let (is_hunted, has_prey) = (is_any(Mood::Prowling), is_any(Mood::Scared));
    let (text, role) = match (round.oil_can, round.drive()) {
        _ if game.extra_life_at.is_some_and(|when| now - when < NEWS_STAY) => {
            ("An extra life!", theme::GOOD)
        }
        _ if has_prey && round.scare_left() <= SCARE_WARNING => {
            ("Power is running out!", CLAW.body)
        }
        _ if let Some(news) = game.rush().and_then(rush_news) => return (news, theme::GOOD),
        _ if has_prey && round.chain.length() == 0 => {
            ("They are scared: run into them!", POWER.body)
        }
        (_, Drive::Hurry) if is_hunted => {
            ("They are gaining on you: grab something!", theme::DANGER)
        }
        (_, Drive::Hurry) => ("The battery is low: grab something!", theme::DANGER),
        _ if game.campaign.level() <= EARLY_LEVELS && has_missed_a_turn(round) => {
            ("No turning at a crossing: the copper pipe is a bridge", theme::TEXT)
        }
        _ if let Some(hint) = hint(round, view) => return (hint, theme::ACCENT),
        (OilCan::Out { until }, _) => {
            let (points, left) = (round.pace.oil_can_points, (until - round.clock).secs_left());
            return (format!("An oil can! {points} points for {left} s more"), OIL.body);
        }
        _ if let Chain::Timed { zaps: 1.., left } = round.chain => {
            let (points, left) = (round.chain.points(), left.secs_left());
            return (format!("Zap within {left} s to keep the chain: +{points}"), POWER.body);
        }
        (_, Drive::Lull) if is_hunted => ("They have lost your scent, for now", theme::QUIET),
        _ if game.rush().is_some() => ("Follow the trail to its power cell", theme::QUIET),
        _ => (round.maze.title.as_str(), theme::QUIET),
    };
    (text.into(), role)
}

fn rush_news(rush: &Rush) -> Option<String> {
    let has_sped_up = rush.speed > 1 && rush.speed_age < NEWS_STAY;
    has_sped_up.then(|| format!("Speed {0}: all that you grab counts {0} times", rush.speed))
}

/// What the first level is pointing out.
fn hint(round: &Round, view: &View) -> Option<String> {
    let [up, right, down] = [Button::Up, Button::Right, Button::Down].map(|it| view.key(it));
    let is_monster_out = round.monsters.iter().any(Monster::is_out);
    let is_facing_start = round.robot.track.heading == Direction::Left;
    Some(match round.hint {
        _ if !view.is_player() => return None,
        Hint::Fork if is_facing_start => format!("That way is a dead end: tap {right}"),
        Hint::Fork => format!("The robot waits at a fork: tap {up} or {down}"),
        Hint::Junction => format!("Tap {right} just before a junction to turn off"),
        Hint::PowerCell if is_monster_out => {
            "Monsters! Grab a pink power cell to scare them".into()
        }
        Hint::Crossing | Hint::PowerCell => {
            "At a crossing you go straight on, over or under".into()
        }
        Hint::Done => return None,
    })
}

fn has_missed_a_turn(round: &Round) -> bool {
    round.robot.balked_at.is_some_and(|when| round.clock - when < NEWS_STAY)
}

pub fn banner(game: &Tube) -> Option<Banner> {
    let age = game.campaign.stage_age();
    Some(match game.campaign.stage() {
        Stage::Countdown => Banner::countdown(game.campaign.stage_left()),
        Stage::Ready if game.round.is_flawless => {
            Banner::caption(format!("LEVEL {}", game.campaign.level()))
        }
        Stage::Ready => Banner::caption("READY"),
        Stage::Playing => Banner::go(age)?,
        Stage::Halted(Halt::Cleared) if game.rush().is_some() => {
            Banner::cheer("TIME!", theme::ACCENT)
        }
        Stage::Halted(Halt::Cleared) if game.round.stock.left() > 0 => Banner::caption("TIME UP"),
        Stage::Halted(Halt::Cleared) => Banner::cheer("CLEAR!", theme::GOOD),
        Stage::Halted(Halt::LifeLost(_)) if age < CAUGHT_STILL => return None,
        Stage::Halted(Halt::LifeLost(Fate::CaughtBy(_))) => Banner::setback("CAUGHT!"),
        Stage::Halted(Halt::LifeLost(Fate::RanFlat)) => Banner::setback("RAN FLAT"),
        Stage::Over(_) => return None,
    })
}
