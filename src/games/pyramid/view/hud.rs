//! The gauges, the message row and the banners.

use tuicade_engine::draw::{Banner, Hud, Role, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{Button, Ticks, View};

use super::scene::Scene;
use super::{art, instructions};
use crate::games::pyramid::map::Rule;
use crate::games::pyramid::rules::charm::{Charm, Power};
use crate::games::pyramid::rules::moth::Moth;
use crate::games::pyramid::rules::plan::Twist;
use crate::games::pyramid::rules::weather::Element;
use crate::games::pyramid::rules::{Fate, Halt, LIVES, Level, Pyramid, Stage, TOUR_START, points};

/// The time left is shown once it is this short.
const HURRY: Ticks = Ticks::secs(30);
/// How long a level's number shows before its countdown does.
const LEVEL_NAMED: Ticks = Ticks::secs(1);
/// How long a level's own news stays up.
const NEWS_STAY: Ticks = Ticks::secs(5);
/// No banner covers a death for this long, so that the player sees how it came.
const CAUSE_SHOWN: Ticks = Ticks::millis(600);
/// After this, a clear leaves the picture to the lit pyramid and the hero's dance.
const CHEER: Ticks = TOUR_START;
/// The levels on which charms are explained.
const TIPPED_LEVELS: u32 = 2;
const VIEW_TIP: &str = "Keys hop as they point. Rest, and the view turns to you";

pub fn fill(game: &Pyramid, view: &View) -> Hud {
    let (level, mut hud) = (&game.level, Hud::default());
    hud.score(level.score);
    hud.progress((game.campaign.lives(), LIVES), level.plan.number, level.blocks.unlit());
    match (level.deadline.left(level.now), level.wick) {
        (left, _) if left <= HURRY => hud.stat("TIME", clock(left.secs_left()), theme::DANGER),
        (_, Some(wick)) => {
            let role = if level.is_wick_low() { theme::DANGER } else { theme::ACCENT };
            hud.meter("WICK", 1.0 - wick.progress(level.now), role);
        }
        _ => hud.stat("BONUS", level.bonus().to_string(), theme::COOL),
    }
    hud.pips("ROCK", '●', level.has_rock().into(), 1, theme::TEXT);
    let (message, role) = message(game, view);
    hud.say(message, role);
    if let Some(lesson) = &game.lesson {
        lesson.instruct(&mut hud, |task| instructions::ask(task, level, view));
    }
    hud
}

fn message(game: &Pyramid, view: &View) -> (String, Role) {
    let level = &game.level;
    match game.campaign.stage() {
        // A lesson also ends when its last task is skipped.
        Stage::Halted(Halt::Cleared) | Stage::Over(Halt::Cleared) if level.blocks.unlit() > 0 => {
            ("That is the end of the lesson".into(), theme::TEXT)
        }
        Stage::Halted(Halt::Cleared) | Stage::Over(Halt::Cleared) => {
            let (clear, bonus) = (points::CLEAR, level.bonus());
            (format!("All alight: +{clear}, and +{bonus} for speed"), theme::GOOD)
        }
        Stage::Halted(Halt::LifeLost(fate)) | Stage::Over(Halt::LifeLost(fate)) => {
            (epitaph(fate).into(), theme::DANGER)
        }
        Stage::Countdown | Stage::Ready => (news(level), theme::ACCENT),
        Stage::Playing if level.plan.is_lesson => (VIEW_TIP.into(), theme::QUIET),
        Stage::Playing => advice(level, view),
    }
}

const fn epitaph(fate: Fate) -> &'static str {
    match fate {
        Fate::Caught => "Caught! When arrows mark your block, hop aside",
        Fate::Collided => "You bumped into a snuffer: they hop where they look",
        Fate::Struck(Element::Rain) => "Rained on! Hop out from under the drops",
        Fate::Struck(Element::Wind) => "Blown out! Hop off the row that the wind has marked",
        Fate::Guttered => "Your wick ran out: keep lighting blocks to feed it",
        Fate::OutOfTime => "Your candle burned down",
    }
}

fn advice(level: &Level, view: &View) -> (String, Role) {
    let news_stay = if level.plan.new_twist.is_some() { NEWS_STAY * 3 } else { NEWS_STAY };
    if level.is_wick_low() {
        ("Your wick is running out: light a block!".into(), theme::DANGER)
    } else if level.deadline.left(level.now) <= HURRY {
        ("Hurry: your candle is burning down!".into(), theme::DANGER)
    } else if let Some(frost) = level.frost {
        let (seconds, next) = (frost.timer.left(level.now).secs_left(), frost.multiplier + 1);
        (format!("Frost for {seconds} s: the next kill pays x{next}"), art::ICE)
    } else if level.now < news_stay {
        (news(level), theme::ACCENT)
    } else if matches!(level.moth, Some(Moth::Sitting(..))) {
        ("A moth is putting your blocks out: hop on it".into(), art::MOTH)
    } else if let Some(tip) = charm_tip(level) {
        (tip.into(), theme::TEXT)
    } else if points::visit(level.streak) > points::VISIT && level.target().is_none() {
        let (streak, worth) = (level.streak, points::visit(level.streak));
        (format!("{streak} in a row: blocks pay {worth}"), theme::ACCENT)
    } else if level.has_rock() {
        let role = if level.target().is_some() { theme::GOOD } else { theme::QUIET };
        (format!("{} throws your rock at any snuffer in line", view.key(Button::Action)), role)
    } else if level.plan.number == 1 {
        ("Land on a rock to pick it up".into(), theme::QUIET)
    } else {
        (level.board.title.clone(), theme::QUIET)
    }
}

/// On the first levels, says what a charm does while the hero is beside it.
fn charm_tip(level: &Level) -> Option<&'static str> {
    let is_beside = |charm: &&Charm| charm.block.manhattan_distance(level.hero.block) == 1;
    let charm = level.unused_charms().find(is_beside)?;
    (level.plan.number <= TIPPED_LEVELS).then_some(match charm.power {
        Power::Bomb => "Land on the bomb when snuffers are on its dots",
        Power::Freeze => "Land on the ice to freeze snuffers, then smash them",
    })
}

/// What is new or special about a level.
pub fn news(level: &Level) -> String {
    let (plan, title) = (&level.plan, &level.board.title);
    if let Some(twist) = plan.new_twist {
        return format!("New: {}", describe(twist));
    }
    let mut twists: Vec<_> = plan.twists().map(Twist::name).collect();
    let (short, long) = match plan.rule {
        Rule::Once if plan.number == plan.memory_from && plan.enemies > 0 => {
            (None, "snuffers now follow you round corners")
        }
        Rule::Once => (None, "land on every block to light it"),
        Rule::Twice => (Some("two visits"), "each block takes two visits"),
        Rule::Flip => (Some("blocks flip"), "a lit block goes out if you land on it"),
    };
    if twists.is_empty() {
        return format!("{title}: {long}");
    }
    twists.extend(short);
    format!("Beware: {}", twists.join(", "))
}

/// What a player who meets a twist must know.
const fn describe(twist: Twist) -> &'static str {
    match twist {
        Twist::Moth => "a moth puts blocks out. Hop on it to stop it",
        Twist::Rain => "rain. Hop off the marked blocks before it falls",
        Twist::Gusts => "gusts. Leave the marked row before one blows",
        Twist::Stalker => "the horned stalker always knows where you are",
        Twist::ShortWick => "a short wick. Keep lighting blocks, or go out",
    }
}

pub fn banner(scene: &Scene) -> Option<Banner> {
    let (number, age) = (scene.level.plan.number, scene.campaign.stage_age());
    Some(match scene.campaign.stage() {
        Stage::Countdown | Stage::Ready if number > 1 && age < LEVEL_NAMED => {
            Banner::caption(format!("LEVEL {number}"))
        }
        Stage::Countdown | Stage::Ready => Banner::countdown(scene.campaign.stage_left()),
        Stage::Playing => Banner::go(scene.level.now)?,
        Stage::Halted(Halt::LifeLost(Fate::OutOfTime | Fate::Guttered)) => {
            Banner::setback("TIME UP")
        }
        Stage::Halted(Halt::LifeLost(_)) if age >= CAUSE_SHOWN => Banner::setback("SNUFFED!"),
        Stage::Halted(Halt::Cleared) if scene.level.blocks.unlit() > 0 => {
            Banner::caption("TIME UP")
        }
        Stage::Halted(Halt::Cleared) if age < CHEER => Banner::cheer("CLEAR!", theme::GOOD),
        Stage::Halted(_) | Stage::Over(_) => return None,
    })
}
