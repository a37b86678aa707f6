//! The gauges and the banners.

use tuicade_engine::draw::{Banner, Hud, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{COUNTDOWN, Ticks, Viewer};

use super::materials::STRATUM;
use super::{Scene, advice, art};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::bombs::MOST_CARRIED;
use crate::games::burrow::rules::ending::Ending;

const PORTAL_BANNER: Ticks = Ticks::millis(1200);

pub fn banner(scene: &Scene) -> Option<Banner> {
    let (common, now) = (scene.common, scene.common.now);
    if let Some((ending, _)) = common.ending {
        let text = match ending {
            Ending::Escaped => "ESCAPED!",
            Ending::Caught(_) => "CAUGHT!",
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
    if let Some(animal) = scene.side {
        let (name, ink) = art::badge(animal.body.kind);
        hud.stat("", name, ink);
    }
    let urgency = if common.is_panic() { theme::DANGER } else { theme::TEXT };
    hud.stat("TIME", clock(common.time_left().secs_left()), urgency);
    hud.pips("CHEESE", '▲', common.eaten.len(), common.preset.needed, art::CHEESE);
    if let Some(animal) = scene.side {
        hud.pips("BOMBS", '●', animal.bombs, MOST_CARRIED, art::STEEL);
    }
    let stratum = &STRATUM[scene.stratum as usize];
    hud.stat("DEPTH", format!("{} {:5}", scene.stratum + 1, stratum.name), stratum.accent);
    let is_prey = scene.side.is_some_and(|animal| animal.body.kind == Kind::Mouse);
    hud.meter(
        if is_prey { "DANGER" } else { "HUNGER" },
        common.hunger() as f32 / 100.0,
        theme::DANGER,
    );
    let (text, role) = advice::message(scene);
    hud.say(text, role);
    hud
}
