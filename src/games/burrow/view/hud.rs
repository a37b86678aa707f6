//! The gauges, the message row and the banners.

use super::materials::STRATUM;
use super::{Scene, art};
use crate::draw::{Banner, Hud, Role, arrow, theme};
use crate::games::Viewer;
use crate::games::burrow::rules::animal::Stride;
use crate::games::burrow::rules::bombs::MOST_CARRIED;
use crate::games::burrow::rules::earth::{Bomb, Ground, Spot, Way, around, paces};
use crate::games::burrow::rules::knowledge::{COUNTDOWN, Clue, Common, Ending, Player, Sign};
use crate::games::burrow::rules::{Kind, MEAL};
use crate::sim::time::clock;
use crate::sim::{Button, Ticks};

/// How long a piece of news stays on the message row.
const NEWS: Ticks = Ticks::secs(3);
const PORTAL_BANNER: Ticks = Ticks::millis(1200);

type Message = (String, Role);

/// The way to something that is `strata` deeper, unless it is level.
pub fn shaft_toward(strata: i32) -> Option<Way> {
    (strata != 0).then_some(if strata > 0 { Way::Lower } else { Way::Raise })
}

pub fn nearest_prize(common: &Common, player: &Player) -> Option<Spot> {
    common.prizes().iter().copied().min_by_key(|&prize| paces(prize, player.animal.body.at))
}

/// Such as `7 paces ↗, one down`.
fn bearing(from: Spot, to: Spot) -> String {
    let (flat, strata) = ((to - from).truncate(), to.z - from.z);
    let across = match flat.abs().element_sum() {
        0 => "right here".to_owned(),
        1 => format!("1 pace {}", arrow(flat.as_vec2())),
        paces => format!("{paces} paces {}", arrow(flat.as_vec2())),
    };
    let Some(way) = shaft_toward(strata) else { return across };
    let count = if strata.abs() == 1 { "one" } else { "two" };
    let side = if way == Way::Lower { "down" } else { "up" };
    format!("{across}, {count} {side}")
}

/// A bearing with the key for any change of stratum.
fn directions(scene: &Scene, from: Spot, to: Spot) -> String {
    let key = shaft_toward(to.z - from.z).map(|way| format!(" ({})", scene.view.key(way.button())));
    bearing(from, to) + &key.unwrap_or_default()
}

pub fn banner(scene: &Scene) -> Option<Banner> {
    let (common, now) = (scene.common, scene.common.now);
    if let Some((ending, _)) = common.ending {
        let text = match ending {
            Ending::Escaped => "ESCAPED!",
            Ending::Caught => "CAUGHT!",
            Ending::TimeUp => "TIME UP",
        };
        let is_won = ending.winner() == Kind::of(scene.view.seat);
        let banner = match (scene.view.viewer, is_won) {
            (Viewer::Spectator, _) => Banner::caption(text),
            (_, true) => Banner::cheer(text, theme::GOOD),
            (_, false) => Banner::setback(text),
        };
        return (!common.is_over()).then_some(banner);
    }
    if common.is_counting_down() {
        return Some(Banner::countdown(COUNTDOWN - now));
    }
    // Nothing may hide a chase.
    let is_alone = scene.bodies().count() < 2;
    let is_new = common.portal.is_some_and(|portal| now - portal.opened_at < PORTAL_BANNER);
    let portal = (is_new && is_alone).then(|| Banner::cheer("PORTAL", art::PORTAL));
    portal.or_else(|| Banner::go(common.elapsed()))
}

pub fn fill(scene: &Scene) -> Hud {
    let (common, mut hud) = (scene.common, Hud::default());
    if let Some(player) = scene.player {
        let (name, ink) = art::badge(player.animal.body.kind);
        hud.stat("", name, ink);
    }
    let urgency = if common.is_panic() { theme::DANGER } else { theme::TEXT };
    hud.stat("TIME", clock(common.time_left().secs_left()), urgency);
    hud.pips("CHEESE", '▲', common.eaten.len(), common.preset.needed, art::CHEESE);
    if let Some(player) = scene.player {
        hud.pips("BOMBS", '●', player.animal.bombs, MOST_CARRIED, art::SAFE);
    }
    let stratum = &STRATUM[scene.stratum as usize];
    hud.stat("DEPTH", format!("{} {}", scene.stratum + 1, stratum.name), stratum.accent);
    let (text, role) = match (common.ending, scene.player) {
        (Some((ending, _)), _) => (ending.verdict().trim_end_matches('.').into(), theme::TEXT),
        (None, Some(player)) => advice(scene, player),
        (None, None) => news(common)
            .unwrap_or_else(|| ("You see only what both animals know".into(), theme::QUIET)),
    };
    hud.say(text, role);
    hud
}

/// The most pressing thing that a player should know.
fn advice(scene: &Scene, player: &Player) -> Message {
    let (common, animal) = (scene.common, &player.animal);
    if common.now < animal.body.stunned_until {
        return ("Stunned by the blast!".into(), theme::DANGER);
    }
    if let Some(other) = player.glimpse {
        let text = match (other.kind, common.now < other.stunned_until) {
            (Kind::Hunter, true) => "The hunter is stunned. Get away!".into(),
            (Kind::Hunter, false) if animal.bombs > 0 => {
                format!("The hunter! Run, and drop a bomb ({})!", scene.view.key(Button::Action))
            }
            (Kind::Hunter, false) => "The hunter! Run for an open tunnel!".into(),
            (Kind::Mouse, _) => "There it is! Mind its bombs!".into(),
        };
        return (text, theme::DANGER);
    }
    let heard = player.clue_within(NEWS, common.now).filter(|clue| clue.sign != Sign::Sight);
    (portal_news(common))
        .or_else(|| heard.map(|clue| (hearsay(player, clue), theme::DANGER)))
        .or_else(|| shaft_work(player))
        .or_else(|| news(common).filter(|_| animal.meal == Ticks::ZERO))
        .unwrap_or_else(|| errand(scene, player))
}

fn hearsay(player: &Player, clue: Clue) -> String {
    let what = match clue.sign {
        Sign::Sight => "Last seen",
        Sign::Digging => "Digging, about",
        Sign::Cheese => "Cheese eaten,",
        Sign::Squeak => "A squeak, about",
    };
    format!("{what} {}", bearing(player.animal.body.at, clue.spot))
}

fn shaft_work(player: &Player) -> Option<Message> {
    let animal = &player.animal;
    let way = animal.body.stride.map(Stride::heading).filter(|way| !way.is_flat());
    let text = match way.or(animal.order).or(animal.bump.map(|(_, way)| way))? {
        Way::Flat(_) => return None,
        Way::Raise if animal.bump.is_some() => "Hard rock above: no way up here",
        Way::Lower if animal.bump.is_some() => "Hard rock below: no way down here",
        Way::Raise => "Going up...",
        Way::Lower => "Going down...",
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

/// What to be getting on with.
fn errand(scene: &Scene, player: &Player) -> Message {
    let (common, animal) = (scene.common, &player.animal);
    let at = animal.body.at;
    if animal.meal > Ticks::ZERO {
        let bites = (animal.meal.fraction_of(MEAL) * 10.0) as usize;
        return (format!("Eating: keep still {:·<10}", "■".repeat(bites)), art::CHEESE);
    }
    let prize = nearest_prize(common, player).map(|prize| directions(scene, at, prize));
    let prize = prize.unwrap_or_default();
    let is_run = |spot| player.chart.ground(spot) == Ground::Run;
    let has_bomb = |spot| player.chart.plot(spot).bomb == Some(Bomb::Loose);
    match animal.body.kind {
        Kind::Hunter if around(at, 2).any(is_run) => {
            ("The mouse's run! Its ribs bulge the way it went".into(), art::PINK)
        }
        Kind::Mouse if common.is_panic() => {
            (format!("Squeaking with fright! {prize}"), theme::DANGER)
        }
        _ if animal.bombs == 0 && animal.dropped_at.is_none() && around(at, 1).any(has_bomb) => {
            ("Run over an unlit bomb to pick it up".into(), art::SAFE)
        }
        _ if common.portal.is_some() => (format!("Portal {prize}"), art::PORTAL),
        Kind::Mouse => (format!("Cheese {prize}"), theme::QUIET),
        Kind::Hunter => player.clue.map_or_else(
            || {
                (
                    format!(
                        "The mouse starts at the top. Dig up ({}) and listen",
                        scene.view.key(Button::Raise)
                    ),
                    theme::QUIET,
                )
            },
            |clue| (format!("Last sign {}", directions(scene, at, clue.spot)), theme::QUIET),
        ),
    }
}
