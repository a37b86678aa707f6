//! The message row: the one thing that the viewer most needs to know.

use std::fmt::Write;

use tuicade_engine::draw::{Role, theme};
use tuicade_engine::{Button, Ticks};

use super::scene::Footage;
use super::{Scene, art};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::animal::{Animal, Body, Stride};
use crate::games::burrow::rules::earth::{Bomb, Ground, Spot, Way, around};
use crate::games::burrow::rules::knowledge::{Common, Player, Sign};

/// How long a piece of news stays.
pub const NEWS: Ticks = Ticks::secs(3);
/// How long a knock on rock is explained.
const KNOCK: Ticks = Ticks::millis(1500);
/// The hunter is told of the mouse's run this many plots away.
const TRACK_REACH: i32 = 2;

type Message = (String, Role);

pub fn message(scene: &Scene) -> Message {
    let common = scene.common;
    if let Some((ending, _)) = common.ending {
        return (ending.verdict().trim_end_matches('.').into(), theme::TEXT);
    }
    let Some(player) = scene.player else { return commentary(scene) };
    let animal = &player.animal;
    stun(&animal.body, common.now)
        .or_else(|| player.glimpse.map(|other| encounter(scene, animal, &other)))
        .or_else(|| portal_news(common))
        .or_else(|| hearsay(scene, player))
        .or_else(|| work(animal, common.now))
        .or_else(|| news(common))
        .or_else(|| lesson(scene, player))
        .unwrap_or_else(|| errand(scene, player))
}

/// For spectators of two people.
fn commentary(scene: &Scene) -> Message {
    news(scene.common).unwrap_or_else(|| match scene.broadcast {
        Some((_, Footage::Live)) => ("They have met!".into(), theme::DANGER),
        Some((_, Footage::Replay(_))) => {
            (format!("How the mouse got to cheese {}", scene.common.eaten.len()), art::PINK)
        }
        _ => ("You see only what both players know".into(), theme::QUIET),
    })
}

/// The key that leads toward a stratum, and the way that it digs: `Z down`.
pub fn shaft_key(scene: &Scene, stratum: i32) -> Option<String> {
    let (button, way) =
        if stratum > scene.stratum { (Button::Lower, "down") } else { (Button::Raise, "up") };
    (stratum != scene.stratum).then(|| format!("{} {way}", scene.view.key(button)))
}

/// The paces to go by each key, if it were pressed now, as `→7 ↑2, Z down twice`.
fn directions(scene: &Scene, body: &Body, to: Spot) -> String {
    let (gap, mut text) = (to - body.turning_point(), String::new());
    for (paces, arrows) in [(gap.x, ['←', '→']), (gap.y, ['↑', '↓'])] {
        if paces != 0 {
            let _ = write!(text, " {}{}", arrows[usize::from(paces > 0)], paces.abs());
        }
    }
    let across = if text.is_empty() { "right here" } else { text.trim_start() };
    let times = if gap.z.abs() > 1 { " twice" } else { "" };
    shaft_key(scene, to.z).map_or_else(|| across.into(), |key| format!("{across}, {key}{times}"))
}

fn stun(body: &Body, now: Ticks) -> Option<Message> {
    let left = (body.stunned_until - now).secs_left();
    body.is_stunned(now).then(|| (format!("Stunned by the blast, for {left} s"), theme::DANGER))
}

fn encounter(scene: &Scene, animal: &Animal, other: &Body) -> Message {
    let text = match (other.kind, other.is_stunned(scene.common.now)) {
        (Kind::Hunter, true) => "The hunter is stunned. Get away!".into(),
        (Kind::Hunter, false) if animal.bombs > 0 => {
            format!("The hunter! Run, and drop a bomb ({})!", scene.view.key(Button::Action))
        }
        (Kind::Hunter, false) => "The hunter! Run for an open tunnel!".into(),
        (Kind::Mouse, true) => "The mouse is stunned. Get it!".into(),
        (Kind::Mouse, false) => "There it is! Mind its bombs!".into(),
    };
    (text, theme::DANGER)
}

fn hearsay(scene: &Scene, player: &Player) -> Option<Message> {
    let (clue, body) = (player.clue_within(NEWS, scene.common.now)?, player.animal.body);
    let what = match (clue.sign, body.kind) {
        (Sign::Home | Sign::Sight, _) => return None,
        (Sign::Digging, Kind::Mouse) => "You hear the hunter, about",
        (Sign::Digging, Kind::Hunter) => "You hear the mouse, about",
        (Sign::Cheese, _) => "The mouse has eaten:",
        (Sign::Squeak, _) => "A squeak, about",
    };
    Some((format!("{what} {}", directions(scene, &body, clue.spot)), theme::DANGER))
}

/// What the animal is busy with, or stopped by.
fn work(animal: &Animal, now: Ticks) -> Option<Message> {
    if animal.meal > Ticks::ZERO {
        return Some(("Eating: keep still".into(), art::CHEESE));
    }
    let knock = animal.bump.filter(|&(when, _)| now - when < KNOCK).map(|(_, way)| way);
    let climb = animal.body.stride.map(Stride::heading).filter(|way| !way.is_flat());
    let text = match (knock, climb.or(animal.order)) {
        (Some(Way::Flat(_)), _) => "Hard rock: go round, over or under it",
        (Some(Way::Raise), _) => "Hard rock above: no way up here",
        (Some(Way::Lower), _) => "Hard rock below: no way down here",
        (None, Some(Way::Raise)) => "Going up...",
        (None, Some(Way::Lower)) => "Going down...",
        (None, _) => return None,
    };
    Some((text.into(), theme::TEXT))
}

fn portal_news(common: &Common) -> Option<Message> {
    let portal = common.portal.filter(|portal| common.now - portal.opened_at < NEWS)?;
    let moved = "The portal has moved: it won't stay by the hunter";
    Some((if portal.has_moved { moved } else { "The portal is open!" }.into(), art::PORTAL))
}

/// What has just happened that everyone knows of.
fn news(common: &Common) -> Option<Message> {
    let is_new = |when: Ticks| common.now - when < NEWS;
    let blast = common.blast.filter(|blast| is_new(blast.when));
    let meal = common.eaten.last().filter(|meal| is_new(meal.when));
    portal_news(common)
        .or_else(|| blast.map(|_| ("A bomb went off!".into(), art::SPARK)))
        .or_else(|| meal.map(|_| ("Cheese eaten: the hunter knows where".into(), art::CHEESE)))
}

/// Explains something that is close by.
fn lesson(scene: &Scene, player: &Player) -> Option<Message> {
    let (animal, chart) = (&player.animal, &player.chart);
    let is_run = |spot| chart.ground(spot) == Ground::Run;
    let has_bomb = |spot| chart.plot(spot).bomb == Some(Bomb::Loose);
    if chart.ground(animal.body.next_stop()) == Ground::Crust {
        return Some(("Cracked earth: it drops you into the tunnel below".into(), theme::TEXT));
    }
    if animal.body.kind == Kind::Hunter && around(animal.body.at, TRACK_REACH).any(is_run) {
        return Some(("The mouse's run! Its ribs bulge the way it went".into(), art::PINK));
    }
    // Not before the first step, when the goal matters more.
    let is_novice = animal.bombs == 0 && animal.dropped_at.is_none();
    (is_novice && animal.body.stride.is_some() && around(animal.body.at, 1).any(has_bomb)).then(
        || {
            let key = scene.view.key(Button::Action);
            (format!("Run over a bomb to take it. {key} drops it, lit"), art::STEEL)
        },
    )
}

/// What to be getting on with.
fn errand(scene: &Scene, player: &Player) -> Message {
    let (common, body) = (scene.common, player.animal.body);
    let prize = common.nearest_prize(body.at);
    let (what, spot, role) = match (body.kind, player.clue) {
        (Kind::Mouse, _) if common.is_panic() => ("Squeaking with fright!", prize, theme::DANGER),
        _ if common.portal.is_some() => ("Portal:", prize, art::PORTAL),
        (Kind::Hunter, Some(clue)) if clue.sign == Sign::Home => {
            ("The mouse's home:", Some(clue.spot), theme::QUIET)
        }
        (Kind::Hunter, Some(clue)) => ("Last sign of the mouse:", Some(clue.spot), theme::QUIET),
        _ => ("Nearest cheese:", prize, theme::QUIET),
    };
    (format!("{what} {}", directions(scene, &body, spot.unwrap_or(body.at))), role)
}
