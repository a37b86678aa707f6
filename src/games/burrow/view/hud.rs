//! The gauges and the banners.

use tuicade_engine::draw::{Banner, Hud, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{COUNTDOWN, Ticks, Viewer};

use super::inks::{self, STRATUM_NAMES};
use super::scene::Scene;
use super::tunnel::LUNGE;
use super::{advice, instructions};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::bombs::MOST_CARRIED;
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::player::Player;
use crate::games::burrow::rules::tutor::Tutor;

const PORTAL_BANNER: Ticks = Ticks::millis(1200);

pub fn banner(scene: &Scene) -> Option<Banner> {
    let (common, now) = (scene.common, scene.common.now);
    if let Some((ending, when)) = common.ending {
        let text = match ending {
            Ending::Escaped => "ESCAPED!",
            Ending::Caught(_) => "CAUGHT!",
            Ending::TimeUp => "TIME UP",
            Ending::LessonTimedOut(_) => return Some(Banner::caption("TIME UP")),
        };
        let is_won = ending.winner() == Kind::of(scene.view.seat);
        let banner = match (scene.view.viewer, is_won) {
            (Viewer::Spectator, _) => Banner::caption(text),
            (_, true) => Banner::cheer(text, theme::GOOD),
            (_, false) => Banner::setback(text),
        };
        let is_lunging = scene.inside().is_some() && now - when < LUNGE;
        return (!is_lunging).then_some(banner);
    }
    if common.is_counting_down() {
        return Some(Banner::countdown(COUNTDOWN - now));
    }
    // No banner is shown during a chase, since it would cover the other animal.
    let is_alone = scene.animals.iter().flatten().count() < 2;
    let is_new = common.portal.is_some_and(|portal| now - portal.opened_at < PORTAL_BANNER);
    let portal = (is_new && is_alone).then(|| Banner::cheer("PORTAL", inks::PORTAL));
    portal.or_else(|| Banner::go(common.elapsed()))
}

/// How near the hunter is, as far as the mouse knows.
fn danger(scene: &Scene, mouse: &Player) -> f32 {
    match scene.common.ending {
        None => mouse.nearness(scene.common.now),
        Some((Ending::Caught(_), _)) => 1.0,
        Some(_) => 0.0,
    }
}

pub fn fill(scene: &Scene) -> Hud {
    let (common, mut hud) = (scene.common, Hud::default());
    let animal = scene.side.map(|side| &side.animal);
    if let Some(animal) = animal {
        let (name, ink) = inks::badge(animal.body.kind);
        hud.stat("", name, ink);
    }
    let urgency = if common.is_panic() { theme::DANGER } else { theme::TEXT };
    match scene.tutor {
        None => hud.stat("TIME", clock(common.time_left().secs_left()), urgency),
        Some(Tutor { lesson, pupil }) => {
            lesson.instruct(&mut hud, |task| instructions::instruction(scene, task, *pupil));
        }
    }
    hud.pips("CHEESE", '▲', common.eaten.len(), common.preset.needed, inks::CHEESE);
    if let Some(animal) = animal {
        hud.pips("BOMBS", '●', animal.bombs, MOST_CARRIED, inks::STEEL);
    }
    match scene.side.filter(|side| side.animal.body.kind == Kind::Mouse) {
        Some(mouse) => hud.meter("DANGER", danger(scene, mouse), theme::DANGER),
        None => hud.meter("HUNGER", common.hunger() as f32 / 100.0, theme::DANGER),
    }
    let (name, ink) = STRATUM_NAMES[scene.stratum as usize];
    hud.stat("DEPTH", format!("{} {name:5}", scene.stratum + 1), ink);
    let (text, role) = advice::message(scene);
    hud.say(text, role);
    hud
}
