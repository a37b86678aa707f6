//! The message row: the one thing that the viewer most needs to know.

use tuicade_engine::draw::{Role, arrow, theme};
use tuicade_engine::{Button, Ticks};

use super::inks;
use super::scene::{Footage, NEWS, Scene};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::animal::Animal;
use crate::games::burrow::rules::body::{Body, Stride};
use crate::games::burrow::rules::common::Common;
use crate::games::burrow::rules::earth::{Bomb, Ground, Spot, Way, around, paces};
use crate::games::burrow::rules::guide::{Objective, is_portal_guarded};
use crate::games::burrow::rules::player::{Player, Sign};
use crate::games::burrow::rules::tutor::Task;

/// How long a knock on rock is explained.
const KNOCK: Ticks = Ticks::millis(1500);

type Message = (String, Role);

pub fn message(scene: &Scene) -> Message {
    let common = scene.common;
    if let Some((ending, _)) = common.ending {
        // Once the match is over, the results say this instead.
        let verdict = if common.is_over() { "" } else { ending.verdict() };
        return (verdict.trim_end_matches('.').into(), theme::TEXT);
    }
    let Some(player) = scene.player else { return commentary(scene) };
    let animal = &player.animal;
    stun(&animal.body, common.now)
        .or_else(|| player.glimpse.map(|other| encounter(scene, player, &other)))
        .or_else(|| portal_news(common))
        .or_else(|| hearsay(scene, player))
        .or_else(|| work(animal, common.now))
        .or_else(|| news(common))
        .or_else(|| tip(scene, player))
        .unwrap_or_else(|| objective(scene, player))
}

/// For spectators of two people.
fn commentary(scene: &Scene) -> Message {
    news(scene.common).unwrap_or_else(|| match scene.broadcast {
        Some((_, Footage::Live)) => ("They have met!".into(), theme::DANGER),
        Some((_, Footage::Replay(_))) => {
            (format!("How the mouse got to cheese {}", scene.common.eaten.len()), inks::PINK)
        }
        _ => ("You see only what both players know".into(), theme::QUIET),
    })
}

/// Where a spot is from an animal, as `7 paces ↗, below`.
fn whereabouts(scene: &Scene, body: &Body, spot: Spot) -> String {
    let gap = spot - body.nearest_spot();
    let level = [", above", "", ", below"][(gap.z.signum() + 1) as usize];
    let toward = scene.on_screen(gap.truncate());
    match paces(gap.with_z(0), Spot::ZERO) {
        0 => format!("right here{level}"),
        1 => format!("1 pace {}{level}", arrow(toward)),
        paces => format!("{paces} paces {}{level}", arrow(toward)),
    }
}

fn stun(body: &Body, now: Ticks) -> Option<Message> {
    let left = (body.stunned_until - now).secs_left();
    body.is_stunned(now).then(|| (format!("Stunned by the blast, for {left} s"), theme::DANGER))
}

fn encounter(scene: &Scene, player: &Player, other: &Body) -> Message {
    let (now, key) = (scene.common.now, |button| scene.view.key(button));
    let escape = scene.cue().filter(|(_, cue)| cue.after == 0).map(|(_, cue)| cue.way);
    let text = match (other.kind, other.is_stunned(now)) {
        (Kind::Hunter, true) => "The hunter is stunned. Get away!".into(),
        _ if scene.tutor.is_some_and(|tutor| tutor.lesson.task() == Some(Task::Bomb)) => {
            "A bomb stuns whoever runs over it next".into()
        }
        _ if is_portal_guarded(scene.common, player) => {
            "The hunter is at the portal. Hang back, and it will move".into()
        }
        (Kind::Hunter, false) => match escape {
            Some(way) => format!("The hunter! Quick: {}", scene.key_for(way)),
            None if player.can_mine_pursuer(now) => {
                format!("The hunter is after you! Drop a bomb: {}", key(Button::Action))
            }
            None => "The hunter! Run, or dive to another stratum!".into(),
        },
        (Kind::Mouse, true) => "The mouse is stunned. Get it!".into(),
        (Kind::Mouse, false) => "There it is! Mind its bombs!".into(),
    };
    (text, theme::DANGER)
}

fn hearsay(scene: &Scene, player: &Player) -> Option<Message> {
    let (clue, body) = (player.clue_within(NEWS, scene.common.now)?, player.animal.body);
    let what = match (clue.sign, body.kind) {
        (Sign::Home | Sign::Sight, _) => return None,
        (Sign::Digging, Kind::Mouse) => "You hear the hunter:",
        (Sign::Digging, Kind::Hunter) => "You hear the mouse:",
        (Sign::Cheese, _) => "The mouse has eaten:",
        (Sign::Squeak, _) => "A squeak:",
    };
    Some((format!("{what} {}", whereabouts(scene, &body, clue.spot)), theme::DANGER))
}

/// What the animal is busy with, or stopped by.
fn work(animal: &Animal, now: Ticks) -> Option<Message> {
    if animal.meal > Ticks::ZERO {
        return Some(("Eating: keep still".into(), inks::CHEESE));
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
    Some((if portal.has_moved { moved } else { "The portal is open!" }.into(), inks::PORTAL))
}

/// What has just happened that everyone knows of.
fn news(common: &Common) -> Option<Message> {
    let is_new = |when: Ticks| common.now - when < NEWS;
    let blast = common.blast.filter(|blast| is_new(blast.when));
    let meal = common.eaten.last().filter(|meal| is_new(meal.when));
    portal_news(common)
        .or_else(|| blast.map(|_| ("A bomb went off!".into(), inks::SPARK)))
        .or_else(|| meal.map(|_| ("Cheese eaten: the hunter knows where".into(), inks::CHEESE)))
}

/// Explains something that is close by.
fn tip(scene: &Scene, player: &Player) -> Option<Message> {
    let (animal, chart) = (&player.animal, &player.chart);
    let is_run = |spot| chart.ground(spot) == Ground::Run;
    let has_bomb = |spot| chart.plot(spot).bomb == Some(Bomb::Loose);
    if chart.ground(animal.body.next_stop()) == Ground::Crust {
        return Some(("Cracked earth: it drops you into the tunnel below".into(), theme::TEXT));
    }
    if animal.body.kind == Kind::Hunter && is_run(animal.body.next_stop()) {
        return Some(("The mouse's narrow run! Widening it slows you".into(), inks::PINK));
    }
    // Not before the first step, when the objective matters more.
    let is_novice = animal.bombs == 0 && animal.dropped_at.is_none();
    (is_novice && animal.body.stride.is_some() && around(animal.body.at, 1).any(has_bomb)).then(
        || {
            let key = scene.view.key(Button::Action);
            (format!("Run over a bomb to take it. {key} drops it"), inks::STEEL)
        },
    )
}

/// The player's present objective, for when nothing is more urgent.
fn objective(scene: &Scene, player: &Player) -> Message {
    let (common, body) = (scene.common, player.animal.body);
    let Some((objective, spot)) = scene.guide.and_then(|guide| guide.objective) else {
        return (String::new(), theme::QUIET);
    };
    let (what, role) = match (body.kind, objective) {
        (Kind::Mouse, _) if common.is_panic() => ("Squeaking with fright! Hurry:", theme::DANGER),
        (_, Objective::Portal) => ("The portal lies", inks::PORTAL),
        (_, Objective::Mouse) => ("Last sign of the mouse:", theme::QUIET),
        (Kind::Mouse, Objective::Cheese) => ("The cheese lies", theme::QUIET),
        (Kind::Hunter, Objective::Cheese) => ("Its likely next meal:", theme::QUIET),
    };
    (format!("{what} {}", whereabouts(scene, &body, spot)), role)
}
